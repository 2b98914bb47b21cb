//! The fast path: once a line has been read as one move, lines that differ from it only in their
//! values are matched against it byte by byte.

use super::Names;
use super::found::Slots;
use crate::check::written::{Label, Place, Written};

const WIDTH: usize = size_of::<u128>();
/// No longer line is worth a template.
const MAX_LINE: usize = 256;
/// A number of more digits could overflow, and takes the slow path.
const MAX_DIGITS: usize = 9;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Part {
    Step,
    Disc,
    From,
    To,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Hole {
    None,
    Number(Part),
    /// A letter from this `a` or `A` on.
    Letter(Part, u8),
    Name(Part),
}

/// Up to [`WIDTH`] fixed bytes, and the value after them.
#[derive(Debug, Clone, Copy)]
struct Piece {
    bytes: u128,
    mask: u128,
    length: usize,
    hole: Hole,
}

#[derive(Debug, Default)]
pub(super) struct Template {
    pieces: Vec<Piece>,
    written: Option<Written>,
}

impl Template {
    pub(super) fn forget(&mut self) {
        self.written = None;
    }

    /// Learns `line`, with its line break, which holds this one move and nothing else.
    pub(super) fn learn(&mut self, line: &[u8], written: Written, slots: Slots, names: &Names) {
        if line.len() > MAX_LINE {
            return;
        }
        let mut slots = [
            (slots.step, Part::Step),
            (slots.disc, Part::Disc),
            (slots.from, Part::From),
            (slots.to, Part::To),
        ];
        slots.sort_unstable_by_key(|&(slot, _)| slot);
        self.pieces.clear();
        let mut at = 0;
        for (slot, part) in slots {
            let Some((start, end)) = slot.map(|(start, end)| (start as usize, end as usize)) else {
                continue;
            };
            let hole = match line[start..end] {
                _ if line[start..end].iter().all(u8::is_ascii_digit) => Hole::Number(part),
                [letter] if letter.is_ascii_alphabetic() => {
                    Hole::Letter(part, b'A' | letter & 0x20)
                }
                _ if names.spelled_at(&line[start..]).is_some() => Hole::Name(part),
                _ => continue,
            };
            self.push(&line[at..start], hole);
            at = end;
        }
        self.push(&line[at..], Hole::None);
        self.written = Some(written);
    }

    fn push(&mut self, fixed: &[u8], hole: Hole) {
        let (now, later) = fixed.split_at(fixed.len().min(WIDTH));
        let mask = u128::MAX.checked_shr(8 * (WIDTH - now.len()) as u32).unwrap_or(0);
        let piece = Piece { bytes: load(now), mask, length: now.len(), hole };
        if later.is_empty() {
            return self.pieces.push(piece);
        }
        self.pieces.push(Piece { hole: Hole::None, ..piece });
        self.push(later, hole);
    }

    /// The move in the line at the start of `text`, and the line's length, if it matches.
    #[inline(always)]
    pub(super) fn read(&self, text: &[u8], names: &Names) -> Option<(Written, usize)> {
        let mut written = self.written?;
        let mut rest = text;
        for piece in &self.pieces {
            if load(rest) & piece.mask != piece.bytes {
                return None;
            }
            rest = rest.get(piece.length..)?;
            let (part, place, length) = match piece.hole {
                Hole::None => continue,
                Hole::Number(part) => {
                    let (number, length) = number(rest)?;
                    (part, Place::Number(number), length)
                }
                Hole::Letter(part, first) => {
                    let letter = rest.first().filter(|letter| letter.wrapping_sub(first) < 26)?;
                    (part, Place::Peg(names.lettered(*letter)?), 1)
                }
                Hole::Name(part) => {
                    let (peg, length) = names.spelled_at(rest)?;
                    (part, Place::Peg(peg), length)
                }
            };
            rest = &rest[length..];
            match (part, place, &mut written.disc) {
                (Part::From, ..) => written.from = Some(place),
                (Part::To, ..) => written.to = place,
                (Part::Step, Place::Number(number), _) => written.step = Some(number),
                (_, Place::Number(number), Label::Disc(disc) | Label::StepOrDisc(disc)) => {
                    *disc = number;
                }
                _ => return None,
            }
        }
        Some((written, text.len() - rest.len()))
    }
}

/// The first [`WIDTH`] bytes, padded with zeros.
#[inline(always)]
fn load(bytes: &[u8]) -> u128 {
    match bytes.first_chunk() {
        Some(&chunk) => u128::from_le_bytes(chunk),
        None => bytes.iter().rev().fold(0, |word, &byte| word << 8 | u128::from(byte)),
    }
}

#[inline(always)]
fn number(bytes: &[u8]) -> Option<(u32, usize)> {
    let digit =
        |index: usize| bytes.get(index).map(|byte| byte.wrapping_sub(b'0')).filter(|&d| d < 10);
    let (mut value, mut length) = (u32::from(digit(0)?), 1);
    while let Some(digit) = digit(length) {
        if length == MAX_DIGITS {
            return None;
        }
        (value, length) = (value * 10 + u32::from(digit), length + 1);
    }
    Some((value, length))
}
