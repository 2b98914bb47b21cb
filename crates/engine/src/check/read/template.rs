//! The fast path: once a line has been read as one move, lines that differ from it only in their
//! values are matched against it byte by byte.

use std::array::from_fn;

use super::Names;
use super::found::{Slot, Slots};
use crate::Peg;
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
    Number,
    /// A letter from this `a` or `A` on.
    Letter(u8),
    Name,
}

/// Up to [`WIDTH`] fixed bytes, and the value after them.
#[derive(Debug, Clone, Copy)]
struct Piece {
    bytes: u128,
    mask: u128,
    length: usize,
    hole: Hole,
    part: Part,
}

/// A number or a peg's index for each [`Part`].
pub(super) type Values = [u32; 4];

/// The same line where it is short and each value is one byte, so that all stands in its place.
#[derive(Debug, Clone, Copy)]
struct Layout {
    bytes: [u8; 2 * WIDTH],
    mask: [u8; 2 * WIDTH],
    length: usize,
    /// The disc, the source and the target.
    cells: [Cell; 3],
}

/// Where a value stands, and what each byte from `first` on means there.
#[derive(Debug, Clone, Copy)]
struct Cell {
    at: u8,
    first: u8,
    values: [Option<u8>; 26],
}

impl Layout {
    fn of(line: &[u8], written: &Written, slots: Slots, names: &Names) -> Option<Self> {
        let (mut bytes, mut mask) = ([0; 2 * WIDTH], [0; 2 * WIDTH]);
        bytes.get_mut(..line.len())?.copy_from_slice(line);
        mask[..line.len()].fill(u8::MAX);
        let mut cell = |slot: Slot| {
            let (at, _) = slot.filter(|(start, end)| end - start == 1)?;
            let (first, values) = match line[at as usize] {
                b'0'..=b'9' => (b'0', from_fn(|digit| (digit < 10).then_some(digit as u8))),
                letter if letter.is_ascii_alphabetic() => {
                    let peg =
                        |index: usize| Some(names.lettered(b'a' + index as u8)?.index() as u8);
                    (b'A' | letter & 0x20, from_fn(peg))
                }
                _ => return None,
            };
            (bytes[at as usize], mask[at as usize]) = (0, 0);
            Some(Cell { at: at as u8, first, values })
        };
        let (from, to) = (cell(slots.from)?, cell(slots.to)?);
        // Without a disc, whatever its cell says goes unused.
        let disc = if written.shape.has_disc { cell(slots.disc)? } else { from };
        let layout = Self { bytes, mask, length: line.len(), cells: [disc, from, to] };
        written.step.is_none().then_some(layout)
    }

    #[inline(always)]
    fn read(&self, text: &[u8]) -> Option<(Values, usize)> {
        let line: &[u8; 2 * WIDTH] = text.first_chunk()?;
        let differs =
            |at: usize| load(&line[at..]) & load(&self.mask[at..]) ^ load(&self.bytes[at..]);
        if differs(0) | differs(WIDTH) != 0 {
            return None;
        }
        let value = |cell: &Cell| {
            let byte = line[usize::from(cell.at) % line.len()];
            cell.values.get(usize::from(byte.wrapping_sub(cell.first)))?.map(u32::from)
        };
        let [disc, from, to] = &self.cells;
        Some(([0, value(disc)?, value(from)?, value(to)?], self.length))
    }
}

