//! Reads one line, given what the lines before it left open.

use super::form::{
    bare_row, comment_start, has_garbled_disc, is_gap, is_gap_at, leads_with_move, likeness,
    list_start,
};
use super::found::{Found, Item, Slots};
use super::lexer::{Kind, Tag, Token, kind_at, lex};
use super::lexicon::Sense;
use super::row::Rows;
use super::sentence::{Sentence, Signs, letters};
use super::stacks::{Grid, Stacks};
use super::table::{Row, Table};
use super::{prose, words};
use crate::check::Checker;
use crate::check::choice::{Choice, Cues};
use crate::check::written::{Source, Style, Written};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Fence {
    Outside,
    Inside,
    /// Inside one that holds a program.
    Program,
}

/// What a line that is one move leaves open for the next.
#[derive(Debug, Clone, Copy)]
pub(super) struct Context {
    is_json: bool,
    after_comma: bool,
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
            tokens: Vec::new(),
            found: Vec::new(),
        }
    }

    pub(super) fn context(&self) -> Context {
        Context { is_json: self.is_json, after_comma: self.after_comma }
    }

    pub(super) fn resume(&mut self, context: Context) {
        Context { is_json: self.is_json, after_comma: self.after_comma } = context;
    }

    /// Reads a line. If it holds one move, and any line like it would too, gives that move.
    pub(super) fn read(&mut self, line: &str, number: u64) -> Option<(Written, Slots)> {
        if self.thinking && !line.contains(['<', '[']) {
            return None;
        }
        let mut tokens = std::mem::take(&mut self.tokens);
        tokens.reserve(32usize.saturating_sub(tokens.len()));
        lex(line, &self.checker.names, &mut tokens);
        let fences = match line.contains('`') {
            true => line.matches("```").count(),
            false => usize::from(line.starts_with("~~~")),
        };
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
                // Thinking often speaks of the answer's tags, but seldom starts a line with one.
                self.thinking &=
                    tag != Tag::Answer || !line.trim_start().starts_with('<') || !part.is_empty();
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

        if words::is_drawn(line) {
            self.after_picture = true;
            return None;
        }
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
        let opening = list_start(tokens);
        let list = opening.filter(|_| !after_comma && !has_stacks);
        self.found.extend(list.map(|at| (at, Item::List)));

        let mut signs = Signs::default();
        self.read_sentences(tokens, line, &mut signs);
        if self.choice.names_discs() && has_garbled_disc(tokens) {
            self.found.retain(|(_, item)| !matches!(item, Item::Move(..)));
            signs.plan = false;
        }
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
            let is_titled = self.found.len() > 1
                && tokens[..before].iter().any(Token::is_word)
                && tokens[..before].last().is_some_and(|last| last.kind == Kind::Colon);
            let introduces = cues.is_notable() || signs.plan || is_titled;
            if introduces {
                self.choice.prose(cues);
            }
            let needs_context = introduces
                || opening.is_some()
                || self.fence == Fence::Program && !self.after_comma;
            return !needs_context && !signs.delicate && brackets < names.count && !has_stacks;
        }
        if is_gap(tokens) {
            self.found.push((u32::MAX, Item::Gap));
        } else if has_stacks {
            self.after_picture = true;
        } else if tokens.iter().any(|token| token.is_word() || token.is_value()) {
            if !is_heading && !signs.plan && self.fence != Fence::Program && self.found.is_empty() {
                self.choice.suspect(likeness(tokens, margin, signs), lead, source);
            }
            self.choice.prose(Cues { plan: signs.plan, ..prose::cues(tokens) });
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
