//! Between Python's values and the engine's.

use hanoi::check::Record;
use hanoi::{Count, Disc, Move, PuzzleSpec};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PyInt, PyList, PyMapping};
use pyo3::types::{PyString, PyTuple};
use pyo3::{IntoPyObjectExt, intern};
use serde::Serialize;
use serde_json::Value;

/// Deep enough for any record, and an end to one that contains itself.
const MAX_DEPTH: usize = 32;
/// An end to an iterator that has none.
const MAX_ITEMS: usize = 1 << 21;

pub fn value_error(error: impl ToString) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// A value as JSON would have it.
pub fn to_json(value: &Bound<'_, PyAny>) -> PyResult<Value> {
    serde_json::from_str(&to_json_text(value)?).map_err(value_error)
}

/// The same as text, in which a long list of moves is small. Broken surrogates, which a model can
/// emit, become U+FFFD.
pub fn to_json_text(value: &Bound<'_, PyAny>) -> PyResult<String> {
    let mut json = Vec::new();
    write_json(value, MAX_DEPTH, &mut json)?;
    String::from_utf8(json).map_err(value_error)
}

fn write_json(value: &Bound<'_, PyAny>, depth: usize, json: &mut Vec<u8>) -> PyResult<()> {
    let inner = |item: &Bound<'_, PyAny>, json: &mut Vec<u8>| match depth.checked_sub(1) {
        Some(depth) => write_json(item, depth, json),
        None => Err(value_error(format!("a value is nested more than {MAX_DEPTH} deep"))),
    };
    if let Ok(text) = value.cast::<PyString>() {
        write_scalar(text.to_string_lossy(), json)
    } else if value.is_none() {
        write_scalar((), json)
    } else if let Ok(truth) = value.cast::<PyBool>() {
        write_scalar(truth.is_true(), json)
    } else if value.is_instance_of::<PyInt>()
        && let Ok(number) = value.extract::<i64>()
    {
        write_scalar(number, json)
    } else if let Ok(number) = value.cast::<PyFloat>() {
        // A data frame's NaN for a missing value becomes null.
        write_scalar(number.value(), json)
    } else if let Ok(bytes) = value.cast::<PyBytes>() {
        write_scalar(String::from_utf8_lossy(bytes.as_bytes()), json)
    } else if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        write_all(*b"[]", value.try_iter()?, json, |item, json| inner(&item?, json))
    } else if let Ok(fields) = value.cast::<PyDict>() {
        write_all(*b"{}", fields.iter(), json, |(key, item), json| {
            write_scalar(text_of(&key)?, json)?;
            json.push(b':');
            inner(&item, json)
        })
    } else {
        inner(&plain(value)?, json)
    }
}

fn write_scalar(value: impl Serialize, json: &mut Vec<u8>) -> PyResult<()> {
    serde_json::to_writer(json, &value).map_err(value_error)
}

fn write_all<T>(
    [open, close]: [u8; 2],
    items: impl Iterator<Item = T>,
    json: &mut Vec<u8>,
    write: impl Fn(T, &mut Vec<u8>) -> PyResult<()>,
) -> PyResult<()> {
    json.push(open);
    for (index, item) in items.enumerate() {
        json.extend((index > 0).then_some(b','));
        write(item, json)?;
    }
    json.push(close);
    Ok(())
}

/// A record as a dict, if it is a row of a data frame: a Series, or a named tuple. Inspect's
/// samples and the results of a batch are Pydantic models.
pub fn as_record<'py>(row: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let py = row.py();
    if row.is_instance_of::<PyDict>() {
        return Ok(row.clone());
    }
    if row.hasattr(intern!(py, "keys"))? {
        return py.get_type::<PyDict>().call1((row,));
    }
    if row.hasattr(intern!(py, "model_dump"))? {
        return plain(row);
    }
    if !row.hasattr(intern!(py, "_asdict"))? {
        return Ok(row.clone());
    }
    let fields = row.call_method0(intern!(py, "_asdict"))?.cast_into::<PyDict>()?;
    // `from` is a keyword, so a named tuple calls it `_3` or so. Without it, another puzzle
    // would be graded.
    let has_start = fields.contains("start")?;
    let is_renamed = |key: Bound<'_, PyAny>| text_of(&key).is_ok_and(|key| key.starts_with('_'));
    match !has_start && fields.keys().into_iter().any(is_renamed) {
        true => Err(value_error(
            "this named tuple has lost the name of a column, which may be `from`; \
             use iterrows() or to_dict(\"records\"), or rename `from` to `start`",
        )),
        false => Ok(fields.into_any()),
    }
}

/// A dict for any mapping or Pydantic model, a list for any array or iterable, and else text.
fn plain<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let py = value.py();
    if value.cast::<PyMapping>().is_ok() {
        return py.get_type::<PyDict>().call1((value,));
    }
    let kind = value.get_type().name()?;
    if kind == "NAType" || kind == "NaTType" {
        // What pandas has for a missing value.
        return Ok(py.None().into_bound(py));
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
    let (text, fields) = (to_json_text(&as_record(record)?)?, crate::reading::fields(&Vec::new())?);
    Record::parse(&text, &fields).and_then(|it| it.spec()).map_err(value_error)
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
