//! Tables, read by their headers.

use super::Names;
use super::found::{Found, Parts, Value};
use super::lexer::{Kind, Token};
use super::lexicon::{Sense, sense};
use super::stacks::{self, Stacks};
use crate::check::options::{Column, Columns};
use crate::check::written::{Label, Style};

const DELIMITERS: [Kind; 4] = [Kind::Pipe, Kind::Tab, Kind::Semicolon, Kind::Comma];
const MAX_TITLE_TOKENS: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Title {
    Plain(Column),
    /// The whole move, in any notation.
    Move,
    /// The discs on the peg with this key.
    Stack(u32),
}

#[derive(Debug)]
pub(super) struct Table {
    /// None where only spaces part the cells.
    delimiter: Option<Kind>,
    titles: Vec<Title>,
    /// The columns, if they state a move without a `Title::Move`.
    pub columns: Option<Columns>,
}

/// What a line under a header is.
pub(super) enum Row {
    /// All that it holds has been found.
    Read,
    /// Its move is these tokens, still to be read as a sentence.
    Rewritten(Vec<Token>),
    Garbled,
    /// It is no row of this table.
    Foreign,
}

fn cells(tokens: &[Token], delimiter: Kind) -> impl Iterator<Item = &[Token]> {
    let has_border = delimiter == Kind::Pipe && tokens.first().is_some_and(|t| t.kind == delimiter);
    let mut depth = 0u32;
    tokens[usize::from(has_border)..].split(move |token| {
        match token.kind {
            Kind::Open(_) => depth += 1,
            Kind::Close => depth = depth.saturating_sub(1),
            _ => {}
        }
        token.kind == delimiter && (depth == 0 || delimiter != Kind::Comma)
    })
}

fn title(cell: &[Token], line: &str, names: &Names) -> Option<Title> {
    let sense_of = |token: &Token| match token.kind {
        Kind::Word(sense) => sense,
        Kind::Pair(..) | Kind::Name(_) => sense(token.text(line)),
        Kind::Hash => Sense::Step,
        _ => Sense::Other,
    };
    let has = |wanted: &[Sense]| cell.iter().any(|token| wanted.contains(&sense_of(token)));
    let is_from = has(&[Sense::From, Sense::FromAfter, Sense::Role(0)]);
    let is_to = has(&[Sense::To, Sense::ToAfter, Sense::Role(2)]);
    let peg = match cell {
        [name] if name.is_value() && !is_from && !is_to => stacks::peg_key(name, false, names),
        [word, name] if word.is(Sense::Peg) && name.is_value() => {
            stacks::peg_key(name, true, names)
        }
        _ => None,
    };
    Some(match () {
        () if cell.len() > MAX_TITLE_TOKENS => return None,
        () if let Some(key) = peg => Title::Stack(key),
        () if cell.iter().any(|token| matches!(token.kind, Kind::Number(_))) => return None,
        () if is_from && is_to => Title::Move,
        () if is_from => Title::Plain(Column::From),
        () if is_to => Title::Plain(Column::To),
        () if has(&[Sense::Disc]) => Title::Plain(Column::Disc),
        () if has(&[Sense::Step]) => Title::Plain(Column::Step),
        () if has(&[Sense::Move]) => Title::Move,
        () if cell.len() == 1 && has(&[Sense::Of]) => Title::Plain(Column::From),
        () => Title::Plain(Column::Other),
    })
}

impl Table {
    /// The table that this line is the header of.
    pub(super) fn headed_by(tokens: &[Token], line: &str, names: &Names) -> Option<Self> {
        if tokens
            .iter()
            .any(|token| matches!(token.kind, Kind::Colon | Kind::Equals | Kind::Open(b'[' | b'{')))
        {
            return None;
        }
        let delimiter = DELIMITERS.into_iter().find(|&kind| tokens.iter().any(|t| t.kind == kind));
        let title = |cell| title(cell, line, names);
        let mut titles: Vec<Title> = match delimiter {
            Some(delimiter) => cells(tokens, delimiter).map(title).collect::<Option<_>>()?,
            None if tokens.len() > 10 || tokens.iter().any(Token::is_value) => return None,
            None => {
                let words = tokens.chunk_by(|_, next| {
                    !next.spaced || next.is(Sense::Peg) || next.is(Sense::Filler)
                });
                words.map(title).collect::<Option<_>>()?
            }
        };
        if titles.contains(&Title::Plain(Column::To)) {
            // Beside `from` and `to`, a column called `move` counts the moves.
            let has_step = titles.contains(&Title::Plain(Column::Step));
            let column = if has_step { Column::Other } else { Column::Step };
            titles.iter_mut().filter(|title| **title == Title::Move).take(1).for_each(|title| {
                *title = Title::Plain(column);
            });
        }
        let column = |title: &Title| match title {
            Title::Plain(column) => *column,
            _ => Column::Other,
        };
        let columns =
            Some(Columns(titles.iter().map(column).collect())).filter(Columns::state_a_move);
        let stacks = titles.iter().filter(|title| matches!(title, Title::Stack(_))).count();
        let is_table = match delimiter {
            _ if stacks != 0 && stacks != names.count => false,
            None => columns.as_ref().is_some_and(|known| !known.0.contains(&Column::Other)),
            Some(_) if columns.is_some() => true,
            Some(delimiter) => {
                let has = |column| titles.contains(&Title::Plain(column));
                let is_known = has(Column::Step) || has(Column::Disc);
                let has_content = titles.contains(&Title::Move) || stacks > 0;
                has_content && (is_known || delimiter == Kind::Pipe && titles.len() > stacks + 1)
            }
        };
        is_table.then_some(Self { delimiter, titles, columns })
    }

