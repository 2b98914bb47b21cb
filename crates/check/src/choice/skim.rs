//! The fast path's end: moves that need no decision go straight to the replay.

use super::Choice;
use super::list::{List, UNPLAYED};
use crate::lists::{Skimmed, Template};
use crate::written::{Place, Voice};

impl Choice<'_> {
    /// Whether the next line, if it is like the last, simply goes on with the open list.
    pub(crate) fn is_steady(&self) -> bool {
        let is_settled = |list: &List<'_>| {
            list.last.is_some_and(|last| last.manner.voice == Voice::Listed)
                && (list.attempt.is_alive() || list.unplayed.len() == UNPLAYED)
        };
        self.ahead.is_empty()
            && self.pause.is_empty()
            && self.pause.drawn.is_none()
            && self.open.as_deref().is_some_and(is_settled)
    }

    /// The innermost loop: takes the lines at the start of `text` that match the template, while
    /// their moves are legal or the replay has ended. Returns the rest.
    #[inline(never)]
    pub(crate) fn skim<'t>(
        &mut self,
        template: &Template,
        mut text: &'t [u8],
        number: &mut u64,
    ) -> &'t [u8] {
        let Some(list) = self.open.as_deref_mut() else { return text };
        let Some(mut last) = list.last.filter(|last| last.manner.shape == template.shape) else {
            return text;
        };
        let (attempt, is_alive) = (&mut list.attempt, list.unplayed.is_empty());
        let (mut line, mut step, mut largest, mut latest) =
            (*number, last.step.unwrap_or(0), list.largest_disc, None);
        while let Some((read, length)) = template.read(text) {
            let Skimmed { disc, from, to, .. } = read;
            if template.has_step && read.step != step.wrapping_add(1) {
                break;
            } else if is_alive {
                let Ok(played) = attempt.replay.board.check(from, to) else { break };
                if template.has_disc && played.disc != disc {
                    break;
                }
                attempt.replay.apply(played, line);
                largest = largest.max(played.disc);
            } else {
                largest = largest.max(disc);
            }
            (line, step, latest, text) = (line + 1, read.step, Some(read), &text[length..]);
        }
        let Some(read) = latest else { return text };
        (last.from, last.to) = (Some(Place::Peg(read.from)), Place::Peg(read.to));
        (last.disc, last.step) = (last.disc.and(Some(read.disc)), last.step.and(Some(step)));
        let moves = line - std::mem::replace(number, line);
        (attempt.length, attempt.lines.1) = (attempt.length + moves, line - 1);
        (list.last, list.model, list.largest_disc) = (Some(last), Some(last), largest);
        (list.listed, list.run) = (list.listed + moves, list.run + moves);
        text
    }
}
