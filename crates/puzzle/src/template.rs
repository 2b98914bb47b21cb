//! The language of templates, in which moves are both written and read.

use crate::quote::printable;

const ESCAPES: [(&str, char); 5] =
    [("{{", '{'), ("}}", '}'), (r"\n", '\n'), (r"\t", '\t'), (r"\\", '\\')];
/// A message shows this many characters on either side of a fault.
const CONTEXT: usize = 30;

/// A name in braces.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    /// The move's number, from 1.
    Step,
    /// The disc that moves.
    Disc,
    /// The peg that it leaves.
    From,
    /// The peg that it lands on.
    To,
    /// The position after the move, as a word.
    Position,
    /// The number of moves.
    Count,
}

impl Field {
    /// What a move's line can fill.
    pub const OF_LINE: &[Self] = &[Self::Step, Self::Disc, Self::From, Self::To, Self::Position];
    /// What a header or footer can fill.
    pub const OF_FRAME: &[Self] = &[Self::Count];

    fn name(self) -> &'static str {
        match self {
            Self::Step => "step",
            Self::Disc => "disc",
            Self::From => "from",
            Self::To => "to",
            Self::Position => "position",
            Self::Count => "count",
        }
    }
}

/// Text with fields to fill.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Template<F = Field> {
    /// Each field with the text before it.
    pub fields: Vec<(String, F)>,
    /// The text after the last field.
    pub tail: String,
}

/// Text that is no template.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TemplateError {
    /// What is wrong.
    pub what: String,
    /// The text, with `▸` before the fault.
    pub marked: String,
    /// The fields that there are.
    pub known: String,
}

impl<F> Default for Template<F> {
    fn default() -> Self {
        Self { fields: Vec::new(), tail: String::new() }
    }
}

impl Template {
    /// Reads `text`, which may use the `known` fields, and ends it with a line break.
    pub fn parse(text: &str, known: &[Field]) -> Result<Self, TemplateError> {
        let known = Vec::from_iter(known.iter().map(|&field| (field.name(), field)));
        let mut template = Self::read(text, &known, &ESCAPES)?;
        template.tail.push('\n');
        Ok(template)
    }
}

impl<F: Copy + PartialEq> Template<F> {
    /// Reads the text of a file, where a backslash is only itself. `known` names the fields.
    pub fn parse_file(text: &str, known: &[(&str, F)]) -> Result<Self, TemplateError> {
        Self::read(text, known, &ESCAPES[..2])
    }

    fn read(
        text: &str,
        known: &[(&str, F)],
        escapes: &[(&str, char)],
    ) -> Result<Self, TemplateError> {
        let mut template = Self::default();
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            let fault = |what: &str| TemplateError::new(what, text, rest, known);
            if let Some((escape, meaning)) = escapes.iter().find(|(it, _)| rest.starts_with(it)) {
                template.tail.push(*meaning);
                rest = &rest[escape.len()..];
            } else if first == '{' {
                let braced = rest[1..].split_once('}').filter(|(name, _)| !name.contains('{'));
                let (name, after) = braced.ok_or_else(|| fault("a { is never closed"))?;
                let spelled = name.replace("disk", "disc");
                let field = known.iter().find(|field| field.0 == spelled);
                let field = field.ok_or_else(|| fault(&format!("there is no field {{{name}}}")))?;
                template.fields.push((std::mem::take(&mut template.tail), field.1));
                rest = after;
            } else if first == '}' {
                return Err(fault("a } closes nothing"));
            } else {
                template.tail.push(first);
                rest = &rest[first.len_utf8()..];
            }
        }
        Ok(template)
    }

    /// How often the template uses `field`.
    pub fn count_of(&self, field: F) -> usize {
        self.fields.iter().filter(|(_, used)| *used == field).count()
    }

    /// Appends the text, and has `fill` append each field.
    pub fn render(&self, text: &mut Vec<u8>, mut fill: impl FnMut(F, &mut Vec<u8>)) {
        for (before, field) in &self.fields {
            text.extend_from_slice(before.as_bytes());
            fill(*field, text);
        }
        text.extend_from_slice(self.tail.as_bytes());
    }
}

impl TemplateError {
    fn new<F>(what: &str, text: &str, rest: &str, known: &[(&str, F)]) -> Self {
        let before = &text[..text.len() - rest.len()];
        let start = before.char_indices().rev().nth(CONTEXT - 1).map_or(0, |(at, _)| at);
        let end = rest.char_indices().nth(CONTEXT).map_or(rest.len(), |(at, _)| at);
        let dots = |is_cut: bool| if is_cut { "…" } else { "" };
        let marked = [dots(start > 0), &before[start..], "▸", &rest[..end], dots(end < rest.len())];
        let names: Vec<String> = known.iter().map(|field| format!("{{{}}}", field.0)).collect();
        Self { what: printable(what), marked: printable(&marked.concat()), known: names.join(", ") }
    }
}
