//! Reads one line, given what the lines before it left open.

use super::found::{Found, Item, Slots};
use super::lexer::{Kind, Tag, Token, kind_at, lex};
use super::lexicon::Sense;
use super::prose::{self, Margin};
use super::row::{self, Rows};
use super::sentence::{Sentence, Signs};
use super::stacks::{Grid, Stacks};
use super::table::{Row, Table};
use super::{letters, words};
use crate::check::Checker;
use crate::check::choice::{Choice, Likeness};
use crate::check::written::{Source, Style, Written};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Fence {
    Outside,
    Inside,
    /// Inside one that holds a program.
    Program,
}

#[derive(Debug)]
pub(super) struct Lines<'a> {
    checker: &'a Checker,
    pub choice: Choice<'a>,
    pub thinking: bool,
    /// Whether the text has had nothing but brackets, numbers and commas.
    pub is_json: bool,
    fence: Fence,
    table: Option<Table>,
    grid: Grid,
    stacks: Stacks,
    /// Whether the last line was a position or a part of a picture of one.
    after_picture: bool,
    /// Whether the last line ended in the middle of a list.
    after_comma: bool,
    tokens: Vec<Token>,
    found: Vec<Found>,
}

impl<'a> Lines<'a> {
    pub(super) fn new(checker: &'a Checker) -> Self {
        Self {
            checker,
            choice: Choice::new(checker),
            thinking: false,
            is_json: true,
            fence: Fence::Outside,
            table: None,
            grid: Grid::default(),
            stacks: Stacks::default(),
            after_picture: false,
            after_comma: false,
            tokens: Vec::with_capacity(32),
            found: Vec::new(),
        }
    }

    /// Reads a line. If it holds one move, and any line like it would too, gives that move.
    pub(super) fn read(&mut self, line: &str, number: u64) -> Option<(Written, Slots)> {
        if self.thinking && !line.contains(['<', '[']) {
            return None;
        }
        let mut tokens = std::mem::take(&mut self.tokens);
        lex(line, &self.checker.names, &mut tokens);
        let fences = line.matches("```").count() + usize::from(line.starts_with("~~~"));
        if fences % 2 == 1 && !self.thinking {
            self.fence = if self.fence == Fence::Outside { Fence::Inside } else { Fence::Outside };
            self.after_comma = false;
            self.choice.fence();
            // The name of a language says nothing.
            if matches!(&tokens[..], [word] if word.is_word()) {
                tokens.clear();
            }
        }
        let source = Source { line: number, text: line.as_bytes(), at: 0 };
        let (mut lone_move, mut is_plain) = (None, fences == 0);
        for part in tokens.split_inclusive_mut(|token| matches!(token.kind, Kind::Tag(_))) {
            let (part, tag) = match part {
                [before @ .., Token { kind: Kind::Tag(tag), .. }] => (before, Some(*tag)),
                whole => (whole, None),
            };
            if !self.thinking && !part.is_empty() {
                lone_move = self.read_part(part, line, source);
            }
            if let Some(tag) = tag {
                self.tag(tag);
                is_plain = false;
            }
        }
        self.tokens = tokens;
        lone_move.filter(|_| is_plain)
    }

    fn tag(&mut self, tag: Tag) {
        match tag {
            Tag::Think => self.thinking = true,
            // A chat template may have opened the thinking before the reply began.
            Tag::EndThink if !self.thinking => self.choice.forget(),
            Tag::EndThink => self.thinking = false,
            // Thinking often speaks of the tags that the answer will have.
            Tag::Answer | Tag::EndAnswer if self.thinking => return,
            Tag::Answer | Tag::EndAnswer => self.choice.tag(tag == Tag::Answer),
        }
        self.fence = Fence::Outside;
    }

