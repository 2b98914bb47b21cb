//! Tables whose header says what each column is.

use std::ops::Range;

use super::names::Names;
use super::stacks::{self, Stack};
use super::token::{self, Sense, Token, Value};
use super::unit::Lexed;
use hanoi_puzzle::Position;

/// A heading of more tokens is a sentence.
const MAX_HEADING: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Column {
    Step,
    Disc,
    From,
    To,
    /// A step's number or a whole move.
    Move,
    Stack,
    Other,
}

#[derive(Debug)]
pub(super) struct Table {
    /// None where spaces separate the cells.
    delimiter: Option<Sense>,
    columns: Vec<Column>,
    /// The columns of each move, where several stand side by side.
    blocks: Vec<Range<usize>>,
}

/// One row, with each move spelled out by the words of the header.
pub(super) struct Row {
    pub moves: Vec<Vec<Token>>,
    pub position: Option<Option<Position>>,
}

impl Table {
    pub(super) fn with_header(tokens: &[Token]) -> Option<Self> {
        if tokens.len() > 64
            || tokens.iter().filter(|token| token.sense != Sense::Value).count() < 2
        {
            return None;
        }
        let delimiters = [Sense::Bar, Sense::Tab, Sense::Semicolon, Sense::Comma];
        let inner = &tokens[usize::from(tokens[0].sense == Sense::Tab)..];
        let delimiter = delimiters.into_iter().find(|&sense| token::has(inner, sense));
        if delimiter.is_none() && token::has(tokens, Sense::Value) {
            return None;
        }
        let mut cells = cells(tokens, delimiter);
        cells.retain(|cell| {
            delimiter.is_some() || !matches!(cell, [word] if word.sense == Sense::Peg)
        });
        let columns: Vec<Column> = cells.iter().map(|cell| column(cell)).collect::<Option<_>>()?;
        let has = |column| columns.contains(&column);
        let width = (2..=columns.len() / 2)
            .find(|&width| columns.chunks(width).all(|it| it == &columns[..width]));
        let parts = [Column::Disc, Column::From, Column::To].into_iter().filter(|&part| has(part));
        let is_move = parts.count() > 1 && (has(Column::To) || delimiter.is_some());
        let is_framed = delimiter == Some(Sense::Bar)
            && has(Column::Move)
            && (has(Column::Disc) || has(Column::Stack) || width.is_some());
        // Pegs may be called "source" and "target", or even "from" and "to".
        let is_named = |token: &Token| {
            matches!(token.value, Some(Value::Name(_)))
                || delimiter.is_none() && token.value.is_some()
        };
        let named = tokens.iter().filter(|token| is_named(token)).count();
        let may_be_move =
            cells.len() == 2 && named > 0 || named == cells.len() && delimiter.is_some();
        let is_twice =
            |column| width.is_none() && columns.iter().filter(|&&it| it == column).count() > 1;
        let is_sentence = delimiter.is_none()
            && (has(Column::Other)
                || has(Column::Stack)
                || is_twice(Column::From)
                || is_twice(Column::To));
        // So are `(1, src, dst)` and `MOVE src dst`.
        let has_roles =
            tokens.iter().any(|token| token.value.is_some() && token.sense != Sense::Value);
        let is_plain = !token::has(tokens, Sense::Open)
            && !token::has(tokens, Sense::Colon)
            && (has(Column::Stack) || !token::has(tokens, Sense::Value));
        let is_call = has_roles
            && match delimiter {
                Some(Sense::Bar) => false,
                Some(_) => !is_plain,
                None => !has(Column::Disc) && !has(Column::Step),
            };
        if !(is_move || is_framed) || may_be_move || is_sentence || is_call {
            return None;
        }
        let width = width.unwrap_or(columns.len());
        let blocks = (0..columns.len()).step_by(width).map(|start| start..start + width).collect();
        Some(Self { delimiter, columns, blocks })
    }

