//! Random walks, written in many ways and judged against a slow, obvious replay.

use hanoi::check::{Checker, Options, Status};
use hanoi::{Board, Count, Distances, Limits, Move, Peg, Position, Puzzle, PuzzleSpec};
use proptest::prelude::*;

use crate::seeded;

/// A header, each move, what stands between moves, and a footer.
const FORMATS: [[&str; 4]; 22] = [
    ["", "Move disc {d} from {f} to {t}", "\n", "\n"],
    ["Here you are:\n\n", "{s}. Move **disk {d}** from peg {f} to peg {t}.", "\n", "\n\nDone."],
    ["<answer>", "Move disk {d} from Peg {f} to Peg {t}", "\r\n", "</answer>"],
    ["", "- Step {s}: disk {d} to {t} from {f}", "\n\n", ""],
    ["", "Then move disk {d} from {f} to {t}.", " ", ""],
    ["", "moveu disco {d}: pino {f} para o pino {t}", "\n", ""],
    ["", "円盤{d}を{f}から{t}へ", "\n", ""],
    ["", "ring {d} : {f} => {t}", "\n", "\n共需很多個移動"],
    ["{n}\n", "{f} {t}", "\n", ""],
    ["", "{f}->{t}", ", ", ""],
    ["", "{f} → {t}  # disc {d}", "\n", ""],
    ["[", "(\"{f}\", \"{t}\")", ", ", "]"],
    ["[", "[{d},{F},{T}]", ",", "]"],
    ["[\n", "  [{d}, {F}, {T}]", ",\n", "\n]"],
    ["```python\nmoves = [\n", "    [{d}, \"{f}\", \"{t}\"],  # step {s}", "\n", "\n]\n```"],
    ["[", "{\"to\":\"{t}\",\"from\":\"{f}\",\"disk\":{d}}", ",", "]"],
    ["", "- disc: {d}\n  from: {f}\n  to: {t}", "\n", ""],
    ["step,disc,from,to\n", "{s},{d},{f},{t}", "\n", ""],
    ["to;from\n", "\"{t}\";\"{f}\"", "\n", ""],
    ["| Step | From | To |\n|---|---|---|\n", "| {s} | {f} | {t} |", "\n", ""],
    ["", "Move disk {d} from {f} to {t}\n{p}", "\n", ""],
    ["", "{s}) {f} -> {t}: {p}", "\n", ""],
];

fn write([header, each, between, footer]: [&str; 4], puzzle: &Puzzle, moves: &[Move]) -> String {
    let (pegs, mut position) = (puzzle.pegs(), puzzle.start().clone());
    let line = |(index, &step): (usize, &Move)| {
        position.apply(step);
        each.replace("{s}", &(index + 1).to_string())
            .replace("{d}", &step.disc.to_string())
            .replace("{f}", pegs.name(step.from))
            .replace("{t}", pegs.name(step.to))
            .replace("{F}", &step.from.index().to_string())
            .replace("{T}", &step.to.index().to_string())
            .replace("{p}", &pegs.stacks(&position))
    };
    let lines: Vec<String> = moves.iter().enumerate().map(line).collect();
    header.replace("{n}", &moves.len().to_string()) + &lines.join(between) + footer
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    let names = ["3", "4", "5", "X,Y,Z", "1,2,3", "0,1,2,3", "left,middle,right", "甲,乙,丙"];
    let rules = ["classic", "classic", "linear", "cyclic"];
    let places = prop::collection::vec(any::<(u8, u8)>(), 1..=5);
    (prop::sample::select(names.to_vec()), prop::sample::select(rules.to_vec()), places, 1..3u32)
        .prop_map(|(pegs, rule, places, cost)| {
            let spec = PuzzleSpec::new().discs(places.len()).pegs(pegs).rule(rule);
            let names = spec.build().unwrap().pegs().names().to_vec();
            let puzzle = spec.cost(format!("{}>{}={cost}", names[0], names[1])).build().unwrap();
            let peg = |place: u8| Peg::new(place % names.len() as u8);
            let (start, goal) = places
                .iter()
                .map(|&(from, to)| (peg(from), peg(to)))
                .unzip::<_, _, Vec<_>, Vec<_>>();
            puzzle
                .with_start(start.into_iter().collect())
                .unwrap()
                .with_goal(goal.into_iter().collect())
                .unwrap()
        })
}

fn choices() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..60usize, 1..50)
}

fn walk(puzzle: &Puzzle, choices: &[usize]) -> (Vec<Move>, Vec<Position>) {
    let mut positions = vec![puzzle.start().clone()];
    let step = |choice: &usize| {
        let mut position = positions.last().unwrap().clone();
        let legal: Vec<Move> = puzzle.rules().legal_moves(&position).collect();
        position.apply(legal[choice % legal.len()]);
        positions.push(position);
        legal[choice % legal.len()]
    };
    (choices.iter().map(step).collect(), positions)
}

