//! Behind `hanoi.grade` and `hanoi.reward`.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use hanoi::check::CheckJson;
use hanoi::check::{self, AnswerError, Checker, Fields, Grader, Record, Verdict};
use hanoi::{PuzzleError, PuzzleSpec};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyList, PyString};
use rustc_hash::FxHashMap;

use crate::convert::{as_record, to_json_text, value_error};
use crate::reading::{self, Places, Reading, fields};
use crate::running::{heed_signals, modest_limits, puzzle_error, released};

/// One for the process, so that tables of distances last from one batch to the next.
static GRADER: LazyLock<Grader> =
    LazyLock::new(|| Grader::new(&modest_limits()).options(reading::defaults()));

/// Maps `work` over a batch without the GIL, until Ctrl-C.
fn for_batch<T: Sync, R: Send>(
    py: Python<'_>,
    batch: &[T],
    work: impl Fn(&T) -> R + Sync,
) -> PyResult<Vec<R>> {
    let heeded = || batch.chunks(8).take_while(|_| heed_signals().is_continue()).flatten();
    released(py, || heeded().map(&work).collect())
}

/// The tasks that `grade` joins records to.
#[pyclass(frozen, module = "hanoi._native")]
pub struct Tasks(check::Tasks);

#[pymethods]
impl Tasks {
    #[new]
    fn new(records: &Bound<'_, PyAny>, places: Places) -> PyResult<Self> {
        let fields = fields(&places)?.with("id", "id").map_err(value_error)?;
        let mut tasks = check::Tasks::new();
        for record in records.try_iter()? {
            let text = to_json_text(&as_record(&record?)?)?;
            // The replies to a bad task are errors, which name its fault.
            let _ = tasks.add(&Record::parse(&text, &fields).map_err(value_error)?);
        }
        Ok(Self(tasks))
    }
}

/// The verdicts, those of the `lacking` fields that no record here has either, and if there are
/// any, the fields that exist.
#[pyfunction]
pub fn grade<'py>(
    py: Python<'py>,
    records: Vec<Bound<'py, PyAny>>,
    places: Places,
    keep: Vec<String>,
    mut lacking: Vec<String>,
    reading: &Reading,
    tasks: Option<&Tasks>,
) -> PyResult<(Vec<crate::verdict::Verdict>, Vec<String>, Vec<String>)> {
    let (fields, options) = (fields(&places)?, &reading.0);
    let id_path = places.iter().rfind(|(name, _)| name == "id").map_or("id", |(_, path)| path);
    let mut ids = Vec::with_capacity(records.len());
    let read = |record| {
        let record = as_record(record);
        ids.push([id_path, "custom_id"].map(|path| find(record.as_ref().ok()?, path)));
        match record.and_then(|record| to_json_text(&record)) {
            Err(error) if error.is_instance_of::<pyo3::exceptions::PyException>(py) => {
                Ok(Err(error.value(py).to_string()))
            }
            other => other.map(Ok),
        }
    };
    let texts: Vec<Result<String, String>> = records.iter().map(read).collect::<PyResult<_>>()?;
    let judge = |text: &Result<String, String>| {
        let record = text
            .as_ref()
            .map_err(String::clone)
            .and_then(|text| Record::parse(text, &fields).map_err(|error| error.to_string()));
        let record = record.map(|it| tasks.iter().fold(it, |it, tasks| it.joined_to(&tasks.0)));
        let has_custom_id =
            record.as_ref().is_ok_and(|it| it.has("custom_id") && it.id() == it.field("custom_id"));
        let graded =
            record.as_ref().map(|record| (GRADER.grade_record_as(record, options), record));
        let field = |name: &String| {
            let json = graded.as_ref().ok().and_then(|(graded, record)| graded.field(record, name));
            (name.clone(), json)
        };
        let kept = keep.iter().map(field).collect();
        (graded.map_or_else(Verdict::error, |(graded, _)| graded.verdict), kept, has_custom_id)
    };
    let with_id =
        |((verdict, kept, has_custom_id), [id, custom]): (_, [Option<Bound<'_, _>>; 2])| {
            let id = if has_custom_id { custom } else { id };
            crate::verdict::Verdict { verdict, id: id.map(Bound::unbind), kept }
        };
    let verdicts: Vec<_> =
        for_batch(py, &texts, judge)?.into_iter().zip(ids).map(with_id).collect();
    let records = || texts.iter().flatten().filter_map(|text| Record::parse(text, &fields).ok());
    let kept = || verdicts.iter().flat_map(|verdict| &verdict.kept);
    lacking.retain(|path| {
        !kept().any(|(name, json)| name == path && json.is_some())
            && !records().any(|record| record.has(path))
    });
    let samples = records().take(if lacking.is_empty() { 0 } else { 10 });
    Ok((verdicts, lacking, samples.flat_map(|record| record.paths()).collect()))
}

/// The very object at `path`, found as the engine finds a field in JSON.
fn find<'py>(record: &Bound<'py, PyAny>, path: &str) -> Option<Bound<'py, PyAny>> {
    let enter = |value: Bound<'py, PyAny>, key: &str| {
        let is_alike = |own: &Bound<'_, PyAny>| own.to_string().trim().eq_ignore_ascii_case(key);
        let loosely =
            || Some(value.cast::<PyDict>().ok()?.iter().find(|(own, _)| is_alike(own))?.1);
        let by_index = || value.get_item(key.parse::<usize>().ok()?).ok();
        value.get_item(key).ok().or_else(loosely).or_else(by_index)
    };
    enter(record.clone(), path).or_else(|| path.split('.').try_fold(record.clone(), enter))
}

