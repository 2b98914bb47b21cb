//! Behind `hanoi.grade`, `hanoi.reward` and `hanoi.tasks`.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use hanoi::PuzzleSpec;
use hanoi::check::{Checker, Grader, Verdict};
use hanoi::tasks::{Generator, TaskError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyList, PyString};
use rustc_hash::FxHashMap;
use serde_json::Value;

use crate::convert::{to_json, to_spec, value_error};
use crate::running::{Resources, heed_signals, limits, modest_limits};
use crate::running::{puzzle_error, released, solve_error};

/// One for the process, so that tables of distances last from one batch to the next.
static GRADER: LazyLock<Grader> = LazyLock::new(|| Grader::new(&modest_limits()));

/// Maps `work` over a batch without the GIL, until Ctrl-C.
fn for_batch<T: Sync, R: Send>(
    py: Python<'_>,
    batch: &[T],
    work: impl Fn(&T) -> R + Sync,
) -> PyResult<Vec<R>> {
    let heeded = || batch.chunks(8).take_while(|_| heed_signals().is_continue()).flatten();
    released(py, || heeded().map(&work).collect())
}

#[pyfunction]
pub fn grade<'py>(
    py: Python<'py>,
    records: Vec<Bound<'py, PyAny>>,
    answer_field: &str,
) -> PyResult<Vec<crate::verdict::Verdict>> {
    let read = |record| match to_json(record) {
        Err(error) if error.is_instance_of::<pyo3::exceptions::PyException>(py) => {
            Ok(Err(error.value(py).to_string()))
        }
        other => other.map(|record| with_answer_from(record, answer_field)),
    };
    let values: Vec<Result<Value, String>> = records.iter().map(read).collect::<PyResult<_>>()?;
    let judge = |record: &Result<Value, String>| match record {
        Ok(record) => GRADER.grade(record),
        Err(cause) => Verdict::error(cause),
    };
    let with_id = |(verdict, record): (_, &Bound<'_, PyAny>)| crate::verdict::Verdict {
        verdict,
        id: record.get_item("id").ok().map(Bound::unbind),
    };
    Ok(for_batch(py, &values, judge)?.into_iter().zip(&records).map(with_id).collect())
}

/// The record with its answer under the name that the shared grader reads.
fn with_answer_from(mut record: Value, field: &str) -> Result<Value, String> {
    if field != "answer" && record.is_object() {
        let missing = || format!("the record has no field {}", hanoi::quoted(field));
        record["answer"] = Grader::field(&record, field).ok_or_else(missing)?.clone();
    }
    Ok(record)
}

/// The score of each answer, for the puzzle in its row of the `columns`. A bad puzzle is the
/// caller's mistake and raises; a bad answer is the model's, and scores 0.
#[pyfunction]
pub fn scores<'py>(
    py: Python<'py>,
    columns: Vec<(String, Bound<'py, PyList>)>,
    answers: Vec<Bound<'py, PyAny>>,
) -> PyResult<Vec<f64>> {
    // A batch repeats its puzzles, and knowing a row again is much cheaper than reading it.
    let mut known: FxHashMap<Vec<u8>, Arc<Checker>> = FxHashMap::default();
    let mut key = Vec::new();
    let mut batch = Vec::with_capacity(answers.len());
    for (row, answer) in answers.iter().enumerate() {
        key.clear();
        let is_plain = columns.iter().all(|(_, column)| {
            column.get_item(row).is_ok_and(|value| append_key(&value, &mut key))
        });
        let checker = match known.get(&key).filter(|_| is_plain) {
            Some(checker) => Arc::clone(checker),
            None => {
                let record = PyDict::new(py);
                for (name, column) in &columns {
                    record.set_item(name, column.get_item(row)?)?;
                }
                let checker = checker_for(&to_spec(&record)?, py)?;
                known.extend(is_plain.then(|| (key.clone(), Arc::clone(&checker))));
                checker
            }
        };
        batch.push((checker, Answer::new(answer)?));
    }
    for_batch(py, &batch, |(checker, answer)| answer.verdict(checker).score)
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
    Other(Value),
}

impl<'a> Answer<'a> {
    pub fn new(answer: &'a Bound<'_, PyAny>) -> PyResult<Self> {
        match answer.cast::<PyString>() {
            Ok(text) => Ok(Self::Text(text.to_string_lossy())),
            Err(_) => to_json(answer).map(Self::Other),
        }
    }

    pub fn verdict(&self, checker: &Checker) -> Verdict {
        match self {
            Self::Text(text) => checker.check(text),
            Self::Other(value) => checker.check_json(value).unwrap_or_else(Verdict::error),
        }
    }
}

/// The tasks as a JSON array.
#[pyfunction]
pub fn tasks(
    record: &Bound<'_, PyAny>,
    count: Option<usize>,
    seed: u64,
    distance: Option<&str>,
    split: Option<&str>,
    resources: Resources,
) -> PyResult<String> {
    let py = record.py();
    let mut generator =
        Generator::new(&to_spec(record)?).map_err(|error| puzzle_error(py, &error))?.seed(seed);
    if let Some(distance) = distance {
        generator = generator.distance(distance.parse().map_err(value_error)?);
    }
    if let Some(split) = split {
        generator = generator.split(split.parse().map_err(value_error)?);
    }
    let limits = limits(resources)?;
    let generate = || match count {
        Some(count) => generator.generate(count, &limits),
        None => generator.generate_a_few(&limits),
    };
    match released(py, generate)? {
        Ok(tasks) => py.detach(|| serde_json::to_string(&tasks)).map_err(value_error),
        Err(TaskError::Solve(error)) => Err(solve_error(error)),
        Err(error) => Err(value_error(error)),
    }
}
