//! Positions as stacks of discs: `[[3,2],[],[1]]`, `A: 3 2`, or the rows of a grid.

use super::Names;
use super::found::{Found, Item, Value};
use super::lexer::{Kind, Token, kind_at};
use super::lexicon::Sense;
use crate::check::written::Place;
use crate::{Disc, Peg, Position};

/// The position that has these stacks, each in order from either end.
pub(super) fn position<'a>(
    stacks: impl Iterator<Item = &'a [Disc]> + Clone,
    names: &Names,
) -> Option<Position> {
    if stacks.clone().map(<[Disc]>::len).sum::<usize>() != names.discs as usize {
        return None;
    }
    let mut pegs = vec![None; names.discs as usize];
    for (peg, stack) in Peg::all(names.count).zip(stacks) {
        if !stack.is_sorted() && !stack.iter().rev().is_sorted() {
            return None;
        }
        for &disc in stack {
            *pegs.get_mut((disc as usize).checked_sub(1)?)? = Some(peg);
        }
    }
    pegs.into_iter().collect()
}

pub(super) fn discs(tokens: &[Token]) -> Vec<Disc> {
    let number = |token: &Token| match token.kind {
        Kind::Number(number) => Some(number),
        _ => None,
    };
    tokens.iter().filter_map(number).collect()
}

/// Stacks that name their pegs, and may stand on a line each.
#[derive(Debug, Default)]
pub(super) struct Stacks {
    labelled: Vec<(u32, Vec<Disc>)>,
}

impl Stacks {
    pub(super) fn clear(&mut self) {
        self.labelled.clear();
    }

    /// Finds the stacks among `tokens` and blanks them out. Says whether there were any.
    pub(super) fn extract(
        &mut self,
        tokens: &mut [Token],
        names: &Names,
        found: &mut Vec<Found>,
    ) -> bool {
        let unlabelled = extract_unlabelled(tokens, names, found);
        let mut stacks = Vec::new();
        let mut index = 0;
        while index < tokens.len() {
            match labelled_stack(tokens, index, names) {
                Some((key, end)) => {
                    stacks.push((key, index, end));
                    index = end;
                }
                None => index += 1,
            }
        }
        // In `from A to C: [3, 2]` the C belongs to the move.
        let is_target = |&(_, start, _): &(u32, usize, usize)| {
            let mut before = tokens[..start].iter().rev().filter(|token| !token.is(Sense::Peg));
            before.next().is_some_and(|token| token.kind == Kind::Arrow || token.is(Sense::To))
        };
        if stacks.len() % names.count != 0 && stacks.first().is_some_and(is_target) {
            stacks.remove(0);
        }
        for &(key, start, end) in &stacks {
            let at = tokens[start].start;
            found.extend(
                self.add(key, discs(&tokens[start + 1..end]), names).map(|item| (at, item)),
            );
            let start = start - usize::from(start > 0 && tokens[start - 1].is(Sense::Peg));
            blank(&mut tokens[start..end]);
        }
        unlabelled || !stacks.is_empty()
    }

    /// Adds the stack of the peg that sorts as `key`, and gives the position once it is whole.
    pub(super) fn add(&mut self, key: u32, discs: Vec<Disc>, names: &Names) -> Option<Item> {
        if self.labelled.iter().any(|(known, _)| *known == key) {
            self.clear();
        }
        self.labelled.push((key, discs));
        if self.labelled.len() < names.count {
            return None;
        }
        self.labelled.sort_unstable();
        let position = position(self.labelled.iter().map(|(_, discs)| &discs[..]), names);
        self.clear();
        Some(Item::Stacks(position))
    }
}

fn blank(tokens: &mut [Token]) {
    tokens.iter_mut().for_each(|token| token.kind = Kind::Stop);
}

/// A number by which the pegs of one position sort into their order.
pub(super) fn peg_key(token: &Token, after_peg_word: bool, names: &Names) -> Option<u32> {
    match Value::of(token, names)?.place {
        Place::Peg(peg) => Some(peg.index() as u32),
        Place::Number(number) if after_peg_word => {
            let named = names.numbering.and_then(|meaning| names.numbered(number, meaning));
            Some(named.map_or(number, |peg| peg.index() as u32))
        }
        _ => None,
    }
}

/// If a peg and its discs start at `index`, the peg's key and the index after them.
fn labelled_stack(tokens: &[Token], index: usize, names: &Names) -> Option<(u32, usize)> {
    let body = match kind_at(tokens, index + 1)? {
        Kind::Colon | Kind::Equals => index + 2,
        Kind::Open(b'[') if index <= 2 => index + 1,
        _ => return None,
    };
    let after_peg_word =
        index > 0 && matches!(tokens[index - 1].kind, Kind::Word(Sense::Peg | Sense::Pile));
    let key = peg_key(&tokens[index], after_peg_word, names)?;
    if let Some(end) = group_end(tokens, body) {
        return Some((key, end));
    }
    let is_content = |at: &usize| match tokens[*at].kind {
        Kind::Number(_) => kind_at(tokens, at + 1) != Some(Kind::Colon),
        kind => matches!(kind, Kind::Comma | Kind::Dash | Kind::Word(Sense::Empty)),
    };
    let end = body + (body..tokens.len()).take_while(is_content).count();
    let ends_well = match kind_at(tokens, end) {
        Some(Kind::Letter(_) | Kind::Name(_)) => kind_at(tokens, end + 1) == Some(Kind::Colon),
        Some(Kind::Arrow | Kind::Number(_)) => false,
        Some(Kind::Word(sense)) => sense == Sense::Peg,
        Some(Kind::Open(_)) => end > body,
        _ => true,
    };
    // `source: 1` is a part of a move.
    (ends_well && !tokens[index].is_word()).then_some((key, end))
}

