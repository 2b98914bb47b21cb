//! Finds what a turn marks as its answer, by a box or by brackets.

use std::ops::Range;

use super::{Piece, Rigour, Scope};
use crate::decode::Line;

/// Each mark is read on its own, so a turn with more than these has none.
const MAX_MARKS: usize = 64;
const BOX: &str = "\\boxed{";

/// The bytes of each box outside thinking, or else of each pair of square brackets. Answer tags
/// need no such help, since nothing outside them is read.
pub(crate) fn marked(text: &str, starts_in_thinking: bool) -> Vec<Range<usize>> {
    let mut scope = Scope::new(Rigour::Tolerant, starts_in_thinking);
    let (mut boxes, mut brackets, mut has_tags, mut start) = (Vec::new(), Vec::new(), false, 0);
    for line in text.split_inclusive('\n').filter(|_| text.contains(['[', '{'])) {
        scope.read(&Line::alone(line.trim_end()), |piece| match piece {
            Piece::Text(bytes) => {
                let (said, at) = (&line[bytes.clone()], start + bytes.start);
                let placed = |it: Range<usize>| at + it.start..at + it.end;
                boxes.extend(enclosed(said, BOX, ['{', '}']).map(placed));
                let is_move = |it: &Range<usize>| !may_be_stack(said, it);
                brackets.extend(enclosed(said, "[", ['[', ']']).filter(is_move).map(placed));
            }
            Piece::AllWasThinking => (boxes, brackets, has_tags) = Default::default(),
            Piece::AnswerOpens => has_tags = true,
            _ => {}
        });
        start += line.len();
    }
    let marks = if boxes.is_empty() { brackets } else { boxes };
    if has_tags || marks.len() > MAX_MARKS { Vec::new() } else { marks }
}

/// Each outermost stretch from `opening` to the bracket that closes it.
fn enclosed<'a>(
    text: &'a str,
    opening: &'a str,
    [open, close]: [char; 2],
) -> impl Iterator<Item = Range<usize>> + 'a {
    let mut end = 0;
    std::iter::from_fn(move || {
        let (start, mut depth) = (end + text[end..].find(opening)?, 0);
        let closes = |c| {
            depth += i64::from(c == open) - i64::from(c == close);
            c == close && depth == 0
        };
        end = start + text[start..].find(closes)? + 1;
        Some(start..end)
    })
}

/// `Peg 1 holds [3, 2]`: falling numbers in a line that says more.
fn may_be_stack(line: &str, bytes: &Range<usize>) -> bool {
    let discs = line[bytes.clone()].split(['[', ']', ',', ' ']).filter(|it| !it.is_empty());
    let discs: Option<Vec<u32>> = discs.map(|it| it.parse().ok().filter(|&it| it > 0)).collect();
    line.trim().len() > bytes.len() && discs.is_some_and(|it| it.is_sorted_by(|a, b| a > b))
}
