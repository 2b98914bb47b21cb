//! The fields of a verdict, the options, and records.

use hanoi::check::{Grader, Options, Status, Verdict};
use hanoi::{Limits, Move, PuzzleSpec};
use serde_json::json;

use crate::{checker, classic};

#[test]
fn a_wasted_move_is_found_anywhere_in_a_long_list() {
    let checker = classic(12).options(Options::new().keep_moves(2000));
    let best: Vec<Move> = checker.puzzle().solve().unwrap().moves().collect();
    for good in [1, 1023, 1024, 1025, 2048, 3000, 4095] {
        let back = best[good - 1];
        let moves = [&best[..good], &[back.reversed(), back], &best[good..]].concat();
        let verdict =
            checker.check(&moves.iter().map(|step| format!("{step}\n")).collect::<String>());
        assert_eq!((verdict.status, verdict.first_wasted), (Status::Solved, Some(good as u64 + 1)));
        let wasted = verdict.wasted.unwrap();
        assert_eq!((wasted.line, wasted.better), (good as u64 + 1, best.get(good).copied()));
        assert_eq!(verdict.moves, moves[..2000]);
    }
}

#[test]
fn a_verdict_reads_back_from_its_json() {
    let verdict = classic(70).options(Options::new().keep_moves(9)).check("AB BC AC");
    let json = serde_json::to_value(&verdict).unwrap();
    assert_eq!(json["optimum"], "1180591620717411303423");
    assert_eq!(json["first_illegal"]["move"], 3);
    assert_eq!(serde_json::from_value::<Verdict>(json).unwrap(), verdict);
}

#[test]
fn what_is_unproven_or_unreachable_is_left_out() {
    let unproven = checker(PuzzleSpec::new().discs(40).pegs(6));
    let verdict = unproven.check_moves(unproven.puzzle().solve().unwrap().moves());
    assert_eq!((verdict.status, verdict.optimum, verdict.score), (Status::Solved, None, 0.9));
    assert!(verdict.notes[0].contains("unproven"));

    let verdict = checker(PuzzleSpec::new().discs(1).rule("A>B,A>C")).check("AB");
    assert_eq!((verdict.distance_left, verdict.first_wasted, verdict.score), (None, Some(1), 0.0));
    assert!(verdict.notes[0].contains("cannot be reached"));
}

#[test]
fn options_settle_what_the_text_does_not() {
    let reversed = classic(2).options(Options::new().largest_first(true));
    assert_eq!(reversed.check("[[2,0,1],[1,0,2],[2,1,2]]").status, Status::Optimal);
    let reason = reversed.check("[[2,0,2],[1,0,2]]").first_illegal.unwrap().reason;
    assert_eq!(reason, "disc 1 cannot rest on the smaller disc 2 on peg C");

    let read_as = |columns: &str, text| {
        classic(3).options(Options::new().columns(columns.parse().unwrap())).check(text).legal_moves
    };
    assert_eq!(read_as("step,from,to", "1 A C\n2 A B\n3 C B"), 3);
    assert_eq!(read_as("disc,from,to", "1 A C\n2 A B\n3 C B"), 2);
    assert_eq!(read_as("to,_,from", "2,9,0,5\n1,9,0,5"), 2);
}

#[test]
fn an_answer_is_text_moves_or_messages() {
    let grade = |answer| Grader::new(&Limits::new()).grade(&json!({"discs": 1, "answer": answer}));
    let said = |role, content| json!({"role": role, "content": content});
    let parts = json!([{"type": "text", "text": "A->C"}, {"type": "thinking", "text": "A->B"}]);
    for answer in [
        json!("AC"),
        json!(["A->C"]),
        json!([["A", "C"]]),
        json!([{"disk": 1, "from": 0, "to": 2}]),
        json!({"moves": [[1, 0, 2]]}),
        json!([
            said("assistant", json!("AB")),
            said("assistant", parts),
            said("user", json!("AB"))
        ]),
    ] {
        assert_eq!(grade(answer.clone()).status, Status::Optimal, "{answer}");
    }
    assert_eq!(grade(json!([said("user", json!("AC"))])).status, Status::Unreadable);
    assert_eq!(grade(json!(null)).status, Status::Unreadable);
    assert_eq!(grade(json!(7)).status, Status::Error);
}