    pub(super) fn row(
        &self,
        tokens: &[Token],
        names: &Names,
        stacks: &mut Stacks,
        found: &mut Vec<Found>,
    ) -> Row {
        let Some(delimiter) = self.delimiter else {
            // A printed data frame has an index that its header does not name.
            let is_indexed =
                tokens.len() == self.titles.len() + 1 && tokens.iter().all(Token::is_value);
            return if is_indexed { Row::Rewritten(tokens[1..].to_vec()) } else { Row::Foreign };
        };
        let cells: Vec<&[Token]> = cells(tokens, delimiter).collect();
        let is_led = delimiter == Kind::Pipe || cells[0].iter().all(Token::is_value);
        if cells.len() < 2 || !is_led && cells.len() != self.titles.len() {
            return Row::Foreign;
        }
        let cell = |wanted| {
            let index = self.titles.iter().position(|&title| title == wanted)?;
            Some(cells.get(index).copied().unwrap_or_default())
        };
        let value = |column| cell(Title::Plain(column)).map(|cell| lone_value(cell, names));
        let is_blank = |column| {
            cell(Title::Plain(column)).is_none_or(|cell| cell.iter().all(|t| t.kind == Kind::Dash))
        };
        let disc = match value(Column::Disc) {
            Some(Some(disc)) => disc.number().map(|number| (Label::Disc(number), disc.slot)),
            // A disc such as "small" or "red" adds nothing to a source.
            Some(None) if is_blank(Column::Disc) || value(Column::From).is_none() => None,
            _ => Some((Label::Absent, None)),
        };
        let row = match (disc, value(Column::From), value(Column::To)) {
            _ if self.columns.is_none() => self.rewrite(&cells),
            (Some(disc), from @ (None | Some(Some(_))), Some(Some(to))) => {
                let step = value(Column::Step).flatten().filter(|step| step.place.is_number());
                found.push(Parts { step, disc, from: from.flatten(), to }.found(
                    0,
                    Style::Row,
                    false,
                ));
                Row::Read
            }
            _ if tokens.iter().any(|token| token.kind == Kind::Ellipsis) => return Row::Foreign,
            _ if is_blank(Column::From)
                && is_blank(Column::To)
                && cells.len() >= self.titles.len() =>
            {
                Row::Read
            }
            _ if is_led && tokens.iter().any(Token::is_value) => return Row::Garbled,
            _ => return Row::Foreign,
        };
        stacks.clear();
        for (index, title) in self.titles.iter().enumerate() {
            if let &Title::Stack(key) = title {
                let discs = stacks::discs(cells.get(index).copied().unwrap_or_default());
                found.extend(stacks.add(key, discs, names).map(|item| (u32::MAX, item)));
            }
        }
        row
    }

    /// The row as a sentence: its disc, its move, and any positions after them.
    fn rewrite(&self, cells: &[&[Token]]) -> Row {
        let mut tokens = Vec::new();
        let titled = |wanted| cells.iter().zip(&self.titles).filter(move |(_, t)| **t == wanted);
        for (cell, _) in titled(Title::Plain(Column::Disc)) {
            if let Some(&number) = cell.iter().find(|token| token.is_value()) {
                tokens.extend([Token { kind: Kind::Word(Sense::Disc), ..number }, number]);
            }
        }
        // A column called `move` may only count, while another holds the move.
        let holds_move = |cell: &&[Token]| !matches!(cell, [Token { kind: Kind::Number(_), .. }]);
        let mut moves = titled(Title::Move).map(|(cell, _)| *cell).filter(holds_move);
        let mut others = titled(Title::Plain(Column::Other)).map(|(cell, _)| *cell);
        tokens.extend_from_slice(moves.next().or_else(|| others.next()).unwrap_or_default());
        Row::Rewritten(tokens)
    }
}

/// The one value in a cell such as `A`, `Peg 2` or `left (source)`.
fn lone_value(cell: &[Token], names: &Names) -> Option<Value> {
    let cell = cell.split(|token| token.kind == Kind::Open(b'(')).next()?;
    let is_noise = |token: &&Token| {
        matches!(token.kind, Kind::Hash | Kind::Stop | Kind::Close)
            || matches!(token.kind, Kind::Word(sense) if !matches!(sense, Sense::Side(_) | Sense::Role(_)))
    };
    let mut rest = cell.iter().filter(|token| !is_noise(token));
    Value::of(rest.next()?, names).filter(|_| rest.next().is_none() && cell.len() <= 3)
}
