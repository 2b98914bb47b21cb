//! The marks with which models set off their thinking and their answer.

use std::ops::Range;

/// No mark is longer, in bytes.
const LONGEST: usize = 48;
const THINKING: [&str; 7] =
    ["think", "thought", "reason", "scratch", "analysis", "monologue", "reflect"];
const ANSWERS: [&str; 3] = ["answer", "final_answer", "solution"];
/// Marks that are not a name in brackets, in lower case.
const FIXED: [(&str, Mark); 16] = [
    ("<|channel|>analysis", Mark::OpenThinking("channel")),
    ("<|channel>thought", Mark::OpenThinking("channel")),
    ("<|channel|>final<|message|>", Mark::CloseThinking("channel")),
    ("<|channel|>final", Mark::CloseThinking("channel")),
    ("<channel|>", Mark::CloseThinking("channel")),
    ("<|end|>", Mark::EndOfMessage),
    ("<|return|>", Mark::EndOfMessage),
    ("<|start|>assistant", Mark::EndOfMessage),
    ("<|im_end|>", Mark::EndOfMessage),
    ("<|endoftext|>", Mark::EndOfMessage),
    ("<|eot_id|>", Mark::EndOfMessage),
    ("<end_of_turn>", Mark::EndOfMessage),
    ("<｜end▁of▁sentence｜>", Mark::EndOfMessage),
    ("</s>", Mark::EndOfMessage),
    ("...done thinking.", Mark::CloseThinking("think")),
    ("assistantfinal", Mark::CloseThinking("channel")),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    /// With the stem of its name, which the closing mark must share.
    OpenThinking(&'static str),
    CloseThinking(&'static str),
    /// A chat template's token, and no part of the reply. It closes a channel, if one is open.
    EndOfMessage,
    /// Whether it is spelled `<answer>` exactly.
    OpenAnswer(bool),
    CloseAnswer(bool),
}

/// The first mark in `text` from the byte `from` on.
pub(super) fn find(text: &str, from: usize) -> Option<(Mark, Range<usize>)> {
    // 0xe2 leads '◁', and the other two the marks that have no brackets.
    let may_start = |&(at, byte): &(usize, &u8)| match byte {
        b'<' | 0xe2 => true,
        b'[' => text.as_bytes().get(at + 1).is_some_and(|&next| next == b'/' || next > b'9'),
        b'.' => at == 0,
        b'a' => text.as_bytes()[at..].starts_with(b"assistantf"),
        _ => false,
    };
    let starts = text.as_bytes().iter().enumerate().skip(from).filter(may_start);
    starts.into_iter().find_map(|(at, _)| {
        let (mark, length) = fixed(&text[at..]).or_else(|| named(&text[at..]))?;
        Some((mark, at..at + length))
    })
}

fn fixed(text: &str) -> Option<(Mark, usize)> {
    let starts =
        |mark: &str| text.get(..mark.len()).is_some_and(|it| it.eq_ignore_ascii_case(mark));
    FIXED.iter().find(|(mark, _)| starts(mark)).map(|&(spelled, mark)| (mark, spelled.len()))
}

/// `<think>`, `</seed:think>`, `[THINK]`, `◁think▷`, `<|end_of_thought|>`, `<answer>`.
fn named(text: &str) -> Option<(Mark, usize)> {
    let (open, close) = [('<', '>'), ('[', ']'), ('◁', '▷')]
        .into_iter()
        .find(|&(open, _)| text.starts_with(open))?;
    let end = text.char_indices().take(LONGEST).find(|&(_, c)| c == close)?.0;
    let inner = text[open.len_utf8()..end].trim_matches(['|', '｜', ' ']);
    // Only a tag in angle brackets has attributes.
    let spelled = match inner.split_once(' ') {
        Some((name, attributes)) if open == '<' && attributes.contains('=') => name,
        _ => inner,
    };
    let is_name_character = |c: char| c.is_ascii_alphabetic() || "/_:-▁".contains(c);
    // In square brackets, "[Reasoning]" is a heading, which nothing will close.
    let is_heading = open == '['
        && spelled.starts_with(char::is_uppercase)
        && spelled.contains(char::is_lowercase);
    if !spelled.chars().all(is_name_character) || is_heading {
        return None;
    }
    let name = spelled.to_ascii_lowercase();
    let closes = name.starts_with('/') || name.starts_with("end") || name.ends_with("end");
    let whole = &text[..end + close.len_utf8()];
    let mark = match THINKING.into_iter().find(|stem| name.contains(stem)) {
        _ if name.contains("no_") || name.ends_with('/') => return None,
        Some(stem) if closes => Mark::CloseThinking(stem),
        Some(stem) => Mark::OpenThinking(stem),
        None if open == '◁' || !ANSWERS.contains(&name.trim_start_matches('/')) => return None,
        None if open == '[' && spelled.contains(char::is_lowercase) => return None,
        None if closes => Mark::CloseAnswer(whole == "</answer>"),
        None => Mark::OpenAnswer(whole == "<answer>"),
    };
    Some((mark, whole.len()))
}

/// Whether the text speaks of the answer tag at `range`, and does not use it.
pub(super) fn is_mentioned(text: &str, range: &Range<usize>) -> bool {
    let (before, after) = (&text[..range.start], &text[range.end..]);
    let after = after.strip_prefix(" and ").unwrap_or(after).trim_start_matches(['.', '…', ' ']);
    let after = after.strip_prefix("</answer>").unwrap_or(after);
    before.ends_with('`') && after.starts_with('`') && !after.starts_with("```")
        || after.trim_start_matches(['`', ' ']).starts_with("tag")
}
