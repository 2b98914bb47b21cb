//! The exact form of an answer.

use hanoi_puzzle::template::{Field, Template, TemplateError};

const DEFAULT_LINE: &str = "Move disc {disc} from {from} to {to}";

/// The lines that an answer must consist of: a header, a template for each move, and a footer.
///
/// A template fills `{step}`, `{disc}`, `{from}`, `{to}` and `{position}`, and the other two fill
/// `{count}`. Only runs of spaces, blank lines and line ends are free.
///
/// ```
/// use hanoi::check::{Checker, Form, Options, Status};
///
/// let form = Form::new(Some("{from} {to}"), Some("{count}"), None)?;
/// let checker = Checker::new(&hanoi::Puzzle::classic(1)?, &hanoi::Limits::new());
/// let checker = checker.options(Options::new().form(form));
/// assert_eq!(checker.check("1\nA C").status, Status::Optimal);
/// assert_eq!(checker.check("1\nA -> C").status, Status::Illegal);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Form {
    pub(super) header: Vec<Pattern>,
    pub(super) step: Vec<Pattern>,
    pub(super) footer: Vec<Pattern>,
}

/// One line that is not blank.
pub(super) type Pattern = Vec<Part>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Part {
    /// With one space for each run of them.
    Text(String),
    Field(Field),
}

/// A template, header or footer that cannot be used. The message marks the place with `▸`.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FormError(String);

impl Form {
    /// The template that tasks ask for.
    pub const STRICT: &str = "Move disc {disc} from peg {from} to peg {to}";

    /// Without a template, a move reads `Move disc {disc} from {from} to {to}`.
    pub fn new(
        template: Option<&str>,
        header: Option<&str>,
        footer: Option<&str>,
    ) -> Result<Self, FormError> {
        let read = |text: &str, name: &str, known| {
            Template::parse(text, known).map_err(|TemplateError { what, marked, known }| {
                FormError(format!(
                    "{what} in the {name} '{marked}'; it fills {known}, and {{{{ and }}}} are braces"
                ))
            })
        };
        let step = read(template.unwrap_or(DEFAULT_LINE), "template", Field::OF_LINE)?;
        let has = |field| step.count_of(field) > 0;
        if !(has(Field::Position) || has(Field::To) && (has(Field::From) || has(Field::Disc))) {
            let needs = "{to} with {from} or {disc}, or else {position}";
            return Err(FormError(format!("the template states no move: it needs {needs}")));
        }
        let header = read(header.unwrap_or_default(), "header", Field::OF_FRAME)?;
        let footer = read(footer.unwrap_or_default(), "footer", Field::OF_FRAME)?;
        Ok(Self { header: patterns(&header), step: patterns(&step), footer: patterns(&footer) })
    }

    pub(super) fn strict() -> Self {
        let step = Template::parse(Self::STRICT, Field::OF_LINE).unwrap_or_default();
        Self { header: Vec::new(), step: patterns(&step), footer: Vec::new() }
    }
}

fn patterns(template: &Template) -> Vec<Pattern> {
    let (mut lines, mut line, mut is_spaced) = (Vec::new(), Pattern::new(), false);
    let push = |line: &mut Pattern, c: char| match line.last_mut() {
        Some(Part::Text(text)) => text.push(c),
        _ => line.push(Part::Text(c.into())),
    };
    let fields = template.fields.iter().map(|(before, field)| (before, Some(*field)));
    for (text, field) in fields.chain([(&template.tail, None)]) {
        for next in text.chars().map(Ok).chain(field.map(Err)) {
            if matches!(next, Ok('\n' | '\r')) {
                lines.extend(Some(std::mem::take(&mut line)).filter(|line| !line.is_empty()));
            }
            if next.is_ok_and(char::is_whitespace) {
                is_spaced = !line.is_empty();
                continue;
            }
            if std::mem::take(&mut is_spaced) {
                push(&mut line, ' ');
            }
            match next {
                Ok(c) => push(&mut line, c),
                Err(field) => line.push(Part::Field(field)),
            }
        }
    }
    lines
}
