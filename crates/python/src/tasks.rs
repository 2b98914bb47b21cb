//! Behind `hanoi.tasks`.

use hanoi::tasks::{Generator, MAX_TASKS, Task, TaskError, TaskRecord, Wording};
use pyo3::prelude::*;

use crate::convert::{to_spec, value_error};
use crate::running::{Resources, limits, puzzle_error, released, solve_error};

/// The count, the seed, the distance and the split.
type Choice = (Option<usize>, u64, Option<String>, Option<String>);

/// The tasks as a JSON array.
#[pyfunction]
pub fn tasks(
    record: &Bound<'_, PyAny>,
    choice: Choice,
    with_solution: bool,
    chat: bool,
    prompt: Option<&str>,
    resources: Resources,
) -> PyResult<String> {
    let (py, limits, (count, seed, distance, split)) = (record.py(), limits(resources)?, choice);
    let spec = to_spec(record)?;
    let specs = hanoi_cli::each_size(&spec).map_err(value_error)?;
    let wording = prompt.map(|text| Wording::new(text, &spec)).transpose().map_err(value_error)?;
    let total = count.unwrap_or(0).saturating_mul(specs.len());
    if specs.len() > 1 && total > MAX_TASKS {
        return Err(value_error(format!(
            "{total} tasks were asked for, and the limit is {MAX_TASKS}"
        )));
    }
    let mut tasks: Vec<Task> = Vec::new();
    for spec in &specs {
        let mut generator =
            Generator::new(spec).map_err(|error| puzzle_error(py, &error))?.seed(seed);
        if let Some(distance) = &distance {
            generator = generator.distance(distance.parse().map_err(value_error)?);
        }
        if let Some(split) = &split {
            generator = generator.split(split.parse().map_err(value_error)?);
        }
        let generate = || match count {
            Some(count) => generator.generate(count, &limits),
            None => generator.generate_a_few(&limits),
        };
        tasks.extend(released(py, generate)?.map_err(|error| match (error, &spec.discs) {
            (TaskError::Solve(error), _) => solve_error(error),
            (error, Some(discs)) if specs.len() > 1 => {
                value_error(format!("with {discs} discs: {error}"))
            }
            (error, _) => value_error(error),
        })?);
    }
    let records = || {
        let records = tasks.iter().map(|task| {
            let solution = with_solution.then(|| task.solution(&limits)).transpose()?;
            let record = task.record().wording(wording.as_ref()).chat(chat);
            Ok(solution.into_iter().fold(record, TaskRecord::solution))
        });
        records.collect::<Result<Vec<_>, _>>().map(|records| serde_json::to_string(&records))
    };
    released(py, records)?.map_err(solve_error)?.map_err(value_error)
}
