//! What a server says about a reply, beside its text: why it ended, and how many tokens it took.

use crate::json::{Json, Object};
use hanoi_puzzle::quoted;

/// The stop reasons of OpenAI, Anthropic, Gemini, Inspect and the servers that copy them. Any
/// other is a reply that the model ended itself.
const CUT_OFF: [&str; 8] = [
    "length",
    "max_tokens",
    "max_output_tokens",
    "max_messages",
    "model_length",
    "model_context_window_exceeded",
    "reasoning_deadline_exceeded",
    "too_many_tool_calls",
];
const DECLINED: [&str; 10] = [
    "content_filter",
    "content_filtered",
    "refusal",
    "safety",
    "recitation",
    "language",
    "blocklist",
    "prohibited_content",
    "spii",
    "escalation",
];
const FAILED: [&str; 10] = [
    "error",
    "abort",
    "other",
    "steered",
    "pause_turn",
    "malformed_response",
    "missing_thought_signature",
    "pup_limited_disabled",
    "schema_enforcement_failed",
    "insufficient_system_resource",
];
/// The states of a response, or of a batch's result, that has no reply to judge.
const UNANSWERED: [&str; 7] =
    ["failed", "queued", "in_progress", "cancelled", "canceled", "errored", "expired"];

/// Why a reply is not whole. Where there are several signs, the last here counts.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cause {
    CutOff,
    Declined,
    /// With what the server said.
    Failed(String),
}

#[derive(Debug, Clone, Default)]
pub(super) struct Ending {
    pub cause: Option<Cause>,
    pub tokens: Option<u64>,
}

impl Ending {
    /// Takes in an object that holds the reply: a record, a response, a choice or a message.
    pub(super) fn meet(&mut self, object: &Object<'_>) {
        for (key, value) in object.0.iter().filter(|(_, value)| !value.is_null()) {
            let inner = |name| member(&value.object()?, name);
            let cause = match key {
                _ if is_any(key, &["finishreason", "stopreason", "donereason"]) => reason(*value),
                _ if is(key, "incompletedetails") => inner("reason").and_then(reason),
                _ if is(key, "promptfeedback") => inner("blockreason").map(|_| Cause::Declined),
                _ if is_any(key, &["status", "type", "statuscode"]) => state(object, *value),
                _ if is(key, "error") => error(object, *value),
                _ if is_any(key, &["choices", "candidates"]) => no_choices(object, key, *value),
                _ if is_any(key, &["usage", "usagemetadata"]) => {
                    self.tokens = value.object().and_then(|usage| tokens(&usage)).or(self.tokens);
                    None
                }
                _ if is_any(key, &TOKENS) => {
                    self.tokens = tokens(object).or(self.tokens);
                    None
                }
                _ => None,
            };
            self.raise(cause);
        }
        self.meet_refusal(object);
    }

    /// Takes in a message or one of its blocks, where nothing else is the server's word.
    pub(super) fn meet_refusal(&mut self, object: &Object<'_>) {
        let is_said =
            |it: Json<'_>| it.is_string() && !["\"\"", "\"false\""].contains(&it.as_written());
        self.raise(object.get("refusal").is_some_and(is_said).then_some(Cause::Declined));
    }

    fn raise(&mut self, cause: Option<Cause>) {
        if cause.is_some() {
            self.cause = self.cause.take().max(cause);
        }
    }
}

/// Whether `key` is `name` in any style: `stop_reason`, `stopReason` or `Stop reason`.
fn is(key: &str, name: &str) -> bool {
    let letters = key.bytes().filter(|byte| !b"_ ".contains(byte));
    key.len() >= name.len() && letters.map(|byte| byte.to_ascii_lowercase()).eq(name.bytes())
}

fn is_any(key: &str, names: &[&str]) -> bool {
    names.iter().any(|name| is(key, name))
}

fn member<'a>(object: &Object<'a>, name: &str) -> Option<Json<'a>> {
    object.0.iter().find(|(key, value)| is(key, name) && !value.is_null()).map(|it| it.1)
}

