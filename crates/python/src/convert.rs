//! Between Python's values and the engine's.

use hanoi::{Count, Disc, Move, PuzzleSpec};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PyInt, PyList, PyMapping};
use pyo3::types::{PyString, PyTuple};
use pyo3::{IntoPyObjectExt, intern};
use serde::Deserialize;
use serde_json::Value;

/// Deep enough for any record, and an end to one that contains itself.
const MAX_DEPTH: usize = 32;
/// An end to an iterator that has none.
const MAX_ITEMS: usize = 1 << 21;

pub fn value_error(error: impl ToString) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// A value as JSON would have it. Broken surrogates, which a model can emit, become U+FFFD.
pub fn to_json(value: &Bound<'_, PyAny>) -> PyResult<Value> {
    to_json_within(value, MAX_DEPTH)
}

fn to_json_within(value: &Bound<'_, PyAny>, depth: usize) -> PyResult<Value> {
    let inner = |item: &Bound<'_, PyAny>| match depth.checked_sub(1) {
        Some(depth) => to_json_within(item, depth),
        None => Err(value_error(format!("a value is nested more than {MAX_DEPTH} deep"))),
    };
    Ok(if let Ok(text) = value.cast::<PyString>() {
        text.to_string_lossy().into()
    } else if value.is_none() {
        Value::Null
    } else if let Ok(truth) = value.cast::<PyBool>() {
        truth.is_true().into()
    } else if value.is_instance_of::<PyInt>()
        && let Ok(number) = value.extract::<i64>()
    {
        number.into()
    } else if let Ok(number) = value.cast::<PyFloat>() {
        // A data frame's NaN for a missing value becomes null.
        number.value().into()
    } else if let Ok(bytes) = value.cast::<PyBytes>() {
        String::from_utf8_lossy(bytes.as_bytes()).into()
    } else if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        value.try_iter()?.map(|item| inner(&item?)).collect::<PyResult<_>>()?
    } else if let Ok(fields) = value.cast::<PyDict>() {
        let field = |(key, item): (Bound<'_, PyAny>, _)| Ok((text_of(&key)?, inner(&item)?));
        Value::Object(fields.iter().map(field).collect::<PyResult<_>>()?)
    } else {
        inner(&plain(value)?)?
    })
}

/// A dict for any mapping or Pydantic model, a list for any array or iterable, and else text.
fn plain<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let py = value.py();
    if value.cast::<PyMapping>().is_ok() {
        return py.get_type::<PyDict>().call1((value,));
    }
    for method in [intern!(py, "tolist"), intern!(py, "model_dump")] {
        if value.hasattr(method)? {
            return value.call_method0(method);
        }
    }
    let Ok(items) = value.try_iter() else { return value.str().map(Bound::into_any) };
    let items = items.take(MAX_ITEMS + 1).collect::<PyResult<Vec<_>>>()?;
    if items.len() > MAX_ITEMS {
        return Err(value_error(format!(
            "more than {MAX_ITEMS} items must come as a list or as text"
        )));
    }
    items.into_bound_py_any(py)
}

fn text_of(value: &Bound<'_, PyAny>) -> PyResult<String> {
    Ok(value.str()?.to_string_lossy().into_owned())
}

/// The statement in a mapping with the fields of a record.
pub fn to_spec(record: &Bound<'_, PyAny>) -> PyResult<PuzzleSpec> {
    PuzzleSpec::deserialize(to_json(record)?).map_err(value_error)
}

pub fn to_count(number: &Bound<'_, PyInt>) -> PyResult<Count> {
    let bits: usize = number.call_method0("bit_length")?.extract()?;
    let bytes = number.call_method1("to_bytes", (bits.div_ceil(8), "little"))?;
    Ok(Count::from_le_bytes(bytes.extract()?))
}

/// By way of bytes, since Python limits the digits that it reads from text.
pub fn int<'py>(py: Python<'py>, count: &Count) -> PyResult<Bound<'py, PyAny>> {
    match count.to_u64() {
        Some(small) => small.into_bound_py_any(py),
        None => py.get_type::<PyInt>().call_method1("from_bytes", (count.to_le_bytes(), "little")),
    }
}

pub type Triple = (Disc, usize, usize);

pub fn triple(step: Move) -> Triple {
    (step.disc, step.from.index(), step.to.index())
}
