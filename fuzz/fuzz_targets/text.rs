//! Any bytes get a sound verdict, and the same one in pieces of any size, by the slow path, and
//! with a trace.
#![no_main]

use std::sync::LazyLock;

use hanoi::check::{Checker, Form, Options, Verdict};
use hanoi::{Limits, PuzzleSpec};

/// For each puzzle and way of reading: that checker, the slow one, and one that traces.
static CHECKERS: LazyLock<Vec<[Checker; 3]>> = LazyLock::new(|| {
    let form = Form::new(Some("{step}{disc} {from}{to}\n{position}"), Some("{count}"), Some("."));
    let options = [
        Options::new(),
        Options::new().largest_first(true).columns("step,to,from".parse().unwrap()),
        Options::new(),
        Options::new().answer_tags(true).starts_in_thinking(true),
        Options::new(),
        Options::new().strict(),
        Options::new(),
        Options::new().form(form.unwrap()),
    ];
    let mut checkers = Vec::new();
    for pegs in ["3", "5", "1,2,3", "0,1,2,3", "left,é,1 x"] {
        for (options, discs) in options.iter().flat_map(|it| [2, 3, 1, 0, 4].map(|n| (it, n))) {
            let puzzle = PuzzleSpec::new().discs(discs).pegs(pegs).build().unwrap();
            let checker = |options| Checker::new(&puzzle, &Limits::new()).options(options);
            let [fast, slow, traced] = [(); 3].map(|()| options.clone());
            checkers.push([fast, slow.without_fast_path(), traced.trace(true)].map(checker));
        }
    }
    checkers
});

fn read(checker: &Checker, text: &[u8], size: usize) -> Verdict {
    let mut reading = checker.stream();
    text.chunks(size).for_each(|piece| reading.feed(piece));
    reading.finish()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [choice, size, text @ ..] = bytes else { return };
    let [fast, slow, traced] = &CHECKERS[usize::from(*choice) % CHECKERS.len()];
    let verdict = read(fast, text, usize::MAX);
    assert_eq!(verdict, read(slow, text, usize::from(*size) + 1));

    let mut traced = read(traced, text, usize::MAX);
    let length = String::from_utf8_lossy(text).chars().count() as u64;
    let (steps, attempts) = (traced.steps.take().unwrap(), traced.attempts.take().unwrap());
    let spans = steps.iter().map(|it| (it.start, it.end));
    let mut spans = spans.chain(attempts.iter().map(|it| (it.start, it.end)));
    assert!(spans.all(|(start, end)| start <= end && end <= length));
    assert_eq!(verdict, traced);

    assert!((0.0..=1.0).contains(&verdict.score) && verdict.solved == (verdict.score >= 0.5));
    let quoted = verdict.first_illegal.map(|illegal| illegal.text + &illegal.reason);
    assert!(!quoted.iter().chain(&verdict.notes).any(|text| text.contains(char::is_control)));
});