/// If brackets with only disc numbers in them open at `index`, the index after them.
fn group_end(tokens: &[Token], index: usize) -> Option<usize> {
    let Kind::Open(_) = kind_at(tokens, index)? else { return None };
    let is_content = |token: &&Token| {
        matches!(
            token.kind,
            Kind::Number(_) | Kind::Comma | Kind::Ellipsis | Kind::Word(Sense::Empty)
        )
    };
    let end = index + 1 + tokens[index + 1..].iter().take_while(is_content).count();
    (kind_at(tokens, end)? == Kind::Close).then_some(end + 1)
}

/// Finds runs of one group of numbers for each peg, where these cannot be moves.
fn extract_unlabelled(tokens: &mut [Token], names: &Names, found: &mut Vec<Found>) -> bool {
    let (mut run, mut any) = (Vec::<(usize, usize)>::new(), false);
    let mut index = 0;
    while index < tokens.len() {
        let Some(end) = group_end(tokens, index) else {
            let is_label = tokens[index].is_value()
                || matches!(
                    tokens[index].kind,
                    Kind::Comma
                        | Kind::Colon
                        | Kind::Equals
                        | Kind::Pipe
                        | Kind::Tab
                        | Kind::Word(Sense::Peg)
                );
            if !is_label
                || matches!(tokens[index].kind, Kind::Letter(_) | Kind::Name(_))
                    && is_keyed(tokens, index)
            {
                run.clear();
            }
            index += 1;
            continue;
        };
        if run.len() == names.count {
            run.remove(0);
        }
        run.push((index, end));
        index = end;
        if run.len() == names.count && are_stacks(tokens, &run, names) {
            let stacks: Vec<_> =
                run.iter().map(|&(start, end)| discs(&tokens[start..end])).collect();
            let position = position(stacks.iter().map(Vec::as_slice), names);
            let start = run[0].0;
            found.push((tokens[start].start, Item::Stacks(position)));
            let is_wrapped = start > 0
                && matches!(tokens[start - 1].kind, Kind::Open(_))
                && kind_at(tokens, end) == Some(Kind::Close);
            let margin = usize::from(is_wrapped);
            blank(&mut tokens[start - margin..end + margin]);
            run.clear();
            any = true;
        }
    }
    any
}

/// Whether the name at `index` labels a stack, which [`labelled_stack`] reads in any order.
fn is_keyed(tokens: &[Token], index: usize) -> bool {
    matches!(kind_at(tokens, index + 1), Some(Kind::Colon | Kind::Equals))
}

/// Moves repeat their numbers and are never empty; stacks have each disc once.
fn are_stacks(tokens: &[Token], run: &[(usize, usize)], names: &Names) -> bool {
    let groups = || run.iter().map(|&(start, end)| &tokens[start + 1..end - 1]);
    if groups().flatten().any(|token| token.kind == Kind::Number(0)) {
        return false;
    }
    if groups().any(|group| !group.iter().any(Token::is_value)) {
        return true;
    }
    let count = groups().flatten().filter(|token| token.is_value()).count();
    if count.abs_diff(names.discs as usize) > 1 {
        return false;
    }
    let mut numbers: Vec<Disc> = groups().flat_map(discs).collect();
    numbers.sort_unstable();
    numbers.dedup();
    numbers.len() == count
}

/// The rows of a grid: a row for each disc, and a cell for each peg.
#[derive(Debug, Default)]
pub(super) struct Grid {
    rows: u32,
    stacks: Vec<Vec<Disc>>,
}

impl Grid {
    pub(super) fn is_open(&self) -> bool {
        self.rows > 0
    }

    /// Takes a line if it is a row of a grid. The top row never has more than one disc.
    pub(super) fn take(&mut self, tokens: &[Token], names: &Names, found: &mut Vec<Found>) -> bool {
        let rows = std::mem::take(&mut self.rows);
        let [Token { kind: Kind::Pipe, .. }, inner @ .., Token { kind: Kind::Pipe, .. }] = tokens
        else {
            return false;
        };
        let cells = || inner.split(|token| token.kind == Kind::Pipe);
        let is_cell = |cell: &[Token]| matches!(cell, [] | [Token { kind: Kind::Number(_), .. }]);
        let filled = inner.len() + 1 - cells().count();
        if cells().count() != names.count || !cells().all(is_cell) || rows == 0 && filled > 1 {
            return false;
        }
        if rows == 0 {
            self.stacks = vec![Vec::new(); names.count];
        }
        self.stacks.iter_mut().zip(cells()).for_each(|(stack, cell)| stack.extend(discs(cell)));
        self.rows = rows + 1;
        if self.rows >= names.discs {
            self.rows = 0;
            found.push((0, Item::Stacks(position(self.stacks.iter().map(Vec::as_slice), names))));
        }
        true
    }
}
