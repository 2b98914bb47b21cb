//! Uniform-cost search, against the `pathfinding` crate's Dijkstra over packed integers.

use crate::measure::{self, expect_at_least, hanoi, measure, output_of};

const DISCS: u32 = 14;
const RUNS: usize = 5;

pub fn run() {
    let ours = hanoi(&format!("search {DISCS} --threads 1"));
    let theirs = measure::baseline("search", &DISCS.to_string());
    let found: serde_json::Value =
        serde_json::from_str(&output_of(&format!("{ours} --format json"))).expect("JSON");
    assert_eq!(found["cost"], output_of(&theirs).trim());

    let theirs = measure(&format!("pathfinding's dijkstra, {DISCS} discs"), &theirs, RUNS);
    let ours = measure(&format!("hanoi search {DISCS}"), &ours, RUNS);
    expect_at_least("times as fast", theirs.seconds / ours.seconds, 5.0);
    expect_at_least("times less memory", theirs.megabytes / ours.megabytes, 2.0);

    for arguments in ["14 --algorithm astar", "14 --cost 'A>C=5'", "11 --pegs 4"] {
        measure(&format!("hanoi search {arguments}"), &hanoi(&format!("search {arguments}")), 1);
    }
}

/// Prints the least cost of moving a tower. A position has two bits for each disc.
pub fn baseline(arguments: &[&str]) {
    let discs: u32 = arguments[0].parse().expect("a number of discs");
    let lows: u32 = (0..discs).map(|disc| 1 << (2 * disc)).sum();
    let successors = |&position: &u32| {
        // The lower bit of each peg's top disc, or 32 for an empty peg.
        let tops = [0, 1, 2].map(|peg| {
            let differences = position ^ (peg * lows);
            (!(differences | differences >> 1) & lows).trailing_zeros()
        });
        [(0, 1), (0, 2), (1, 2)].into_iter().filter_map(move |(one, other): (usize, usize)| {
            let flip = ((one ^ other) as u32).checked_shl(tops[one].min(tops[other]))?;
            Some((position ^ flip, 1u32))
        })
    };
    let found = pathfinding::prelude::dijkstra(&0, successors, |&position| position == 2 * lows);
    println!("{}", found.expect("a solution").1);
}
