//! A prompt in the user's own words.

use super::{Task, prompt};
use hanoi_puzzle::PuzzleSpec;
use hanoi_puzzle::template::{Template, TemplateError};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Field {
    Discs,
    Pegs,
    PegNames,
    Start,
    Goal,
    StartStacks,
    GoalStacks,
    Rules,
    AnswerForm,
}

const FIELDS: [(&str, Field); 9] = [
    ("discs", Field::Discs),
    ("pegs", Field::Pegs),
    ("peg_names", Field::PegNames),
    ("start", Field::Start),
    ("goal", Field::Goal),
    ("start_stacks", Field::StartStacks),
    ("goal_stacks", Field::GoalStacks),
    ("rules", Field::Rules),
    ("answer_form", Field::AnswerForm),
];

/// The text of a prompt, with fields in braces that each task fills.
///
/// ```
/// use hanoi::tasks::{Generator, Wording};
///
/// let spec = hanoi::PuzzleSpec::new().discs(2).from("A").to("C");
/// let wording = Wording::new("Get from {start_stacks} to {goal_stacks}.", &spec)?;
/// let task = &Generator::new(&spec)?.generate(1, &hanoi::Limits::new())?[0];
/// assert_eq!(wording.prompt(task), "Get from [[2,1],[],[]] to [[],[],[2,1]].");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Wording(Template<Field>);

/// A prompt that cannot be used. The message marks the place of a fault with `▸`.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct WordingError(String);

impl Wording {
    /// The wording for the tasks of `spec`. It must state whatever differs among them, or else a
    /// model would be graded on a puzzle that it was never told.
    pub fn new(text: &str, spec: &PuzzleSpec) -> Result<Self, WordingError> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let template = Template::parse_file(text.trim_end(), &FIELDS);
        let template = template.map_err(|TemplateError { what, marked, known }| {
            WordingError(format!(
                "{what} in the prompt at '{marked}'; it fills {known}, and {{{{ and }}}} are braces"
            ))
        })?;
        let has = |fields: [Field; 2]| fields.iter().any(|&field| template.count_of(field) > 0);
        let (has_start, has_goal) =
            (has([Field::Start, Field::StartStacks]), has([Field::Goal, Field::GoalStacks]));
        let is_range = spec.discs.as_ref().is_some_and(|discs| discs.contains(".."));
        let lacking = match () {
            () if spec.from.is_none() && !has_start => {
                "start, so it needs {start} or {start_stacks}"
            }
            () if spec.to.is_none() && !has_goal => "goal, so it needs {goal} or {goal_stacks}",
            () if is_range && !has_start && !has_goal && template.count_of(Field::Discs) == 0 => {
                "number of discs, so it needs {discs}"
            }
            () if text.trim().is_empty() => return Err(WordingError("the prompt is empty".into())),
            () => return Ok(Self(template)),
        };
        Err(WordingError(format!("the prompt must give each task's own {lacking}")))
    }

    /// The prompt for one task.
    pub fn prompt(&self, task: &Task) -> String {
        let (puzzle, pegs, mut text) = (&*task.like, task.like.pegs(), Vec::new());
        self.0.render(&mut text, |field, text| {
            let value = match field {
                Field::Discs => puzzle.discs().to_string(),
                Field::Pegs => pegs.count().to_string(),
                Field::PegNames => pegs.names().join(", "),
                Field::Start => prompt::stacks(puzzle, &task.start),
                Field::StartStacks => pegs.stacks(&task.start),
                Field::GoalStacks if !puzzle.takes_any_tower() => pegs.stacks(&task.goal),
                Field::Goal | Field::GoalStacks => prompt::aim_at(puzzle, &task.start, &task.goal),
                Field::Rules => prompt::rules(puzzle),
                Field::AnswerForm => prompt::ANSWER_FORM.into(),
            };
            text.extend_from_slice(value.trim_end().as_bytes());
        });
        String::from_utf8_lossy(&text).into_owned()
    }
}
