//! Judges a reply that was stopped before its end, where the last move may be partial.

use std::ops::Range;

use crate::attempt::Attempt;
use crate::checker::Checker;
use crate::options::Options;
use crate::replay::Fault;
use crate::verdict::Verdict;

impl Checker {
    /// Like [`Checker::check`], for a text that was stopped before its end. A partial last move is left out.
    pub fn check_cut_off(&self, text: &str) -> Verdict {
        let judge = |text| {
            let mut stream = self.stream();
            stream.feed(closed(text, &self.context.options).as_bytes());
            stream.finish_part()
        };
        let whole = judge(text);
        if whole.solved { whole } else { judge(&text[..end_of_whole_moves(self, text)]) }
    }
}

/// The text with the answer tag that it had no room for, if tags are demanded.
fn closed(text: &str, options: &Options) -> String {
    let is_open = options.answer_tags && text.rfind("<answer>") > text.rfind("</answer>");
    [text, if is_open { "\n</answer>" } else { "" }].concat()
}

/// Where the text ends once its last, partial move is left out. That is its last line, unless a
/// line holds several moves or a move takes several lines.
fn end_of_whole_moves(checker: &Checker, text: &str) -> usize {
    let options = checker.context.options.clone().trace(true);
    let tracer = checker.with_options(&options);
    let list_in = |text: &str| {
        let mut stream = tracer.stream();
        stream.feed(closed(text, &options).as_bytes());
        stream.into_list().ok()
    };
    let byte = |chars: u64| text.char_indices().nth(chars as usize).map_or(text.len(), |it| it.0);

    let last_line = text.rfind('\n').map_or(0, |at| at + 1);
    let number = 1 + text.matches('\n').count() as u64;
    // A part of a word can be the name of another peg, or hide how the whole list names them.
    let last_word = text.trim_end_matches(char::is_alphanumeric).len();
    let is_in_a_row = |list: &Attempt<'_>| {
        let played = list.replay.recent.moves.iter().rev().take(2).filter(|it| it.line == number);
        let stops_there = list.stop.as_ref().is_some_and(|stop| stop.source.line == number);
        played.count() as u64 + u64::from(stops_there) * (list.length - list.replay.legal()) > 1
    };
    let (end, list) = match list_in(&text[..last_word]) {
        Some(list) if is_in_a_row(&list) => (last_word, Some(list)),
        Some(list) if list.replay.legal() > 0 => match list_in(&text[..last_line]) {
            None => (last_word, Some(list)),
            earlier => (last_line, earlier),
        },
        _ => (last_line, list_in(&text[..last_line])),
    };

    let Some((list, span)) = list.as_ref().and_then(|list| Some((list, last_span(list)?))) else {
        return end;
    };
    let (start, after) = (byte(span.start).min(end), byte(span.end).min(end));
    let (written, rest) = (&text[start..after], &text[after..end]);
    let before = list.steps.iter().rfind(|step| step.2.end <= span.start).map(|it| byte(it.2.end));
    // The bracket is the move's own, unless an earlier move stands in it too.
    let open =
        text[..end].rfind(['[', '(', '{']).filter(|&open| open < after && Some(open) >= before);
    let is_in_open_bracket = open.is_some_and(|open| !text[open..end].contains([']', ')', '}']));
    let may_go_on = rest.trim_matches(' ').is_empty()
        && !written.ends_with([']', ')', '}'])
        && (rest.is_empty() || written.contains(' '));
    let is_garbled =
        list.stop.as_ref().is_some_and(|it| matches!(it.fault, Fault::Garbled | Fault::NoPosition));
    let is_last = !rest.contains(char::is_alphabetic) || !rest.contains('\n');
    if is_last && (is_garbled || is_in_open_bracket || may_go_on) { start } else { end }
}

/// Where the last move is written, unless the replay had stopped before it.
fn last_span<'a>(list: &'a Attempt<'_>) -> Option<&'a Range<u64>> {
    match &list.stop {
        Some(stop) => (list.length == list.replay.legal() + 1).then_some(&stop.source.span),
        None => Some(&list.steps.last().filter(|_| list.steps.len() as u64 == list.length)?.2),
    }
}
