//! `hanoi.Verdict`. It is native, so that a grader pays only for the fields that it reads.

use hanoi::check;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple, PyType};

use crate::convert::{int, triple, value_error};

type Object<'py> = Bound<'py, PyAny>;

const FIELDS: [&str; 14] = [
    "id",
    "status",
    "solved",
    "score",
    "legal_moves",
    "cost",
    "first_illegal",
    "first_wasted",
    "wasted",
    "optimum",
    "distance_left",
    "position",
    "notes",
    "codes",
];
/// A verdict has these only where they apply.
const OPTIONAL: [&str; 5] = ["other_size", "refused_moves", "reply_tokens", "steps", "attempts"];

/// The judgement of one move list, with the fields that `hanoi check --format json` prints.
#[pyclass(frozen, module = "hanoi")]
pub struct Verdict {
    pub verdict: check::Verdict,
    /// The `id` of the record, in what `grade` returns.
    #[pyo3(get)]
    pub id: Option<Py<PyAny>>,
    pub kept: Kept,
}

/// Each field that `keep` names, with its JSON if the record has it.
pub type Kept = Vec<(String, Option<String>)>;

impl From<check::Verdict> for Verdict {
    fn from(verdict: check::Verdict) -> Self {
        Self { verdict, id: None, kept: Vec::new() }
    }
}

/// A class or function of the Python half.
pub fn from_results<'py>(py: Python<'py>, name: &str) -> PyResult<Object<'py>> {
    py.import("hanoi._results")?.getattr(name)
}

#[pymethods]
impl Verdict {
    /// For unpickling. The score travels apart, since JSON may round its last bit.
    #[new]
    #[pyo3(signature = (json, score, id, kept = Vec::new()))]
    fn new(json: &str, score: f64, id: Option<Py<PyAny>>, kept: Kept) -> PyResult<Self> {
        let mut verdict: check::Verdict = serde_json::from_str(json).map_err(value_error)?;
        verdict.score = score;
        // The first release had no codes.
        verdict.codes.resize(verdict.notes.len(), String::new());
        Ok(Self { verdict, id, kept })
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyType>, Bound<'py, PyTuple>)> {
        let json = serde_json::to_string(&self.verdict).map_err(value_error)?;
        Ok((
            py.get_type::<Self>(),
            (json, self.verdict.score, &self.id, &self.kept).into_pyobject(py)?,
        ))
    }

    /// `optimal`, `solved`, `unfinished`, `illegal`, `unreadable`, or `error` for a bad record.
    #[getter]
    fn status(&self) -> &str {
        self.verdict.status.name()
    }

    /// Whether the status is `optimal` or `solved`.
    #[getter]
    fn solved(&self) -> bool {
        self.verdict.solved
    }

    /// From 0 to 1. Optimal is 1, and any solution beats any non-solution.
    #[getter]
    fn score(&self) -> f64 {
        self.verdict.score
    }

    /// The moves played before the list ended or went wrong.
    #[getter]
    fn legal_moves(&self) -> u64 {
        self.verdict.legal_moves
    }

