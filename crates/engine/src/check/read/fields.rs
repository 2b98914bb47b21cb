//! Joins the lines of a move that is spread over several, as pretty-printed JSON and YAML are.

use super::lexicon::{Sense, sense};

/// No move needs more lines or bytes than this.
const MAX_LINES: u32 = 16;
const MAX_LINE: usize = 200;

#[derive(Debug, Default)]
pub(super) struct Fields {
    pub text: String,
    /// The number of the first line held.
    pub line: u64,
    held: u32,
    /// The opening bracket of the move, if it has one.
    bracket: Option<char>,
    /// The keys seen, a bit each.
    keys: u8,
}

/// What to do about a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    Read,
    /// It has been taken.
    Wait,
    /// It has been taken, and the joined lines are ready.
    Release,
    /// It has not been taken, and must be offered again after the joined lines are read.
    ReleaseFirst,
}

impl Fields {
    pub(super) fn is_holding(&self) -> bool {
        self.held > 0
    }

    pub(super) fn clear(&mut self) {
        self.text.clear();
        (self.held, self.bracket, self.keys) = (0, None, 0);
    }

    pub(super) fn offer(&mut self, line: &str, number: u64) -> Next {
        let line = line.trim();
        let pass = if self.is_holding() { Next::ReleaseFirst } else { Next::Read };
        if line.len() > MAX_LINE || self.held >= MAX_LINES {
            return pass;
        }
        if self.bracket.is_some() && line.starts_with([']', '}', ')']) {
            self.text.push_str(line);
            return Next::Release;
        }
        match (field(line), self.bracket) {
            (Some((key, _)), _) if key & self.keys != 0 => return pass,
            // Other keys of an object, such as a comment, are passed over.
            (Some((0, _)), Some('{')) if self.keys != 0 || !line.contains(['>', '→']) => {}
            (Some((key @ 1.., true)), _) => {
                self.keys |= key;
                self.hold(line.trim_start_matches(['-', '*', ' ']), number);
            }
            (None, Some('[' | '(')) if is_scalar(line) => self.hold(line, number),
            _ if self.is_holding() => return Next::ReleaseFirst,
            _ if matches!(line, "[" | "{" | "(") => {
                self.bracket = line.chars().next();
                self.hold(line, number);
            }
            _ => return Next::Read,
        }
        Next::Wait
    }

    fn hold(&mut self, line: &str, number: u64) {
        if self.held == 0 {
            self.line = number;
        }
        self.held += 1;
        self.text.push_str(line);
        self.text.push(' ');
    }
}

/// Whether `text` is one number or one name, but not a pair of letters, which is a whole move.
fn is_scalar(text: &str) -> bool {
    let value = text.trim_end_matches(',').trim().trim_matches(['"', '\'']);
    let is_pair = value.len() == 2 && value.bytes().all(|byte| byte.is_ascii_alphabetic());
    !value.is_empty() && value.chars().all(char::is_alphanumeric) && !is_pair
}

/// For `key: value`, the key's bit, or 0 if it is no part of a move, and whether the value is one word.
fn field(line: &str) -> Option<(u8, bool)> {
    let colon = line.bytes().take(24).position(|byte| byte == b':' || byte == b'=')?;
    let (key, value) = (&line[..colon], line[colon + 1..].trim());
    if value.is_empty() || value.contains(['[', '{']) || key.contains(|c: char| c.is_ascii_digit())
    {
        return None;
    }
    let words = key.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let bit = |word: &str| {
        // Of `fromPeg`, the first word.
        let end = word.char_indices().skip(1).find(|(_, c)| c.is_uppercase());
        match [word, &word[..end.map_or(word.len(), |(at, _)| at)]].map(sense) {
            [Sense::Disc, _] | [_, Sense::Disc] => Some(1),
            [Sense::From | Sense::Role(0), _] | [_, Sense::From | Sense::Role(0)] => Some(2),
            [Sense::To | Sense::Role(2), _] | [_, Sense::To | Sense::Role(2)] => Some(4),
            _ => None,
        }
    };
    let name =
        value.trim_matches(['"', '\'']).trim_start_matches("Peg ").trim_start_matches("peg ");
    Some((words.take(2).find_map(bit).unwrap_or(0), is_scalar(name)))
}
