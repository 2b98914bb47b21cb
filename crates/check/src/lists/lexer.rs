//! Cuts a line into tokens. Emphasis, quotes and colours leave none.

use std::ops::Range;

use unicode_normalization::char::canonical_combining_class;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfkc_quick};

use super::lexicon::{Digest, LONGEST_UNSPACED};
use super::names::{Names, is_spaced_letter, is_unspaced};
use super::token::{Cue, Sense, Token, Value};

/// The zeros of the Arabic, Persian, Devanagari, Bengali and Thai digits.
const ZEROS: [u32; 5] = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
const LABELLED_ARROW: &str = r"\xrightarrow{";

pub(super) fn lex(line: &str, bytes: Range<usize>, names: &Names) -> Vec<Token> {
    let text = &line[bytes.clone()];
    let run = |text: &str| {
        let tokens = Vec::with_capacity(text.len().min(64) / 2);
        Lexer { text, names, tokens, at: 0, is_spaced: true, is_in_tag: false, label_depth: 0 }
            .run()
    };
    let (mut tokens, origins) =
        match text.is_ascii() || is_nfkc_quick(text.chars()) == IsNormalized::Yes {
            true => (run(text), Vec::new()),
            false => {
                let (folded, origins) = fold(text);
                (run(&folded), origins)
            }
        };
    for token in &mut tokens {
        for at in [&mut token.start, &mut token.end] {
            *at = origins.get(*at as usize).unwrap_or(at) + bytes.start as u32;
        }
    }
    tokens
}

/// Full-width and like forms as plain ones, and where each byte of the result came from.
fn fold(text: &str) -> (String, Vec<u32>) {
    let (mut folded, mut origins, mut start) = (String::new(), Vec::new(), 0);
    let joins =
        |c: char| canonical_combining_class(c) != 0 || ('\u{1160}'..='\u{11ff}').contains(&c);
    let starts = text.char_indices().skip(1).filter(|&(_, c)| !joins(c)).map(|(at, _)| at);
    for end in starts.chain([text.len()]) {
        folded.extend(text[start..end].nfkc());
        origins.resize(folded.len(), start as u32);
        start = end;
    }
    origins.push(text.len() as u32);
    (folded, origins)
}

struct Lexer<'a> {
    text: &'a str,
    names: &'a Names,
    tokens: Vec<Token>,
    at: usize,
    is_spaced: bool,
    /// The next `>` ends a tag, and is no arrow.
    is_in_tag: bool,
    /// The braces that are open in the label of an arrow, which is put before that arrow.
    label_depth: i32,
}

