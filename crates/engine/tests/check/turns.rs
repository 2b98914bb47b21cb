//! Whole conversations.

use hanoi::check::CheckJson;
use hanoi::check::{OnIllegal, Options, Status, Verdict};
use serde_json::{Value, json};

use crate::classic;

/// The messages for one call with these arguments.
type Interface = dyn Fn(Value) -> Vec<Value>;

const WORDS: &str = "Next, I move a disc from A to C.";
const SOLUTION: [[&str; 2]; 3] = [["A", "B"], ["A", "C"], ["B", "C"]];

fn judge(chat: impl IntoIterator<Item = Value>) -> Verdict {
    classic(2)
        .options(Options::new().all_turns(true))
        .check_json(&chat.into_iter().collect())
        .unwrap()
}

fn said(texts: &[&str]) -> Verdict {
    let told = json!({"role": "user", "content": "Hint: move disc 2 from A to B"});
    judge(
        texts.iter().flat_map(|text| [told.clone(), json!({"role": "assistant", "content": text})]),
    )
}

#[test]
fn the_calls_of_every_interface_are_played_once() {
    let interfaces: [&Interface; 6] = [
        &|it| {
            vec![
                json!({"role": "assistant", "content": WORDS, "tool_calls": [{"type": "function", "function": {"name": "move", "arguments": it.to_string()}}]}),
                json!({"role": "tool", "content": "A to B"}),
            ]
        },
        &|it| {
            vec![
                json!({"role": "assistant", "content": [{"type": "text", "text": WORDS}, {"type": "tool_use", "name": "makeMove", "input": it}]}),
                json!({"role": "user", "content": [{"type": "tool_result", "content": "ok"}]}),
            ]
        },
        &|it| {
            vec![
                json!({"role": "model", "parts": [{"text": WORDS}, {"functionCall": {"name": "move_disk", "args": it}}]}),
            ]
        },
        &|it| {
            vec![
                json!({"type": "message", "role": "assistant", "content": WORDS}),
                json!({"type": "function_call", "name": "move", "arguments": it.to_string()}),
                json!({"type": "function_call_output", "output": "ok"}),
            ]
        },
        &|it| {
            vec![
                json!({"role": "assistant", "content": null, "tool_calls": [{"function": "is_legal_move", "arguments": it}, {"function": "move", "arguments": it}, {"function": "show", "arguments": {}}]}),
            ]
        },
        &|it| {
            vec![
                json!({"role": "assistant", "content": format!("<tool_call>\n{}\n</tool_call>", json!({"name": "move", "arguments": it}))}),
            ]
        },
    ];
    let index = |peg: &str| peg.as_bytes()[0] - b'A';
    type Arguments<'a> = &'a dyn Fn([&str; 2]) -> Value;
    let arguments: [Arguments<'_>; 5] = [
        &|[from, to]| json!({"source": from, "target": to}),
        &|[from, to]| json!({"to_peg": to, "from_peg": from}),
        &|[from, to]| json!({"src": index(from), "dst": index(to)}),
        &|[from, to]| json!({"from": index(from) + 1, "to": index(to) + 1}),
        &|[from, to]| json!({"move": format!("{from} -> {to}")}),
    ];
    for (interface, arguments) in
        interfaces.iter().flat_map(|it| arguments.map(|other| (it, other)))
    {
        let chat = |moves: &[[&str; 2]]| {
            Vec::from_iter(moves.iter().flat_map(|&step| interface(arguments(step))))
        };
        let solved = chat(&SOLUTION);
        assert_eq!(judge(solved.clone()).status, Status::Optimal, "{}", json!(solved));
        let repeated = judge(chat(&[0, 0, 1, 2].map(|at| SOLUTION[at])));
        assert_eq!(repeated.first_illegal.map(|it| it.number), Some(2), "{}", json!(solved));
    }
}

#[test]
fn words_are_played_from_where_the_last_turn_ended() {
    for texts in [
        &["Let me think.", "Move disk 1 from A to B", "A→C and then B→C"][..],
        &["<think>AC</think>AB", "[2, 0, 2]", "Disc 1 to C.", "Done! The moves were: AB, AC, BC"],
        &["1. A to B", "1. A to B\n2. A to C", "1. A to B\n2. A to C\n3. B to C"],
        &["Step 1: A to B", "Now 1 disc is on B.\nStep 2: A to C", "Step 3: B to C"],
    ] {
        assert_eq!(said(texts).status, Status::Optimal, "{texts:?}");
    }
}

