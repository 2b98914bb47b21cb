//! Plays a whole conversation: the calls of the move tool, or else the words of every turn.

use super::chat::{self, Item};
use super::ending::Ending;
use super::tools::{self, Call};
use crate::check::checker::Checker;
use crate::check::judge;
use crate::check::note::Note;
use crate::check::options::Options;
use crate::check::replay::Fault;
use crate::check::verdict::Verdict;
use crate::check::walk::{Turn, Walk};
use crate::notation::json::Json;
use crate::quoted;

/// So much of a conversation is looked through for how it names pegs and discs.
const SAMPLE_BYTES: usize = 64 << 10;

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
    let referee = &checker.referee;
    let moves = |call: &Call| call.moves(referee.options.tool.as_deref());
    let calls = || turns.iter().flat_map(|said| &said.calls);
    let other_tool = calls().next().filter(|_| !calls().any(moves)).map(|it| quoted(&it.tool));
    turns.iter_mut().for_each(|said| said.calls.retain(moves));

    let verdict = match play(checker, &turns, ending.cause.is_some()) {
        Ok(walk) => walk.verdict(referee),
        Err(doubt) => judge::unreadable(referee, vec![doubt]),
    };
    let note = other_tool.filter(|_| !verdict.solved).map(Note::OtherTool);
    Some(judge::annotated(verdict, Vec::from_iter(note), referee))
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

/// If the last turn `was_stopped`, its last move may be partial, and is then left out.
fn play(checker: &Checker, turns: &[Said], was_stopped: bool) -> Result<Walk, Note> {
    let own = checker.referee.options.clone();
    let calls = turns.iter().flat_map(|said| &said.calls);
    let has_calls = own.tool.is_some() || calls.clone().next().is_some();
    let options = match has_calls {
        // A tool has its own form.
        true => with_naming(
            Options { form: None, answer_tags: false, starts_in_thinking: false, ..own },
            calls.map(|call| &*call.arguments),
            checker,
        ),
        false => with_naming(own, turns.iter().map(|said| &*said.words), checker),
    };

    let mut walk = Walk::new(&checker.referee);
    for (index, said) in turns.iter().enumerate() {
        let is_cut = was_stopped && index + 1 == turns.len();
        walk.begin_turn();
        for Call { arguments, .. } in said.calls.iter().filter(|call| call.is_whole || !is_cut) {
            match Turn::read(arguments, walk.board.position(), checker, &options)? {
                Turn { length: 0, .. } => walk.take(Turn::failed(Fault::NoMove, arguments)),
                turn => walk.take(turn),
            }
            if walk.stop.is_some() {
                break;
            }
        }
        if !has_calls {
            let whole_lines = &said.words[..said.words.rfind('\n').unwrap_or(0)];
            let turn = match read_words(&said.words, &walk, checker, &options) {
                Err(_) | Ok(Turn { stop: Some(_), .. }) if is_cut => {
                    read_words(whole_lines, &walk, checker, &options).unwrap_or_default()
                }
                turn => turn?,
            };
            walk.take(turn);
        }
        if walk.stop.is_some() {
            break;
        }
    }
    Ok(walk)
}

/// One turn cannot show whether pegs count from 0, but all of them together can.
fn with_naming<'t>(
    options: Options,
    texts: impl Iterator<Item = &'t str>,
    checker: &Checker,
) -> Options {
    let lines = texts.flat_map(|text| text.bytes().chain([b'\n']));
    options.habits(checker.habits(&Vec::from_iter(lines.take(SAMPLE_BYTES))).of_naming())
}

/// The new moves in a turn's words, which may also go over the game so far.
fn read_words(text: &str, walk: &Walk, checker: &Checker, options: &Options) -> Result<Turn, Note> {
    let (puzzle, played) = (checker.puzzle(), walk.moves.len());
    if puzzle.is_goal(walk.board.position()) {
        return Ok(Turn::default());
    }
    let turn = Turn::read_words(text, walk.board.position(), checker, options);
    if played == 0 || matches!(turn, Ok(Turn { stop: None, .. })) {
        return turn;
    }
    let repeats = |whole: &Turn| {
        let mut pairs = whole.legal.iter().zip(&walk.moves);
        whole.length > 1
            && whole.legal.len() >= played
            && pairs.all(|(again, first)| again.0 == first.0)
    };
    match Turn::read(text, puzzle.start(), checker, options).ok().filter(repeats) {
        Some(mut whole) => {
            let length = whole.length - played as u64;
            Ok(Turn { legal: whole.legal.split_off(played), length, ..whole })
        }
        None => turn,
    }
}
