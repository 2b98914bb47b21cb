//! Splits a line into numbers, names, words and punctuation, and drops its markup.

use unicode_normalization::char::is_combining_mark;

use super::Names;
use super::lexicon::{LONGEST_UNSPACED, Sense, sense};
use crate::Peg;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Token {
    pub kind: Kind,
    pub start: u32,
    pub end: u32,
    /// Whether white space comes before it.
    pub spaced: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A number that is negative or too large is `u32::MAX`.
    Number(u32),
    Letter(u8),
    /// Two letters that may be a move.
    Pair(u8, u8),
    /// A peg's name that is neither a letter nor a number.
    Name(Peg),
    Word(Sense),
    Arrow,
    BackArrow,
    Open(u8),
    Close,
    Comma,
    Semicolon,
    Pipe,
    Tab,
    Colon,
    Equals,
    Dash,
    /// The end of a sentence.
    Stop,
    Ellipsis,
    Hash,
    Comment,
    /// A sign of arithmetic, or a number that is not whole.
    Math,
    Tag(Tag),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Tag {
    Think,
    EndThink,
    Answer,
    EndAnswer,
}

impl Token {
    pub(super) fn text<'a>(&self, line: &'a str) -> &'a str {
        &line[self.start as usize..self.end as usize]
    }

    pub(super) fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word(_))
    }

    pub(super) fn is(&self, sense: Sense) -> bool {
        self.kind == Kind::Word(sense)
    }

    pub(super) fn is_value(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Letter(_) | Kind::Pair(..) | Kind::Name(_))
    }
}

/// The kind of the token at `index`, if there is one.
pub(super) fn kind_at(tokens: &[Token], index: usize) -> Option<Kind> {
    tokens.get(index).map(|token| token.kind)
}

pub(super) fn lex(line: &str, names: &Names, tokens: &mut Vec<Token>) {
    tokens.clear();
    let mut lexer = Lexer { line, names, tokens, at: 0, spaced: false, hidden_braces: 0 };
    while lexer.at < line.len() {
        let (kind, length) = lexer.next();
        if let Some(kind) = kind {
            let (start, end) = (lexer.at as u32, (lexer.at + length) as u32);
            lexer.tokens.push(Token { kind, start, end, spaced: lexer.spaced });
            lexer.spaced = false;
        }
        lexer.at += length;
    }
}

/// A token, or markup to drop, and its length in bytes.
type Lexeme = (Option<Kind>, usize);

struct Lexer<'a> {
    line: &'a str,
    names: &'a Names,
    tokens: &'a mut Vec<Token>,
    at: usize,
    spaced: bool,
    /// A bit for each open brace, innermost lowest: set where it only belongs to LaTeX.
    hidden_braces: u64,
}

