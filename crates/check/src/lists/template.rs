//! The fast path: once a line has been read as one move, lines that differ from it only in their
//! values are matched against it byte by byte.

use super::discs::DiscNames;
use super::names::Names;
use super::shape::Shape;
use super::token::{Noun, Value};
use super::unit::Unit;
use crate::written::Place;
use hanoi_puzzle::{Disc, Peg};

const WIDTH: usize = size_of::<u128>();
/// No longer line is worth a template.
const MAX_LINE: usize = 256;
/// A number of more digits could overflow, and takes the slow path.
const MAX_DIGITS: usize = 9;
const NO_PEG: u8 = u8::MAX;

/// A move that a template has read. Its step and its disc are 0 if the lines have none.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Skimmed {
    pub step: u32,
    pub disc: Disc,
    pub from: Peg,
    pub to: Peg,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Hole {
    None,
    Step,
    Disc,
    From,
    To,
}

/// Up to [`WIDTH`] fixed bytes, and the value after them.
#[derive(Debug, Clone, Copy)]
struct Piece {
    bytes: u128,
    mask: u128,
    length: usize,
    hole: Hole,
}

/// The same line where it is short and each value is one byte, so that all stands in its place.
#[derive(Debug, Clone, Copy)]
struct Layout {
    bytes: [u8; 2 * WIDTH],
    mask: [u8; 2 * WIDTH],
    length: usize,
    /// Where the disc, the source and the target are.
    cells: [u8; 3],
    /// The disc for each byte in its cell, less `0`.
    discs: [Disc; 10],
}

#[derive(Debug, Clone)]
pub(crate) struct Template {
    pub shape: u64,
    pub has_step: bool,
    pub has_disc: bool,
    layout: Option<Layout>,
    pieces: Vec<Piece>,
    /// The peg that each byte names, unless the names are longer.
    pegs: [u8; 256],
    spelled: Vec<(String, Peg)>,
    disc_names: DiscNames,
    discs: Disc,
}

impl Template {
    /// The template of a line that is all one move, and ends in `line_break`.
    pub(super) fn learn(
        unit: &Unit,
        shape: &Shape,
        names: &Names,
        line_break: &[u8],
    ) -> Option<Self> {
        let (line, roles) = (unit.source.text.as_bytes(), &shape.roles);
        let (from, to) = (&unit.tokens[roles.from?], &unit.tokens[roles.to]);
        let is_plain =
            from.class() == to.class() && from.cue.noun != Noun::Disc && to.cue.noun != Noun::Disc;
        if line.len() > MAX_LINE || !is_plain {
            return None;
        }
        let mut template = Self {
            shape: unit.skeleton,
            has_step: roles.step.is_some(),
            has_disc: roles.disc.is_some(),
            layout: None,
            pieces: Vec::with_capacity(8),
            pegs: [NO_PEG; 256],
            spelled: Vec::new(),
            disc_names: shape.discs.clone(),
            discs: names.discs,
        };
        template.learn_pegs(from.value?, shape, names)?;

        let holes = [
            (roles.step, Hole::Step),
            (roles.disc, Hole::Disc),
            (roles.from, Hole::From),
            (Some(roles.to), Hole::To),
        ];
        let mut holes = holes.map(|(at, hole)| {
            at.map(|at| (unit.tokens[at].start as usize, unit.tokens[at].end as usize, hole))
        });
        holes.sort_unstable_by_key(|hole| hole.map(|(start, ..)| start));
        let mut at = 0;
        for (start, end, hole) in holes.into_iter().flatten() {
            let is_number = matches!(hole, Hole::Step | Hole::Disc);
            if is_number && !line.get(start..end)?.iter().all(u8::is_ascii_digit) {
                return None;
            }
            template.push(line.get(at..start)?, hole);
            at = end;
        }
        let whole = [line, line_break].concat();
        template.push(whole.get(at..)?, Hole::None);
        template.layout = template.layout(&whole, holes);
        Some(template)
    }

