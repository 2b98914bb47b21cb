//! A move at a time, with rewards.

use std::collections::HashMap;

use hanoi::check::{Action, End, Episode, OnIllegal, Options, Status};
use hanoi::{Peg, PuzzleSpec};
use proptest::prelude::*;

use crate::{checker, classic, seeded};

fn puzzles() -> impl Strategy<Value = PuzzleSpec> {
    let rules = prop::sample::select(
        &[
            ("classic", ""),
            ("classic", "A>C=7,B>A=3"),
            ("cyclic", ""),
            ("linear", "A>B=2"),
            ("A>B,B>C,C>B,A>C", ""),
        ][..],
    );
    (1..5, 3..5, rules, prop::sample::select(&["C", "any"][..])).prop_map(
        |(discs, pegs, (rule, cost), to)| {
            PuzzleSpec::new().discs(discs).pegs(pegs).rule(rule).cost(cost).to(to)
        },
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_walk_earns_anything_by_coming_back(spec in puzzles(), pairs in prop::collection::vec((0..4u8, 0..4u8), 80)) {
        let checker = checker(spec).options(Options::new().on_illegal(OnIllegal::Retry));
        let Ok(mut episode) = Episode::new(checker.into(), None) else { return Ok(()) };
        let optimum = episode.distance_left().unwrap().to_u64().unwrap() as f64;
        let (mut total, mut earned_at) = (0.0, HashMap::from([(episode.position().clone(), 0.0)]));
        let mut spoken = episode.clone();
        for (from, to) in pairs.into_iter().map(|(from, to)| (Peg::new(from), Peg::new(to))) {
            let step = episode.step(Action::Pegs(from, to)).unwrap();
            let said = spoken.step(Action::Text(&format!("Move from {from} to {to}"))).unwrap();
            prop_assert_eq!((said.played.ok(), said.reward), (step.played.clone().ok(), step.reward));
            prop_assert!(step.played.is_ok() || step.reward == 0.0);
            total += step.reward;
            prop_assert!(total <= *earned_at.entry(episode.position().clone()).or_insert(total));
            prop_assert_eq!(step.distance_left.clone(), episode.verdict().distance_left);
            match step.end {
                Some(End::Solved) => prop_assert_eq!(total, optimum),
                Some(_) => prop_assert!(total <= 0.0),
                None => continue,
            }
            break;
        }
    }
}

#[test]
fn illegal_moves_count_towards_the_limit() {
    let checker = classic(3).options(Options::new().on_illegal(OnIllegal::Retry));
    let mut episode = Episode::new(checker.into(), Some(2)).unwrap();
    assert_eq!(episode.step(Action::Text("B to C")).unwrap().end, None);
    assert_eq!(episode.step(Action::Text("A to C")).unwrap().end, Some(End::OutOfMoves));
    assert!(episode.step(Action::Text("A to B")).is_err());
    assert_eq!((episode.verdict().status, episode.verdict().legal_moves), (Status::Unfinished, 1));
}

#[test]
fn repeating_what_it_was_told_makes_no_move() {
    for to in ["C", "any"] {
        let checker = checker(PuzzleSpec::new().discs(3).to(to))
            .options(Options::new().on_illegal(OnIllegal::Retry));
        let mut episode = Episode::new(checker.into(), None).unwrap();
        for text in [episode.prompt(), episode.describe()] {
            assert!(episode.step(Action::Text(&text)).unwrap().played.is_err(), "{text}");
        }
    }
}

#[test]
fn a_move_that_is_marked_as_the_answer_is_the_move() {
    let played = |text| {
        let step = Episode::new(classic(3).into(), None).unwrap().step(Action::Text(text));
        step.unwrap().played.ok().map(|it| format!("{}{}", it.from, it.to))
    };
    for text in [
        "A to B would be bad.\n[A C]",
        "[A C]\nAfter that I will move A to B, and then C to B.",
        "Move disc 1 from A to B? No: [A -> C]. So [A -> C] it is.",
        "A to B would be bad, so \\boxed{A \\to C}",
        "[A B] would be bad.\n$\\boxed{\\text{Move disc 1 from A to C}}$",
        "[A B] would be bad.\n<answer>A to C</answer>",
        "<think>[A B]</think>A to B is wrong. [1, 0, 2]",
        "Peg A has [3, 2, 1].\nMove disc 1 from A to C",
    ] {
        assert_eq!(played(text).as_deref(), Some("AC"), "{text}");
    }
    for text in ["[A C] [A B]", "[A C]\n[A B]", "[A C, A B]", "<think>[A C]", "A to B.\n[B C]"] {
        assert_eq!(played(text), None, "{text}");
    }
}