impl Lexer<'_> {
    #[inline]
    fn next(&mut self) -> Lexeme {
        let rest = &self.line[self.at..];
        if let Some(name) = self.name(rest) {
            return name;
        }
        let one = |kind| (Some(kind), 1);
        match *rest.as_bytes() {
            [b' ', ..] => self.space(1),
            [b'0'..=b'9', ..] => number(rest.as_bytes()),
            [b'a'..=b'z' | b'A'..=b'Z', ..] => self.word(rest),
            [b',', ..] => one(Kind::Comma),
            [b';', ..] => one(Kind::Semicolon),
            [b':', ..] => one(Kind::Colon),
            [b'\t', ..] => one(Kind::Tab),
            [b'|', ..] => one(Kind::Pipe),
            [b'#', ..] => one(Kind::Hash),
            [b'/', b'/' | b'*', ..] => (Some(Kind::Comment), 2),
            [b'^' | b'+' | b'/' | b'%', ..] => one(Kind::Math),
            [b'.', b'.', ..] => (Some(Kind::Ellipsis), span(rest, |byte| byte == b'.')),
            [b'.', b' ', b'.', b' ', b'.', ..] => (Some(Kind::Ellipsis), 5),
            [b'.', b'a'..=b'z', ..] => (None, 1),
            [b'.' | b'!' | b'?', ..] => one(Kind::Stop),
            // No disc or peg is negative.
            [b'-', b'0'..=b'9', ..] if self.expects_value() => {
                (Some(Kind::Number(u32::MAX)), 1 + number(&rest.as_bytes()[1..]).1)
            }
            [b'-' | b'=' | b'>', ..] => shaft(rest),
            [b'<', b'-' | b'=', ..] => (Some(Kind::BackArrow), 1 + shaft(&rest[1..]).1),
            [b'<', ..] => tag(rest, b'>').unwrap_or((None, 1)),
            [b'[', b'/' | b'T' | b'A', ..]
                if let Some(tag @ (Some(Kind::Tag(_)), _)) = tag(rest, b']') =>
            {
                tag
            }
            [bracket @ (b'[' | b'('), ..] => one(Kind::Open(bracket)),
            [b']' | b')', ..] => one(Kind::Close),
            [b'{', ..] => self.open_brace(),
            [b'}', ..] => {
                let hidden = self.hidden_braces & 1 == 1;
                self.hidden_braces >>= 1;
                ((!hidden).then_some(Kind::Close), 1)
            }
            [b'&', ..] => entity(rest),
            [b'\\', ..] => self.escape(rest),
            [0x1b, b'[', ..] => {
                let parameters = span(&rest[2..], |byte| byte.is_ascii_digit() || byte == b';');
                (None, 2 + parameters + span(&rest[2 + parameters..], |byte| byte == b'm').min(1))
            }
            [0..0x80, ..] => (None, 1),
            _ => self.unicode(rest),
        }
    }

    fn expects_value(&self) -> bool {
        self.tokens.last().is_some_and(|last| match last.kind {
            Kind::Comma | Kind::Open(_) => true,
            _ => self.spaced && !matches!(last.kind, Kind::Tab | Kind::Dash),
        })
    }

    fn space(&mut self, length: usize) -> Lexeme {
        self.spaced = true;
        (None, length)
    }

    #[inline]
    fn name(&self, rest: &str) -> Option<Lexeme> {
        self.names.spelled.iter().find_map(|(name, peg)| {
            let mut written = rest.chars();
            let mut wanted = name.chars();
            while !wanted.as_str().is_empty() {
                written.next()?.to_lowercase().all(|c| wanted.next() == Some(c)).then_some(())?;
            }
            let joins = |c: char| c.is_alphanumeric() && !is_unspaced(c);
            let runs_on = name.ends_with(joins) && written.as_str().starts_with(joins);
            (!runs_on).then_some((Some(Kind::Name(*peg)), rest.len() - written.as_str().len()))
        })
    }

    fn word(&self, rest: &str) -> Lexeme {
        let bytes = rest.as_bytes();
        // A capital after small letters starts another word, as in `fromPeg` and `PegA`.
        let capitals = span(rest, |byte| byte.is_ascii_uppercase());
        let mut length = capitals + span(&rest[capitals..], |byte| byte.is_ascii_lowercase());
        if bytes.get(length).is_some_and(|byte| !byte.is_ascii()) {
            let goes_on = |c: char| (c.is_alphabetic() || is_combining_mark(c)) && !is_unspaced(c);
            length += rest[length..].find(|c| !goes_on(c)).unwrap_or(rest.len() - length);
        }
        let is_peg = |letter| self.names.lettered(letter).is_some();
        let is_contraction = || {
            let before = self.line[..self.at].strip_suffix(['\'', '’']);
            before.is_some_and(|before| before.ends_with(char::is_alphabetic))
        };
        let kind = match (&bytes[..length], &bytes[length..]) {
            (b"e" | b"E", [b'.', b'g', b'.', ..]) => return (Some(Kind::Word(Sense::Example)), 4),
            (b"t", _) if is_contraction() => Kind::Word(Sense::Not),
            ([b'a'..=b'z'], _) if is_contraction() => Kind::Word(Sense::Filler),
            (b"d" | b"D", [b'0'..=b'9' | b'_', ..]) => Kind::Word(Sense::Disc),
            (b"p" | b"P" | b"t" | b"T", [b'0'..=b'9' | b'_', ..]) => Kind::Word(Sense::Peg),
            (&[letter], _) => Kind::Letter(letter),
            (&[from, to], _) if capitals != 1 && is_peg(from) && is_peg(to) => Kind::Pair(from, to),
            (letters, _) => match (sense(&rest[..length]), letters) {
                (Sense::Other, &[from, to]) if capitals == 2 => Kind::Pair(from, to),
                (sense, _) => Kind::Word(sense),
            },
        };
        (Some(kind), length)
    }

    fn unicode(&mut self, rest: &str) -> Lexeme {
        let first = rest.chars().next().unwrap_or_default();
        let length = first.len_utf8();
        let kind = match first {
            '←' | '⟵' | '⇐' | '⬅' => Kind::BackArrow,
            '→' | '↦' | '⇒' | '⇢' | '⇨' | '⟶' | '⟹' | '⟼' | '➔'..='➾' | '⮕' | '▶' | '►' => {
                Kind::Arrow
            }
            '‐'..='―' | '−' | '─' | '━' if rest[length..].starts_with('>') => {
                return (None, length);
            }
            '‐'..='―' | '−' | '─' | '━' => Kind::Dash,
            '、' | '،' => Kind::Comma,
            '。' | '।' => Kind::Stop,
            '⋮' | '⋯' => Kind::Ellipsis,
            '│' | '┃' | '║' => Kind::Pipe,
            '⟨' | '〈' | '【' => Kind::Open(b'['),
            '⟩' | '〉' | '】' => Kind::Close,
            '×' | '÷' | '≤' | '≥' => Kind::Math,
            '∅' => Kind::Word(Sense::Empty),
            _ if first.is_whitespace() => return self.space(length),
            _ if is_unspaced(first) => return self.unspaced(rest),
            // On a Cyrillic keyboard these are the nearest thing to A, B and C.
            'А' | 'В' | 'С'
                if !self.tokens.is_empty() && !rest[length..].starts_with(char::is_alphabetic) =>
            {
                Kind::Letter(match first {
                    'А' => b'A',
                    'В' => b'B',
                    _ => b'C',
                })
            }
            _ if first.is_alphabetic() => return self.word(rest),
            _ => return (None, length),
        };
        (Some(kind), length)
    }

    /// The longest known word, or else one character, which extends an unknown word before it.
    fn unspaced(&mut self, rest: &str) -> Lexeme {
        let mut known = None;
        let characters = rest.char_indices().take_while(|&(_, c)| is_unspaced(c));
        for (index, c) in characters.take(LONGEST_UNSPACED) {
            let end = index + c.len_utf8();
            match sense(&rest[..end]) {
                Sense::Other if index > 0 => {}
                sense => known = Some((sense, end)),
            }
        }
        let (sense, length) = known.unwrap_or((Sense::Other, rest.len()));
        match self.tokens.last_mut() {
            Some(last)
                if sense == Sense::Other
                    && last.is(sense)
                    && last.end as usize == self.at
                    && last.end - last.start < 9 =>
            {
                last.end += length as u32;
                (None, length)
            }
            _ => (Some(Kind::Word(sense)), length),
        }
    }

    fn open_brace(&mut self) -> Lexeme {
        let before = &self.line[..self.at];
        let command = before.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        let hidden = before.ends_with(['_', '^']) || command.ends_with('\\') && command != before;
        self.hidden_braces = self.hidden_braces << 1 | u64::from(hidden);
        ((!hidden).then_some(Kind::Open(b'{')), 1)
    }

    /// A LaTeX command, or an escape in a quoted string.
    fn escape(&mut self, rest: &str) -> Lexeme {
        let command = &rest[1..1 + span(&rest[1..], |byte| byte.is_ascii_alphabetic())];
        let length = 1 + command.len();
        let lower = command.to_ascii_lowercase();
        let kind = match lower.as_str() {
            "" => match rest.as_bytes().get(1) {
                Some(b'\\') => return (Some(Kind::Stop), 2),
                Some(b'(' | b')' | b'[' | b']' | b',' | b';' | b':' | b'!') => {
                    return self.space(2);
                }
                _ => return (None, 1),
            },
            "begin" | "end" => {
                let arguments = span(&rest[length..], |byte| !b" \\".contains(&byte));
                return self.space(length + arguments);
            }
            "to" | "mapsto" | "implies" => Kind::Arrow,
            "gets" => Kind::BackArrow,
            "boxed" => Kind::Word(Sense::Answer),
            "item" | "newline" => Kind::Stop,
            "langle" => Kind::Open(b'['),
            "rangle" => Kind::Close,
            "times" | "cdot" | "frac" => Kind::Math,
            "emptyset" => Kind::Word(Sense::Empty),
            "u" if rest[length..].starts_with("2192") => return (Some(Kind::Arrow), 6),
            _ if lower.ends_with("rightarrow") => Kind::Arrow,
            _ if lower.ends_with("leftarrow") => Kind::BackArrow,
            _ if lower.ends_with("dots") => Kind::Ellipsis,
            _ if command.starts_with('n') => return (Some(Kind::Stop), 2),
            _ => return self.space(length),
        };
        (Some(kind), length)
    }
}

