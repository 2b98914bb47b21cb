//! Moves that are values alone: `A C`, `1,0,2`, `AB AC BC`, `1 2, 1 3`.

use super::Names;
use super::found::{Found, Item, Parts, Value};
use super::lexer::{Kind, Token};
use super::lexicon::Sense;
use crate::check::options::{Column, Columns};
use crate::check::replay::PegNumbers;
use crate::check::written::{Alias, Label, Place, Style};

/// Whether the token can be part of a row.
pub(super) fn belongs(token: &Token) -> bool {
    token.is_value()
        || is_separator(token)
        || matches!(token.kind, Kind::Word(Sense::Side(_) | Sense::Role(_)))
}

fn is_separator(token: &Token) -> bool {
    use Kind::{Colon, Comma, Dash, Pipe, Semicolon, Tab};
    matches!(token.kind, Comma | Semicolon | Pipe | Tab | Dash | Colon)
}

/// How far apart two values stand. The widest gaps in a row part its moves.
fn gap(separator: Option<Kind>, spaced: bool) -> u8 {
    match (separator, spaced) {
        (None | Some(Kind::Dash), false) => 0,
        (Some(Kind::Comma | Kind::Colon), false) | (Some(Kind::Dash), true) => 1,
        (None | Some(Kind::Colon), true) => 2,
        (Some(Kind::Comma), true) => 3,
        _ => 4,
    }
}

pub(super) struct Rows<'a> {
    pub names: &'a Names,
    pub columns: Option<&'a Columns>,
    pub style: Style,
    pub doubtful: bool,
}

