//! One record, read from its text.

use std::borrow::Cow;

use super::tasks::Tasks;
use crate::json::{Document, Json, Object};
use crate::records::Fields;
use crate::records::LOST_ZEROS;
use crate::records::Statement;
use crate::records::scalar;
use hanoi_check::Checker;
use hanoi_check::Options;
use hanoi_puzzle::{Count, PuzzleSpec};

/// A JSON object with a puzzle and an answer, which stays the text that it came as.
///
/// ```
/// use hanoi::check::{Fields, Grader, Record};
///
/// let text = r#"{"id": 12345678901234567890123, "discs": 1, "answer": "AC", "seconds": NaN}"#;
/// let fields = Fields::new();
/// let record = Record::parse(text, &fields)?;
/// assert_eq!(record.id().as_deref(), Some("12345678901234567890123"));
/// assert!(Grader::new(&hanoi::Limits::new()).grade_record(&record).verdict.solved);
/// # Ok::<(), hanoi::check::RecordError>(())
/// ```
#[derive(Debug)]
pub struct Record<'a> {
    document: Document<'a>,
    pub(super) fields: &'a Fields,
    kind: Kind,
    /// The task that states its puzzle, or why there is none, if it was joined to tasks.
    task: Option<Result<Document<'static>, String>>,
}

/// Who wrote a record, where that says where its fields are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Plain,
    /// A line of a batch's results, with the path to the server's response.
    Batch(&'static str),
    /// A sample of an Inspect log.
    Sample,
}

impl Kind {
    fn of(document: &Document<'_>) -> Self {
        let has = |key| document.has(key);
        match () {
            () if has("answer") => Self::Plain,
            () if has("custom_id") && has("result") => Self::Batch("result.message"),
            () if has("custom_id") && (has("response") || has("error")) => {
                Self::Batch("response.body")
            }
            () if ["epoch", "messages", "output"].into_iter().all(has) => Self::Sample,
            () => Self::Plain,
        }
    }
}

/// Why some text is no record.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RecordError(pub(super) String);

impl<'a> Record<'a> {
    /// Reads JSON, and also what Python writes for it: `NaN`, `Infinity` and half a surrogate pair.
    pub fn parse(text: &'a str, fields: &'a Fields) -> Result<Self, RecordError> {
        let document = Document::parse(text).map_err(|error| {
            let (message, column) = (error.to_string(), error.column());
            let before = text.get(..column).and_then(|start| start.strip_suffix(['}', ']']));
            let cause = match before.is_some_and(|before| before.trim_end().ends_with(',')) {
                true => "trailing comma",
                false => message.split(" at line ").next().unwrap_or_default(),
            };
            RecordError(format!(
                "the record is not JSON: {cause} at column {column}; \
                 each line must be one whole object"
            ))
        })?;
        Ok(Self::new(document, fields))
    }

    pub(super) fn new(document: Document<'a>, fields: &'a Fields) -> Self {
        Self { kind: Kind::of(&document), document, fields, task: None }
    }

    /// Takes the puzzle from the task with this record's `custom_id` or `id`, whatever the record
    /// says of it. The task's other fields stand in for those that the record lacks.
    #[must_use]
    pub fn joined_to(mut self, tasks: &Tasks) -> Self {
        self.task = Some(self.task_id().and_then(|id| tasks.find(&id)));
        self
    }

    /// The text of the id that joins it to a task, so that the number 7 matches `"7"`.
    pub(super) fn task_id(&self) -> Result<String, String> {
        let id = self.find_id(["custom_id", "id"]).and_then(scalar);
        id.map(|id| id.trim().to_owned()).ok_or_else(|| {
            let way_out = self.fields.spell("id", "NAME");
            format!("the record has no `id` or `custom_id`; {way_out} names another field")
        })
    }