#[test]
fn no_mistake_is_skipped() {
    for slip in
        ["A to B", "Step 7: C to A", "After some thought, I will now move disc 2 from A to B."]
    {
        let illegal = said(&["A to B", slip, "A to C", "B to C"]).first_illegal.unwrap();
        assert_eq!((illegal.number, illegal.line), (2, 2), "{slip}");
    }
    let call =
        json!({"role": "assistant", "tool_calls": [{"name": "move", "args": {"from": "A"}}]});
    assert_eq!(judge([call]).status, Status::Illegal);
    assert_eq!(said(&["1 2", "2 1"]).codes[0], "peg-numbers-open");
    assert_eq!(said(&["Hello", "Bye"]).status, Status::Unreadable);
}

fn calling(calls: &[(&str, &str)]) -> Value {
    let call = |&(name, text): &(&str, &str)| json!({"name": name, "arguments": {"text": text}});
    json!({"role": "assistant", "tool_calls": Vec::from_iter(calls.iter().map(call))})
}

fn played(options: Options, chat: &[Value]) -> Verdict {
    classic(2).options(options.all_turns(true)).check_json(&json!(chat)).unwrap()
}

#[test]
fn only_the_move_tool_moves() {
    for name in ["move", "make_moves", "MoveDisk", "movedisk", "mcp__game__move", "hanoi_move"] {
        assert!(judge([calling(&[(name, "AB AC BC")])]).solved, "{name}");
    }
    for name in ["write_file", "remove", "move_file", "undo_move", "get_legal_moves", "act"] {
        let chat = [calling(&[(name, "AB AC BC")])];
        assert_eq!(judge(chat.clone()).codes, ["empty", "other-tool"], "{name}");
        assert!(played(Options::new().tool(name), &chat).solved);
    }
    let words = json!({"role": "assistant", "content": "A to C is wrong. Move disc 2 from A to B"});
    let (code, first) = (("python", "print('AC AC')"), ("move", "A to B"));
    let chat = [calling(&[code, first]), words.clone(), calling(&[("move", "AC"), ("move", "BC")])];
    assert_eq!(judge(chat.clone()).status, Status::Optimal);
    assert_eq!(played(Options::new().tool("act"), &chat).legal_moves, 0);
    let said = json!({"role": "assistant", "content": "AB AC BC"});
    assert_eq!(judge([calling(&[code]), said]).status, Status::Optimal);
}

#[test]
fn a_refused_move_counts_as_a_move() {
    let turn = |moves: &[&str]| calling(&Vec::from_iter(moves.iter().map(|&it| ("move", it))));
    let said = |text| json!({"role": "assistant", "content": text});
    for (on_illegal, chat, refused) in [
        (OnIllegal::Retry, [turn(&["A to B", "A to B"]), turn(&["A to C", "B to C"])], 1),
        (OnIllegal::RetryTurn, [turn(&["AC", "AC", "CB"]), turn(&["AB", "AC", "BC"])], 3),
        (OnIllegal::RetryTurn, [said("AC AC CB AC"), said("AB AC BC")], 4),
    ] {
        let verdict = played(Options::new().on_illegal(on_illegal), &chat);
        let score = 0.5 + 0.4 * (3.0 / (3 + refused) as f64);
        assert_eq!(
            (verdict.status, verdict.legal_moves, verdict.refused_moves, verdict.score),
            (Status::Solved, 3, Some(refused), score)
        );
    }
}

#[test]
fn a_last_turn_that_was_cut_off_is_no_mistake() {
    let partial = json!([{"function": {"name": "move", "arguments": r#"{"source": "A", "ta"#}}]);
    let first = json!({"role": "assistant", "content": "Move disc 1 from A to B"});
    for chat in [
        [
            calling(&[("move", "A to B")]),
            json!({"role": "assistant", "tool_calls": partial, "finish_reason": "length"}),
        ],
        [
            first,
            json!({"role": "assistant", "content": "Move disc 2 from A to peg Q", "stop_reason": "max_tokens"}),
        ],
    ] {
        let verdict = judge(chat);
        assert_eq!((verdict.status, verdict.legal_moves), (Status::Unfinished, 1));
        assert_eq!(verdict.codes, ["cut-off"]);
    }
}
