//! The text of `--template`, `--header` and `--footer`.

use std::io::Write;

use anyhow::Result;
use hanoi::{Disc, Language, Move};
pub use hanoi_puzzle::template::{Field, Template};

use crate::report::refusal;

/// Reads the value of `flag`, which may use the `known` fields, and ends it with a line break.
pub fn parse(text: &str, flag: &str, known: &[Field]) -> Result<Template> {
    Template::parse(text, known).map_err(|error| {
        refusal(
            format!("{} in {flag} '{}'", error.what, error.marked),
            format!("{flag} fills {}; write {{{{ and }}}} for braces", error.known),
        )
    })
}

/// The language's line for a move. As a template it costs no more to write than English.
pub fn move_line(language: Language) -> Template {
    // No sentence has these characters, while one may have braces.
    let values = [("disc", &'\u{1}' as _), ("from", &'\u{2}' as _), ("to", &'\u{3}' as _)];
    let mut template = Template::default();
    for character in language.say("move-line", &values).chars().chain(['\n']) {
        let field = match character {
            '\u{1}' => Field::Disc,
            '\u{2}' => Field::From,
            '\u{3}' => Field::To,
            _ => {
                template.tail.push(character);
                continue;
            }
        };
        template.fields.push((std::mem::take(&mut template.tail), field));
    }
    template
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