    fn read_part(
        &mut self,
        tokens: &mut [Token],
        line: &str,
        source: Source<'_>,
    ) -> Option<(Written, Slots)> {
        let names = &self.checker.names;
        let is_data = |token: &Token| {
            matches!(
                token.kind,
                Kind::Number(_) | Kind::Comma | Kind::Open(b'[') | Kind::Close | Kind::Tab
            )
        };
        self.is_json = self.is_json && tokens.iter().all(is_data);
        let after_picture = std::mem::take(&mut self.after_picture);
        self.found.clear();

        let content = comment_start(tokens);
        let (tokens, comment) = tokens.split_at_mut(content);
        let comment_has_gap = match tokens {
            [] => is_gap(comment) || comment.get(1).is_some_and(|t| t.kind == Kind::Ellipsis),
            _ => comment.get(1).is_some_and(|token| token.kind == Kind::Ellipsis),
        };
        if comment_has_gap {
            self.found.push((u32::MAX, Item::Gap));
        }
        if tokens.is_empty() {
            if self.fence == Fence::Outside && !self.after_comma {
                self.choice.prose(prose::cues(comment));
            }
            self.deliver(source);
            return None;
        }
        let ends_in_comma = matches!(tokens[tokens.len() - 1].kind, Kind::Comma | Kind::Open(_));
        let after_comma = std::mem::replace(&mut self.after_comma, ends_in_comma);

        if self.table.is_none() && self.grid.take(tokens, names, &mut self.found)
            || words::is_picture(tokens, names, after_picture)
            || words::read(tokens, line, self.checker, after_picture, &mut self.found)
        {
            self.after_picture = true;
            self.deliver(source);
            return None;
        }
        if let Some(defines) = prose::code(tokens, line) {
            if defines && self.fence == Fence::Inside {
                self.fence = Fence::Program;
            }
            self.choice.prose(prose::cues(tokens));
            return None;
        }
        if let Some(table) = Table::headed_by(tokens, line, names) {
            self.table = Some(table);
            self.choice.list();
            return None;
        }
        let row = self
            .table
            .as_ref()
            .map(|table| table.row(tokens, names, &mut self.stacks, &mut self.found));
        let is_plain = match row.unwrap_or(Row::Foreign) {
            Row::Read => true,
            Row::Garbled => {
                self.found.push((0, Item::Garbled));
                false
            }
            Row::Rewritten(mut tokens) => {
                self.read_text(&mut tokens, line, source, true);
                false
            }
            Row::Foreign => self.read_text(tokens, line, source, after_comma),
        };
        let lone_move = match self.found[..] {
            [(_, Item::Move(written, slots))] if is_plain && !self.grid.is_open() => {
                Some((written, slots))
            }
            _ => None,
        };
        self.deliver(source);
        lone_move
    }

    /// Reads what is no table or picture. Says whether other values would be read alike.
    fn read_text(
        &mut self,
        tokens: &mut [Token],
        line: &str,
        source: Source<'_>,
        after_comma: bool,
    ) -> bool {
        let names = &self.checker.names;
        let brackets = tokens.iter().filter(|token| matches!(token.kind, Kind::Open(_))).count();
        let margin = prose::margin(tokens);
        let tokens = &mut tokens[margin.tokens..];
        let lead = prose::lead(tokens, margin, line);
        let is_heading = margin.heading || tokens.last().is_some_and(|t| t.kind == Kind::Colon);
        let has_stacks = self.stacks.extract(tokens, names, &mut self.found);
        let list = list_start(tokens).filter(|_| !after_comma && !has_stacks);
        self.found.extend(list.map(|at| (at, Item::List)));

        let cues = prose::cues(tokens);
        let mut signs = Signs::default();
        self.read_sentences(tokens, line, &mut signs);
        if self.fence == Fence::Program {
            let is_statement = |item: &Item| matches!(item, Item::Move(written, _) if written.shape.style != Style::Tuple);
            let is_listed = list.is_some() || after_comma;
            self.found.retain(|(_, item)| is_listed && !is_statement(item));
        }

        let mut first_at = None;
        for (at, item) in &mut self.found {
            let Item::Move(written, slots) = item else { continue };
            if let (None, Some(Token { kind: Kind::Number(step), start, end, .. })) =
                (first_at, margin.step)
            {
                (written.step, slots.step) = (Some(step), Some((start, end)));
            }
            first_at.get_or_insert(*at);
            written.lead = lead;
            written.shape.numbered = margin.numbered;
            written.shape.heading = is_heading && !has_stacks;
        }
        if let Some(first_at) = first_at {
            let before = tokens.iter().take_while(|token| token.start < first_at).count();
            let cues = prose::cues(&tokens[..before]);
            let introduces = cues.is_notable() || signs.plan;
            if introduces {
                self.choice.prose(cues);
            }
            return !introduces && !signs.delicate && brackets < names.count && !has_stacks;
        }
        if is_gap(tokens) {
            self.found.push((u32::MAX, Item::Gap));
        } else if has_stacks {
            self.after_picture = true;
        } else if tokens.iter().any(|token| token.is_word() || token.is_value()) {
            if !is_heading && !signs.plan && self.fence != Fence::Program && self.found.is_empty() {
                self.choice.suspect(likeness(tokens, margin, signs), lead, source);
            }
            self.choice.prose(crate::check::choice::Cues { plan: signs.plan, ..cues });
        }
        false
    }