    /// None if the line is no row of this table.
    pub(super) fn row(&self, lexed: &Lexed, names: &Names) -> Option<Row> {
        let tokens = &lexed.tokens;
        let mut cells = cells(tokens, self.delimiter);
        if self.delimiter.is_none() && cells.len() == self.columns.len() + 1 {
            // A data frame numbers its rows, in a column without a heading.
            cells.remove(0);
        }
        let is_short = |(cell, column): (&&[Token], &Column)| {
            let is_value =
                matches!(column, Column::Step | Column::Disc | Column::From | Column::To);
            let is_cut = token::has(cell, Sense::Open) != token::has(cell, Sense::Close);
            !is_value
                || cell.len() <= MAX_HEADING
                    && !is_cut
                    && !token::has(cell, Sense::Ellipsis)
                    && !token::has(cell, Sense::Arrow)
        };
        let fits = cells.len() >= 2 && cells.iter().zip(&self.columns).all(is_short);
        let is_worded = self.delimiter.is_none() && tokens.iter().any(Token::is_word);
        if !fits || is_worded || token::values(tokens) == 0 {
            return None;
        }
        let block = |block: &Range<usize>| {
            let mut spelled = Vec::new();
            for wanted in [Column::Step, Column::Disc, Column::Move, Column::From, Column::To] {
                for at in block.clone().filter(|&at| self.columns[at] == wanted) {
                    spell(wanted, cells.get(at).copied().unwrap_or_default(), &mut spelled);
                }
            }
            // The row for the start has a step, but no move.
            let is_step = spelled.first().is_some_and(|token| token.sense == Sense::Step);
            (token::values(&spelled) > usize::from(is_step)).then_some(spelled)
        };
        let stack = |at: usize| Stack::of(cells.get(at).copied().unwrap_or_default());
        let stacks: Vec<_> = (0..self.columns.len())
            .filter(|&at| self.columns[at] == Column::Stack)
            .map(stack)
            .collect();
        let position =
            (stacks.len() == names.count).then(|| stacks::assemble(&stacks, names).flatten());
        Some(Row { moves: self.blocks.iter().filter_map(block).collect(), position })
    }

    /// Whether a line that is no row may still be followed by more of them.
    pub(super) fn survives(&self, tokens: &[Token]) -> bool {
        token::wording(tokens).is_none()
            || self.delimiter.is_some() && !token::has(tokens, Sense::Open)
    }
}

fn cells(tokens: &[Token], delimiter: Option<Sense>) -> Vec<&[Token]> {
    let Some(delimiter) = delimiter else {
        return tokens.chunk_by(|_, next| !next.is_spaced).collect();
    };
    let mut cells: Vec<_> = tokens.split(|token| token.sense == delimiter).collect();
    if delimiter == Sense::Bar {
        cells.pop_if(|cell| cell.is_empty());
        cells.drain(..usize::from(cells.first().is_some_and(|cell| cell.is_empty())));
    }
    cells
}

/// None if the cell is no heading.
fn column(cell: &[Token]) -> Option<Column> {
    let has = |sense| token::has(cell, sense);
    let (is_from, is_to) =
        (has(Sense::From) || has(Sense::Role(0)), has(Sense::To) || has(Sense::Role(2)));
    let values = cell.iter().filter(|token| token.sense == Sense::Value).count();
    let is_numbered = has(Sense::Filler) || has(Sense::Comment);
    Some(match cell {
        _ if cell.len() > MAX_HEADING || has(Sense::Colon) && values > 0 => return None,
        [only] if only.number().is_some() => return None,
        _ if values > 0 && (is_from || is_to || has(Sense::Disc) || has(Sense::Arrow)) => {
            return None;
        }
        _ if values == 1 || (0..3).any(|side| has(Sense::Side(side))) => Column::Stack,
        _ if is_from && is_to => Column::Move,
        _ if is_from => Column::From,
        _ if is_to => Column::To,
        _ if has(Sense::Disc) => Column::Disc,
        _ if has(Sense::Step) || is_numbered && (cell.len() == 1 || has(Sense::Move)) => {
            Column::Step
        }
        _ if has(Sense::Move) => Column::Move,
        _ => Column::Other,
    })
}

fn spell(column: Column, cell: &[Token], spelled: &mut Vec<Token>) {
    let at = cell.first().or(spelled.last()).map_or(0, |token| token.start);
    let word = match column {
        Column::Move if token::values(cell) != 1 => None,
        Column::Step | Column::Move => Some(Sense::Step),
        Column::Disc => Some(Sense::Disc),
        Column::From => Some(Sense::From),
        _ => Some(Sense::To),
    };
    let start = spelled.len();
    spelled.extend(word.map(|word| Token { is_spaced: true, ..Token::implied(word, at) }));
    spelled.extend(cell.iter().map(|&token| Token { is_spaced: true, ..token }));
    if word == Some(Sense::Step) {
        let length = spelled.len() - start;
        spelled.rotate_right(length);
    }
}
