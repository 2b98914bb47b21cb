//! What each item of a chat is, in the shapes of OpenAI, Anthropic, Gemini, TRL and their kin.

use crate::json::{Json, Object};

const MODELS: [&str; 4] = ["assistant", "model", "gpt", "ai"];
/// Some logs give the speaker as a message's `type`.
const OTHER_SPEAKERS: [&str; 4] = ["user", "human", "system", "developer"];
/// A message keeps what it says under one of these.
const CONTENT_KEYS: [&str; 3] = ["content", "parts", "value"];
/// These hold the answer itself: a list of moves, a chat, or the reply in a server's response.
const HOLDER_KEYS: [&str; 5] = ["moves", "messages", "conversations", "contents", "output"];
/// These hold replies to one prompt.
const ALTERNATIVE_KEYS: [&str; 2] = ["choices", "candidates"];

/// Parts of the names that providers give to blocks and fields.
const THINKING: [&str; 5] = ["think", "thought", "reasoning", "analysis", "summary_text"];
const TOOL_CALLS: [&str; 5] = ["call", "tool_use", "tooluse", "executable", "function"];
const TOOL_RESULTS: [&str; 3] = ["result", "call_output", "response"];
const ATTACHMENTS: [&str; 9] =
    ["tool", "image", "audio", "file", "document", "inline", "refusal", "compaction", "approval"];
/// An object with one of these is a move, even if it also has a `text`.
const MOVE_KEYS: [&str; 8] = ["from", "to", "source", "target", "disc", "disk", "move", "step"];

