//! The text of `--template`, `--header` and `--footer`.

use std::io::Write;

use anyhow::Result;
use hanoi::{Disc, Move, quoted};

use crate::report::refusal;

/// A name in braces.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Step,
    Disc,
    From,
    To,
    Position,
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
#[derive(Debug, Default)]
pub struct Template {
    /// Each field with the text before it.
    fields: Vec<(String, Field)>,
    tail: String,
}

impl Template {
    /// Reads the value of `flag`, which may use the `known` fields, and ends it with a line break.
    pub fn parse(text: &str, flag: &str, known: &[Field]) -> Result<Self> {
        let mut template = Self::unterminated(text, flag, known)?;
        template.tail.push('\n');
        Ok(template)
    }

    /// Like [`Template::parse`], without the line break.
    pub fn unterminated(text: &str, flag: &str, known: &[Field]) -> Result<Self> {
        const ESCAPES: [(&str, char); 5] =
            [("{{", '{'), ("}}", '}'), (r"\n", '\n'), (r"\t", '\t'), (r"\\", '\\')];
        let fault = |what: String| {
            let names: Vec<String> = known.iter().map(|it| format!("{{{}}}", it.name())).collect();
            refusal(
                format!("{what} in {flag} {}", quoted(text)),
                format!("{flag} fills {}; write {{{{ and }}}} for braces", names.join(", ")),
            )
        };
        let mut template = Self::default();
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            if let Some((escape, meaning)) = ESCAPES.iter().find(|(it, _)| rest.starts_with(it)) {
                template.tail.push(*meaning);
                rest = &rest[escape.len()..];
            } else if first == '{' {
                let braced = rest[1..].split_once('}');
                let (name, after) = braced.ok_or_else(|| fault("a { is never closed".into()))?;
                let spelled = if name == "disk" { "disc" } else { name };
                let field = known.iter().find(|field| field.name() == spelled);
                let field = field.ok_or_else(|| fault(format!("there is no field {{{name}}}")))?;
                template.fields.push((std::mem::take(&mut template.tail), *field));
                rest = after;
            } else if first == '}' {
                return Err(fault("a } closes nothing".into()));
            } else {
                template.tail.push(first);
                rest = &rest[first.len_utf8()..];
            }
        }
        Ok(template)
    }

    /// How often the template uses `field`.
    pub fn count_of(&self, field: Field) -> usize {
        self.fields.iter().filter(|(_, used)| *used == field).count()
    }

    /// Appends the text, and has `fill` append each field.
    pub fn render(&self, text: &mut Vec<u8>, mut fill: impl FnMut(Field, &mut Vec<u8>)) {
        for (before, field) in &self.fields {
            text.extend_from_slice(before.as_bytes());
            fill(*field, text);
        }
        text.extend_from_slice(self.tail.as_bytes());
    }
}

/// A template for the moves of one puzzle.
pub struct Line<'a> {
    pub template: &'a Template,
    /// What to write for each peg.
    pub pegs: Vec<String>,
    pub discs: Disc,
}

impl Line<'_> {
    /// Appends the line of one move, and has `fill` append the fields that the move cannot tell.
    pub fn render(
        &self,
        step: Move,
        text: &mut Vec<u8>,
        mut fill: impl FnMut(Field, &mut Vec<u8>),
    ) {
        self.template.render(text, |field, text| match field {
            Field::Disc => drop(write!(text, "{}", step.disc)),
            Field::From => text.extend_from_slice(self.pegs[step.from.index()].as_bytes()),
            Field::To => text.extend_from_slice(self.pegs[step.to.index()].as_bytes()),
            other => fill(other, text),
        });
    }

    /// The most bytes that a line has, steps and positions aside; at least 1.
    pub fn most_bytes(&self) -> usize {
        let longest_peg = self.pegs.iter().map(String::len).max().unwrap_or(0);
        let mut text = Vec::new();
        self.template.render(&mut text, |field, text| match field {
            Field::Disc => drop(write!(text, "{}", self.discs)),
            Field::From | Field::To => text.resize(text.len() + longest_peg, b' '),
            _ => {}
        });
        text.len().max(1)
    }
}
