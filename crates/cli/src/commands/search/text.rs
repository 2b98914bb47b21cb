//! A search's trace and summary as text.

use std::io::{self, Write};

use anyhow::Result;
use hanoi::search::{Fate, Node, Search, Trace};
use hanoi::{Count, Pegs};

use crate::report;

/// Each step prints the whole frontier, so a trace grows far faster than its search.
const MAX_FRONTIER_ENTRIES: usize = 5_000_000;
/// A longer path shows only its two ends.
const MAX_PATH_SHOWN: usize = 128;
const PATH_END_SHOWN: usize = 4;

pub fn write_trace(search: &Search, output: &mut impl Write) -> Result<()> {
    let Some(trace) = &search.trace else { return Ok(()) };
    check_size(trace)?;
    let (pegs, nodes) = (search.puzzle.pegs(), trace.nodes());
    let entries: Vec<String> = nodes.iter().map(|node| entry(node, pegs)).collect();
    let list = |ids: &[usize]| ids.iter().map(|&id| &*entries[id]).collect::<Vec<_>>().join(" ");
    for (number, (step, frontier)) in (1..).zip(trace.steps().iter().zip(trace.frontiers())) {
        let node = &nodes[step.node];
        if let (Some(limit), None) = (step.depth_limit, node.parent) {
            writeln!(output, "{}Depth limit {limit}", if limit > 0 { "\n" } else { "" })?;
        }
        let verb = match node.fate {
            Fate::Goal => "goal",
            Fate::CutOff => "cut off",
            _ => "expand",
        };
        writeln!(output, "#{number} {verb}: {}", fields(node, trace, pegs))?;
        if !step.dropped.is_empty() {
            let states: Vec<String> = step.dropped.iter().map(|state| pegs.word(state)).collect();
            writeln!(output, "    dropped:  {}", states.join(" "))?;
        }
        if !step.replaced.is_empty() {
            writeln!(output, "    replaced: {}", list(&step.replaced))?;
        }
        let waiting = if frontier.is_empty() { "empty".to_owned() } else { list(&frontier) };
        writeln!(output, "    frontier: {waiting}")?;
    }
    Ok(writeln!(output)?)
}

fn check_size(trace: &Trace) -> Result<()> {
    let mut entries = 0;
    for frontier in trace.frontiers() {
        entries += frontier.len();
        if entries > MAX_FRONTIER_ENTRIES {
            let most = Count::from(MAX_FRONTIER_ENTRIES as u64).abridged();
            return Err(report::refusal(
                format!("the trace is too long: its frontiers list more than {most} nodes in all"),
                "`hanoi search --trace --format json` lists each node once",
            ));
        }
    }
    Ok(())
}

/// A node on the frontier: `baa(1)`, or `baa(1+3)` with an estimate.
fn entry(node: &Node, pegs: &Pegs) -> String {
    let estimate = node.estimate.map_or_else(String::new, |left| format!("+{left}"));
    format!("{}({}{estimate})", pegs.word(&node.state), node.path_cost)
}

fn fields(node: &Node, trace: &Trace, pegs: &Pegs) -> String {
    let parent = node.parent.and_then(|parent| trace.nodes()[parent].order);
    let parent = parent.map_or("none".into(), |order| format!("#{order}"));
    let action = node.action.map_or("none".into(), |step| {
        format!("disc {} from {} to {}", step.disc, pegs.name(step.from), pegs.name(step.to))
    });
    let estimate = node.estimate.map_or_else(String::new, |left| format!(", estimate {left}"));
    let (state, cost, depth) = (pegs.word(&node.state), node.path_cost, node.depth);
    format!(
        "state {state}, parent {parent}, action {action}, path cost {cost}, depth {depth}{estimate}"
    )
}

/// `optimum` is the least cost of any solution, where that is known.
pub fn write_summary(
    search: &Search,
    optimum: Option<u64>,
    output: &mut impl Write,
) -> io::Result<()> {
    let number = |number: u64| Count::from(number).abridged();
    let mut row = |name: &str, value: &str| writeln!(output, "{name:<18}{value}");
    row("Algorithm", search.algorithm.title())?;
    match &search.solution {
        None => row("Path", "none: the goal cannot be reached")?,
        Some(solution) => {
            let verdict = match optimum {
                _ if search.is_optimal() => "optimal".to_owned(),
                Some(least) => format!("not guaranteed to be the least; C* = {}", number(least)),
                None => "not guaranteed to be the least".to_owned(),
            };
            row("Path", &path(search, solution.moves.len() + 1))?;
            row("Moves", &number(solution.moves.len() as u64))?;
            row("Cost", &format!("{} ({verdict})", number(solution.cost)))?;
        }
    }
    row("Expanded", &number(search.expanded))?;
    row("Generated", &number(search.generated))?;
    row("Peak frontier", &number(search.peak_frontier))?;
    row(
        "Branching factor",
        &format!("{:.2} (not counting the move back)", search.branching_factor()),
    )?;
    if let Some(optimum) = optimum {
        let bound = search.bound(optimum);
        let (b, epsilon) = (bound.base, bound.cheapest_move);
        row(
            "Textbook bound",
            &format!("b^(1 + ⌊C*/ε⌋) = {b}^(1 + ⌊{optimum}/{epsilon}⌋) = {bound}"),
        )?;
    }
    let puzzle = &search.puzzle;
    let (pegs, discs, positions) = (puzzle.pegs().count(), puzzle.discs(), puzzle.positions());
    row("State space", &format!("{pegs}^{discs} = {}", positions.abridged()))
}

fn path(search: &Search, positions: usize) -> String {
    let words = |skip: usize, take: usize| {
        let words = search.path().skip(skip).take(take).map(|at| search.puzzle.pegs().word(&at));
        words.collect::<Vec<_>>().join(" ")
    };
    if positions <= MAX_PATH_SHOWN {
        return words(0, positions);
    }
    let (first, last) = (words(0, PATH_END_SHOWN), words(positions - PATH_END_SHOWN, positions));
    format!("{first} … {last} (--format json lists it all)")
}
