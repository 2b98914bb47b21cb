//! The session that the terminal and the page share, with an adviser that answers at once.

use hanoi::game::Adviser;
use hanoi::game::Game;
use hanoi::{Limits, Optimality, Peg, Puzzle, PuzzleSpec};
use hanoi_puzzle::game::Command;
use hanoi_puzzle::game::Message;
use hanoi_puzzle::game::Pace;
use hanoi_puzzle::game::Session;
use hanoi_puzzle::game::Topic;

const A: Peg = Peg::new(0);
const B: Peg = Peg::new(1);
const C: Peg = Peg::new(2);

struct Table {
    session: Session,
    adviser: Adviser,
}

impl Table {
    /// The adviser has no memory to search in.
    fn new(spec: &PuzzleSpec) -> Self {
        let puzzle: Puzzle = spec.build().unwrap();
        let adviser = Adviser::new(&puzzle, &Limits::new().memory(0));
        let mut table = Self { session: Session::new(Game::new(&puzzle)), adviser };
        table.apply([Command::PutBack]);
        table
    }

    fn apply(&mut self, commands: impl IntoIterator<Item = Command>) -> Message {
        for command in commands {
            self.session.apply(command);
            for request in self.session.take_requests() {
                let advice = self.adviser.advise(&request.position).map_err(Into::into);
                let solution = (request.topic == Topic::Solution)
                    .then(|| self.adviser.solve(&request.position));
                let moves = solution.into_iter().flatten().flat_map(|it| it.moves());
                self.session.answer(&request, advice, moves.map(|it| (it.from, it.to)));
            }
        }
        self.session.message()
    }

    fn left(&self) -> u64 {
        self.session.here().unwrap().as_ref().unwrap().distance.to_u64().unwrap()
    }
}

#[test]
fn a_hint_puts_back_the_disc_in_hand() {
    let mut table = Table::new(&PuzzleSpec::new().discs(3));
    let message = table.apply([Command::Move(A, C), Command::Press(C), Command::Hint]);
    assert!(matches!(message, Message::Hint(step, Optimality::Proven) if step.disc == 2));
    table.apply([Command::Press(A), Command::Press(B)]);
    assert_eq!(table.left(), 5);
}

#[test]
fn any_spare_peg_keeps_the_advice_and_undo_brings_it_back() {
    for (discs, pegs) in [(10, 8), (20, 4), (30, 5)] {
        for spare in 1..pegs - 1 {
            let mut table = Table::new(&PuzzleSpec::new().discs(discs).pegs(pegs));
            let (optimum, first) = (table.left(), Command::Move(A, Peg::new(spare)));
            table.apply([first]);
            assert_eq!(table.left(), optimum - 1, "{discs} discs, {pegs} pegs, peg {spare}");
            table.apply([Command::Solve, Command::Advance(usize::MAX)]);
            assert!(table.session.game().is_solved());
            assert_eq!(table.session.game().cost(), optimum);
        }
    }
    let mut table = Table::new(&PuzzleSpec::new().discs(30).pegs(4));
    let astray = table.apply([Command::GoTo(
        "abcd".chars().cycle().take(30).map(|it| Peg::new(it as u8 - b'a')).collect(),
    )]);
    assert!(matches!(astray, Message::At { .. }));
    assert_eq!(table.apply([Command::Hint]), Message::TooLarge { undo_helps: false });
    assert!(matches!(table.apply([Command::Undo, Command::Hint]), Message::Hint(..)));
}

#[test]
fn a_late_answer_is_dropped() {
    let mut table = Table::new(&PuzzleSpec::new().discs(3));
    table.session.apply(Command::Solve);
    let late = table.session.take_requests().remove(0);
    table.apply([Command::Move(A, B)]);
    let advice = table.adviser.advise(&late.position).map_err(Into::into);
    table.session.answer(&late, advice, [(A, C)]);
    assert_eq!((table.left(), table.session.pace()), (7, Pace::Idle));
    assert!(table.session.game().undone().is_empty());
}

#[test]
fn the_players_game_outlives_what_is_shown() {
    let mut table = Table::new(&PuzzleSpec::new().discs(3));
    let start = table.session.game().position().clone();
    let show = |moves| Command::Show(start.clone(), moves, 1);
    table.apply([Command::Move(A, B), show(vec![(A, C)]), show(vec![(A, C), (A, B)])]);
    assert_eq!(table.session.own_game().moves()[0].to, B);
    table.apply([Command::Undo, Command::Undo]);
    assert_eq!((table.session.game().moves()[0].to, table.session.is_lent()), (B, false));
}