impl Lexer<'_> {
    fn run(mut self) -> Vec<Token> {
        while let Some(c) = self.text[self.at..].chars().next() {
            let rest = &self.text[self.at..];
            if c == ' ' {
                (self.at, self.is_spaced) = (self.at + 1, true);
            } else if let Some((peg, length)) = self.names.spelled_at(rest) {
                let digest = Digest::of(&rest[..length]);
                let sense = digest.sense().unwrap_or(Sense::Other);
                self.push(sense, Some(Value::Name(peg)), digest, length);
            } else if digit(c).is_some() {
                self.number(rest);
            } else if is_spaced_letter(c) {
                self.word(rest, c);
            } else if is_unspaced(c) {
                self.unspaced_word(rest);
            } else {
                let (sense, length) = self.mark(rest, c);
                match sense {
                    Some(sense) => self.push(sense, None, Digest::EMPTY, length),
                    None => self.at += length,
                }
                self.is_spaced |= c.is_whitespace();
            }
        }
        self.tokens
    }

    fn push(&mut self, sense: Sense, value: Option<Value>, digest: Digest, length: usize) {
        let (start, end) = (self.at as u32, (self.at + length) as u32);
        let (is_spaced, word) = (std::mem::take(&mut self.is_spaced), digest.short());
        self.tokens.push(Token { sense, value, word, start, end, is_spaced, cue: Cue::default() });
        self.at += length;
    }

    fn push_word(&mut self, digest: Digest, sense: Sense, length: usize) {
        let value = match sense {
            Sense::Side(index) => Some(Value::Side(index)),
            Sense::Role(index) => Some(Value::Role(index)),
            Sense::Size(index) => Some(Value::Size(index)),
            Sense::Rank(index) => Some(Value::Rank(index)),
            Sense::Cardinal(number) => Some(Value::Number(number.into())),
            _ => None,
        };
        self.push(sense, value, digest, length);
    }

    fn number(&mut self, rest: &str) {
        let digits = rest.chars().map_while(|c| Some((digit(c)?, c.len_utf8())));
        let (number, length) = digits.fold((0u32, 0), |(number, length), (digit, bytes)| {
            (number.saturating_mul(10).saturating_add(digit), length + bytes)
        });
        self.push(Sense::Value, Some(Value::Number(number)), Digest::EMPTY, length);
        // A data frame writes 3 as 3.0.
        let ends_cell =
            |after: &str| after.is_empty() || after.starts_with([',', ';', '\t', ']', ')', '}']);
        self.at +=
            rest[length..].strip_prefix(".0").filter(|after| ends_cell(after)).map_or(0, |_| 2);
    }

    fn word(&mut self, rest: &str, first: char) {
        let (mut digest, mut length, mut letters, mut last) = (Digest::EMPTY, 0, 0, first);
        for c in rest.chars().take_while(|&c| is_spaced_letter(c)) {
            if starts_word(&rest[..length], &rest[length..]) {
                break;
            }
            (digest, length, letters, last) =
                (digest.with(c), length + c.len_utf8(), letters + 1, c);
        }
        let (before, after) = (&self.text[..self.at], &rest[length..]);
        if let Some(rank) = (1..).zip(["II", "III", "IV"]).find(|(_, it)| *it == &rest[..length]) {
            return self.push(Sense::Roman, Some(Value::Rank(rank.0)), digest, length);
        }
        let sense = match letters {
            1 if let Some(sense) = affix(before, first, after, self.names) => sense,
            1 if first == 'À' => Sense::To,
            1 if first.is_ascii() || first.is_uppercase() || ('α'..='γ').contains(&first) => {
                return self.push(Sense::Value, Some(Value::Letter(first)), digest, length);
            }
            2 if self.may_be_pair(first, last) && digest.sense().is_none() => {
                Sense::Pair(first, last)
            }
            2 if self.may_be_pair(first, last)
                && first.is_uppercase()
                && !after.starts_with(' ') =>
            {
                Sense::Pair(first, last)
            }
            _ => digest.sense().unwrap_or(Sense::Other),
        };
        self.push_word(digest, sense, length);
    }

    fn may_be_pair(&self, first: char, second: char) -> bool {
        let is_peg = |letter: char| {
            let index = (letter.to_ascii_lowercase() as usize).wrapping_sub('a' as usize);
            index < self.names.count
                || (23..26).contains(&index)
                || self.names.with_initial(letter).is_some()
        };
        first.is_uppercase() == second.is_uppercase() && is_peg(first) && is_peg(second)
    }

    /// The longest known word, or else one character, which joins an unknown word before it.
    fn unspaced_word(&mut self, rest: &str) {
        let (mut digest, mut length, mut known) = (Digest::EMPTY, 0, None);
        for c in rest.chars().take(LONGEST_UNSPACED).take_while(|&c| is_unspaced(c)) {
            (digest, length) = (digest.with(c), length + c.len_utf8());
            known = digest.sense().map(|sense| (digest, sense, length)).or(known);
        }
        if let Some((digest, sense, length)) = known {
            return self.push_word(digest, sense, length);
        }
        let c = rest.chars().next().unwrap_or_default();
        let goes_on = self.text[..self.at].ends_with(is_unspaced);
        match self
            .tokens
            .last_mut()
            .filter(|last| goes_on && last.is_word() && last.sense == Sense::Other)
        {
            Some(last) => {
                self.at += c.len_utf8();
                (last.word, last.end) = (last.word.rotate_left(7) ^ u32::from(c), self.at as u32);
            }
            None => self.push(Sense::Other, None, Digest::EMPTY.with(c), c.len_utf8()),
        }
    }

    /// What the mark at the start of `rest` is, if it is anything, and its length.
    fn mark(&mut self, rest: &str, c: char) -> (Option<Sense>, usize) {
        let run = |of: &[char]| rest.len() - rest.trim_start_matches(of).len();
        let next = rest[c.len_utf8()..].chars().next();
        let sense = match c {
            '-' | '=' | '~' | '‐' | '–' | '—' | '−' | '─' | '━' => {
                let line = run(&['-', '=', '~', '‐', '–', '—', '−', '─', '━']);
                let heads =
                    rest[line..].len() - rest[line..].trim_start_matches(['>', '►', '▶']).len();
                return match (heads, &rest[..line]) {
                    (1.., _) => (Some(Sense::Arrow), line + heads),
                    // What is struck out is not said.
                    (0, "~~") => (Some(Sense::Not), 2),
                    (0, "=") => (Some(Sense::Colon), 1),
                    _ => (Some(Sense::Dash), line),
                };
            }
            '<' => return self.angle(rest),
            '>' if std::mem::take(&mut self.is_in_tag) => return (None, 1),
            '>' => return (Some(Sense::Arrow), run(&['>'])),
            '.' if run(&['.']) > 1 => return (Some(Sense::Ellipsis), run(&['.'])),
            '.' if rest.starts_with(". . .") => return (Some(Sense::Ellipsis), 5),
            '.' if next.is_some_and(|next| next.is_ascii_alphanumeric()) => Sense::Dot,
            '\\' if rest.starts_with(LABELLED_ARROW) => {
                self.label_depth = 1;
                return (None, LABELLED_ARROW.len());
            }
            '{' | '}' if self.label_depth > 0 => {
                self.label_depth += if c == '{' { 1 } else { -1 };
                return ((self.label_depth == 0).then_some(Sense::Arrow), 1);
            }
            '\\' => return latex(rest),
            '\x1b' if next == Some('[') => {
                let parameters =
                    rest[2..].bytes().take_while(|byte| (0x20..0x40).contains(byte)).count();
                let is_ended = rest[2 + parameters..].starts_with(|c: char| c.is_ascii());
                return (None, 2 + parameters + usize::from(is_ended));
            }
            '#' if next.is_some_and(|next| next.is_ascii_digit()) && !self.follows_bracket() => {
                return (None, 1);
            }
            '#' if self.is_spaced => return (Some(Sense::Comment), run(&['#'])),
            '/' if next == Some('/') => return (Some(Sense::Comment), run(&['/'])),
            '/' if next == Some('>') => return (Some(Sense::Semicolon), 1),
            '&' if rest.starts_with("&rarr;") => return (Some(Sense::Arrow), 6),
            '&' if rest.starts_with("&nbsp;") => return (None, 6),
            '_' => return (None, 1 + identifier(&rest[1..])),
            '\t' => Sense::Tab,
            '/' => Sense::Slash,
            '.' | '!' | '。' | '।' => Sense::Stop,
            '?' | '؟' => Sense::Query,
            ',' | '、' | '،' => Sense::Comma,
            ';' => Sense::Semicolon,
            ':' => Sense::Colon,
            '|' | '│' | '┃' | '║' => Sense::Bar,
            '(' | '[' | '{' | '【' | '「' | '⟨' => Sense::Open,
            ')' | ']' | '}' | '】' | '」' | '⟩' => Sense::Close,
            '^' | '+' | '×' | '÷' => Sense::Operator,
            '↔' | '⇔' | '⟷' | '⇄' | '⇆' => Sense::Not,
            '⋮' | '⋯' => Sense::Ellipsis,
            '←' | '⇐' | '⟵' | '⟸' | '⬅' => Sense::BackArrow,
            '→' | '⇒' | '⇨' | '⇾' | '⟶' | '⟹' | '↦' | '⭢' | '⮕' | '►' | '▶' | '➔'..='➾' => {
                Sense::Arrow
            }
            _ => return (None, c.len_utf8()),
        };
        (Some(sense), c.len_utf8())
    }

    fn follows_bracket(&self) -> bool {
        let last = self.tokens.iter().rev().take(2).find(|token| token.sense != Sense::Comma);
        last.is_some_and(|token| token.sense == Sense::Close)
    }

    /// An arrow that points back, or a tag of XML, whose name is a word like any other.
    fn angle(&mut self, rest: &str) -> (Option<Sense>, usize) {
        let line = rest[1..].len() - rest[1..].trim_start_matches(['-', '=']).len();
        let end = rest.bytes().take(24).position(|byte| byte == b'>');
        match end.map(|end| (&rest[1..end], end + 1)) {
            _ if line > 0 && rest[1 + line..].starts_with('>') => (Some(Sense::Not), 2 + line),
            _ if line > 0 => (Some(Sense::BackArrow), 1 + line),
            Some(("/td" | "/th", length)) => (Some(Sense::Bar), length),
            Some((
                "br" | "br/" | "br /" | "/li" | "/p" | "/tr" | "/div" | "/title" | "/h1" | "/h2"
                | "/h3",
                length,
            )) => (Some(Sense::Stop), length),
            Some(("b" | "/b" | "i" | "/i" | "p" | "li" | "td" | "th" | "tr", length)) => {
                (None, length)
            }
            Some((name, length)) if name.starts_with('/') => (Some(Sense::Comma), length),
            _ => {
                self.is_in_tag = true;
                (None, 1)
            }
        }
    }
}

