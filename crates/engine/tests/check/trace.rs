//! Each move and each attempt, with its place in the text.

use hanoi::check::CheckJson;
use hanoi::check::{Options, Status, TracedAttempt, Verdict};
use serde_json::json;

use crate::classic;

fn traced(discs: u32, text: &str) -> Verdict {
    classic(discs).options(Options::new().trace(true)).check(text)
}

fn between(text: &str, start: u64, end: u64) -> String {
    text.chars().take(end as usize).skip(start as usize).collect()
}

#[test]
fn steps_have_their_spans_in_characters_up_to_the_first_illegal_one() {
    for moves in [
        ["A → B", "A → C", "B → A", "C → A", "A → C"],
        ["[1,0,1]", "[2,0,2]", "[1,1,0]", "[2,2,0]", "[1,0,2]"],
        [
            "把盘子1从Ａ移到Ｂ",
            "把盘子2从Ａ移到Ｃ",
            "把盘子1从Ｂ移到Ａ",
            "把盘子2从Ｃ移到Ａ",
            "把盘子1从Ａ移到Ｃ",
        ],
    ] {
        for separator in ["\n", "\r\n", ", "] {
            let text = format!("😀 Voilà :\r\n{}", moves.join(separator));
            let steps = traced(2, &text).steps.unwrap();
            let found: Vec<_> = steps.iter().map(|it| between(&text, it.start, it.end)).collect();
            assert_eq!(found, moves[..4], "{text}");
            let left =
                steps.iter().map(|it| (it.legal, it.distance_left.clone().unwrap().to_u64()));
            assert!(
                left.eq([(true, 2), (true, 1), (true, 1), (false, 1)].map(|(a, b)| (a, Some(b))))
            );
        }
    }
}

#[test]
fn a_list_in_blocks_of_columns_spans_them_all() {
    let text = "|#|Move|#|Move|\n|1|A→B|3|B→C|\n|2|A→C|||";
    let attempt = traced(2, text).attempts.unwrap().pop().unwrap();
    assert_eq!(between(text, attempt.start, attempt.end), "A→B|3|B→C|\n|2|A→C");
}

#[test]
fn a_garbled_step_has_no_move() {
    let text = "Move disc 1 from A to B\nMove disc 2 from A to\nMove disc 1 from B to C";
    let last = traced(2, text).steps.unwrap().pop().unwrap();
    assert_eq!((last.played, last.line, last.legal), (None, 2, false));
}

#[test]
fn attempts_in_thinking_are_listed_but_never_chosen() {
    let text = "<think>AC AC\nNo, try again:\nAB AC BC</think>\nAB AC";
    let verdict = traced(2, text);
    let found: Vec<_> = (verdict.attempts.unwrap().iter())
        .map(|it| (between(text, it.start, it.end), it.status, it.in_thinking, it.chosen))
        .collect();
    let wanted = [
        ("AC AC".into(), Status::Illegal, true, false),
        ("AB AC BC".into(), Status::Optimal, true, false),
        ("AB AC".into(), Status::Unfinished, false, true),
    ];
    assert_eq!((verdict.status, found), (Status::Unfinished, wanted.to_vec()));
}

#[test]
fn a_trace_is_cut_at_its_limit_and_says_so() {
    let verdict = traced(1, &("A -> B\nB -> A\n".repeat(50_001) + "A -> C"));
    assert_eq!((verdict.status, verdict.steps.unwrap().len()), (Status::Solved, 100_000));
    assert!(verdict.codes.contains(&"trace-cut".into()));
}

#[test]
fn reasoning_in_a_field_or_block_of_its_own_is_traced() {
    let (thought, said) =
        ("Perhaps start with A to C.\n\nTry:\nAC AC\nNo, again:\nAB AC BC", "AB AC");
    let text = json!({"type": "text", "text": said});
    for answer in [
        json!({"role": "assistant", "reasoning_content": thought, "reasoning": thought, "content": said}),
        json!([{"type": "thinking", "thinking": thought, "signature": "AB AC"}, text]),
        json!({"role": "model", "parts": [{"text": &thought[..35], "thought": true}, {"text": &thought[35..], "thought": true}, {"text": said}]}),
        json!({"output": [{"type": "reasoning", "content": [], "summary": [{"type": "summary_text", "text": thought}]}, {"type": "message", "role": "assistant", "content": [text]}]}),
        json!([{"role": "assistant", "thinking": "AB BC", "content": ""}, {"role": "user", "content": ""}, {"role": "assistant", "thinking": thought, "content": said}]),
    ] {
        let verdict = classic(2).options(Options::new().trace(true)).check_json(&answer).unwrap();
        let place = |it: &TracedAttempt| {
            between(if it.in_reasoning { thought } else { said }, it.start, it.end)
        };
        let found: Vec<_> = verdict
            .attempts
            .unwrap()
            .iter()
            .map(|it| (place(it), it.in_thinking, it.chosen))
            .collect();
        let wanted = [
            ("AC AC".into(), true, false),
            ("AB AC BC".into(), true, false),
            (said.into(), false, true),
        ];
        assert_eq!(found, wanted, "{answer}");
    }
}

#[test]
fn a_single_stray_move_is_no_attempt() {
    let attempts = |discs, text| traced(discs, text).attempts.unwrap().len();
    assert_eq!(attempts(2, "<think>Move disc 1 from A to C</think>AB AC BC"), 1);
    assert_eq!(attempts(1, "<think>Move disc 1 from A to C</think>A to B"), 2);
}