/// The score of each answer, for the puzzle in its row of the `columns`. A bad puzzle is the
/// caller's mistake and raises; a bad answer is the model's, and scores 0. If the batch
/// `may_be_mixed`, a row that states no puzzle has no score. Nor has a request that failed.
#[pyfunction]
pub fn scores<'py>(
    py: Python<'py>,
    columns: Vec<(String, Bound<'py, PyList>)>,
    answers: Vec<Bound<'py, PyAny>>,
    places: Places,
    may_be_mixed: bool,
    reading: &Reading,
) -> PyResult<Vec<Option<f64>>> {
    let (fields, options) = (fields(&places)?, &reading.0);
    let adapt = |checker: Arc<Checker>| match checker.with_options(options) {
        Cow::Owned(adapted) => Arc::new(adapted),
        Cow::Borrowed(_) => checker,
    };
    // A batch repeats its puzzles, and knowing a row again is much cheaper than reading it.
    let mut known: FxHashMap<Vec<u8>, Option<Arc<Checker>>> = FxHashMap::default();
    let mut key = Vec::new();
    let mut batch = Vec::with_capacity(answers.len());
    for (row, answer) in answers.iter().enumerate() {
        key.clear();
        let is_plain = columns.iter().all(|(_, column)| {
            column.get_item(row).is_ok_and(|value| append_key(&value, &mut key))
        });
        let checker = match known.get(&key).filter(|_| is_plain) {
            Some(checker) => checker.clone(),
            None => {
                let record = PyDict::new(py);
                for (name, column) in &columns {
                    record.set_item(name, column.get_item(row)?)?;
                }
                let text = to_json_text(&record)?;
                let record = Record::parse(&text, &fields).map_err(value_error)?;
                let spec = record.spec().map_err(value_error)?;
                let checker = match GRADER.checker(&spec) {
                    Err(error) if may_be_mixed && is_no_puzzle(&spec, &error) => None,
                    checker => {
                        let checker = checker.map_err(|error| puzzle_error(py, &error))?;
                        confirm_optimum(py, &record, &checker)?;
                        Some(adapt(checker))
                    }
                };
                known.extend(is_plain.then(|| (key.clone(), checker.clone())));
                checker
            }
        };
        batch.push(checker.map(|checker| Answer::new(answer).map(|it| (checker, it))).transpose()?);
    }
    for_batch(py, &batch, |row| row.as_ref().and_then(|(checker, answer)| answer.score(checker)))
}

/// Whether a column of this name may bear on the puzzle.
#[pyfunction]
pub fn may_state_puzzle(name: &str) -> bool {
    Fields::may_state_puzzle(name)
}

pub fn confirm_optimum(py: Python<'_>, record: &Record<'_>, checker: &Checker) -> PyResult<()> {
    released(py, || record.confirm_optimum(checker))?.map_err(value_error)
}

/// Whether nothing gives the row any discs. Another task may still have a `rule` or a `cost`.
fn is_no_puzzle(spec: &PuzzleSpec, error: &PuzzleError) -> bool {
    *error == PuzzleError::MissingDiscs || [&spec.discs, &spec.from, &spec.to] == [&None; 3]
}

/// Appends bytes that no other value would, for a scalar or a list of them; fails for the rest.
fn append_key(value: &Bound<'_, PyAny>, key: &mut Vec<u8>) -> bool {
    // These bytes never occur in UTF-8.
    const END_OF_TEXT: u8 = 0xff;
    const NUMBER: u8 = 0xfe;
    const LIST_EDGE: u8 = 0xfd;
    const NONE: u8 = 0xfc;
    if let Ok(text) = value.cast::<PyString>() {
        let Ok(text) = text.to_str() else { return false };
        key.extend_from_slice(text.as_bytes());
        key.push(END_OF_TEXT);
    } else if value.is_exact_instance_of::<PyInt>() {
        let Ok(number) = value.extract::<i64>() else { return false };
        key.push(NUMBER);
        key.extend(number.to_le_bytes());
    } else if let Ok(list) = value.cast::<PyList>() {
        key.push(LIST_EDGE);
        if !list.iter().all(|item| !item.is_instance_of::<PyList>() && append_key(&item, key)) {
            return false;
        }
        key.push(LIST_EDGE);
    } else {
        key.push(NONE);
        return value.is_none();
    }
    true
}

pub fn checker_for(spec: &PuzzleSpec, py: Python<'_>) -> PyResult<Arc<Checker>> {
    GRADER.checker(spec).map_err(|error| puzzle_error(py, &error))
}

/// An answer that can be read without the GIL. Plain text is not even copied.
pub enum Answer<'a> {
    Text(Cow<'a, str>),
    Json(String),
}

impl<'a> Answer<'a> {
    pub fn new(answer: &'a Bound<'_, PyAny>) -> PyResult<Self> {
        match answer.cast::<PyString>() {
            Ok(text) => Ok(Self::Text(text.to_string_lossy())),
            Err(_) => to_json_text(answer).map(Self::Json),
        }
    }

    pub fn verdict(&self, checker: &Checker) -> Verdict {
        self.judge(checker).unwrap_or_else(Verdict::error)
    }

    fn score(&self, checker: &Checker) -> Option<f64> {
        match self.judge(checker) {
            Err(error) if error.is_failed_request() => None,
            judged => Some(judged.map_or(0.0, |verdict| verdict.score)),
        }
    }

    fn judge(&self, checker: &Checker) -> Result<Verdict, AnswerError> {
        match self {
            Self::Text(text) => Ok(checker.check(text)),
            Self::Json(json) => checker.check_json_text(json),
        }
    }
}
