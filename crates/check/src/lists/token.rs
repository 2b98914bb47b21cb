//! The words, values and marks of a line.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use hanoi_puzzle::Peg;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Token {
    pub sense: Sense,
    pub value: Option<Value>,
    /// A digest of a word's letters, in lower case.
    pub word: u32,
    /// Its bytes in the line.
    pub start: u32,
    pub end: u32,
    /// Whether a space comes before it.
    pub is_spaced: bool,
    pub cue: Cue,
}

/// What could be a disc, a peg or a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Value {
    Number(u32),
    Letter(char),
    /// One of the puzzle's own names, where those are words.
    Name(Peg),
    /// Left, middle or right.
    Side(u8),
    /// Source, spare or target.
    Role(u8),
    /// First, second…, from 0.
    Rank(u8),
    /// Small, medium, large, smallest or largest.
    Size(u8),
}

/// What the words around a value say about it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Cue {
    pub noun: Noun,
    /// Whether the noun follows the value, as it also does a count.
    pub noun_follows: bool,
    pub way: Way,
    pub is_by_arrow: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Noun {
    #[default]
    None,
    Disc,
    Peg,
    Step,
    /// It numbers a line, as steps do and discs may.
    Marker,
    /// It counts moves, seconds or the like.
    Amount,
    Discs,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Way {
    #[default]
    None,
    From,
    To,
    Via,
    On,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Sense {
    /// A number or a lone letter.
    Value,
    /// A word that is in no list.
    Other,
    Disc,
    Discs,
    Peg,
    /// A peg if a name follows, and otherwise many discs.
    Pile,
    Many,
    Step,
    Move,
    /// What a number before it counts, other than discs.
    Unit,
    Total,
    From,
    To,
    /// "From", after its peg.
    FromAfter,
    ToAfter,
    Via,
    On,
    And,
    Or,
    Then,
    /// The clause describes a position.
    Is,
    Empty,
    /// The clause's move is not made.
    Not,
    /// The sentence explains a move.
    Means,
    /// What follows comments on a move.
    Since,
    Example,
    Review,
    Omitted,
    /// In brackets, it stands for moves that were left out.
    Continue,
    Retry,
    Answer,
    Final,
    /// It names the whole puzzle.
    Title,
    Side(u8),
    Role(u8),
    Size(u8),
    Rank(u8),
    Cardinal(u8),
    /// II, III or IV.
    Roman,
    /// It makes the number before it a count, unless an ordinal mark comes first.
    Counter,
    OrdinalMark,
    /// It may stand between a word and its value.
    Filler,
    /// Two letters that may be two pegs.
    Pair(char, char),

    Arrow,
    BackArrow,
    /// It stands for nothing, between two pegs that are written as one word.
    Join,
    Dash,
    Comma,
    Semicolon,
    Bar,
    Tab,
    /// A colon or an equals sign.
    Colon,
    /// The end of a sentence.
    Stop,
    /// A full stop that ends none.
    Dot,
    Query,
    Open,
    Close,
    Ellipsis,
    Comment,
    Slash,
    Operator,
}

impl Sense {
    pub(super) fn is_mark(self) -> bool {
        use Sense::*;
        matches!(self, Arrow | BackArrow | Join | Dash | Comma | Semicolon | Bar | Tab | Colon)
            || matches!(self, Stop | Dot | Query | Open | Close | Ellipsis | Comment)
            || matches!(self, Slash | Operator)
    }

    pub(super) fn is_arrow(self) -> bool {
        matches!(self, Self::Arrow | Self::BackArrow | Self::Join)
    }
}

/// What tokens in the same place of two lines must share, for the lines to have one shape.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Class {
    Number,
    Capital,
    Small,
    Word,
    Cue(Sense),
}

impl Token {
    /// A token that is not in the text, placed at `at`.
    pub(super) fn implied(sense: Sense, at: u32) -> Self {
        Self {
            sense,
            value: None,
            word: 0,
            start: at,
            end: at,
            is_spaced: false,
            cue: Cue::default(),
        }
    }

    pub(super) fn class(&self) -> Class {
        use Sense::*;
        match (self.value, self.sense) {
            (Some(self::Value::Number(_)), _) => Class::Number,
            (Some(self::Value::Letter(letter)), _) if letter.is_lowercase() => Class::Small,
            (Some(self::Value::Letter(_)), _) => Class::Capital,
            (Some(_), _) => Class::Word,
            (_, Disc | Discs | Step | Unit | From | To | FromAfter | ToAfter | Via | On | Not) => {
                Class::Cue(self.sense)
            }
            (_, sense) if sense.is_mark() => Class::Cue(sense),
            _ => Class::Word,
        }
    }

    pub(super) fn number(&self) -> Option<u32> {
        match self.value {
            Some(Value::Number(number)) => Some(number),
            _ => None,
        }
    }

    /// Whether it is a word, and stands for no value.
    pub(super) fn is_word(&self) -> bool {
        self.value.is_none() && !self.sense.is_mark()
    }

    /// Whether it could be a disc's name that is no number.
    pub(super) fn is_name(&self) -> bool {
        match self.value {
            Some(value) => matches!(value, Value::Letter(_) | Value::Size(_)),
            None => self.sense == Sense::Other,
        }
    }

    /// Whether it is a word that the statement of a move has no use for.
    pub(super) fn is_foreign(&self) -> bool {
        use Sense::*;
        let is_of_moves = matches!(self.sense, Disc | Peg | Pile | Step | Move | From | To | Via)
            || matches!(self.sense, FromAfter | ToAfter | On | And | Then | Filler | Final)
            || matches!(self.sense, OrdinalMark | Counter | Rank(_));
        self.is_word() && !is_of_moves
    }

    /// Whether the two are the same word or mark, or values of one kind.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.class() == other.class()
            && (self.word == other.word || self.value.is_some() && other.value.is_some())
    }
}

/// A digest of the tokens' classes, which lines of one shape share. It ends in their number, so that
/// even two units that share it by accident have the same columns.
pub(super) fn skeleton(tokens: &[Token], traits: impl Hash) -> u64 {
    let mut hasher = FxHasher::with_seed(1);
    traits.hash(&mut hasher);
    tokens.iter().for_each(|token| token.class().hash(&mut hasher));
    hasher.finish() << 8 | tokens.len().min(255) as u64
}

/// A digest of the words among the tokens, if there are any.
pub(super) fn wording(tokens: &[Token]) -> Option<u64> {
    let mut words = tokens.iter().filter(|token| token.is_word()).peekable();
    words.peek()?;
    let mut hasher = FxHasher::default();
    words.for_each(|token| hasher.write_u32(token.word));
    Some(hasher.finish())
}

/// How firmly a token separates what is around it.
pub(super) fn firmness(token: &Token) -> u8 {
    match token.sense {
        _ if token.value.is_some() => 0,
        Sense::Stop | Sense::Query | Sense::Ellipsis => 5,
        Sense::Semicolon | Sense::Bar | Sense::Comment => 4,
        Sense::Close => 3,
        Sense::Comma | Sense::Since => 2,
        Sense::And | Sense::Then => 1,
        _ => 0,
    }
}

pub(super) fn has(tokens: &[Token], sense: Sense) -> bool {
    tokens.iter().any(|token| token.sense == sense)
}

pub(super) fn values(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.value.is_some()).count()
}
