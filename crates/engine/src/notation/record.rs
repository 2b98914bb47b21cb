//! A puzzle's fields as JSON, where numbers and lists may stand for text.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::PuzzleSpec;

/// The fields of a [`PuzzleSpec`], as they are read.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object with the fields of a puzzle")]
pub(super) struct Record {
    #[serde(deserialize_with = "discs")]
    discs: Option<String>,
    #[serde(deserialize_with = "pegs")]
    pegs: Option<String>,
    #[serde(deserialize_with = "position")]
    from: Option<String>,
    #[serde(deserialize_with = "position")]
    to: Option<String>,
    #[serde(deserialize_with = "rule")]
    rule: Option<String>,
    #[serde(deserialize_with = "cost")]
    cost: Option<String>,
    // Python's names. Ignoring them would grade another puzzle than was meant.
    start: Value,
    goal: Value,
}

impl TryFrom<Record> for PuzzleSpec {
    type Error = serde_json::Error;

    fn try_from(record: Record) -> Result<Self, Self::Error> {
        let Record { discs, pegs, from, to, rule, cost, start, goal } = record;
        let either =
            |own: Option<String>, other| own.map_or_else(|| position(other), |it| Ok(Some(it)));
        Ok(Self { discs, pegs, from: either(from, start)?, to: either(to, goal)?, rule, cost })
    }
}

/// Reads a field that is null, a scalar, or a list or object that `flatten` can put as text.
fn field<'de, D: Deserializer<'de>>(
    deserializer: D,
    expected: &str,
    flatten: impl FnOnce(&Value) -> Option<String>,
) -> Result<Option<String>, D::Error> {
    match Value::deserialize(deserializer)? {
        Value::Null => Ok(None),
        value => {
            scalar(&value).or_else(|| flatten(&value)).map(Some).ok_or(Error::custom(expected))
        }
    }
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        // Data frames turn a column of whole numbers with gaps into 3.0.
        Value::Number(number) => {
            let text = number.to_string();
            Some(text.strip_suffix(".0").unwrap_or(&text).to_owned())
        }
        _ => None,
    }
}

fn comma_list(value: &Value) -> Option<String> {
    let item = |item| scalar(item).filter(|text| !text.contains(','));
    Some(value.as_array()?.iter().map(item).collect::<Option<Vec<_>>>()?.join(","))
}

fn discs<'de, D: Deserializer<'de>>(input: D) -> Result<Option<String>, D::Error> {
    field(input, "`discs` must be a number", |_| None)
}

fn pegs<'de, D: Deserializer<'de>>(input: D) -> Result<Option<String>, D::Error> {
    // A list of one name would read as a number of pegs.
    field(input, "`pegs` must be a number, or a list of three or more names", |value| {
        comma_list(value).filter(|names| names.contains(','))
    })
}

fn position<'de, D: Deserializer<'de>>(input: D) -> Result<Option<String>, D::Error> {
    field(input, "`from` and `to` must be a peg, a word or a list of stacks", |value| {
        comma_list(value).or_else(|| value.is_array().then(|| value.to_string()))
    })
}

fn rule<'de, D: Deserializer<'de>>(input: D) -> Result<Option<String>, D::Error> {
    field(input, "`rule` must be a name, or moves such as \"A>B,B>C\"", comma_list)
}

fn cost<'de, D: Deserializer<'de>>(input: D) -> Result<Option<String>, D::Error> {
    field(input, "`cost` must be text such as \"A>C=5\", or {\"A>C\": 5}", |value| {
        let Some(costs) = value.as_object() else { return comma_list(value) };
        let set = costs.iter().filter(|(_, cost)| !cost.is_null());
        let items = set.map(|(step, cost)| Some(format!("{step}={}", scalar(cost)?)));
        Some(items.collect::<Option<Vec<_>>>()?.join(","))
    })
}

pub(super) fn write_discs<S: Serializer>(text: &Option<String>, out: S) -> Result<S::Ok, S::Error> {
    match text.as_deref().map(str::parse::<u64>) {
        Some(Ok(number)) => number.serialize(out),
        _ => text.serialize(out),
    }
}

pub(super) fn write_pegs<S: Serializer>(text: &Option<String>, out: S) -> Result<S::Ok, S::Error> {
    match text {
        Some(names) if names.contains(',') => out.collect_seq(names.split(',')),
        count => write_discs(count, out),
    }
}
