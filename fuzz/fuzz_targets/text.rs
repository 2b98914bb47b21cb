//! Any bytes get a sound verdict, and the same one however they are cut into pieces.
#![no_main]

use std::sync::LazyLock;

use hanoi::check::{Checker, Options};
use hanoi::{Limits, PuzzleSpec};

static CHECKERS: LazyLock<Vec<Checker>> = LazyLock::new(|| {
    let options = [
        Options::new(),
        Options::new().largest_first(true).columns("step,to,from".parse().unwrap()),
    ];
    let mut checkers = Vec::new();
    for pegs in ["3", "5", "1,2,3", "0,1,2,3", "left,é,1 x"] {
        for (discs, options) in (0..4).flat_map(|discs| options.clone().map(|each| (discs, each))) {
            let puzzle = PuzzleSpec::new().discs(discs).pegs(pegs).build().unwrap();
            checkers.push(Checker::new(&puzzle, &Limits::new()).options(options));
        }
    }
    checkers
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [choice, size, text @ ..] = bytes else { return };
    let checker = &CHECKERS[usize::from(*choice) % CHECKERS.len()];
    let [whole, pieces] = [usize::MAX, usize::from(*size) + 1].map(|size| {
        let mut reading = checker.reading();
        text.chunks(size).for_each(|piece| reading.feed(piece));
        reading.finish()
    });
    assert_eq!(whole, pieces);
    assert!((0.0..=1.0).contains(&whole.score) && whole.solved == (whole.score >= 0.5));
    let quoted = whole.first_illegal.map(|illegal| illegal.text + &illegal.reason);
    assert!(!quoted.iter().chain(&whole.notes).any(|text| text.contains(char::is_control)));
});
