//! Replies that were cut off, declined, streamed or never given.

use hanoi::check::CheckJson;
use hanoi::check::{Options, Status, Verdict};
use hanoi::{Move, Puzzle};
use serde_json::{Value, json};

use crate::classic;

fn cut_off(text: &str) -> Value {
    let message = json!({"role": "assistant", "content": text});
    json!({"choices": [{"index": 0, "message": message, "finish_reason": "length"}]})
}

fn judged(answer: Value) -> Verdict {
    classic(2).check_json(&answer).unwrap()
}

/// The text before the moves, a move, what stands between two, and the text after them.
const STYLES: [[&str; 4]; 12] = [
    ["<answer>\n", "Move disc D from peg F to peg T", "\n", "\n</answer>"],
    ["Here is the solution.\n\n", "N. Move disk D from F to T", "\n", "\n\nDone."],
    ["", "**Step N:** Move disk D from rod F to rod T.", "\n\n", ""],
    ["moves = [", "[D, f, t]", ", ", "]"],
    ["moves = [\n", "  [D, f, t]", ",\n", "\n]"],
    ["[\n", "  [\n    D,\n    f,\n    t\n  ]", ",\n", "\n]"],
    ["[", r#"{"disk": D, "from": "F", "to": "T"}"#, ", ", "]"],
    ["[\n", "  {\n    \"from\": \"F\",\n    \"to\": \"T\"\n  }", ",\n", "\n]"],
    ["| Step | Disk | From | To |\n|---|---|---|---|\n", "| N | D | F | T |", "\n", ""],
    ["", "F → T", ", ", "."],
    ["", "FT", " ", ""],
    ["", "Move disk D from F to T", ". ", "."],
];

/// The text, and where each of its moves ends.
fn written([before, form, between, after]: [&str; 4], moves: &[Move]) -> (String, Vec<usize>) {
    let (mut text, mut ends) = (before.to_owned(), Vec::new());
    for (index, step) in moves.iter().enumerate() {
        text += if index == 0 { "" } else { between };
        for (at, c) in form.char_indices() {
            let is_letter = |c: char| c.is_ascii_lowercase();
            let is_in_word =
                form[..at].ends_with(is_letter) || form[at + c.len_utf8()..].starts_with(is_letter);
            text += &match c {
                _ if is_in_word => c.to_string(),
                'N' => (index + 1).to_string(),
                'D' => step.disc.to_string(),
                'F' => step.from.to_string(),
                'T' => step.to.to_string(),
                'f' => step.from.index().to_string(),
                't' => step.to.index().to_string(),
                _ => c.to_string(),
            };
        }
        ends.push(text.len());
    }
    (text + after, ends)
}

fn solution(discs: u32) -> Vec<Move> {
    Puzzle::classic(discs).unwrap().solve().unwrap().moves().collect()
}

#[test]
fn a_right_reply_is_never_wrong_wherever_it_is_cut() {
    let readings = STYLES.map(|style| (style, Options::new().any_size(true)));
    let mut wrong = Vec::new();
    for (style, options) in readings.into_iter().chain([(STYLES[0], Options::new().strict())]) {
        let ((text, ends), checker) = (written(style, &solution(6)), classic(6).options(options));
        for end in (0..text.len()).filter(|&end| text.is_char_boundary(end)) {
            let verdict = checker.check_json(&cut_off(&text[..end])).unwrap();
            let whole = ends.iter().filter(|&&it| it <= end).count() as u64;
            let is_right = match verdict.status {
                Status::Unfinished => verdict.legal_moves.abs_diff(whole) <= 1,
                Status::Optimal => whole >= 62,
                Status::Unreadable => whole < 4,
                _ => false,
            };
            let is_blameless = verdict.first_wasted.is_none() && verdict.other_size.is_none();
            if !(is_right && is_blameless && verdict.codes.contains(&"cut-off".into())) {
                let tail = &text[text.floor_char_boundary(end.saturating_sub(50))..end];
                wrong.push(format!(
                    "{} after {}/{whole}: {tail:?}",
                    verdict.status, verdict.legal_moves
                ));
            }
        }
    }
    assert!(wrong.is_empty(), "{} cuts:\n{}", wrong.len(), wrong.join("\n"));
}

#[test]
fn a_mistake_before_the_cut_stays_one() {
    let mut moves = solution(4);
    moves.insert(9, moves[7]);
    for style in STYLES {
        let (text, ends) = written(style, &moves);
        for end in (ends[10]..ends[13]).filter(|&end| text.is_char_boundary(end)) {
            let verdict = classic(4).check_json(&cut_off(&text[..end])).unwrap();
            assert_eq!(verdict.first_illegal.map(|it| it.number), Some(10), "{}", &text[..end]);
        }
    }
    assert_eq!(judged(cut_off("A to B\nA to B\n")).status, Status::Illegal);
}

#[test]
fn a_reply_that_was_stopped_before_any_text_says_why() {
    for (answer, code) in [
        (json!({"candidates": [{"finishReason": "MAX_TOKENS", "index": 0}]}), "cut-off"),
        (json!({"role": "assistant", "content": [], "stop_reason": "refusal"}), "declined"),
        (json!({"role": "assistant", "content": null, "refusal": "No."}), "declined"),
        (json!({"promptFeedback": {"blockReason": "SAFETY"}, "candidates": []}), "declined"),
        (json!({"promptFeedback": {"blockReason": "OTHER"}}), "declined"),
    ] {
        let verdict = judged(answer.clone());
        assert_eq!((verdict.status, &*verdict.codes[0]), (Status::Unreadable, code), "{answer}");
    }
}

#[test]
fn a_request_that_failed_is_no_answer() {
    let message = json!({"role": "assistant", "content": "AB AC BC"});
    for (answer, cause) in [
        (json!({"object": "response", "status": "queued", "output": []}), "'queued'"),
        (json!({"status": "failed", "output": [], "error": {"message": "Busy"}}), "'Busy'"),
        (json!({"choices": []}), "no choices"),
        (json!({"candidates": []}), "no candidates"),
        (json!({"choices": [{"message": message, "error": {"message": "Lost"}}]}), "'Lost'"),
        (json!({"choices": [{"message": message, "finish_reason": "error"}]}), "'error'"),
        (json!({"error": {"message": "Slow down", "code": 429}}), "'Slow down'"),
        (json!({"type": "error", "error": {"message": "Overloaded"}}), "'Overloaded'"),
    ] {
        let error = classic(2).check_json(&answer).unwrap_err();
        assert!(
            error.is_failed_request() && error.to_string().contains(cause),
            "{answer}: {error}"
        );
    }
    // Neither a model nor a user's own fields can have a wrong answer left out of the figures.
    let failed = json!({"status": "failed", "choices": [], "error": {}, "finish_reason": "length"});
    assert_eq!(judged(json!({"role": "assistant", "content": failed})).status, Status::Unreadable);
    let own = json!({"moves": ["AB", "AB"], "status": "failed", "error": "illegal"});
    assert_eq!(judged(own).status, Status::Illegal);
}

#[test]
fn blocks_and_chunks_are_joined_with_nothing() {
    let text = "Move disc 1 from A to B\nMove disc 2 from A to C\nMove disc 1 from B to C";
    let user = json!({"role": "user", "parts": [{"text": "Go."}]});
    for end in 1..text.len() {
        let halves = [&text[..end], &text[end..]];
        let [first, second] = halves.map(|it| json!({"role": "model", "parts": [{"text": it}]}));
        let blocks = halves.map(|it| json!({"type": "text", "text": it}));
        for answer in [json!(blocks), json!([first, user, first, second])] {
            assert_eq!(judged(answer).status, Status::Optimal, "{halves:?}");
        }
        let game = classic(2).options(Options::new().all_turns(true));
        assert!(game.check_json(&json!([user, first, second])).unwrap().solved);
    }
    let chunk = json!({"choices": [{"index": 0, "delta": {"content": "AB"}}]});
    assert!(
        classic(2).check_json(&json!([chunk, chunk])).unwrap_err().to_string().contains("join")
    );
}

#[test]
fn a_chat_templates_last_token_is_no_text() {
    let (answer, _) = written(STYLES[0], &solution(2));
    let thought = "<|channel|>analysis<|message|>AC<|end|><|start|>assistant";
    let strict = classic(2).options(Options::new().strict());
    for (start, end) in [(thought, "<|return|>"), (thought, "<|end|>\n"), ("", "<|im_end|>")] {
        let reply = format!("{start}<|channel|>final<|message|>{answer}{end}");
        assert_eq!(strict.check(&reply).status, Status::Optimal, "{reply}");
        assert_eq!(strict.check(&(reply + "More.")).codes[0], "bad-tags");
    }
}
