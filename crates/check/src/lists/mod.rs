//! Finds moves and positions in lines of text, by the shape that they repeat.
//!
//! A line goes through the `lexer`. `table`, `boards` and `records` take what a header explains or
//! what spans several lines, `cues` and `links` add what known words say, and `split` cuts the rest
//! into units. Those wait in the `window` until their `shape` is learnt from the others with their
//! skeleton. A `template` then matches further lines of that shape as bytes.

mod boards;
mod claims;
mod cues;
mod discs;
pub(super) mod habits;
mod lexer;
mod lexicon;
mod links;
mod names;
mod naming;
mod openings;
mod prompt;
mod records;
mod remarks;
mod roles;
mod rows;
mod shape;
mod split;
mod stacks;
mod table;
mod template;
mod tidy;
mod token;
mod unit;
mod window;

use std::ops::Range;

use self::boards::{Boards, Out};
use self::habits::Habits;
pub(super) use self::names::Names;
use self::records::Records;
use self::split::split;
use self::table::Table;
pub(super) use self::template::{Skimmed, Template};
use self::token::Sense;
use self::unit::{Item, Lexed, Traits};
use self::window::Window;
use super::decode::Line;
use super::options::Options;
use super::written::{Drawn, Event, Remark, Signs};

/// The most moves that can wait in the later blocks of a table.
const MAX_DEFERRED: usize = 4096;

#[derive(Debug)]
pub(super) struct Lists<'a> {
    names: &'a Names,
    table: Option<Table>,
    /// The moves of a table's later blocks of columns, which follow all of the first.
    deferred: Vec<(usize, Item)>,
    boards: Boards,
    records: Records,
    window: Window<'a>,
    /// What the current line has given.
    items: Vec<Item>,
    /// The number of the last line, if it was whole and gave one unit.
    plain_line: Option<u64>,
    /// Whether no line has come yet, and the fast path is on.
    is_opening: bool,
}

impl<'a> Lists<'a> {
    pub(super) fn new(names: &'a Names, options: &'a Options, is_in_tags: bool) -> Self {
        let (deferred, boards, records, items) = Default::default();
        // Whoever is asked for tags uses the numbers that the puzzle gives its pegs.
        let window = Window::new(names, options, !(is_in_tags && names.are_numbers));
        Self {
            names,
            table: None,
            deferred,
            boards,
            records,
            window,
            items,
            plain_line: None,
            is_opening: !options.is_slow,
        }
    }

    pub(super) fn text(&mut self, line: &Line, bytes: Range<usize>, emit: &mut dyn FnMut(Event)) {
        let is_whole = line.is_whole && bytes.len() == line.text.len();
        let (was_holding, is_opening) =
            (self.is_holding(), std::mem::take(&mut self.is_opening) && is_whole);
        let recalled = is_opening.then(|| self.names.openings.recall(line)).flatten();
        let is_new = recalled.is_none();
        match recalled {
            Some(unit) => self.items.push(Item::Unit(unit)),
            None => self.read(Lexed::new(
                line,
                lexer::lex(&line.text, bytes.clone(), self.names),
                is_heading(&line.text[bytes]),
            )),
        }
        self.plain_line = None;
        if let [Item::Unit(unit)] = &self.items[..]
            && unit.source.line == line.number
            && is_whole
            && !was_holding
        {
            self.plain_line = Some(line.number);
            if is_opening && is_new && unit.link.is_some() && self.records.is_idle() {
                self.names.openings.remember(unit);
            }
        }
        self.items.drain(..).for_each(|item| self.window.push(item, emit));
    }

    /// Something that is not read, such as code or thinking, interrupts the text here.
    pub(super) fn interrupt(&mut self, line: u64, emit: &mut dyn FnMut(Event)) {
        self.release();
        self.items.push(Item::Event(Event::Remark(Remark {
            words: Some(0),
            line,
            ..Remark::default()
        })));
        self.items.drain(..).for_each(|item| self.window.push(item, emit));
    }

    pub(super) fn finish(&mut self, emit: &mut dyn FnMut(Event)) {
        self.release();
        self.end_table();
        self.items.drain(..).for_each(|item| self.window.push(item, emit));
        self.window.flush(emit);
    }

    pub(super) fn into_habits(mut self) -> Habits {
        self.finish(&mut drop);
        self.window.into_habits()
    }

    /// Whether the last line was one move of a settled shape, with nothing waiting before it.
    pub(super) fn is_steady(&self) -> bool {
        let is_last =
            |last: &window::Last| last.is_lasting && Some(last.unit.source.line) == self.plain_line;
        self.window.is_empty()
            && !self.is_holding()
            && self.window.last.as_ref().is_some_and(is_last)
    }

    /// The template has read the lines up to this one.
    pub(super) fn skimmed_to(&mut self, line: u64) {
        if let Some(last) = &mut self.window.last {
            (last.unit.source.line, self.plain_line) = (line, Some(line));
        }
    }