    /// Finds the other names that could stand where `like` does.
    fn learn_pegs(&mut self, like: Value, shape: &Shape, names: &Names) -> Option<()> {
        let (first, last) = match like {
            Value::Number(_) => (b'0', b'9'),
            Value::Letter('A'..='Z') => (b'A', b'Z'),
            Value::Letter('a'..='z') => (b'a', b'z'),
            Value::Name(_) => {
                let is_word = |name: &String| name.chars().all(char::is_alphabetic);
                self.spelled = names.folded.iter().cloned().zip(Peg::all(names.count)).collect();
                return names.folded.iter().all(is_word).then_some(());
            }
            _ => return None,
        };
        let mut missing = names.count;
        for byte in first..=last {
            let value = if first == b'0' {
                Value::Number((byte - first).into())
            } else {
                Value::Letter(byte.into())
            };
            if let Place::Peg(peg) = shape.pegs.place(Some(value), names) {
                self.pegs[usize::from(byte)] = peg.index() as u8;
                missing -= 1;
            }
            if missing == 0 {
                break;
            }
        }
        Some(())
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

    fn layout(&self, line: &[u8], holes: [Option<(usize, usize, Hole)>; 4]) -> Option<Layout> {
        let (mut bytes, mut mask) = ([0; 2 * WIDTH], [0; 2 * WIDTH]);
        bytes.get_mut(..line.len())?.copy_from_slice(line);
        mask[..line.len()].fill(u8::MAX);
        let mut cell = |wanted: Hole| {
            let (at, ..) = holes
                .into_iter()
                .flatten()
                .find(|&(start, end, hole)| hole == wanted && end - start == 1)?;
            (bytes[at], mask[at]) = (0, 0);
            Some(at as u8)
        };
        let (from, to) = (cell(Hole::From)?, cell(Hole::To)?);
        let disc = if self.has_disc { cell(Hole::Disc)? } else { 0 };
        let discs = std::array::from_fn(|digit| self.disc_names.numbered(digit as u32, self.discs));
        let layout = Layout { bytes, mask, length: line.len(), cells: [disc, from, to], discs };
        (!self.has_step && self.spelled.is_empty()).then_some(layout)
    }

    /// The move on the line at the start of `text`, and that line's length, if it matches.
    #[inline(always)]
    pub(crate) fn read(&self, text: &[u8]) -> Option<(Skimmed, usize)> {
        match self.layout.as_ref().and_then(|layout| self.read_layout(layout, text)) {
            None => self.read_pieces(text),
            found => found,
        }
    }

    #[inline(always)]
    fn read_layout(&self, layout: &Layout, text: &[u8]) -> Option<(Skimmed, usize)> {
        let line: &[u8; 2 * WIDTH] = text.first_chunk()?;
        let differs =
            |at: usize| load(&line[at..]) & load(&layout.mask[at..]) ^ load(&layout.bytes[at..]);
        if differs(0) | differs(WIDTH) != 0 {
            return None;
        }
        let [disc, from, to] = layout.cells.map(|at| line[usize::from(at) % line.len()]);
        let disc = if self.has_disc {
            *layout.discs.get(usize::from(disc.wrapping_sub(b'0')))?
        } else {
            0
        };
        Some((Skimmed { step: 0, disc, from: self.peg(from)?, to: self.peg(to)? }, layout.length))
    }

    #[inline(always)]
    fn peg(&self, byte: u8) -> Option<Peg> {
        Some(self.pegs[usize::from(byte)]).filter(|&peg| peg != NO_PEG).map(Peg::new)
    }

    #[inline(always)]
    fn read_pieces(&self, text: &[u8]) -> Option<(Skimmed, usize)> {
        let (mut read, mut rest) =
            (Skimmed { step: 0, disc: 0, from: Peg::new(0), to: Peg::new(0) }, text);
        for piece in &self.pieces {
            if load(rest) & piece.mask != piece.bytes {
                return None;
            }
            rest = rest.get(piece.length..)?;
            let length;
            match piece.hole {
                Hole::None => continue,
                Hole::Step => (read.step, length) = number(rest)?,
                Hole::Disc => {
                    (read.disc, length) = number(rest)?;
                    read.disc = self.disc_names.numbered(read.disc, self.discs);
                }
                Hole::From => (read.from, length) = self.peg_at(rest)?,
                Hole::To => (read.to, length) = self.peg_at(rest)?,
            }
            rest = &rest[length..];
        }
        Some((read, text.len() - rest.len()))
    }

    #[inline(always)]
    fn peg_at(&self, text: &[u8]) -> Option<(Peg, usize)> {
        if self.spelled.is_empty() {
            return Some((self.peg(*text.first()?)?, 1));
        }
        let starts = |name: &str| {
            text.get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name.as_bytes()))
        };
        let found = self.spelled.iter().filter(|(name, _)| starts(name));
        found.map(|(name, peg)| (*peg, name.len())).max_by_key(|&(_, length)| length)
    }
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
