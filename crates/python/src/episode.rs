//! `hanoi.Episode`. It is native, since a call through Python would cost more than the step.

use std::sync::Arc;

use hanoi::check::{self, Action, Checker, End, EpisodeError, EpisodeStep};
use hanoi::{Move, Peg};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};

use crate::convert::{int, triple, value_error};
use crate::puzzle::Puzzle;
use crate::reading::Reading;
use crate::running::{released, solve_error};
use crate::verdict::{Verdict, from_results};

type Object<'py> = Bound<'py, PyAny>;

/// A puzzle that is played a move at a time.
///
/// After an illegal move the game goes on if `on_illegal` is `"retry"`, and ends if it is
/// `"stop"`. Illegal moves count towards `max_moves`, and in the score. The other keywords are those of
/// `Puzzle.check`, and say how a text is read. `copy.copy` gives a game that goes on by itself.
#[pyclass(module = "hanoi")]
pub struct Episode {
    episode: check::Episode,
    checker: Arc<Checker>,
    /// The puzzle being played.
    #[pyo3(get)]
    puzzle: Py<PyAny>,
}

#[pymethods]
impl Episode {
    #[new]
    #[pyo3(signature = (puzzle, on_illegal = "retry", max_moves = None, **reading))]
    fn new(
        puzzle: Object<'_>,
        on_illegal: &str,
        max_moves: Option<i64>,
        reading: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let py = puzzle.py();
        let native = puzzle.getattr("_native").ok().and_then(|it| it.cast_into::<Puzzle>().ok());
        let native = native.ok_or_else(|| PyTypeError::new_err("an Episode needs a Puzzle"))?;
        let max_moves = max_moves
            .map(|most| {
                u64::try_from(most)
                    .ok()
                    .filter(|&most| most > 0)
                    .ok_or_else(|| value_error(format!("max_moves must be 1 or more, not {most}")))
            })
            .transpose()?;
        let keywords = reading.map_or_else(|| Ok(PyDict::new(py)), PyDictMethods::copy)?;
        keywords.set_item("on_illegal", on_illegal)?;
        let reading = py.import("hanoi._reading")?.call_method("reading", (), Some(&keywords))?;
        let options = reading.cast::<Reading>()?.get().0.clone();
        let checker = Arc::new(Checker::clone(&native.get().checker).options(options));
        let episode = released(py, || check::Episode::new(Arc::clone(&checker), max_moves))?;
        Ok(Self { episode: episode.map_err(solve_error)?, checker, puzzle: puzzle.unbind() })
    }

    /// Makes a move: text that states one, a `Move`, or a source and a target, each a peg's index
    /// or name. An illegal move, or a text without one, changes nothing and earns nothing.
    fn step(&mut self, action: &Object<'_>) -> PyResult<Step> {
        let text = action.cast::<PyString>().ok().map(|text| text.to_string_lossy());
        let played =
            text.as_deref().map_or_else(|| self.read_move(action), |it| Ok(Action::Text(it)))?;
        let step = match text.is_none() && self.episode.is_instant() {
            true => self.episode.step(played),
            false => released(action.py(), || self.episode.step(played))?,
        };
        match step {
            Ok(step) => Ok(Step { step, checker: Arc::clone(&self.checker) }),
            Err(EpisodeError::Solve(error)) => Err(solve_error(error)),
            Err(error) => Err(value_error(error)),
        }
    }