    pub(super) fn template(&self, line_break: &[u8]) -> Option<Template> {
        let last = self.window.last.as_ref()?;
        Template::learn(&last.unit, &last.shape, self.names, line_break)
    }

    fn is_holding(&self) -> bool {
        self.boards.is_holding() || self.records.is_holding() || !self.deferred.is_empty()
    }

    fn read(&mut self, mut lexed: Lexed) {
        let remark = Remark { line: lexed.line.number, ..Remark::default() };
        if lexed.tokens.is_empty() {
            // A blank line inside a board or a record is part of it.
            let is_free = !self.boards.is_holding() && !self.records.is_holding();
            return self.items.extend(is_free.then_some(Item::Event(Event::Remark(remark))));
        }
        if let Some(table) = Table::with_header(&lexed.tokens) {
            self.release();
            self.end_table();
            self.table = Some(table);
            let header =
                Remark { signs: Signs::HEADER, words: token::wording(&lexed.tokens), ..remark };
            return self.items.push(Item::Event(Event::Remark(header)));
        }
        if let Some(row) = self.table.as_ref().and_then(|table| table.row(&lexed, self.names)) {
            self.release();
            return self.add_row(lexed, row);
        }
        if self
            .table
            .as_ref()
            .is_some_and(|table| !table.survives(&lexed.tokens) || !self.deferred.is_empty())
        {
            self.end_table();
        }
        let last = self.window.last.as_ref().filter(|last| last.is_lasting);
        if last.is_some_and(|last| last.unit.outline == lexed.outline && last.distance == 0) {
            // In the midst of a list, `1 0 2` is one more move, and not the top of a grid.
            self.release();
            cues::mark(&mut lexed.tokens, self.names);
            return split(&lexed, Traits::default(), &mut self.items);
        }
        let mut out = Vec::new();
        self.boards.offer(lexed, self.names, &mut out);
        self.pass_on(out);
    }

    fn add_row(&mut self, mut lexed: Lexed, row: table::Row) {
        let source = lexed.source(&lexed.tokens);
        for (block, tokens) in row.moves.into_iter().enumerate() {
            (lexed.tokens, lexed.is_heading) = (tokens, false);
            cues::mark(&mut lexed.tokens, self.names);
            let has_hole =
                lexed.tokens.last().is_some_and(|it| it.sense == Sense::To && it.is_word());
            let mut items = Vec::new();
            split(&lexed, Traits::default(), &mut items);
            items.into_iter().for_each(|item| match item {
                Item::Unit(unit) if has_hole => {
                    self.items.push(Item::Event(Event::Garbled(unit.source)))
                }
                item if block > 0 && self.deferred.len() < MAX_DEFERRED => {
                    self.deferred.push((block, item))
                }
                item => self.items.push(item),
            });
        }
        let drawn = row.position.map(|position| Drawn { position, is_goal: false, source });
        self.items.extend(drawn.map(|drawn| Item::Event(Event::Position(drawn))));
        // Blocks that are numbered across, and not down, need not wait.
        let step = |item: &Item| match item {
            Item::Unit(unit) => unit.tokens.get(1).and_then(token::Token::number),
            Item::Event(_) => None,
        };
        let steps =
            self.items.first().and_then(step).zip(self.deferred.first().and_then(|it| step(&it.1)));
        if steps.is_some_and(|(first, second)| second.wrapping_sub(first) == 1) {
            self.items.extend(self.deferred.drain(..).map(|(_, item)| item));
        }
    }

    fn end_table(&mut self) {
        self.table = None;
        self.deferred.sort_by_key(|&(block, _)| block);
        self.items.extend(self.deferred.drain(..).map(|(_, item)| item));
    }

    fn pass_on(&mut self, out: Vec<Out>) {
        for out in out {
            match out {
                Out::Line(mut lexed) => {
                    cues::mark(&mut lexed.tokens, self.names);
                    self.records.offer(lexed, self.names, &mut self.items);
                }
                Out::Event(event) => {
                    self.records.release(self.names, &mut self.items);
                    self.items.push(Item::Event(event));
                }
            }
        }
    }

    fn release(&mut self) {
        let mut out = Vec::new();
        self.boards.release(&mut out);
        self.pass_on(out);
        self.records.release(self.names, &mut self.items);
    }
}

/// A heading of Markdown or a comment, a line all in bold, or one that ends in a colon.
fn is_heading(text: &str) -> bool {
    let text = text.trim();
    let unnumbered = text.trim_start_matches(|c: char| c.is_ascii_digit() || ".-) ".contains(c));
    let is_bold = unnumbered
        .strip_prefix("**")
        .and_then(|it| it.find("**"))
        .is_some_and(|end| end + 5 >= unnumbered.len());
    let is_marked = text.strip_prefix('#').is_some_and(|rest| rest.starts_with([' ', '#']))
        || text.starts_with("//");
    is_marked || is_bold || text.trim_end_matches('*').ends_with([':', '：'])
}
