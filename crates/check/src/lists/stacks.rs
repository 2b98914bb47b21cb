//! Finds the discs of one peg, and makes a position of one stack for each peg.

use std::ops::Range;

use super::names::Names;
use super::rows::{Key, key};
use super::token::{self, Class, Sense, Token, Value};
use hanoi_puzzle::{Peg, Position};

/// At most so many tokens lie between two stacks of one position.
const MAX_BETWEEN: usize = 4;
const MAX_NAMES: usize = 26;

#[derive(Debug, Clone)]
pub(super) struct Stack {
    pub label: Option<Token>,
    pub discs: Vec<u32>,
    /// Its discs that have a letter or a word, and no number.
    pub names: Vec<Key>,
    pub is_bracketed: bool,
    pub tokens: Range<usize>,
}

impl Stack {
    /// The numbers in a cell.
    pub(super) fn of(cell: &[Token]) -> Self {
        let discs = cell.iter().filter_map(Token::number).collect();
        let names = cell.iter().filter(|token| token.is_name()).map(key).collect();
        Self { label: None, discs, names, is_bracketed: false, tokens: 0..0 }
    }

    /// Whether it can be nothing else, even if the other pegs are missing.
    pub(super) fn is_certain(&self, line: &[Token]) -> bool {
        let is_named = self.label.is_some_and(|label| match label.value {
            Some(Value::Number(_)) => {
                matches!(line[self.tokens.start].sense, Sense::Peg | Sense::Pile)
            }
            value => value.is_some(),
        });
        is_named && self.names.is_empty() && (self.is_bracketed || self.discs.len() != 1)
    }
}

/// Whether the stacks draw a position with names for its discs. Which position is not worked out.
pub(super) fn are_named(stacks: &[Stack], names: &Names) -> bool {
    let discs: Vec<Key> = stacks.iter().flat_map(|stack| stack.names.iter().copied()).collect();
    stacks.len() == names.count
        && discs.len() == names.discs as usize
        && (1..=MAX_NAMES).contains(&discs.len())
        && stacks.iter().all(|stack| stack.discs.is_empty())
        // `A -> C`, `C -> B` and `B -> A` are moves.
        && stacks.iter().any(|stack| stack.is_bracketed || stack.names.len() != 1 || stack.label.is_some_and(|it| it.class() != Class::Capital))
        && (1..discs.len()).all(|at| !discs[..at].contains(&discs[at]))
        && pegs(stacks, names).is_some()
}

/// Every stack of a line, in order: `[3, 2]`, `A: 3 2`, `Peg 0 = []`, `B: empty`.
pub(super) fn find(tokens: &[Token]) -> Vec<Stack> {
    let (mut stacks, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        match stack_at(tokens, at) {
            Some(stack) => {
                at = stack.tokens.end;
                stacks.push(stack);
            }
            None => at += 1,
        }
    }
    stacks
}

/// Whether the value after these tokens is a part of a move, and so no stack's label.
fn is_target(before: &[Token], has_colon: bool) -> bool {
    use Sense::*;
    match before {
        [.., last] if last.sense == Arrow => {
            // The move's own target may have come already.
            let earlier = &before[before.len().saturating_sub(5)..before.len() - 1];
            earlier.last().is_some_and(|it| it.sense != Close) && !token::has(earlier, To)
        }
        [.., way, peg] if matches!(peg.sense, Peg | Pile) && peg.is_word() => {
            !has_colon && matches!(way.sense, To | Arrow)
        }
        [.., last] => matches!(last.sense, To | Step | Move | Disc),
        [] => false,
    }
}