#[derive(Debug, Clone, Default)]
pub(super) struct Template {
    layout: Option<Layout>,
    pieces: Vec<Piece>,
    written: Option<Written>,
    values: Values,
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
        self.layout = Layout::of(line, &written, slots, names);
        let mut slots = [
            (slots.step, Part::Step),
            (slots.disc, Part::Disc),
            (slots.from, Part::From),
            (slots.to, Part::To),
        ];
        slots.sort_unstable_by_key(|&(slot, _)| slot);
        self.pieces.clear();
        self.pieces.reserve(8);
        let mut at = 0;
        for (slot, part) in slots {
            let Some((start, end)) = slot.map(|(start, end)| (start as usize, end as usize)) else {
                continue;
            };
            let place = [written.from, Some(written.to)][usize::from(part == Part::To)];
            let is_named = matches!((part, place), (Part::From | Part::To, Some(Place::Peg(_))));
            let hole = match line[start..end] {
                _ if line[start..end].iter().all(u8::is_ascii_digit) && !is_named => Hole::Number,
                [letter] if letter.is_ascii_alphabetic() => Hole::Letter(b'A' | letter & 0x20),
                _ if is_named && names.spelled_at(&line[start..]).is_some() => Hole::Name,
                _ => continue,
            };
            self.push(&line[at..start], hole, part);
            at = end;
        }
        self.push(&line[at..], Hole::None, Part::Step);
        (self.written, self.values) = (Some(written), values_of(&written));
    }

    fn push(&mut self, fixed: &[u8], hole: Hole, part: Part) {
        let (now, later) = fixed.split_at(fixed.len().min(WIDTH));
        let mask = u128::MAX.checked_shr(8 * (WIDTH - now.len()) as u32).unwrap_or(0);
        let piece = Piece { bytes: load(now), mask, length: now.len(), hole, part };
        if later.is_empty() {
            return self.pieces.push(piece);
        }
        self.pieces.push(Piece { hole: Hole::None, ..piece });
        self.push(later, hole, part);
    }

    /// The move of the line that was learnt.
    pub(super) fn model(&self) -> Option<&Written> {
        self.written.as_ref()
    }

    /// The values in the line at the start of `text`, and the line's length, if it matches.
    #[inline(always)]
    pub(super) fn read(&self, text: &[u8], names: &Names) -> Option<(Values, usize)> {
        match self.layout.as_ref().and_then(|layout| layout.read(text)) {
            None => self.read_pieces(text, names),
            found => found,
        }
    }

    #[inline(always)]
    fn read_pieces(&self, text: &[u8], names: &Names) -> Option<(Values, usize)> {
        let (mut values, mut rest) = (self.values, text);
        for piece in &self.pieces {
            if load(rest) & piece.mask != piece.bytes {
                return None;
            }
            rest = rest.get(piece.length..)?;
            let (value, length) = match piece.hole {
                Hole::None => continue,
                Hole::Number => number(rest)?,
                Hole::Letter(first) => {
                    let letter = rest.first().filter(|letter| letter.wrapping_sub(first) < 26)?;
                    (names.lettered(*letter)?.index() as u32, 1)
                }
                Hole::Name => names.spelled_at(rest).map(|(peg, end)| (peg.index() as u32, end))?,
            };
            values[piece.part as usize] = value;
            rest = &rest[length..];
        }
        Some((values, text.len() - rest.len()))
    }
}

/// The move that is written like `model`, with these values.
pub(super) fn fill(model: Written, [step, disc, from, to]: Values) -> Written {
    let place = |model, value| match model {
        Place::Peg(_) => Place::Peg(Peg::new(value as u8)),
        Place::Number(_) => Place::Number(value),
        Place::Unknown(_) => model,
    };
    let disc = match model.disc {
        Label::Disc(_) => Label::Disc(disc),
        Label::StepOrDisc(_) => Label::StepOrDisc(disc),
        fixed => fixed,
    };
    let (step, from) = (model.step.map(|_| step), model.from.map(|model| place(model, from)));
    Written { step, disc, from, to: place(model.to, to), ..model }
}

fn values_of(written: &Written) -> Values {
    let value = |place| match place {
        Place::Peg(peg) => peg.index() as u32,
        Place::Number(number) => number,
        Place::Unknown(_) => u32::MAX,
    };
    let (step, disc) = (written.step.unwrap_or(0), written.disc.number().unwrap_or(0));
    [step, disc, written.from.map_or(0, value), value(written.to)]
}

/// The first [`WIDTH`] bytes, padded with zeros.
#[inline(always)]
fn load(bytes: &[u8]) -> u128 {
    match bytes.first_chunk() {
        Some(&chunk) => u128::from_le_bytes(chunk),
        None => load_short(bytes),
    }
}

#[inline(never)]
fn load_short(bytes: &[u8]) -> u128 {
    let mut padded = [0; WIDTH];
    padded[..bytes.len()].copy_from_slice(bytes);
    u128::from_le_bytes(padded)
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
