//! Lines that may be garbled moves. Their neighbours tell whether they are inside a list.

use super::Choice;
use super::run::{Held, Kept, Seam};
use crate::check::written::{Source, Written};

/// How much a line that is no move looks like one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::check) enum Likeness {
    None,
    /// Enough if it starts as the moves on both sides of it do.
    Faint,
    /// Enough if it starts as a move beside it does.
    Begun,
    /// Also enough if it stands between moves.
    Partial,
}

#[derive(Debug)]
pub(super) struct Suspect {
    pub likeness: Likeness,
    /// How it starts, unless it is garbled however its neighbours start.
    pub lead: Option<u32>,
    pub kept: Kept,
    pub last_line: u64,
    /// Whether a move comes just before it, and whether that starts as it does.
    pub follows: Option<bool>,
    /// The seam before it, and the lines of prose since.
    pub seam: Seam,
    pub age: u8,
}

impl Choice<'_> {
    /// Notes a line that may be a garbled move. It is [`prose`](Self::prose) as well.
    pub(in crate::check) fn suspect(&mut self, likeness: Likeness, lead: u32, source: Source<'_>) {
        let is_adjacent =
            self.seam == Seam::None || self.seam == Seam::Blank && likeness > Likeness::Faint;
        let follows = self.last().filter(|_| is_adjacent).map(|last| last.lead == lead);
        if let Some(earlier) = self
            .suspect
            .as_mut()
            .filter(|earlier| earlier.lead == Some(lead) && likeness > Likeness::None)
        {
            // Of several in a row, the first is the one to report.
            (earlier.age, earlier.last_line) = (0, source.line);
            return;
        }
        self.settle_suspect(None);
        if likeness > Likeness::Faint || likeness == Likeness::Faint && follows == Some(true) {
            let (kept, seam) = (Kept::of(source), self.seam);
            self.suspect = Some(Suspect {
                likeness,
                lead: Some(lead),
                last_line: source.line,
                kept,
                follows,
                seam,
                age: 0,
            });
        }
    }

    /// Reports the suspect line if it belongs to the list before it. If it rather opens the
    /// list that `next` goes on with, returns it.
    pub(super) fn settle_suspect(&mut self, next: Option<(&Written, u64)>) -> Option<Kept> {
        let suspect = self.suspect.take()?;
        let spacing = 1 + u64::from(suspect.seam == Seam::Blank);
        let next = next
            .filter(|&(next, line)| line <= suspect.last_line + spacing && !next.shape.doubtful);
        let precedes = next.map(|(next, _)| suspect.lead.is_none_or(|lead| lead == next.lead));
        let is_inside = match (suspect.likeness, suspect.follows, precedes) {
            (Likeness::Faint, follows, _) => follows == Some(true) && precedes == Some(true),
            (Likeness::Partial, Some(_), Some(_))
            | (_, Some(true), _)
            | (_, Some(_), Some(true)) => true,
            (_, None, Some(true)) => return Some(suspect.kept),
            _ => false,
        };
        if is_inside {
            self.garbled_here(suspect.kept);
            if next.is_some() {
                self.seam = suspect.seam;
            }
        }
        None
    }

    pub(in crate::check) fn garbled(&mut self, source: Source<'_>) {
        if self.seam <= Seam::Blank && self.last().is_some() {
            self.garbled_here(Kept::of(source));
        } else if self.suspect.is_none() {
            let (kept, seam) = (Kept::of(source), self.seam);
            self.suspect = Some(Suspect {
                likeness: Likeness::Partial,
                lead: None,
                last_line: source.line,
                kept,
                follows: None,
                seam,
                age: 1,
            });
        }
    }

    fn garbled_here(&mut self, kept: Kept) {
        match &mut self.current {
            _ if self.run.moves > 0 => self.hold(Held::Garbled(kept)),
            Some(attempt) => attempt.garbled(kept.source()),
            None => {}
        }
    }
}