fn stack_at(tokens: &[Token], start: usize) -> Option<Stack> {
    let sense = |at: usize| tokens.get(at).map(|token| token.sense);
    let bracketed = |open: usize| {
        let is_inner = |token: &&Token| {
            token.number().is_some()
                || token.is_name()
                || matches!(token.sense, Sense::Comma | Sense::Empty | Sense::Tab | Sense::Disc)
        };
        let inner = (sense(open)? == Sense::Open)
            .then(|| tokens[open + 1..].iter().take_while(is_inner))?;
        let close = open + 1 + inner.count();
        (sense(close)? == Sense::Close).then_some(close + 1)
    };
    let stack = |label, contents: Range<usize>, is_bracketed| {
        let stack = Stack::of(&tokens[contents.clone()]);
        let is_mixed = !stack.discs.is_empty() && !stack.names.is_empty();
        (!is_mixed).then_some(Stack { label, is_bracketed, tokens: start..contents.end, ..stack })
    };
    if let Some(end) = bracketed(start) {
        return stack(None, start..end, true);
    }
    let is_peg_word = |at: usize| matches!(sense(at), Some(Sense::Peg | Sense::Pile));
    let at = start + usize::from(is_peg_word(start) && tokens[start].value.is_none());
    let label = *tokens.get(at).filter(|label| !label.sense.is_mark())?;
    let mut next = at + 1 + usize::from(is_peg_word(at + 1));
    let is_arrowed =
        sense(next) == Some(Sense::Arrow) && start == 0 && label.class() == Class::Capital;
    let has_colon = is_arrowed || sense(next) == Some(Sense::Colon);
    next += usize::from(has_colon);
    next += usize::from(sense(next) == Some(Sense::Tab));
    if is_target(&tokens[..start], has_colon) {
        return None;
    } else if let Some(end) = bracketed(next).filter(|_| has_colon || label.value.is_some()) {
        return stack(Some(label), next..end, true);
    } else if !has_colon || label.value.is_none() {
        return None;
    }
    let is_listed = |&at: &usize| match tokens[at].sense {
        Sense::Comma | Sense::Empty | Sense::Tab => true,
        Sense::Dash => tokens.get(at + 1).is_none_or(|next| next.is_spaced),
        Sense::Disc => tokens.get(at + 1).is_some_and(|next| !next.is_spaced),
        _ => {
            (tokens[at].number().is_some()
                || tokens[at].is_name()
                    && (at == next
                        || tokens[at - 1].sense == Sense::Comma
                        || tokens[at].class() == Class::Capital))
                && sense(at + 1) != Some(Sense::Colon)
        }
    };
    let end = next + (next..tokens.len()).take_while(is_listed).count();
    let is_ended = match sense(end) {
        None | Some(Sense::Bar | Sense::Semicolon | Sense::Close | Sense::Stop) => true,
        _ => {
            sense(end + 1 + usize::from(is_peg_word(end) || is_peg_word(end + 1)))
                == Some(Sense::Colon)
        }
    };
    // "Start:" before another label is that of the whole position.
    let is_title = end == next
        && next < tokens.len()
        && start == 0
        && matches!(label.value, Some(Value::Role(_)))
        && !matches!(tokens[next].value, Some(Value::Role(_)));
    stack(Some(label), next..end, false).filter(|_| is_ended && !is_title)
}

/// None if the stacks are no position; Some(None) if they are meant as one, but a wrong one.
pub(super) fn assemble(stacks: &[Stack], names: &Names) -> Option<Option<Position>> {
    let discs = names.discs as usize;
    if stacks.iter().any(|stack| !stack.names.is_empty()) {
        return None;
    }
    // A stack may be padded with zeros to the full height.
    let held = |stack: &'_ Stack| {
        let is_padded = stack.is_bracketed && stack.discs.len() == discs;
        stack.discs.iter().filter(|&&disc| disc > 0 || !is_padded).count()
    };
    let total: usize = stacks.iter().map(held).sum();
    let has_empty = stacks.iter().any(|stack| stack.discs.is_empty());
    if stacks.len() != names.count || total.abs_diff(discs) > 1 && !has_empty {
        return None;
    }
    let pegs = pegs(stacks, names)?;
    if total != discs {
        let mut all: Vec<u32> = stacks.iter().flat_map(|stack| stack.discs.clone()).collect();
        all.sort_unstable();
        all.dedup();
        return (has_empty || all.len() + 1 >= total && all[0] > 0).then_some(None);
    }
    let mut position = vec![None; discs];
    for (stack, peg) in stacks.iter().zip(pegs) {
        for disc in &stack.discs {
            if let Some(place) = position.get_mut((*disc as usize).wrapping_sub(1)) {
                *place = Some(peg);
            }
        }
    }
    let missing = position.iter().filter(|peg| peg.is_none()).count();
    let has_zero = stacks.iter().any(|stack| stack.discs.contains(&0));
    (missing == 0 || has_empty || missing == 1 && !has_zero).then(|| position.into_iter().collect())
}