/// How many bytes at the start of `text` pass the test, which treats all but ASCII alike.
#[inline]
fn span(text: &str, test: impl Fn(u8) -> bool) -> usize {
    text.bytes().position(|byte| !test(byte)).unwrap_or(text.len())
}

/// Whether `c` is of a script whose words need no spaces around them.
fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{e00}'..='\u{e7f}' | '\u{3040}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}')
}

#[inline]
fn number(bytes: &[u8]) -> Lexeme {
    let digits = |bytes: &[u8]| bytes.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let length = digits(bytes);
    let value = bytes[..length]
        .iter()
        .fold(0u32, |value, digit| value.saturating_mul(10).saturating_add((digit - b'0').into()));
    let fraction = bytes[length..].strip_prefix(b".").map_or(&[][..], |rest| &rest[..digits(rest)]);
    match fraction {
        [] => (Some(Kind::Number(value)), length),
        // Data frames and spreadsheets write 3 as 3.0.
        _ if fraction.iter().all(|&digit| digit == b'0') => {
            (Some(Kind::Number(value)), length + 1 + fraction.len())
        }
        _ => (Some(Kind::Math), length + 1 + fraction.len()),
    }
}

/// A run of `-` and `=`, which is an arrow if it has a head.
fn shaft(rest: &str) -> Lexeme {
    let length = span(rest, |byte| byte == b'-' || byte == b'=');
    match span(&rest[length..], |byte| byte == b'>') {
        0 if rest.starts_with('=') => (Some(Kind::Equals), length),
        0 => (Some(Kind::Dash), length),
        head => (Some(Kind::Arrow), length + head),
    }
}