/// Whether a space or a line break is missing here: `PegA`, `CMove`, `AtoC`.
fn starts_word(before: &str, after: &str) -> bool {
    matches!(
        (before.as_bytes(), after.as_bytes()),
        ([_, .., b'a'..=b'z'], [b'A'..=b'Z', ..])
            | ([b'A'..=b'Z'], [b'A'..=b'Z', b'a'..=b'z', ..] | [b't', b'o', b'A'..=b'Z', ..])
    )
}

/// What a lone letter means if it is part of its neighbour: `d1`, `1st`, `can't`, `l'anneau`.
fn affix(before: &str, letter: char, after: &str, names: &Names) -> Option<Sense> {
    const APOSTROPHES: [char; 2] = ['\'', '’'];
    let stem =
        before.strip_suffix(APOSTROPHES).filter(|stem| stem.ends_with(char::is_alphanumeric));
    let elides = after.strip_prefix(APOSTROPHES).is_some_and(|it| it.starts_with(is_spaced_letter));
    let is_numbered =
        after.trim_start_matches(['_', '{']).starts_with(|c: char| c.is_ascii_digit());
    let follows_digit = before.ends_with(|c: char| c.is_ascii_digit());
    match letter {
        't' if stem.is_some_and(|stem| stem.ends_with('n')) => Some(Sense::Not),
        _ if letter.is_lowercase() && (stem.is_some() || elides) => Some(Sense::Filler),
        'n' | 'N' if after.starts_with('°') => Some(Sense::Filler),
        'I' if elides => Some(Sense::Other),
        'd' | 'D' if is_numbered => Some(Sense::Disc),
        'p' | 'P' | 't' | 'T' if is_numbered => Some(Sense::Peg),
        _ if follows_digit && letter.is_lowercase() && names.with_initial(letter).is_none() => {
            Some(Sense::Filler)
        }
        _ => None,
    }
}