    fn read_sentences(&mut self, tokens: &mut [Token], line: &str, signs: &mut Signs) {
        let names = &self.checker.names;
        let stated = self.checker.options.columns.as_ref();
        let headed = self.table.as_ref().and_then(|table| table.columns.as_ref());
        let mut start = 0;
        while start < tokens.len() {
            let ends = |token: &Token| matches!(token.kind, Kind::Stop | Kind::Ellipsis);
            let end = tokens[start..].iter().position(ends).map_or(tokens.len(), |at| start + at);
            let sentence = &mut tokens[start..end];
            let before = self.found.len();
            let explains = sentence.iter().any(|token| token.is(Sense::Means));
            if let Some(row) = bare_row(sentence) {
                let columns = stated.or(headed);
                let rows = Rows { names, columns, style: Style::Row, doubtful: false };
                if signs.first.is_none_or(|first| first.style != Style::Phrase) {
                    rows.read(row, &mut self.found);
                }
            } else if !explains || signs.first.is_none() && leads_with_move(sentence) {
                signs.delicate |= letters::settle(sentence, line, names);
                Sentence::read(sentence, names, stated, &mut self.found, signs);
            }
            let has_moves =
                self.found[before..].iter().any(|(_, item)| matches!(item, Item::Move(..)));
            if kind_at(tokens, end) == Some(Kind::Ellipsis)
                && is_gap_at(tokens, start, end, has_moves)
            {
                self.found.push((tokens[end].start, Item::Gap));
            }
            start = end + 1;
        }
    }

    /// Hands on what was found, in the order of the line.
    fn deliver(&mut self, source: Source<'_>) {
        self.found.sort_by_key(|(at, item)| (*at, !matches!(item, Item::List)));
        for (at, item) in self.found.drain(..) {
            let source = Source { at: at as usize, ..source };
            match item {
                Item::Move(written, _) => {
                    self.stacks.clear();
                    self.choice.push(&written, source);
                }
                Item::Garbled => self.choice.garbled(source),
                Item::Gap => self.choice.gap(source.line),
                Item::List => self.choice.list(),
                Item::Stacks(position) => self.choice.position(position, false, source),
                Item::Word(position) => self.choice.position(Some(position), true, source),
            }
        }
    }
}

/// Where a comment starts, or else the end. `#1` and `## Heading` start none.
fn comment_start(tokens: &[Token]) -> usize {
    let is_comment = |(index, token): (usize, &Token)| {
        let next = tokens.get(index + 1);
        let before = index.checked_sub(1).map(|index| tokens[index].kind);
        match token.kind {
            Kind::Comment => before != Some(Kind::Colon) || token.spaced,
            Kind::Hash => {
                let ends_cell = |next: &Token| {
                    matches!(next.kind, Kind::Pipe | Kind::Comma | Kind::Tab | Kind::Semicolon)
                };
                let is_sign = next.is_some_and(|next| {
                    next.kind == Kind::Hash || ends_cell(next) || !next.spaced && next.is_value()
                });
                !is_sign
                    && !matches!(
                        before,
                        Some(
                            Kind::Hash
                                | Kind::Word(Sense::Disc | Sense::Peg | Sense::Step | Sense::Move)
                        )
                    )
            }
            _ => false,
        }
    };
    tokens.iter().enumerate().position(is_comment).unwrap_or(tokens.len())
}

/// Where brackets open that hold a list, and not one move.
fn list_start(tokens: &[Token]) -> Option<u32> {
    let index = tokens.iter().position(|token| matches!(token.kind, Kind::Open(_)))?;
    let is_assigned = index > 0
        && tokens[index - 1].kind == Kind::Equals
        && tokens[index].kind == Kind::Open(b'[');
    let holds_more = match kind_at(tokens, index + 1) {
        None => tokens[index].kind != Kind::Open(b'{'),
        next => matches!(next, Some(Kind::Open(_))),
    };
    (holds_more || is_assigned && !tokens[..index].iter().any(Token::is_value))
        .then_some(tokens[index].start)
}

