//! Positions that take a line or more: a stack on each line, a grid, or a word such as `caa`.

use super::names::Names;
use super::stacks::{self, Stack};
use super::token::{self, Sense, Token, Value};
use super::unit::Lexed;
use crate::written::{Drawn, Event, Remark};
use hanoi_puzzle::{Peg, Position};

/// A taller grid is not recognised.
const MAX_ROWS: usize = 64;

/// A line that was no part of a position, or what was made of those that were.
pub(super) enum Out {
    Line(Lexed),
    Event(Event),
}

#[derive(Debug)]
enum Part {
    Stack(Stack),
    /// The disc on each peg at one height, or 0.
    Row(Vec<u32>),
    Word(Position),
}

#[derive(Debug, Default)]
pub(super) struct Boards {
    held: Vec<(Lexed, Part)>,
    /// Whether the last line was a position written as a word, or with bars.
    is_spelling: bool,
}

impl Boards {
    pub(super) fn is_holding(&self) -> bool {
        !self.held.is_empty() || self.is_spelling
    }

    pub(super) fn offer(&mut self, mut lexed: Lexed, names: &Names, out: &mut Vec<Out>) {
        let is_spelling = std::mem::take(&mut self.is_spelling);
        if let Some((position, tokens)) = stacks::between_bars(&lexed.tokens, names, is_spelling) {
            self.release(out);
            self.is_spelling = true;
            return out.push(drawn(Some(position), &lexed, tokens));
        }
        let is_in_grid = matches!(self.held.last(), Some((_, Part::Row(_))))
            && token::wording(&lexed.tokens).is_none()
            && lexed.tokens.iter().any(|it| it.number().is_some());
        if !is_in_grid && is_base_line(&lexed.tokens, names) {
            self.release(out);
            return out.push(wordless(&lexed));
        }
        let words = words(&lexed, names);
        let earlier = match self.held.as_slice() {
            [(_, Part::Word(position))] => Some(position),
            _ => None,
        };
        let mut all = earlier.into_iter().chain(words.iter().map(|(position, _)| position));
        // Two letters are also a move, so a list of such words must show itself by its first step.
        let opens = match (all.next(), all.next()) {
            (Some(first), Some(second)) if *first == names.start => {
                names.discs > 2 || are_neighbours(first, second)
            }
            (Some(first), _) => {
                names.discs > 2 && (*first == names.start || are_neighbours(&names.start, first))
            }
            _ => false,
        };
        if !words.is_empty() && (is_spelling || opens) {
            if let Some((first, Part::Word(position))) =
                self.held.pop_if(|(_, part)| matches!(part, Part::Word(_)))
            {
                out.push(drawn(Some(position), &first, &first.tokens));
            }
            self.release(out);
            out.extend(
                words.into_iter().map(|(position, ends)| drawn(Some(position), &lexed, &ends)),
            );
            self.is_spelling = true;
            return;
        }

        let stacks = stacks::find(&lexed.tokens);
        let part = match (words.into_iter().next(), stacks.as_slice()) {
            (Some((position, _)), _) if position == names.start => Some(Part::Word(position)),
            (_, [stack])
                if token::values(&lexed.tokens)
                    == token::values(&lexed.tokens[stack.tokens.clone()])
                    && !names.is_size(&lexed.tokens[0])
                    && !lexed.tokens.iter().any(|it| matches!(it.sense, Sense::Pair(..))) =>
            {
                Some(Part::Stack(stack.clone()))
            }
            _ => row(&lexed.tokens, names).map(Part::Row),
        };
        let Some(part) = part else {
            self.release(out);
            let goal = |tokens: &[Token]| {
                token::has(tokens, Sense::Role(2)) || token::has(tokens, Sense::Final)
            };
            let length = lexed.tokens.len();
            let positions = stacks::extract(&mut lexed.tokens, &stacks, names);
            lexed.outline.take_if(|_| lexed.tokens.len() < length);
            // A last peg that is empty leaves a colon, which makes no heading.
            lexed.is_heading &= lexed.tokens.len() == length;
            let is_goal = goal(&lexed.tokens);
            let events: Vec<_> = (positions.into_iter())
                .map(|(position, ends)| Drawn { position, is_goal, source: lexed.source(&ends) })
                .map(|drawn| Out::Event(Event::Position(drawn)))
                .collect();
            let says_more =
                events.is_empty() && !lexed.tokens.is_empty() || token::values(&lexed.tokens) > 1;
            out.extend(says_more.then_some(Out::Line(lexed)));
            return out.extend(events);
        };
        if self.held.first().is_some_and(|(_, first)| {
            !matches!(
                (first, &part),
                (Part::Stack(_), Part::Stack(_)) | (Part::Row(_), Part::Row(_))
            )
        }) {
            self.release(out);
        }
        self.held.push((lexed, part));
        self.assemble(names, out);
    }