/// A command of LaTeX, or a line break inside a string.
fn latex(rest: &str) -> (Option<Sense>, usize) {
    let name = &rest[1..][..rest[1..].bytes().take_while(u8::is_ascii_alphabetic).count()];
    let sense = match name {
        "" if rest.starts_with(r"\\") => return (Some(Sense::Stop), 2),
        "" if rest[1..].starts_with([';', ',', '!', '(', ')', '[', ']']) => return (None, 2),
        "begin" | "end" => {
            return (
                None,
                rest.bytes()
                    .take(24)
                    .position(|byte| byte == b'}')
                    .map_or(1 + name.len(), |end| end + 1),
            );
        }
        "to" | "mapsto" | "implies" => Some(Sense::Arrow),
        "gets" => Some(Sense::BackArrow),
        _ if name.ends_with("eftrightarrow") => Some(Sense::Not),
        _ if name.ends_with("ightarrow") => Some(Sense::Arrow),
        _ if name.ends_with("eftarrow") => Some(Sense::BackArrow),
        _ if name.ends_with("dots") => Some(Sense::Ellipsis),
        _ if name.starts_with('n') => return (Some(Sense::Stop), 2),
        _ => None,
    };
    (sense, 1 + name.len())
}

/// The length of a random name, as in `call_d889Qz`, or 0.
fn identifier(text: &str) -> usize {
    let name = &text[..text.bytes().take_while(u8::is_ascii_alphanumeric).count()];
    let is_word = name
        .trim_end_matches(|c: char| c.is_ascii_digit())
        .bytes()
        .skip(1)
        .all(|it| it.is_ascii_lowercase());
    if name.len() < 6 || is_word { 0 } else { name.len() }
}

fn digit(c: char) -> Option<u32> {
    match c.is_ascii() {
        true => c.to_digit(10),
        false => {
            ZEROS.iter().map(|zero| u32::from(c).wrapping_sub(*zero)).find(|&digit| digit < 10)
        }
    }
}
