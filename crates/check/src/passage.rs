//! Reads one passage of a text, such as its thinking or its answer: by its lists and the choice among them, or else exactly.

use std::ops::Range;

use super::attempt::Attempt;
use super::choice::{Choice, Outcome};
use super::context::Context;
use super::decode::Line;
use super::exact::Exact;
use super::form::Form;
use super::lists::{Lists, Names, Template};

#[derive(Debug)]
pub(super) enum Passage<'a> {
    Tolerant(Box<Tolerant<'a>>),
    Exact(Box<Exact<'a>>),
}

impl<'a> Passage<'a> {
    pub(super) fn tolerant(context: &'a Context, names: &'a Names, is_in_tags: bool) -> Self {
        let (lists, choice) =
            (Lists::new(names, &context.options, is_in_tags), Choice::new(context));
        let is_slow = context.options.is_slow;
        Self::Tolerant(Box::new(Tolerant { lists, choice, template: None, misses: 0, is_slow }))
    }

    pub(super) fn text(&mut self, line: &Line, bytes: Range<usize>) {
        match self {
            Self::Tolerant(passage) => {
                passage.lists.text(line, bytes, &mut |event| passage.choice.take(event))
            }
            Self::Exact(passage) => passage.text(line, bytes),
        }
    }

    pub(super) fn exact(context: &'a Context, form: &'a Form) -> Self {
        Self::Exact(Box::new(Exact::new(context, form)))
    }

    /// Code stands on this line.
    pub(super) fn interrupt(&mut self, line: u64) {
        if let Self::Tolerant(passage) = self {
            passage.lists.interrupt(line, &mut |event| passage.choice.take(event));
        }
    }

    /// Takes the whole lines at the start of `text` that need only the fast path.
    pub(super) fn skim<'t>(&mut self, text: &'t [u8], number: &mut u64) -> &'t [u8] {
        match self {
            Self::Tolerant(passage) => passage.skim(text, number),
            Self::Exact(_) => text,
        }
    }

    /// The lists that have ended since this was last asked, if they are traced.
    pub(super) fn take_ended(&mut self) -> Vec<Attempt<'a>> {
        match self {
            Self::Tolerant(passage) => std::mem::take(&mut passage.choice.ended),
            Self::Exact(_) => Vec::new(),
        }
    }

    pub(super) fn finish(&mut self) -> Outcome<'a> {
        match self {
            Self::Tolerant(passage) => {
                passage.lists.finish(&mut |event| passage.choice.take(event));
                passage.choice.finish()
            }
            Self::Exact(passage) => {
                let chosen = passage
                    .finish()
                    .map_err(Some)
                    .and_then(|it| if it.length > 0 { Ok(it) } else { Err(None) });
                Outcome { lists: chosen.is_ok().into(), chosen, notes: Vec::new() }
            }
        }
    }
}

#[derive(Debug)]
pub(super) struct Tolerant<'a> {
    lists: Lists<'a>,
    choice: Choice<'a>,
    template: Option<Template>,
    /// How many lines in a row no template has matched.
    misses: u32,
    is_slow: bool,
}

impl Tolerant<'_> {
    fn skim<'t>(&mut self, text: &'t [u8], number: &mut u64) -> &'t [u8] {
        if self.is_slow || !self.lists.is_steady() || !self.choice.is_steady() {
            return text;
        }
        let first = *number;
        let mut rest = self.template.as_ref().map_or(text, |it| self.choice.skim(it, text, number));
        // Learning a template takes time, so where lines keep differing it is tried less and less.
        if *number == first && (self.misses < 4 || self.misses.is_power_of_two()) {
            let end = memchr::memchr(b'\n', &text[..text.len().min(512)]);
            let is_crlf = end.is_some_and(|end| text[..end].ends_with(b"\r"));
            self.template = self.lists.template(if is_crlf { b"\r\n" } else { b"\n" });
            rest = self.template.as_ref().map_or(text, |it| self.choice.skim(it, text, number));
        }
        self.misses = if *number == first { self.misses.wrapping_add(1) } else { 0 };
        self.lists.skimmed_to(*number - 1);
        rest
    }
}