fn keeping(puzzle: &Puzzle) -> Checker {
    Checker::new(puzzle, &Limits::new()).options(Options::new().keep_moves(usize::MAX))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_walk_reads_back_from_every_format(puzzle in puzzles(), choices in choices()) {
        let ((moves, positions), checker) = (walk(&puzzle, &choices), keeping(&puzzle));
        let lines = |write: &dyn Fn(&Position) -> String| positions.iter().map(write).collect();
        let mut texts: Vec<String> = FORMATS.map(|format| write(format, &puzzle, &moves)).to_vec();
        texts.push(lines(&|at| puzzle.pegs().word(at) + "\n"));
        texts.push(lines(&|at| puzzle.pegs().stacks(at) + "\n"));
        for text in texts {
            let verdict = checker.check(&text);
            prop_assert_eq!((&verdict.moves, &verdict.first_illegal), (&moves, &None), "{}", text);
            prop_assert!(!verdict.notes.join("").contains("moves decide"), "{}", text);
        }
    }

    #[test]
    fn a_corrupted_move_is_caught_at_that_move(
        puzzle in puzzles(), choices in choices(), at: prop::sample::Index, (from, to) in (0..3u8, 0..3u8),
    ) {
        let (mut moves, positions) = walk(&puzzle, &choices);
        let (at, from) = (at.index(moves.len()), Peg::new(from));
        let board = Board::new(&puzzle.with_start(positions[at].clone()).unwrap());
        let to = if board.check(from, Peg::new(to)).is_ok() { from } else { Peg::new(to) };
        moves[at] = Move { from, to, ..moves[at] };
        let checker = keeping(&puzzle);
        for format in FORMATS {
            let text = write(format, &puzzle, &moves);
            let number = checker.check(&text).first_illegal.map(|illegal| illegal.number);
            prop_assert_eq!(number, Some(at as u64 + 1), "{}", text);
        }
    }

    #[test]
    fn the_first_wasted_move_is_the_first_that_is_not_best(puzzle in puzzles(), choices in choices(), good in 0..20usize) {
        let distances = Distances::new(&puzzle, &Limits::new());
        let plan = puzzle.solve().unwrap();
        let mut moves: Vec<Move> = plan.moves().take(good).collect();
        moves.extend(walk(&puzzle.with_start(plan.position_after(moves.len() as u64)).unwrap(), &choices).0);
        let (mut position, mut first) = (puzzle.start().clone(), None);
        for (number, &step) in (1..).zip(&moves) {
            let best = distances.best_moves(&position).unwrap();
            first = first.or((!best.contains(&step)).then_some((number, best.first().copied())));
            position.apply(step);
        }
        let verdict = keeping(&puzzle).check_moves(moves);
        prop_assert_eq!(verdict.first_wasted.zip(verdict.wasted.map(|wasted| wasted.better)), first);
        prop_assert_eq!(verdict.distance_left, distances.distance(&position).ok());
    }

    #[test]
    fn any_solution_outscores_any_other_list(puzzle in puzzles(), detour in choices(), other in choices()) {
        let (checker, (mut moves, positions)) = (keeping(&puzzle), walk(&puzzle, &detour));
        let rest = puzzle.with_start(positions.last().unwrap().clone()).unwrap().solve().unwrap();
        moves.extend(&rest);
        let solution = checker.check_moves(moves.clone());
        prop_assert!(solution.solved);
        prop_assert_eq!(solution.score == 1.0, solution.status == Status::Optimal);
        prop_assert_eq!(solution.optimum == Some(Count::from(&solution.cost)), solution.score == 1.0);
        let overshot = moves.iter().copied().chain(moves.last().copied());
        for verdict in [checker.check_moves(overshot), checker.check_moves(walk(&puzzle, &other).0)] {
            prop_assert!(verdict.solved || (0.0..solution.score).contains(&verdict.score));
        }
    }

    #[test]
    fn idle_moves_gain_nothing(puzzle in puzzles(), choices in choices(), idle in choices()) {
        let (checker, (moves, _)) = (keeping(&puzzle), walk(&puzzle, &choices));
        let (mut padded, positions) = walk(&puzzle, &idle);
        let away = puzzle.with_start(positions.last().unwrap().clone()).unwrap();
        padded.extend(&away.with_goal(puzzle.start().clone()).unwrap().solve().unwrap());
        padded.extend(&moves);
        prop_assert!(checker.check_moves(padded).score <= checker.check_moves(moves).score);
    }
}
