//! Which of a model's tool calls are moves, and what they say.

use std::borrow::Cow;

use super::chat;
use crate::json::{Document, Json};

/// Where the interfaces keep a call's arguments.
const ARGUMENT_KEYS: [&str; 4] = ["arguments", "input", "args", "parameters"];
/// The words of a tool's name that may stand beside "move", if it makes one. Any other, as in
/// `is_legal_move`, `undo_move` or `move_file`, says that it does something else.
const OF_MOVING: [&str; 24] = [
    "make", "do", "play", "apply", "execute", "perform", "submit", "a", "one", "single", "top",
    "the", "disc", "discs", "disk", "disks", "ring", "piece", "to", "peg", "tower", "of", "hanoi",
    "tool",
];

#[derive(Debug)]
pub(super) struct Call {
    pub tool: String,
    /// The arguments as text to read.
    pub arguments: String,
    /// Whether they are JSON, which a reply that is cut off leaves open.
    pub is_whole: bool,
}

impl Call {
    /// Whether it calls the tool that is `named`, or else one that is named for moving.
    pub(super) fn moves(&self, named: Option<&str>) -> bool {
        // A server or a namespace may stand before the name: `mcp__game__move`, `functions.move`.
        let own = self.tool.rsplit("__").next().and_then(|it| it.rsplit(['.', '/']).next());
        let own = own.unwrap_or_default();
        named.map_or_else(|| is_named_for_moving(own), |named| named == self.tool || named == own)
    }
}

fn is_named_for_moving(name: &str) -> bool {
    let mut spaced = String::new();
    for (before, c) in std::iter::once(' ').chain(name.chars()).zip(name.chars()) {
        spaced.extend((c.is_uppercase() && before.is_lowercase()).then_some(' '));
        spaced.push(if c.is_alphabetic() { c.to_ascii_lowercase() } else { ' ' });
    }
    let spaced = spaced.replace("moves", "move");
    let mut others = spaced.split("move").flat_map(str::split_whitespace);
    spaced.contains("move") && others.all(|word| OF_MOVING.contains(&word))
}

/// Adds the calls in `value`, which is one, or holds some.
pub(super) fn gather(value: Json<'_>, depth: usize, calls: &mut Vec<Call>) {
    let Some(depth) = depth.checked_sub(1) else { return };
    let Some(call) = value.object() else {
        return value.items().for_each(|item| gather(item, depth, calls));
    };
    let Some(arguments) =
        ARGUMENT_KEYS.iter().find_map(|key| call.get(key).filter(|it| !it.is_null()))
    else {
        return call.0.into_iter().for_each(|(_, inner)| gather(inner, depth, calls));
    };
    let tool = ["name", "function"].iter().find_map(|key| call.get(key)?.string());
    let (arguments, is_whole) = match arguments.string() {
        Some(text) => match Document::parse(&text) {
            Ok(document) => (spell(document.root()), true),
            Err(_) => (text.to_string(), false),
        },
        None => (spell(arguments), true),
    };
    calls.push(Call { tool: tool.unwrap_or_default().into(), arguments, is_whole });
}

/// A call's arguments as text to read, without those that only give its reasons.
fn spell(arguments: Json<'_>) -> String {
    let Some(mut members) = arguments.object().map(|object| object.0) else {
        return arguments.compact();
    };
    members.retain(|(key, value)| !value.is_null() && !chat::names_thinking(key));
    match &members[..] {
        [] => String::new(),
        [(_, only)] => only.string().map_or_else(|| only.compact(), String::from),
        _ => {
            let member = |(key, value): &(Cow<'_, str>, Json<'_>)| {
                format!("{}:{}", serde_json::Value::from(&**key), value.compact())
            };
            format!("{{{}}}", members.iter().map(member).collect::<Vec<_>>().join(","))
        }
    }
}