fn reason(value: Json<'_>) -> Option<Cause> {
    let written = value.string()?;
    // Python prints Gemini's as `FinishReason.MAX_TOKENS`.
    let word = written.rsplit('.').next()?.trim().to_ascii_lowercase();
    match &*word {
        word if CUT_OFF.contains(&word) => Some(Cause::CutOff),
        word if DECLINED.contains(&word) => Some(Cause::Declined),
        word if FAILED.contains(&word) => {
            Some(Cause::Failed(format!("it stopped for the reason {}", quoted(&written))))
        }
        _ => None,
    }
}

/// Whether a server or a harness wrote the object. In a user's own, `status` and `error` may be
/// about the moves.
fn is_response(object: &Object<'_>) -> bool {
    let has = |key| object.get(key).is_some();
    let says = |key, words: &[&str]| {
        object.get(key).and_then(Json::string).is_some_and(|word| words.contains(&&*word))
    };
    let lists_items = |output: Json<'_>| output.is_list() && output.items().all(Json::is_object);
    if has("answer") {
        return false;
    }
    ["choices", "candidates", "status_code"].into_iter().any(has)
        || has("custom_id") && (has("response") || has("result"))
        || has("epoch") && has("messages")
        || has("index") && (has("finish_reason") || has("message"))
        || object.get("message").is_some_and(Json::is_object)
        || object.get("output").is_some_and(lists_items)
        || says("object", &["response"])
        || says("type", &["message", "error", "errored", "canceled", "expired"])
        || object
            .0
            .iter()
            .all(|(key, _)| ["error", "index", "finish_reason", "status"].contains(&&**key))
}

fn state(object: &Object<'_>, value: Json<'_>) -> Option<Cause> {
    let word = value.string().unwrap_or(value.as_written().into());
    let is_refused_request = value.is_number() && word.parse().is_ok_and(|code: u16| code >= 400);
    let cause = match &*word {
        "incomplete" => Cause::CutOff,
        word if UNANSWERED.contains(&word) || is_refused_request => {
            Cause::Failed(format!("its state is {}", quoted(word)))
        }
        _ => return None,
    };
    is_response(object).then_some(cause)
}

fn error(object: &Object<'_>, mut value: Json<'_>) -> Option<Cause> {
    // Inspect keeps the text of a refusal there, beside the choice with its stop reason.
    let is_refusal = object.get("completion").is_some() && value.is_string();
    if is_refusal || ["\"\"", "false", "{}"].contains(&value.as_written()) || !is_response(object) {
        return None;
    }
    // Anthropic wraps an error in another.
    for key in ["error", "message"] {
        value = value.object().and_then(|inner| inner.get(key)).unwrap_or(value);
    }
    let said = value.string().map_or_else(|| value.compact(), String::from);
    // Of two failures the later in order counts, and this says more than a state does.
    Some(Cause::Failed(format!("the server says {}", quoted(&said))))
}

fn no_choices(object: &Object<'_>, key: &str, value: Json<'_>) -> Option<Cause> {
    let is_blocked = || member(&member(object, "promptfeedback")?.object()?, "blockreason");
    let is_empty = value.is_list() && value.items().next().is_none();
    // A data set's row has `choices` for its questions of multiple choice.
    let is_row = || object.get("answer").or(object.get("epoch")).is_some();
    (is_empty && is_blocked().is_none() && !is_row())
        .then(|| Cause::Failed(format!("it has no {key}")))
}

const TOKENS: [&str; 5] =
    ["completiontokens", "outputtokens", "evalcount", "candidatestokencount", "thoughtstokencount"];

/// The output tokens, thinking included. Only Gemini counts that apart.
fn tokens(usage: &Object<'_>) -> Option<u64> {
    let count = |name: &&str| crate::records::scalar(member(usage, name)?)?.parse::<u64>().ok();
    let (whole, parts) = TOKENS.split_at(3);
    whole
        .iter()
        .find_map(count)
        .or_else(|| parts.iter().filter_map(count).reduce(u64::saturating_add))
}