/// What the model produced without saying it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Unsaid {
    Thinking,
    ToolCall,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Item<'a> {
    /// A bare string.
    Line(Json<'a>),
    /// A block of text, with its string.
    Text(Json<'a>),
    /// A message of the model's.
    Reply {
        content: Option<Json<'a>>,
        unsaid: Option<Unsaid>,
        /// Gemini's chats keep each chunk of a streamed reply as a message of its own.
        may_be_chunk: bool,
    },
    /// Anyone else's message.
    Prompt,
    Unsaid(Unsaid),
    /// A tool's result, a picture and the like.
    Attachment,
    /// An object around the answer.
    Holder(Json<'a>),
    /// Several replies, of which none is the last.
    Alternatives,
    /// A model that ran out of tokens while thinking leaves a null.
    Nothing,
    /// Anything else, such as a move.
    Data,
}

impl<'a> Item<'a> {
    pub(super) fn of(value: Json<'a>) -> Self {
        match value.object() {
            Some(object) => Self::of_object(&object),
            None if value.is_string() => Self::Line(value),
            None if value.is_null() => Self::Nothing,
            None => Self::Data,
        }
    }

    pub(super) fn of_object(object: &Object<'a>) -> Self {
        let has_content = ["content", "parts"].iter().any(|key| object.get(key).is_some());
        let has_holder = HOLDER_KEYS.iter().any(|key| object.get(key).is_some());
        // Data sets and client libraries give each object every key that any of them has.
        let object = Object(object.0.iter().filter(|it| !it.1.is_null()).cloned().collect());
        let has = |key| object.get(key).is_some();
        let word = |key| Some(object.get(key)?.string()?.to_ascii_lowercase());
        let first = |keys: &[&str]| keys.iter().find_map(|key| object.get(key));
        let kind = word("type").unwrap_or_default();
        let speaker = word("role").or_else(|| word("from").filter(|_| has("value")));
        let is_message = speaker.is_some() || has_content;
        let is_prompt = match &speaker {
            Some(speaker) => !MODELS.contains(&speaker.as_str()),
            None => OTHER_SPEAKERS.contains(&kind.as_str()),
        };
        let is_thinking = mentions(&kind, &THINKING)
            || object.get("thought").is_some_and(|flag| flag.as_written() == "true")
            || word("channel").is_some_and(|channel| mentions(&channel, &THINKING));

        if is_prompt {
            Self::Prompt
        } else if is_thinking {
            Self::Unsaid(Unsaid::Thinking)
        } else if let Some(moves) = object.get("moves").filter(|_| !has_content) {
            Self::Holder(moves)
        } else if !has("role") && has("from") && has("to") && !has_holder {
            Self::Data
        } else if let Some(block) = Self::named(&kind) {
            block
        } else if let Some(text) =
            first(&["text", "content"]).filter(|it| kind == "text" && it.is_string())
        {
            Self::Text(text)
        } else if is_message {
            let (content, unsaid) = (first(&CONTENT_KEYS), unsaid_beside(&object));
            Self::Reply { content, unsaid, may_be_chunk: has("parts") }
        } else if let Some(message) = object.get("message").filter(|it| it.is_object()) {
            Self::Reply { content: Some(message), unsaid: None, may_be_chunk: false }
        } else if let Some(replies) = first(&ALTERNATIVE_KEYS) {
            let mut replies = replies.items();
            let first = replies.next().map_or(Self::Nothing, Self::Holder);
            replies.next().map_or(first, |_| Self::Alternatives)
        } else if has_holder {
            first(&HOLDER_KEYS).map_or(Self::Nothing, Self::Holder)
        } else {
            Self::of_part(&object, !kind.is_empty())
        }
    }

    /// A part that has only its keys to say what it is, as Gemini's do.
    fn of_part(object: &Object<'a>, has_type: bool) -> Self {
        let mut keys = object.0.iter().map(|(key, _)| key.to_ascii_lowercase());
        match object.get("text").filter(|text| text.is_string()) {
            Some(text) if has_type || !keys.any(|key| MOVE_KEYS.contains(&&*key)) => {
                Self::Text(text)
            }
            Some(_) => Self::Data,
            None => {
                let blocks: Option<Vec<Self>> = keys.map(|key| Self::named(&key)).collect();
                blocks.and_then(|blocks| blocks.first().copied()).unwrap_or(Self::Data)
            }
        }
    }

    /// The block that is no text and has this type or key.
    fn named(name: &str) -> Option<Self> {
        match name {
            _ if mentions(name, &THINKING) => Some(Self::Unsaid(Unsaid::Thinking)),
            _ if mentions(name, &TOOL_RESULTS) => Some(Self::Attachment),
            _ if mentions(name, &TOOL_CALLS) => Some(Self::Unsaid(Unsaid::ToolCall)),
            _ => mentions(name, &ATTACHMENTS).then_some(Self::Attachment),
        }
    }
}

pub(super) fn names_call(key: &str) -> bool {
    matches!(Item::named(&key.to_ascii_lowercase()), Some(Item::Unsaid(Unsaid::ToolCall)))
}

pub(super) fn names_thinking(key: &str) -> bool {
    let key = key.to_ascii_lowercase();
    mentions(&key, &THINKING) || mentions(&key, &["reason", "explanation", "comment"])
}

fn mentions(name: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| name.contains(part))
}

/// What a message has in fields such as `reasoning_content` and `tool_calls`.
fn unsaid_beside(message: &Object<'_>) -> Option<Unsaid> {
    let filled =
        message.0.iter().filter(|(_, value)| !["[]", "\"\""].contains(&value.as_written()));
    let unsaid = filled.filter_map(|(key, _)| match Item::named(&key.to_ascii_lowercase())? {
        Item::Unsaid(unsaid) => Some(unsaid),
        _ => None,
    });
    unsaid.max()
}

/// Where the model's last turn starts in `list`, or nothing if that is a list of moves.
pub(super) fn last_turn(list: Json<'_>) -> Option<usize> {
    let (mut start, mut is_over, mut is_chat, mut has_data) = (0, false, false, false);
    let mut follows_chunk = false;
    for (index, item) in list.items().map(Item::of).enumerate() {
        let is_chunk = matches!(item, Item::Reply { may_be_chunk: true, .. });
        let goes_on = std::mem::replace(&mut follows_chunk, is_chunk) && is_chunk;
        match item {
            _ if goes_on => {}
            Item::Reply { .. } => (start, is_over) = (index, false),
            // Some interfaces list a turn's blocks beside the messages, and not inside one.
            Item::Text(_) | Item::Unsaid(_) if is_over => (start, is_over) = (index, false),
            Item::Prompt => is_over = true,
            _ => {}
        }
        match item {
            Item::Line(_) | Item::Unsaid(_) | Item::Attachment => {}
            Item::Data | Item::Nothing | Item::Holder(_) => has_data = true,
            _ => is_chat = true,
        }
    }
    (is_chat || !has_data).then_some(start)
}

/// Whether `value` is a server's response, or an event of its stream.
pub(super) fn is_from_server(value: Json<'_>) -> bool {
    let Some(object) = value.object() else { return false };
    let kind = object.get("type").and_then(Json::string).unwrap_or_default();
    ALTERNATIVE_KEYS.iter().any(|key| object.get(key).is_some())
        || ["response.", "message_", "content_block_"].iter().any(|it| kind.starts_with(it))
}