    /// What the legal moves cost.
    #[getter]
    fn cost<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        int(py, &self.verdict.cost)
    }

    /// The move at which the replay had to stop.
    #[getter]
    fn first_illegal<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        let Some(it) = &self.verdict.first_illegal else { return Ok(None) };
        let fields = (it.number, it.line, &it.text, &it.reason, &it.code);
        from_results(py, "Illegal")?.call1(fields).map(Some)
    }

    /// The number of the first legal move that is on no optimal solution.
    #[getter]
    fn first_wasted(&self) -> Option<u64> {
        self.verdict.first_wasted
    }

    /// The first wasted move itself, and a better one.
    #[getter]
    fn wasted<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        let Some(it) = &self.verdict.wasted else { return Ok(None) };
        let as_move = |step| from_results(py, "Move")?.call1(triple(step));
        let fields = (it.line, as_move(it.played)?, it.better.map(as_move).transpose()?);
        from_results(py, "Wasted")?.call1(fields).map(Some)
    }

    /// The least cost from the start, unless the goal is unreachable or past the search limit.
    #[getter]
    fn optimum<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        self.verdict.optimum.as_ref().map(|count| int(py, count)).transpose()
    }

    /// The least cost from where the replay stopped, on the same terms.
    #[getter]
    fn distance_left<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        self.verdict.distance_left.as_ref().map(|count| int(py, count)).transpose()
    }

    /// Where the replay stopped, as a word.
    #[getter]
    fn position(&self) -> Option<&str> {
        self.verdict.position.as_deref()
    }

    /// What was assumed or noticed. If the status is `unreadable` or `error`, the first says why.
    #[getter]
    fn notes(&self) -> &[String] {
        &self.verdict.notes
    }

    /// A stable code for each of `notes`.
    #[getter]
    fn codes(&self) -> &[String] {
        &self.verdict.codes
    }

    /// The number of discs that the list is a solution for, if that is not the puzzle's.
    #[getter]
    fn other_size(&self) -> Option<u32> {
        self.verdict.other_size
    }

    /// In a game that is played in turns, how many moves were refused and tried again.
    #[getter]
    fn refused_moves(&self) -> Option<u64> {
        self.verdict.refused_moves
    }

    /// The output tokens of the reply, if its record or response gives them.
    #[getter]
    fn reply_tokens(&self) -> Option<u64> {
        self.verdict.reply_tokens
    }

    /// With `trace=True`, the moves of the list that counts, up to the first illegal one.
    #[getter]
    fn steps<'py>(&self, py: Python<'py>) -> PyResult<Option<Vec<Object<'py>>>> {
        let (as_step, as_move) = (from_results(py, "TracedStep")?, from_results(py, "Move")?);
        let convert = |it: &check::TracedStep| {
            let played = it.played.map(|step| as_move.call1(triple(step))).transpose()?;
            let left = it.distance_left.as_ref().map(|count| int(py, count)).transpose()?;
            as_step.call1((played, it.line, it.start, it.end, it.legal, left))
        };
        self.verdict.steps.as_ref().map(|steps| steps.iter().map(convert).collect()).transpose()
    }

    /// With `trace=True`, every list found, in the order of the text.
    #[getter]
    fn attempts<'py>(&self, py: Python<'py>) -> PyResult<Option<Vec<Object<'py>>>> {
        let as_attempt = from_results(py, "TracedAttempt")?;
        let convert = |it: &check::TracedAttempt| {
            let status = it.status.name();
            let check::TracedAttempt { start, end, legal_moves, in_thinking, chosen, .. } = *it;
            as_attempt.call1((
                start,
                end,
                status,
                legal_moves,
                in_thinking,
                chosen,
                it.in_reasoning,
            ))
        };
        self.verdict.attempts.as_ref().map(|all| all.iter().map(convert).collect()).transpose()
    }

    /// The fields of the record that `keep` named. One that it lacks is `None`.
    #[getter]
    fn kept<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (fields, loads) = (PyDict::new(py), py.import("json")?.getattr("loads")?);
        for (name, json) in &self.kept {
            fields.set_item(name, loads.call1((json.as_deref().unwrap_or("null"),))?)?;
        }
        Ok(fields)
    }

    /// All fields as plain values, ready for JSON or a data frame.
    fn to_dict<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyDict>> {
        let (fields, plain) = (PyDict::new(this.py()), from_results(this.py(), "plain")?);
        for name in FIELDS.into_iter().chain(OPTIONAL) {
            let value = this.getattr(name)?;
            if !value.is_none() || FIELDS.contains(&name) {
                fields.set_item(name, plain.call1((value,))?)?;
            }
        }
        for (name, value) in this.get().kept(this.py())? {
            let name = hanoi_eval::kept_name(&name.to_string(), &check::Verdict::FIELDS);
            if !fields.contains(&name)? {
                fields.set_item(name, value)?;
            }
        }
        Ok(fields)
    }

    fn __eq__(this: &Bound<'_, Self>, other: &Bound<'_, Self>) -> PyResult<bool> {
        Ok(this.get().verdict == other.get().verdict
            && this.get().kept == other.get().kept
            && this.getattr("id")?.eq(other.getattr("id")?)?)
    }

    fn __repr__(this: &Bound<'_, Self>) -> PyResult<String> {
        let describe = from_results(this.py(), "describe")?;
        let field =
            |name: &&str| Ok(format!("{name}={}", describe.call1((this.getattr(*name)?,))?));
        Ok(format!(
            "Verdict({})",
            FIELDS.iter().map(field).collect::<PyResult<Vec<_>>>()?.join(", ")
        ))
    }
}
