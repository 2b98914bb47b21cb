//! Plays a whole conversation: the calls of the move tool, or else the words of every turn.

use super::chat::{self, Item};
use super::ending::Ending;
use super::tools::{self, Call};
use crate::json::Json;
use hanoi_check::Checker;
use hanoi_check::Verdict;
use hanoi_check::{ReplyNote, Turn};
use hanoi_puzzle::quoted;

/// All that the model says between two things that it is told.
#[derive(Debug, Default)]
struct Said {
    words: String,
    calls: Vec<Call>,
}

/// The verdict on a chat, or nothing if `answer` is something else. `ending` is its last turn's.
pub(super) fn check(checker: &Checker, answer: Json<'_>, ending: &Ending) -> Option<Verdict> {
    let mut turns = vec![Said::default()];
    gather(answer, super::MAX_DEPTH, &mut turns)?;
    turns.retain(|said| !said.words.is_empty() || !said.calls.is_empty());
    let moves = |call: &Call| call.moves(checker.chosen_options().move_tool());
    let calls = || turns.iter().flat_map(|said| &said.calls);
    let other_tool = calls().next().filter(|_| !calls().any(moves)).map(|it| quoted(&it.tool));
    let was_stopped = ending.cause.is_some();
    let count = turns.len();
    let plain = turns.into_iter().enumerate().map(|(index, Said { words, calls })| {
        let is_cut_off = was_stopped && index + 1 == count;
        let calls = calls.into_iter().filter(|call| moves(call) && (call.is_whole || !is_cut_off));
        Turn { words, calls: calls.map(|call| call.arguments).collect(), is_cut_off }
    });
    let verdict = checker.check_turns(&Vec::from_iter(plain));
    let note = other_tool.filter(|_| !verdict.solved).map(ReplyNote::OtherTool);
    Some(checker.annotate(verdict, note))
}

fn gather(value: Json<'_>, depth: usize, turns: &mut Vec<Said>) -> Option<()> {
    let depth = depth.checked_sub(1)?;
    if value.is_list() {
        chat::last_turn(value)?;
        return value.items().try_for_each(|item| gather(item, depth, turns));
    }
    match Item::of(value) {
        Item::Line(text) => turns.last_mut()?.words += &(text.string()? + "\n"),
        Item::Text(text) => turns.last_mut()?.words += &text.string()?,
        Item::Reply { content, may_be_chunk, .. } => {
            // Logs that leave out the other side still have a message for each turn.
            turns.extend((!may_be_chunk).then(Said::default));
            // What a model says is never the record's fault.
            match content.and_then(Json::string) {
                Some(text) => turns.last_mut()?.words += &text,
                None => drop(content.and_then(|content| gather(content, depth, turns))),
            }
            for (_, calls) in value.object()?.0.iter().filter(|(key, _)| chat::names_call(key)) {
                tools::gather(*calls, depth, &mut turns.last_mut()?.calls);
            }
        }
        Item::Holder(inner) => gather(inner, depth, turns)?,
        Item::Unsaid(chat::Unsaid::ToolCall) => {
            tools::gather(value, depth, &mut turns.last_mut()?.calls);
        }
        Item::Prompt | Item::Attachment => turns.push(Said::default()),
        Item::Unsaid(_) | Item::Nothing => {}
        Item::Alternatives | Item::Data => return None,
    }
    Some(())
}