    /// The moves that can be made now. There are none once the episode is over.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        let as_move = from_results(py, "Move")?;
        let moves = self.episode.puzzle().rules().legal_moves(self.episode.position());
        moves.filter(|_| !self.done()).map(|step| as_move.call1(triple(step))).collect()
    }

    /// Where the discs lie, as a word.
    #[getter]
    fn position(&self) -> String {
        self.episode.puzzle().pegs().word(self.episode.position())
    }

    /// The index of each disc's peg, smallest disc first.
    #[getter]
    fn pegs(&self) -> Vec<usize> {
        self.episode.position().pegs().iter().map(|peg| peg.index()).collect()
    }

    /// Whether the episode is over.
    #[getter]
    fn done(&self) -> bool {
        self.episode.end().is_some()
    }

    /// The least cost to the goal, unless that can no longer be reached.
    #[getter]
    fn distance_left<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        self.episode.distance_left().map(|count| int(py, count)).transpose()
    }

    /// The task in English, with its rules.
    fn prompt(&self) -> String {
        self.episode.prompt()
    }

    /// The position and the goal in English.
    fn describe(&self) -> String {
        self.episode.describe()
    }

    /// The verdict on the moves so far.
    fn verdict(&self, py: Python<'_>) -> PyResult<Verdict> {
        released(py, || self.episode.verdict().into())
    }

    fn __copy__(&self, py: Python<'_>) -> Self {
        let (episode, checker) = (self.episode.clone(), Arc::clone(&self.checker));
        Self { episode, checker, puzzle: self.puzzle.clone_ref(py) }
    }

    fn __deepcopy__(&self, memo: &Object<'_>) -> Self {
        self.__copy__(memo.py())
    }

    fn __repr__(&self) -> String {
        format!("<Episode at {:?}>", self.position())
    }
}

impl Episode {
    fn read_move(&self, action: &Object<'_>) -> PyResult<Action<'static>> {
        let wrong = || PyTypeError::new_err("a move is text, a Move, or a (source, target) pair");
        let is_sequence =
            || !action.is_instance_of::<PyDict>() && action.len().is_ok_and(|it| it <= 3);
        let parts = match action.cast::<PyTuple>() {
            Ok(tuple) => tuple.clone(),
            Err(_) if is_sequence() => {
                action.py().get_type::<PyTuple>().call1((action,))?.cast_into()?
            }
            Err(_) => return Err(wrong()),
        };
        let number = |at: usize| parts.get_borrowed_item(at)?.extract::<i64>().map_err(|_| wrong());
        // A peg that does not exist is the agent's mistake, and not the caller's.
        let peg = |at: usize| -> PyResult<Peg> {
            let found = match parts.get_borrowed_item(at)?.cast::<PyString>() {
                Ok(name) => self.episode.puzzle().pegs().find(&name.to_string_lossy()),
                Err(_) => u8::try_from(number(at)?).ok().map(Peg::new),
            };
            Ok(found.unwrap_or(Peg::new(u8::MAX)))
        };
        match parts.len() {
            2 => Ok(Action::Pegs(peg(0)?, peg(1)?)),
            3 => Ok(Action::Move(Move {
                disc: number(0)?.try_into().unwrap_or(u32::MAX),
                from: peg(1)?,
                to: peg(2)?,
            })),
            _ => Err(wrong()),
        }
    }
}

/// What came of one step of an `Episode`.
#[pyclass(frozen, module = "hanoi")]
pub struct Step {
    step: EpisodeStep,
    checker: Arc<Checker>,
}

#[pymethods]
impl Step {
    /// Whether a move was made.
    #[getter]
    fn legal(&self) -> bool {
        self.step.played.is_ok()
    }

    /// That move.
    #[getter]
    fn r#move<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        self.step
            .played
            .as_ref()
            .ok()
            .map(|&step| from_results(py, "Move")?.call1(triple(step)))
            .transpose()
    }

    /// The distance that it gained: 1 for an optimal move, or its cost if moves have costs.
    #[getter]
    fn reward(&self) -> f64 {
        self.step.reward
    }

    /// Whether the episode is over.
    #[getter]
    fn done(&self) -> bool {
        self.step.end.is_some()
    }

    /// Whether the discs are at the goal.
    #[getter]
    fn solved(&self) -> bool {
        self.step.end == Some(End::Solved)
    }

    /// Whether it is over only because `max_moves` is reached.
    #[getter]
    fn truncated(&self) -> bool {
        self.step.end == Some(End::OutOfMoves)
    }

    /// The least cost to the goal, unless that can no longer be reached.
    #[getter]
    fn distance_left<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        self.step.distance_left.as_ref().map(|count| int(py, count)).transpose()
    }

    /// What to tell the agent. It does not give the distance away.
    #[getter]
    fn message(&self) -> String {
        self.step.message(self.checker.puzzle())
    }

    fn __repr__(&self) -> String {
        format!("<Step with reward {}: {}>", self.reward(), self.message())
    }
}