    /// Makes a position of the held lines if they are enough, or else lets the first go.
    fn assemble(&mut self, names: &Names, out: &mut Vec<Out>) {
        let position = match &self.held[0].1 {
            Part::Stack(_) if self.held.len() == names.count => {
                let stack = |(_, part): &(Lexed, Part)| match part {
                    Part::Stack(stack) => Some(stack.clone()),
                    _ => None,
                };
                let stacks: Vec<Stack> = self.held.iter().filter_map(stack).collect();
                if stacks::are_named(&stacks, names) {
                    return out.extend(self.held.drain(..).map(|(lexed, _)| wordless(&lexed)));
                }
                stacks::assemble(&stacks, names)
            }
            Part::Row(_) if self.held.len() == names.discs as usize => self.grid(names).map(Some),
            _ => return,
        };
        let Some(position) = position else { return let_go(self.held.remove(0), out) };
        let (first, last) = (&self.held[0].0, &self.held[self.held.len() - 1].0);
        let mut source = first.source(&first.tokens);
        source.span.end = last.source(&last.tokens).span.end;
        out.push(Out::Event(Event::Position(Drawn { position, is_goal: false, source })));
        self.held.clear();
    }

    fn grid(&self, names: &Names) -> Option<Position> {
        let mut position = vec![None; names.discs as usize];
        for (_, part) in &self.held {
            let Part::Row(cells) = part else { return None };
            for (peg, &disc) in Peg::all(names.count).zip(cells).filter(|(_, disc)| **disc > 0) {
                if position.get_mut(disc as usize - 1)?.replace(peg).is_some() {
                    return None;
                }
            }
        }
        position.into_iter().collect()
    }

    pub(super) fn release(&mut self, out: &mut Vec<Out>) {
        self.is_spelling = false;
        self.held.drain(..).for_each(|held| let_go(held, out));
    }
}

fn let_go((lexed, part): (Lexed, Part), out: &mut Vec<Out>) {
    out.push(match part {
        Part::Stack(stack) if stack.is_certain(&lexed.tokens) => wordless(&lexed),
        _ => Out::Line(lexed),
    });
}

fn wordless(lexed: &Lexed) -> Out {
    Out::Event(Event::Remark(Remark { line: lexed.line.number, ..Remark::default() }))
}

/// The names of all pegs in order, above or below a drawing.
fn is_base_line(tokens: &[Token], names: &Names) -> bool {
    let is_framed = matches!(tokens[0].sense, Sense::Bar | Sense::Peg | Sense::Pile);
    let first = tokens.iter().find_map(Token::number).filter(|&first| first < 2);
    let peg = |token: &Token| match token.value? {
        Value::Letter(letter) => names.with_initial(letter),
        Value::Number(number) if is_framed || names.count > 3 => {
            names.at(number.wrapping_sub(first?) as usize)
        }
        _ => None,
    };
    let labels = tokens
        .iter()
        .filter(|token| !matches!(token.sense, Sense::Bar | Sense::Tab | Sense::Peg | Sense::Pile));
    labels.map(peg).eq(Peg::all(names.count).map(Some))
}

fn drawn(position: Option<Position>, lexed: &Lexed, ends: &[Token]) -> Out {
    Out::Event(Event::Position(Drawn { position, is_goal: false, source: lexed.source(ends) }))
}

/// Whether one disc differs, and no smaller one is in its way.
fn are_neighbours(first: &Position, second: &Position) -> bool {
    let (first, second) = (first.pegs(), second.pegs());
    first.iter().zip(second).position(|(a, b)| a != b).is_some_and(|at| {
        first[at + 1..] == second[at + 1..]
            && first[..at].iter().all(|peg| *peg != first[at] && *peg != second[at])
    })
}