/// The values of a sentence that has only values, but for an introduction and a closing remark.
fn bare_row(sentence: &[Token]) -> Option<&[Token]> {
    let remark = sentence.iter().position(|token| token.kind == Kind::Open(b'('));
    let has_words = |at: &usize| {
        *at > 1
            && sentence[*at..].iter().any(Token::is_word)
            && !sentence[*at..].iter().any(|token| token.is_value())
    };
    let body = &sentence[..remark.filter(has_words).unwrap_or(sentence.len())];
    let start = body.iter().rposition(|token| !row::belongs(token)).map_or(0, |at| at + 1);
    let (introduction, values) = body.split_at(start);
    let is_introduced = match introduction.last() {
        None => true,
        Some(last)
            if introduction.len() == 1 && (last.is(Sense::Move) || last.is(Sense::Answer)) =>
        {
            true
        }
        Some(last) => {
            let is_key = matches!(last.kind, Kind::Word(sense) if !matches!(sense, Sense::Other | Sense::Unit | Sense::Answer | Sense::Is | Sense::Move | Sense::Retry));
            let has_colon =
                last.kind == Kind::Equals || values.first().is_some_and(|t| t.kind == Kind::Colon);
            has_colon
                && !is_key
                && !introduction.iter().any(|t| t.is_value() || matches!(t.kind, Kind::Open(_)))
        }
    };
    is_introduced.then_some(values)
}

/// Whether a sentence makes its move before it explains anything.
fn leads_with_move(sentence: &[Token]) -> bool {
    let before = sentence.iter().take_while(|token| !token.is(Sense::Means));
    sentence.first().is_some_and(|first| first.is(Sense::Move))
        && before.filter(|t| t.is_value()).count() >= 3
}

/// Whether the ellipsis at `end` stands for moves, and does not just trail off a sentence.
fn is_gap_at(tokens: &[Token], start: usize, end: usize, has_moves: bool) -> bool {
    let sentence = &tokens[start..end];
    let is_listed =
        matches!(sentence.last().map(|token| token.kind), Some(Kind::Comma | Kind::Close));
    let is_set_apart =
        tokens[end].spaced && end + 1 < tokens.len() && !tokens[end + 1].is(Sense::Other);
    let has_words = sentence.iter().any(Token::is_word);
    has_moves && (is_listed || is_set_apart || !has_words)
        || start > 0 && !has_words && !sentence.iter().any(Token::is_value)
        || start == 0
            && !has_words
            && end + 1 < tokens.len()
            && !sentence.iter().any(Token::is_value)
}

/// Whether a line without moves stands for moves that were left out.
fn is_gap(tokens: &[Token]) -> bool {
    let first = tokens.iter().find(|token| token.is_word() || token.kind == Kind::Ellipsis);
    let is_bracketed =
        matches!(kind_at(tokens, 0), Some(Kind::Open(_) | Kind::Comment | Kind::Hash));
    let says_so = tokens.windows(3).any(|words| {
        words[0].is(Sense::And) && words[1].is(Sense::Since) && words[2].is(Sense::On)
    });
    let has = |kind| tokens.iter().any(|token| token.kind == kind);
    first.is_some_and(|first| first.kind == Kind::Ellipsis)
        || is_bracketed && has(Kind::Ellipsis) && has(Kind::Word(Sense::Unit))
        || (says_so || has(Kind::Word(Sense::Omitted)))
            && tokens.len() <= 12
            && !has(Kind::Word(Sense::Not))
}

fn likeness(tokens: &[Token], margin: Margin, signs: Signs) -> Likeness {
    let has = |sense| tokens.iter().any(|token| token.is(sense));
    let has_arrow = tokens.iter().any(|token| token.kind == Kind::Arrow);
    let is_talk = has(Sense::Is)
        || has(Sense::Since)
        || has(Sense::Not)
        || has(Sense::Discs)
        || has(Sense::Means);
    let values = tokens.iter().filter(|token| token.is_value()).count();
    let has_words = tokens.iter().any(Token::is_word);
    match () {
        () if is_talk => Likeness::None,
        () if (signs.partial || has_arrow && values > 0) && tokens.len() <= 16 => Likeness::Partial,
        () if has(Sense::Move) && has(Sense::Disc) => Likeness::Begun,
        () if !has_words && (values > 1 || margin.numbered) => Likeness::Begun,
        () => Likeness::Faint,
    }
}
