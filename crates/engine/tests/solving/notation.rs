//! Every way of stating a puzzle, and of getting it wrong.

use hanoi::PuzzleSpec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;

fn spec(record: serde_json::Value) -> PuzzleSpec {
    hanoi::check::stated_puzzle(&record).unwrap()
}

#[test]
fn all_spellings_of_a_position_agree() {
    let expected = PuzzleSpec::new().from("caa").build().unwrap();
    for from in [
        json!("CAA"),
        json!(" c a\r\na\n"),
        json!("\u{feff}c,a,a"),
        json!("\"caa\""),
        json!("3,2||1"),
        json!("3 2 | | 1"),
        json!("[[3,2],[],[1]]"),
        json!("[\n [3, 2],\n [],\n [1],\n]"),
        json!("[3,2] [] [1]"),
        json!([[3, 2], [], [1]]),
        json!(["C", "A", "A"]),
        json!("c;a;a;\n;;;\n"),
        json!("sep=;\r\n\"c\";\"a\";\"a\""),
        json!("c,\ta\ta"),
        json!("c,a\na,,"),
        json!("['c', 'a', 'a']"),
        json!("“ｃ，ａ，ａ”."),
        json!("ca\u{200b}a"),
        json!("```text\n# The start\ncaa\n```"),
        json!("// The start\n[[3.0, 2.0], [], [1.0]]"),
        json!("((3, 2), (), (1,))"),
        json!("[3;2];[];[1];"),
        json!("3,2;;1"),
        json!("Peg A: 3 2\nPeg B:\nPeg C: 1"),
        json!("c=[1], a=[3, 2]"),
        json!("{'A': [3, 2], 'B': [], 'C': [1]}"),
        json!("3 2 / / 1"),
        json!([["3", "2"], [], ["1"]]),
    ] {
        assert_eq!(spec(json!({"from": from})).build().as_ref(), Ok(&expected), "{from}");
    }
}

#[test]
fn a_statement_survives_json() {
    for record in [
        json!({"discs": 0}),
        json!({"discs": 6, "to": "colours", "rule": "Linear", "cost": {"A>B": 4}}),
        json!({"pegs": ["left", "a>b", "=1"], "from": "left,=1", "rule": "left>a>b,=1>left", "cost": "=1>left=3"}),
        json!({"pegs": [0, 1, 2, 3], "discs": 3.0, "from": 3, "to": "012", "rule": "0->1"}),
        json!({"pegs": 26, "from": "c,o,l,o,r,s"}),
    ] {
        let puzzle = spec(record).build().unwrap();
        assert_eq!(spec(json!(puzzle.spec())).build().unwrap(), puzzle);
    }
}

#[test]
fn start_and_goal_stand_in_for_from_and_to() {
    let record = json!({"start": [[1], [], []], "to": "B", "goal": {"anything": "else"}});
    assert_eq!(spec(record), PuzzleSpec::new().from("[[1],[],[]]").to("B"));
}

#[test]
fn doubts_get_notes() {
    let notes = |record| spec(record).build_with_notes().unwrap().1.join("\n");
    assert!(notes(json!({"pegs": "1,2,3", "from": "3,2,1"})).contains("[[3],[2],[1]]"));
    assert!(notes(json!({"discs": 4, "to": "colors"})).contains("no multiple of 3"));
    assert_eq!(notes(json!({"pegs": "1,2,3", "from": "3,1,1", "to": "colors"})), "");
}

#[test]
fn errors_name_their_cause() {
    for (record, cause) in [
        (json!({}), "number of discs is missing"),
        (json!({"discs": -1}), "not '-1'"),
        (json!({"discs": 10_000_001}), "from 0 to 10000000"),
        (json!({"discs": 3, "pegs": 2}), "from 3 to 26"),
        (json!({"discs": 3, "pegs": "x,y,X"}), "two pegs are named 'X'"),
        (json!({"discs": 3, "pegs": "x,,y"}), "'' cannot name a peg"),
        (json!({"discs": 3, "pegs": "x,\u{1b}[m,y"}), r"'\u{1b}[m' cannot name a peg"),
        (json!({"discs": 3, "to": "D"}), "no peg 'D' in the goal"),
        (json!({"discs": 3, "from": "ab"}), "has 3 discs, but there are 2"),
        (json!({"from": "3||1"}), "disc 2 is missing"),
        (json!({"from": "2,1||1"}), "disc 1 appears twice"),
        (json!({"from": "[[2,3],[],[1]]"}), "disc 3 cannot rest on disc 2"),
        (json!({"from": "1,0||"}), "'0' is not the number of a disc"),
        (json!({"from": "2|1"}), "has 3 pegs, but there are 2 stacks"),
        (json!({"from": "[[2],[1],["}), "brackets"),
        (json!({"from": "\nExercise 4\n\n3,2||1"}), "line 2, 'Exercise 4', is a title"),
        (json!({"from": "disc1,disc2\nc,a"}), "line 1, 'disc1,disc2', is a title"),
        (json!({"from": "Start of a game\ncaa"}), "is a title"),
        (json!({"from": "start: caa"}), "'start', is a title"),
        (json!({"from": "3,2\n\n1"}), "stacks need a bar"),
        (json!({"from": "A 3 2\nC 1"}), "stacks need a bar"),
        (json!({"from": "caxa\ncaa"}), "no peg 'x'"),
        (json!({"from": "A: 2, A: 1"}), "stacks need a bar"),
        (json!({"from": "c;;a"}), "no peg ''"),
        (json!({"from": "[]"}), "1 stack"),
        (json!({"from": "# nothing"}), "no peg '#'"),
        (json!({"from": "3,2.05||1"}), "'2.05' is not the number of a disc"),
        (json!({"discs": 3, "rule": "spiral"}), "'spiral' is not a rule"),
        (json!({"discs": 3, "rule": "A>A"}), "same peg"),
        (json!({"discs": 3, "rule": "A>Q"}), "no peg 'Q'"),
        (json!({"discs": 3, "cost": "A>C=0"}), "whole cost from 1"),
        (json!({"discs": 3, "cost": "A>C=2,A>C=3"}), "contradicts"),
        (json!({"discs": 3, "rule": "linear", "cost": "A>C=2"}), "the rule forbids"),
    ] {
        let message = spec(record).build().unwrap_err().to_string();
        assert!(message.contains(cause), "no {cause:?} in {message:?}");
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 3000,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_text_builds_or_gets_a_printable_error(
        field in prop::sample::select(&["discs", "pegs", "from", "rule", "cost"][..]),
        text in "[\\[\\]|,>=a-cA0-3 \"İé\u{1b}-]{0,7}",
    ) {
        let stated = spec(json!({field: text})).or(&PuzzleSpec::new().discs(2));
        match stated.build() {
            Ok(puzzle) => prop_assert_eq!(puzzle.spec().build(), Ok(puzzle)),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