/// The cells of `| 2 |   | 1 |`, `2 |   | 1`, `2 0 1`, `2 - 1` or `2 | 1`.
fn row(tokens: &[Token], names: &Names) -> Option<Vec<u32>> {
    // A disc is drawn with its number in the middle: `==2==`.
    let is_rim =
        |at: usize| tokens.get(at).is_some_and(|it| matches!(it.sense, Sense::Dash | Sense::Colon));
    let is_drawn = |at: usize| {
        is_rim(at.wrapping_sub(1))
            && is_rim(at.wrapping_add(1))
            && tokens[at].number().is_some()
            && !tokens[at].is_spaced
            && !tokens[at + 1].is_spaced
    };
    let cells = (0..tokens.len()).filter(|&at| {
        tokens[at].sense != Sense::Tab && !is_drawn(at + 1) && !is_drawn(at.wrapping_sub(1))
    });
    // A dash is an empty place, unless zeros are.
    let has_zero = tokens.iter().any(|token| token.number() == Some(0));
    let is_cell = |token: &Token| match token.sense {
        Sense::Dash => !has_zero && token.end - token.start == 1,
        sense => token.number().is_some() || matches!(sense, Sense::Bar | Sense::Tab),
    };
    if names.discs as usize > MAX_ROWS || !cells.clone().all(|at| is_cell(&tokens[at])) {
        return None;
    }
    let tokens: Vec<&Token> = cells.map(|at| &tokens[at]).collect();
    let parts: Vec<_> = tokens.split(|token| token.sense == Sense::Bar).collect();
    let cells: Vec<u32> = match parts.as_slice() {
        [[], inner @ .., []] | inner
            if inner.len() == names.count && inner.iter().all(|cell| cell.len() < 2) =>
        {
            inner.iter().map(|cell| cell.first().and_then(|it| it.number()).unwrap_or(0)).collect()
        }
        _ => tokens.iter().map(|token| token.number().unwrap_or(0)).collect(),
    };
    (cells.len() == names.count).then_some(cells)
}

/// The positions of a line that is nothing but words of a peg for each disc.
fn words(lexed: &Lexed, names: &Names) -> Vec<(Position, [Token; 2])> {
    let discs = names.discs as usize;
    let length = |token: &Token| (token.end - token.start) as usize;
    let is_numbered = matches!(lexed.tokens.as_slice(), [step, mark, _] if step.number().is_some() && mark.sense.is_mark() && !mark.sense.is_arrow());
    let tokens = &lexed.tokens[if is_numbered && discs > 2 { 2 } else { 0 }..];
    let is_word = |token: &Token| !token.sense.is_mark();
    let has_stacks =
        tokens.windows(2).any(|pair| (pair[0].sense, pair[1].sense) == (Sense::Open, Sense::Close));
    if discs == 0
        || has_stacks
        || tokens.iter().filter(|token| is_word(token)).map(length).sum::<usize>() < discs
    {
        return Vec::new();
    }
    // Short names run together, and longer ones have commas between them.
    let joins = |a: &Token, b: &Token| match names.are_short {
        true => is_word(a) && is_word(b) && a.end == b.start,
        false => (a.sense == Sense::Comma) != (b.sense == Sense::Comma) && !b.is_spaced,
    };
    let word = |tokens: &[Token]| {
        let text = lexed.line.text.get(super::unit::bytes(tokens))?;
        let find = |name: &mut dyn Iterator<Item = char>| {
            let name: String = name.flat_map(char::to_lowercase).collect();
            names.at(names.folded.iter().position(|known| *known == name)?)
        };
        let position: Position = match names.are_short {
            true if text.chars().count() != discs => return None,
            true => text.chars().map(|c| find(&mut [c].into_iter())).collect::<Option<_>>()?,
            false => text.split(',').map(|name| find(&mut name.chars())).collect::<Option<_>>()?,
        };
        (position.pegs().len() == discs).then(|| (position, [tokens[0], tokens[tokens.len() - 1]]))
    };
    let words: Option<Vec<_>> =
        tokens.chunk_by(joins).filter(|word| is_word(&word[0])).map(word).collect();
    // With one disc, two words on a line are a move.
    words.filter(|words| discs > 1 || words.len() == 1).unwrap_or_default()
}