impl Rows<'_> {
    /// Reads tokens that all [`belong`](belongs). It finds nothing unless it finds a move.
    pub(super) fn read(&self, tokens: &[Token], found: &mut Vec<Found>) {
        let before = found.len();
        if tokens.iter().any(|token| matches!(token.kind, Kind::Pair(..))) {
            self.read_pairs(tokens, found);
        } else {
            self.read_values(tokens, found);
        }
        if found[before..].iter().all(|(_, item)| matches!(item, Item::Garbled)) {
            found.truncate(before);
        }
    }

    fn read_pairs(&self, tokens: &[Token], found: &mut Vec<Found>) {
        let mut label = None;
        for token in tokens.iter().filter(|token| !is_separator(token)) {
            let letter = |letter, offset| Value::letter(letter, token.start + offset, self.names);
            let is_peg = |letter| self.names.lettered(letter).is_some();
            found.push(match token.kind {
                Kind::Number(_) => {
                    label = Value::of(token, self.names);
                    continue;
                }
                Kind::Pair(from, to) if is_peg(from) || is_peg(to) => {
                    let mut parts = Parts::between(letter(from, 0), letter(to, 1));
                    if let Some(Value { place: Place::Number(number), slot, .. }) = label.take() {
                        parts.disc = (Label::StepOrDisc(number), slot);
                    }
                    parts.found(token.start, Style::Letters, self.doubtful)
                }
                _ => (token.start, Item::Garbled),
            });
        }
    }

    fn read_values(&self, tokens: &[Token], found: &mut Vec<Found>) {
        // Most rows and tuples are one move, and need none of what follows.
        let mut few = tokens
            .iter()
            .filter(|token| !is_separator(token))
            .map(|token| Value::of(token, self.names));
        if let [Some(Some(a)), Some(Some(b)), Some(Some(c)), None] =
            std::array::from_fn(|_| few.next())
            && c.number().is_some_and(|number| number < 10)
        {
            return found.extend(
                self.parts(&[a, b, c]).map(|parts| parts.found(a.at, self.style, self.doubtful)),
            );
        }
        let (mut values, mut gaps) = (Vec::new(), Vec::new());
        let mut separator = None;
        for token in tokens {
            if is_separator(token) {
                separator = Some(token.kind);
                continue;
            }
            let Some(value) = Value::of(token, self.names) else { return };
            values.push(value);
            gaps.push(gap(separator.take(), token.spaced));
        }
        if let Some(pairs) = self.digit_pairs(&values) {
            return found.extend(pairs);
        }
        let widest = gaps.iter().skip(1).copied().max().unwrap_or(0);
        let first_group = 1 + gaps.iter().skip(1).take_while(|&&gap| gap < widest).count();
        let is_number = |index: usize| values.get(index).is_some_and(|v| v.place.is_number());
        let width = self.columns.map(|columns| columns.0.len());

        let mut ends: Vec<usize> = match (values.len(), width) {
            (0, _) => return,
            (count, Some(width)) if count % width == 0 => (width..count).step_by(width).collect(),
            (_, Some(_)) | (..=3, _) => Vec::new(),
            (count, _) if first_group > 1 && (count > 4 || first_group == 2) => {
                (1..count).filter(|&index| gaps[index] == widest).collect()
            }
            (count, _) if !is_number(0) && !is_number(1) => (2..count).step_by(2).collect(),
            (count, _) if !is_number(1) && is_number(3) => (3..count).step_by(3).collect(),
            _ => Vec::new(),
        };
        // A tuple of four or more pegs is a position or the arguments of a call.
        if self.style == Style::Tuple && first_group == 1 && !ends.is_empty() {
            return;
        }
        ends.push(values.len());
        let mut start = 0;
        for end in ends {
            let at = values[start].at;
            found.push(match self.parts(&values[start..end]) {
                Some(parts) => parts.found(at, self.style, self.doubtful),
                None => (at, Item::Garbled),
            });
            start = end;
        }
    }

    /// The moves of a row such as `12 13 23`.
    fn digit_pairs(&self, values: &[Value]) -> Option<Vec<Found>> {
        let pair = |value: &Value| {
            let (start, end) = value.slot?;
            let digits = value.number().map(|number| [number / 10, number % 10])?;
            let fits =
                end - start == 2 && digits.iter().all(|&digit| digit as usize <= self.names.count);
            let [from, to] =
                digits.map(|digit| Value { place: Place::Number(digit), slot: None, ..*value });
            fits.then(|| Parts::between(from, to).found(start, self.style, self.doubtful))
        };
        let is_possible = values.len() > 1
            && self.names.count < 10
            && self.names.numbering != Some(PegNumbers::Names);
        is_possible.then(|| values.iter().map(pair).collect()).flatten()
    }

    fn parts(&self, values: &[Value]) -> Option<Parts> {
        if let Some(Columns(columns)) = self.columns.filter(|known| known.0.len() <= values.len()) {
            let value = |wanted| Some(values[columns.iter().position(|&c| c == wanted)?]);
            let disc = match value(Column::Disc) {
                Some(disc) => (Label::Disc(disc.number()?), disc.slot),
                None => (Label::Absent, None),
            };
            let (step, from) = (value(Column::Step), value(Column::From));
            return Some(Parts { step, disc, from, to: value(Column::To)? });
        }
        let labelled = |label: fn(u32) -> Label, disc: Value, from, to| {
            Some(Parts { disc: (label(disc.number()?), disc.slot), ..Parts::between(from, to) })
        };
        let parts = match *values {
            // Fewer values than the caller named are no move, unless they are a pair.
            [_, _, _, ..] if self.columns.is_some() => None,
            [_, _] if self.columns.is_some() && values.iter().any(|v| v.place.is_number()) => None,
            [disc, to] if disc.place.is_number() && !to.place.is_number() => {
                let labelled = labelled(Label::Disc, disc, to, to)?;
                match self.names.numbering {
                    None => Some(Parts { from: None, ..labelled }),
                    Some(_) => Some(Parts::between(disc, to)),
                }
            }
            [from, to] => Some(Parts::between(from, to)),
            [from, to, disc] if !from.place.is_number() && !to.place.is_number() => {
                labelled(Label::Disc, disc, from, to)
            }
            [disc, from, to] if self.style == Style::Tuple => labelled(Label::Disc, disc, from, to),
            [first, from, to] => labelled(Label::StepOrDisc, first, from, to),
            [step, disc, from, to] if step.place.is_number() => {
                Some(Parts { step: Some(step), ..labelled(Label::Disc, disc, from, to)? })
            }
            _ => None,
        }?;
        let is_unknown = |value: Value| matches!(value.place, Place::Unknown(_));
        let is_role = |value: Value| value.alias == Some(Alias::Role);
        let is_noise = parts.from.is_none_or(is_unknown) && is_unknown(parts.to)
            || parts.from.is_some_and(|from| is_role(from) != is_role(parts.to));
        (!is_noise).then_some(parts)
    }
}
