//! Any JSON gets a verdict, which reads back from its own JSON.
#![no_main]

use hanoi::check::{Grader, Verdict};
use hanoi::{Limits, PuzzleSpec};
use serde_json::Value;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(mut record) = serde_json::from_slice::<Value>(bytes) else { return };
    // Large puzzles would only slow the fuzzer down.
    if let Some(fields) = record.as_object_mut() {
        fields.remove("discs");
    }
    let grader = Grader::new(&Limits::new()).defaults(PuzzleSpec::new().discs(2));
    let verdict = grader.grade(&record);
    let json = serde_json::to_value(&verdict).unwrap();
    assert_eq!(serde_json::from_value::<Verdict>(json).unwrap(), verdict);
});