fn entity(rest: &str) -> Lexeme {
    let known = [("&gt;", Some(Kind::Arrow)), ("&rarr;", Some(Kind::Arrow)), ("&nbsp;", None)];
    let found = known.into_iter().find(|(name, _)| rest.starts_with(name));
    // Alone, it parts the cells of a LaTeX table.
    found.map_or((Some(Kind::Pipe), 1), |(name, kind)| (kind, name.len()))
}

/// A tag without attributes. One that means nothing else counts as its name: `<from>A</from>`.
fn tag(rest: &str, closer: u8) -> Option<Lexeme> {
    let length = 1 + rest.bytes().take(32).position(|byte| byte == closer)?;
    let inner = &rest[1..length - 1];
    if !inner.bytes().all(|byte| byte.is_ascii_alphabetic() || b"_-/|".contains(&byte)) {
        return None;
    }
    let name = inner.trim_matches(['/', '|']).to_ascii_lowercase();
    let closes = inner.starts_with('/') || name.starts_with("end_of");
    let is_about = |topics: &[&str]| topics.iter().any(|topic| name.contains(topic));
    let kind = match name.as_str() {
        _ if is_about(&["think", "thought", "reasoning", "scratch", "analysis"]) => {
            Some(Kind::Tag(if closes { Tag::EndThink } else { Tag::Think }))
        }
        _ if is_about(&["answer", "solution", "final"]) => {
            Some(Kind::Tag(if closes { Tag::EndAnswer } else { Tag::Answer }))
        }
        "br" | "p" | "li" | "tr" | "div" | "move" | "step" => Some(Kind::Stop),
        "td" | "th" => closes.then_some(Kind::Pipe),
        _ if closes || name == "b" => None,
        _ if name.len() < 2 => return None,
        _ => Some(sense(&name)).filter(|&sense| sense != Sense::Other).map(Kind::Word),
    };
    Some((kind, length))
}