    fn find_id(&self, keys: [&str; 2]) -> Option<Json<'_>> {
        let object = self.document.object()?;
        let is_set = |id: &Json<'_>| !id.is_null();
        match self.fields.path("id") {
            Some(_) => self.fields.find(&object, "id"),
            None => keys.into_iter().find_map(|key| object.get_loosely(key).filter(is_set)),
        }
    }

    /// The record's `id` as compact JSON, with every digit that it was written with.
    pub fn id(&self) -> Option<String> {
        // In a batch, `id` is the server's name for the request.
        let is_named_by_caller = self.task.is_some() || matches!(self.kind, Kind::Batch(_));
        let keys = if is_named_by_caller { ["custom_id", "id"] } else { ["id", "custom_id"] };
        Some(self.find_id(keys)?.compact())
    }

    /// The field with this name or else at this path, such as `choices.0.model`, as compact JSON.
    pub fn field(&self, path: &str) -> Option<String> {
        Some(self.object().ok()?.find(path)?.compact())
    }

    /// Whether it has a field with this name or at this path, even a null one.
    pub fn has(&self, path: &str) -> bool {
        self.object().is_ok_and(|object| object.find(path).is_some())
    }

    /// The names of its fields, and the paths to those in the objects that it holds, two deep.
    pub fn paths(&self) -> Vec<String> {
        fn list(object: &Object<'_>, depth: usize) -> Vec<String> {
            let member = |(key, value): &(Cow<'_, str>, Json<'_>)| {
                let inner = value.object().filter(|inner| depth > 0 && !inner.0.is_empty());
                match inner.map(|inner| list(&inner, depth - 1)) {
                    Some(paths) => paths.iter().map(|path| format!("{key}.{path}")).collect(),
                    None => vec![key.to_string()],
                }
            };
            object.0.iter().flat_map(member).collect()
        }
        self.object().map(|object| list(&object, 2)).unwrap_or_default()
    }

    /// What the record says of its puzzle.
    pub fn spec(&self) -> Result<PuzzleSpec, RecordError> {
        Ok(self.statement(&self.object()?, &PuzzleSpec::new()).map_err(RecordError)?.spec)
    }

    /// Fails if the record has an `optimum`, and the checker's puzzle has another.
    pub fn confirm_optimum(&self, checker: &Checker) -> Result<(), RecordError> {
        let object = self.object()?;
        let statement = self.statement(&object, &PuzzleSpec::new());
        statement.and_then(|it| self.confirm(&object, &it, checker)).map_err(RecordError)
    }

    /// Its members, after those that stand in for the ones that it lacks.
    pub(super) fn object(&self) -> Result<Object<'_>, RecordError> {
        let object = self.document.object();
        let mut object =
            object.ok_or_else(|| RecordError("a record must be a JSON object".into()))?;
        if self.kind == Kind::Sample {
            // A sample's `target` is the answer that was expected, and no peg.
            object.0.retain(|(key, _)| key != "target");
            let metadata = object.get("metadata").and_then(Json::object);
            let model = object.get("model_usage").and_then(Json::first_key);
            // A provider's own name for the model differs, and only a failed sample has Inspect's.
            let model =
                model.or_else(|| object.find("output.model")).map(|it| ("model".into(), it));
            object.0.splice(..0, model.into_iter().chain(metadata.into_iter().flat_map(|it| it.0)));
        }
        if let Some(task) = self.task.iter().flatten().find_map(Document::object) {
            object.0.splice(..0, task.0);
        }
        Ok(object)
    }

    /// What the record's task, or else its `object`, says of the puzzle.
    pub(super) fn statement(
        &self,
        object: &Object<'_>,
        defaults: &PuzzleSpec,
    ) -> Result<Statement, String> {
        match self.task.as_ref().map(Result::as_ref).transpose()?.and_then(Document::object) {
            Some(task) => Statement::read(&task, &Fields::new(), defaults),
            None => Statement::read(object, self.fields, defaults),
        }
    }

    /// A task's record has its optimum, which shows it if the puzzle was changed on the way.
    pub(super) fn confirm(
        &self,
        object: &Object<'_>,
        statement: &Statement,
        checker: &Checker,
    ) -> Result<(), String> {
        let stated = match self.task.iter().flatten().find_map(Document::object) {
            Some(task) => task.get("optimum"),
            None => self.fields.find(object, "optimum"),
        };
        let differing = stated.and_then(scalar).and_then(|digits| {
            let found = checker.optimum().ok()?;
            // Millions of digits are slow to read, and no slip gives a small puzzle so many.
            let digits = Some(digits).filter(|digits| digits.len() <= found.bits() + 1000)?;
            let stated = digits.parse::<Count>().ok().filter(|stated| *stated != found)?;
            Some((stated.abridged(), found.abridged()))
        });
        let Some((stated, found)) = differing else { return Ok(()) };
        let cause = match statement.numeric.is_empty() {
            true => "a field of the puzzle may be missing, changed or named otherwise",
            false => LOST_ZEROS,
        };
        let way_out = self.fields.how_to_ignore("optimum");
        Err(format!(
            "the record's `optimum` is {stated}, but its puzzle's is {found}; {cause}; {way_out}"
        ))
    }

    /// Where the answer is.
    pub(super) fn answer_path(&self, options: &Options) -> &str {
        let named = self.fields.path("answer").filter(|path| *path != "answer");
        named.unwrap_or(match self.kind {
            Kind::Plain => "answer",
            Kind::Batch(path) => path,
            Kind::Sample if options.plays_all_turns() => "messages",
            Kind::Sample => "output",
        })
    }

    /// Adds the objects that say how a sample's last message ended, since its messages do not.
    pub(super) fn last_output<'o>(&self, object: &Object<'o>, around: &mut Vec<Object<'o>>) {
        if self.kind == Kind::Sample && around.is_empty() {
            object.follow("output.choices.0.message", |inner| around.push(inner));
        }
    }
}
