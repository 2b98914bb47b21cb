//! One step of a game, in which a player makes exactly one move.

use hanoi_puzzle::{Move, Peg};

use super::checker::Checker;
use super::judge;
use super::playthrough::{Playthrough, TurnMoves};
use super::replay::Fault;

/// What an agent does in one step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action<'a> {
    /// It says one move, in any way that the checker reads.
    Text(&'a str),
    /// It names the disc as well as the pegs.
    Move(Move),
    /// It moves the top disc of the first peg to the second.
    Pegs(Peg, Peg),
}

impl Playthrough {
    /// Takes a turn of one move, and gives that move or the reason why it was refused.
    #[inline]
    pub fn step(&mut self, checker: &Checker, action: Action<'_>) -> Result<Move, String> {
        let resolved = self.resolve(checker, action);
        self.begin_turn();
        match resolved {
            Ok(step) => {
                self.advance(step, 0..0);
                Ok(step)
            }
            Err(mistake) => {
                let (turn, reason) = *mistake;
                self.take(turn);
                Err(reason)
            }
        }
    }

    /// Takes back the last [`step`](Self::step), which must have been legal.
    pub fn undo(&mut self) {
        if let Some((step, ..)) = self.moves.pop() {
            self.board.apply(step.reversed());
            self.turns -= 1;
        }
    }

    /// The legal move, or else the turn that fails and the reason.
    fn resolve(
        &self,
        checker: &Checker,
        action: Action<'_>,
    ) -> Result<Move, Box<(TurnMoves, String)>> {
        let (context, board) = (&checker.context, &self.board);
        let fail = |fault, text: &str| {
            (TurnMoves::failed(fault, text), judge::reason(fault, context)).into()
        };
        match action {
            Action::Pegs(from, to) => board.check(from, to).map_err(|illegal| {
                fail(Fault::Rule(illegal), &format!("[{},{}]", from.index(), to.index()))
            }),
            Action::Move(step @ Move { disc, from, to }) => {
                board.check_move(step).map_err(|illegal| {
                    fail(Fault::Rule(illegal), &format!("[{disc},{},{}]", from.index(), to.index()))
                })
            }
            Action::Text(text) => {
                match TurnMoves::read_words(text, self.position(), checker, &context.options) {
                    Err(doubt) => Err((
                        TurnMoves::failed(Fault::NoMove, text),
                        doubt.say(context.options.language),
                    )
                        .into()),
                    Ok(TurnMoves { length: 2.., .. }) => Err(fail(Fault::SeveralMoves, text)),
                    Ok(turn) => match (turn.legal.first(), &turn.stop) {
                        (Some((step, _)), _) => Ok(*step),
                        (_, Some(stop)) => {
                            let reason = judge::reason(stop.fault, context);
                            Err((turn, reason).into())
                        }
                        _ => Err(fail(Fault::NoMove, text)),
                    },
                }
            }
        }
    }
}
