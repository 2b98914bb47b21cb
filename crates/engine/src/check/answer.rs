//! The text of a record's answer.

use std::borrow::Cow;

use serde_json::Value;

/// An answer that is neither text, a list of moves nor chat messages.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the answer must be text, a list of moves or chat messages, not {0}")]
pub struct AnswerError(&'static str);

pub(super) fn text(answer: &Value) -> Result<Cow<'_, str>, AnswerError> {
    match answer {
        // A model that ran out of tokens while thinking leaves a null.
        Value::Null => Ok("".into()),
        Value::String(text) => Ok(text.into()),
        Value::Array(items) if items.iter().any(is_message) => {
            Ok(items.iter().rfind(|item| is_reply(item)).map_or("".into(), content))
        }
        Value::Array(items) if items.iter().any(is_part) => Ok(parts(items).into()),
        Value::Array(items) if items.iter().all(Value::is_string) => Ok(parts(items).into()),
        Value::Array(items) => {
            // A line for each move, so that a verdict's line is the move's number.
            let lines: Vec<String> = items.iter().map(Value::to_string).collect();
            Ok(format!("[{}]", lines.join(",\n")).into())
        }
        Value::Object(_) if is_reply(answer) => Ok(content(answer)),
        Value::Object(_) if is_message(answer) => Ok("".into()),
        Value::Object(fields) => {
            let inner = ["moves", "messages"].iter().find_map(|&key| fields.get(key));
            inner.map_or(Err(AnswerError("an object without `moves` or `content`")), text)
        }
        Value::Bool(_) => Err(AnswerError("true or false")),
        Value::Number(_) => Err(AnswerError("a number")),
    }
}

fn is_message(item: &Value) -> bool {
    ["role", "content"].iter().any(|&key| item.get(key).is_some())
        || item.get("from").is_some() && item.get("value").is_some()
}

fn is_reply(item: &Value) -> bool {
    let speaker = item.get("role").or(item.get("from")).and_then(Value::as_str);
    let is_model = |name: &str| {
        ["assistant", "model", "gpt", "ai"].iter().any(|model| name.eq_ignore_ascii_case(model))
    };
    is_message(item) && speaker.is_none_or(is_model)
}

fn is_part(item: &Value) -> bool {
    item.get("type").is_some() && item.get("text").is_some()
}

fn content(message: &Value) -> Cow<'_, str> {
    match ["content", "parts", "value"].iter().find_map(|&key| message.get(key)) {
        Some(Value::String(text)) => text.into(),
        Some(list @ Value::Array(items)) if items.iter().any(Value::is_array) => {
            list.to_string().into()
        }
        Some(Value::Array(items)) => parts(items).into(),
        _ => "".into(),
    }
}

/// The parts that are text, a line or more each. Thinking and tool calls are left out.
fn parts(items: &[Value]) -> String {
    let is_thought = |item: &&Value| {
        let kind = item.get("type").and_then(Value::as_str).unwrap_or_default();
        item["thought"] == true || kind.contains("think") || kind.contains("reason")
    };
    let spoken = items.iter().filter(|item| !is_thought(item));
    let texts = spoken.filter_map(|item| item.get("text").unwrap_or(item).as_str());
    texts.collect::<Vec<_>>().join("\n")
}
