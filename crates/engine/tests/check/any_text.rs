//! What holds for any text at all.

use hanoi::PuzzleSpec;
use hanoi::check::{Checker, Options, Status, Verdict};
use proptest::prelude::*;

use crate::{checker, classic, known, seeded};

fn in_pieces(checker: &Checker, text: &[u8], size: usize) -> Verdict {
    let mut reading = checker.stream();
    text.chunks(size).for_each(|piece| reading.feed(piece));
    reading.finish()
}

/// Lines of the known cases, some repeated with other values, as the lines of a list are.
fn texts() -> impl Strategy<Value = String> {
    let lines: Vec<&str> = known::cases().flat_map(|(.., text)| text.lines()).collect();
    let varied =
        (prop::sample::select(lines), prop_oneof![4 => 1..4usize, 1 => 8..40usize], any::<u8>())
            .prop_map(|(line, copies, seed)| {
                let turn = |c: char, by: usize| {
                    let alphabet =
                        ["ABC", "abc", "0123"].into_iter().find(|alphabet| alphabet.contains(c));
                    alphabet.map_or(c, |all| all.as_bytes()[(c as usize + by) % all.len()].into())
                };
                let copy = |copy: usize| -> String {
                    let chars: Vec<char> = format!(" {line}\n").chars().collect();
                    let is_alone = |near: &[char]| {
                        !near[0].is_ascii_alphabetic() && !near[2].is_ascii_alphabetic()
                    };
                    let turned = chars.windows(3).map(|near| match copy > 0 && is_alone(near) {
                        true => turn(near[1], copy + usize::from(seed)),
                        false => near[1],
                    });
                    turned.chain(['\n']).collect()
                };
                (0..copies).map(copy).collect::<String>()
            });
    prop::collection::vec(varied, 1..5).prop_map(|lines| lines.concat())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_fast_path_agrees_with_the_slow_one(text in texts(), discs in 1..5u32) {
        let slow = classic(discs).options(Options::new().without_fast_path());
        let (fast, wanted) = (classic(discs), slow.check(&text));
        // The second time, it remembers the first line.
        prop_assert_eq!([fast.check(&text), fast.check(&text)], [wanted.clone(), wanted]);
    }

    #[test]
    fn a_trace_changes_nothing_else(text in texts(), discs in 1..5u32) {
        let mut traced = classic(discs).options(Options::new().trace(true)).check(&text);
        let (steps, attempts) = (traced.steps.take().unwrap(), traced.attempts.take().unwrap());
        prop_assert_eq!(steps.iter().filter(|step| step.legal).count() as u64, traced.legal_moves);
        prop_assert!(attempts.iter().filter(|attempt| attempt.chosen).count() <= 1);
        prop_assert_eq!(traced, classic(discs).check(&text));
    }

    #[test]
    fn pieces_of_any_size_read_alike(text in texts(), size in 1..40usize) {
        let (checker, text) = (classic(2), text.replace(".\n", ".\r\n"));
        prop_assert_eq!(in_pieces(&checker, text.as_bytes(), size), checker.check(&text));
    }

    #[test]
    fn damaged_text_gets_a_printable_verdict(
        text in texts(), damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 0..8),
        pegs in prop::sample::select(vec!["3", "4", "26", "0,1,2", "é,to,1 x"]), discs in 0..3u32,
    ) {
        let mut bytes = text.into_bytes();
        for (at, byte) in damage {
            *at.get_mut(&mut bytes) = byte;
        }
        let verdict = in_pieces(&checker(PuzzleSpec::new().discs(discs).pegs(pegs)), &bytes, 64);
        let quoted = verdict.first_illegal.map(|illegal| illegal.text + &illegal.reason);
        prop_assert!(!quoted.iter().chain(&verdict.notes).any(|text| text.contains(char::is_control)));
    }
}

#[test]
fn one_huge_line_reads_whole_and_quotes_only_the_move() {
    let checker = classic(15);
    let moves: Vec<_> = checker.puzzle().solve().unwrap().moves().collect();
    let json = serde_json::to_string(&moves).unwrap();
    let join = |write: &dyn Fn(&hanoi::Move) -> String| moves.iter().map(write).collect::<String>();
    let lines = [
        json.clone(),
        join(&|step| format!("{step}. ")),
        join(&|step| format!("{step}, ")),
        join(&|step| format!("{}{} ", step.from, step.to)),
        join(&|step| format!("{} -> {} ", step.from, step.to)),
        join(&|step| format!("{} {} ", step.from, step.to)),
        join(&|step| format!("{step} ")),
    ];
    for line in lines {
        let verdict = in_pieces(&checker, line.as_bytes(), 5000);
        assert_eq!(verdict.status, Status::Optimal, "{} {verdict:?}", &line[..40]);
    }
    let illegal = checker.check(&json.replace("[15,0,2]", "[15,0,1]")).first_illegal.unwrap();
    assert_eq!((illegal.number, illegal.line), (1 << 14, 1));
    assert!(illegal.text.starts_with("[15,0,1],[1,") && illegal.text.len() < 130);
}

#[test]
fn deep_brackets_and_binary_data_are_unreadable() {
    assert_eq!(classic(3).check(&"[({".repeat(100_000)).status, Status::Unreadable);
    let verdict = in_pieces(&classic(1), b"\x89PNG\0\0\nA C\n", 3);
    assert!(verdict.status == Status::Unreadable && verdict.notes[0].contains("binary"));
}