/// `3 2 | | 1` after a label, if any. With one disc on each peg it is also a row of a table, so
/// that must be `expected`.
pub(super) fn between_bars<'t>(
    tokens: &'t [Token],
    names: &Names,
    expected: bool,
) -> Option<(Position, &'t [Token])> {
    let is_part = |token: &&Token| {
        matches!(token.sense, Sense::Bar | Sense::Comma | Sense::Dash | Sense::Empty)
            || token.number().is_some()
    };
    let (label, tokens) =
        tokens.split_at(tokens.len() - tokens.iter().rev().take_while(is_part).count());
    if token::values(label) > 0
        || token::values(tokens) != names.discs as usize
        || !token::has(tokens, Sense::Bar)
    {
        return None;
    }
    let cells: Vec<&[Token]> = tokens.split(|token| token.sense == Sense::Bar).collect();
    let cells = match &cells[..] {
        [[], inner @ .., []] if inner.len() == names.count => inner,
        cells => cells,
    };
    let stacks: Vec<Stack> = cells.iter().map(|cell| Stack::of(cell)).collect();
    let is_row = stacks.iter().all(|stack| stack.discs.len() < 2) && !expected;
    Some((assemble(&stacks, names).filter(|_| !is_row)??, tokens))
}

/// The peg of each stack: by its label if all are known, and otherwise by its place.
fn pegs(stacks: &[Stack], names: &Names) -> Option<Vec<Peg>> {
    let labels: Vec<_> = stacks.iter().filter_map(|stack| stack.label).collect();
    let key = |label: &Token| (label.value, label.word);
    let repeats =
        (1..labels.len()).any(|at| labels[..at].iter().any(|it| key(it) == key(&labels[at])));
    // Only the first may have a label alone, which is then that of the whole position.
    if repeats || labels.len() < stacks.len() && stacks[1..].iter().any(|it| it.label.is_some()) {
        return None;
    }
    let named = |label: &Token| match label.value? {
        Value::Name(peg) => Some(peg),
        Value::Letter(letter) => names.with_initial(letter),
        Value::Number(number) => names.numbered(number),
        Value::Side(index) | Value::Rank(index) => names.at(index.into()),
        Value::Role(role) => names.roles[usize::from(role)],
        Value::Size(_) => None,
    };
    let mut pegs: Vec<Peg> = labels.iter().filter_map(named).collect();
    if !Peg::all(names.count).all(|peg| pegs.contains(&peg)) {
        pegs = Peg::all(names.count).collect();
    }
    Some(pegs)
}

/// Takes the whole positions out of a line, and the stacks that can be nothing else. Each
/// position comes with its tokens.
pub(super) fn extract(
    tokens: &mut Vec<Token>,
    stacks: &[Stack],
    names: &Names,
) -> Vec<(Option<Position>, [Token; 2])> {
    let (mut found, mut cuts, mut index) = (Vec::new(), Vec::new(), 0);
    let certain = stacks.iter().filter(|stack| stack.is_certain(tokens)).count();
    while let Some(stack) = stacks.get(index) {
        let run = stacks.get(index..index + names.count).filter(|run| {
            run.windows(2).all(|pair| {
                let between = &tokens[pair[0].tokens.end..pair[1].tokens.start];
                between.len() <= MAX_BETWEEN
                    && token::values(between) < 2
                    && !token::has(between, Sense::To)
                    && token::has(between, Sense::Open) == token::has(between, Sense::Close)
            })
        });
        let position = run.and_then(|run| assemble(run, names));
        if let Some(run) = run.filter(|run| position.is_some() || are_named(run, names)) {
            let mut range = stack.tokens.start..run[run.len() - 1].tokens.end;
            let sense = |at: usize| tokens.get(at).map(|token| token.sense);
            if (sense(range.start.wrapping_sub(1)), sense(range.end))
                == (Some(Sense::Open), Some(Sense::Close))
            {
                range = range.start - 1..range.end + 1;
            }
            found.extend(position.map(|it| (it, [tokens[range.start], tokens[range.end - 1]])));
            cuts.push(range);
            index += names.count;
            continue;
        }
        let is_first = || index == 0 && token::values(&tokens[..stack.tokens.start]) == 0;
        if stack.is_certain(tokens) && (certain > 1 || stack.is_bracketed && is_first()) {
            cuts.push(stack.tokens.clone());
        }
        index += 1;
    }
    let (mut cuts, mut at) = (cuts.iter().peekable(), 0);
    tokens.retain(|_| {
        while cuts.next_if(|cut| cut.end <= at).is_some() {}
        at += 1;
        cuts.peek().is_none_or(|cut| cut.start >= at)
    });
    found
}
