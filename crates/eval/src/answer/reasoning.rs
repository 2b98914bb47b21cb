//! Traces the thinking that an interface keeps apart from the reply, in a field or a block.

use super::chat::{Item, Unsaid};
use crate::json::{Json, Object};
use hanoi_check::Checker;
use hanoi_check::TracedAttempt;

/// Where a message keeps its thinking. Some servers repeat it under a second of these.
const FIELDS: [&str; 4] = ["reasoning_content", "reasoning", "thinking", "reasoning_details"];
/// Where a block of thinking keeps its text, the fuller form first.
const TEXTS: [&str; 7] =
    ["thinking", "reasoning", "text", "content", "summary", "reasoningContent", "reasoningText"];

/// The lists in the thinking of the model's last turn. `holder` is the object with the answer.
pub(super) fn attempts(
    checker: &Checker,
    answer: Json<'_>,
    holder: Option<&Object<'_>>,
) -> Vec<TracedAttempt> {
    let mut thinking = String::new();
    gather(answer, super::MAX_DEPTH, &mut thinking);
    if let Some(holder) = holder.filter(|_| thinking.is_empty()) {
        first_text(holder, &FIELDS, super::MAX_DEPTH, &mut thinking);
    }
    if thinking.is_empty() {
        return Vec::new();
    }
    checker.trace_reasoning(&thinking)
}

fn gather(value: Json<'_>, depth: usize, thinking: &mut String) {
    let Some(depth) = depth.checked_sub(1) else { return };
    let mut is_over = false;
    for item in value.items().chain(value.is_object().then_some(value)) {
        let (kind, Some(object)) = (Item::of(item), item.object()) else { continue };
        if matches!(kind, Item::Reply { .. } | Item::Unsaid(_)) && std::mem::take(&mut is_over) {
            thinking.clear();
        }
        match kind {
            Item::Prompt => is_over = true,
            Item::Unsaid(Unsaid::Thinking) => {
                // Inspect keeps encrypted thinking where it keeps the plain kind.
                let is_redacted =
                    object.get("redacted").is_some_and(|it| it.as_written() == "true");
                first_text(
                    &object,
                    if is_redacted { &["summary"] } else { &TEXTS },
                    depth,
                    thinking,
                );
                // Gemini's thoughts come in chunks, which may end within a line.
                thinking.extend(object.get("thought").is_none().then_some('\n'));
            }
            Item::Reply { content, .. } => {
                first_text(&object, &FIELDS, depth, thinking);
                content.into_iter().for_each(|content| gather(content, depth, thinking));
            }
            Item::Holder(inner) => gather(inner, depth, thinking),
            _ => {}
        }
    }
}

/// Appends the text under the first of these keys that has any.
fn first_text(object: &Object<'_>, keys: &[&str], depth: usize, thinking: &mut String) {
    let (Some(depth), before) = (depth.checked_sub(1), thinking.len()) else { return };
    for value in keys.iter().filter_map(|key| object.get(key)) {
        thinking.extend(value.string());
        for inner in value.items().chain([value]).filter_map(Json::object) {
            thinking.extend((thinking.len() > before).then_some('\n'));
            first_text(&inner, &TEXTS, depth, thinking);
        }
        if thinking.len() > before {
            return;
        }
    }
}
