//! JSON that stays text. A list of millions of moves is never held as values, and a number keeps
//! all its digits.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

/// One well-formed value, with no space around it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Json<'a>(&'a str);

/// The members of an object in their order.
#[derive(Debug, Clone)]
pub(crate) struct Object<'a>(pub Vec<(Cow<'a, str>, Json<'a>)>);

/// A well-formed value with its text.
#[derive(Debug)]
pub(crate) struct Document<'a> {
    text: Cow<'a, str>,
    /// If it is an object, where each key and each value is, so that they are sought only once.
    children: Vec<Range<usize>>,
}

impl<'a> Document<'a> {
    /// Also takes the `NaN` and `Infinity` that Python writes, as null.
    pub fn parse(text: &'a str) -> serde_json::Result<Self> {
        // One pass both checks an object and finds its members.
        let mut whole = parser(text);
        if let Ok(children) =
            whole.deserialize_map(Members(text)).and_then(|it| whole.end().map(|()| it))
        {
            return Ok(Self { text: text.into(), children });
        } else if serde_json::from_str::<&RawValue>(text).is_ok() {
            return Ok(Self::new(text.into()));
        }
        let mut mended = String::with_capacity(text.len());
        for piece in pieces(text) {
            match piece.contains(['N', 'I']) && !piece.starts_with('"') {
                true => {
                    let words = ["-Infinity", "Infinity", "NaN"].iter();
                    mended += &words.fold(piece.to_owned(), |it, word| it.replace(word, "null"));
                }
                false => mended += piece,
            }
        }
        serde_json::from_str::<&RawValue>(&mended)?;
        Ok(Self::new(mended.into()))
    }

    pub fn of(value: &serde_json::Value) -> Self {
        Self::new(value.to_string().into())
    }

    /// `text` must be well-formed.
    pub fn new(text: Cow<'a, str>) -> Self {
        let inside = text.trim_ascii().strip_prefix('{').unwrap_or_default();
        let children = children(inside).map(|child| place(child.0, &text)).collect();
        Self { text, children }
    }

    pub fn object(&self) -> Option<Object<'_>> {
        let children = self.children.iter().map(|place| Json(&self.text[place.clone()]));
        self.root().is_object().then(|| Object::of(children))
    }

    /// Whether it is an object with this key, which needs no escape.
    pub fn has(&self, key: &str) -> bool {
        let mut keys = self.children.iter().step_by(2);
        keys.any(|place| &self.text[place.start + 1..place.end - 1] == key)
    }

    pub fn root(&self) -> Json<'_> {
        Json(self.text.trim_ascii())
    }
}

impl<'a> Json<'a> {
    pub const NULL: Self = Self("null");

    pub fn as_written(self) -> &'a str {
        self.0
    }

    pub fn is_null(self) -> bool {
        self.0 == "null"
    }

    pub fn is_number(self) -> bool {
        self.0.starts_with(|c: char| c == '-' || c.is_ascii_digit())
    }

    pub fn is_string(self) -> bool {
        self.0.starts_with('"')
    }

    pub fn is_list(self) -> bool {
        self.0.starts_with('[')
    }

    pub fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    /// What a string says. Half a surrogate pair, which a model can emit, becomes U+FFFD.
    pub fn string(self) -> Option<Cow<'a, str>> {
        let inside = self.0.strip_prefix('"')?.strip_suffix('"')?;
        match inside.contains('\\') {
            true => parser(self.0).deserialize_bytes(Lossy).ok().map(Cow::Owned),
            false => Some(inside.into()),
        }
    }

    /// The items of a list. Anything else has none.
    pub fn items(self) -> impl Iterator<Item = Self> {
        children(self.0.strip_prefix('[').unwrap_or_default())
    }

    /// The first key of an object, as a string.
    pub fn first_key(self) -> Option<Self> {
        children(self.0.strip_prefix('{')?).next()
    }

    pub fn object(self) -> Option<Object<'a>> {
        Some(Object::of(children(self.0.strip_prefix('{')?)))
    }

    /// Writes it without spaces, and without needless escapes.
    pub fn write_compact(self, write: &mut impl FnMut(&str)) {
        for piece in pieces(self.0) {
            if !piece.starts_with('"') {
                piece.split_ascii_whitespace().for_each(&mut *write);
            } else if piece.contains('\\')
                && let Ok(text @ serde_json::Value::String(_)) = serde_json::from_str(piece)
            {
                write(&text.to_string());
            } else {
                write(piece);
            }
        }
    }

    pub fn compact(self) -> String {
        let mut text = String::new();
        self.write_compact(&mut |piece| text += piece);
        text
    }
}

impl<'a> Object<'a> {
    fn of(mut children: impl Iterator<Item = Json<'a>>) -> Self {
        let member = || Some((children.next()?.string()?, children.next()?));
        Self(std::iter::from_fn(member).collect())
    }

    /// The member with this key, or the last of several.
    pub fn get(&self, key: &str) -> Option<Json<'a>> {
        self.0.iter().rfind(|(own, _)| own == key).map(|&(_, value)| value)
    }

    /// The same, or else one whose key differs only in letter case or in the spaces around it.
    pub fn get_loosely(&self, key: &str) -> Option<Json<'a>> {
        let is_alike = |own: &str| own.trim().eq_ignore_ascii_case(key.trim());
        self.get(key).or_else(|| Some(self.0.iter().rfind(|(own, _)| is_alike(own))?.1))
    }

    /// The member with this key, or else the value at this path: `choices.0.message`.
    pub fn find(&self, path: &str) -> Option<Json<'a>> {
        self.follow(path, drop)
    }

    /// The same, which gives `pass` each object on the way there, as far as the path leads.
    pub fn follow(&self, path: &str, mut pass: impl FnMut(Self)) -> Option<Json<'a>> {
        let enter = |value: Json<'a>, key: &str| match value.object() {
            Some(object) => {
                let inner = object.get_loosely(key);
                pass(object);
                inner
            }
            None => value.items().nth(key.parse().ok()?),
        };
        self.get_loosely(path).or_else(|| {
            let (first, rest) = path.split_once('.')?;
            rest.split('.').try_fold(self.get_loosely(first)?, enter)
        })
    }
}

fn parser(text: &str) -> serde_json::Deserializer<serde_json::de::StrRead<'_>> {
    serde_json::Deserializer::from_str(text)
}

/// The values that follow an opening bracket, keys among them.
fn children(mut rest: &str) -> impl Iterator<Item = Json<'_>> {
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches([',', ':', ' ', '\t', '\r', '\n']);
        if rest.starts_with([']', '}']) {
            return None;
        }
        let child = <&RawValue>::deserialize(&mut parser(rest)).ok()?.get();
        rest = &rest[child.len()..];
        Some(Json(child))
    })
}

/// Each string with its quotes, and each stretch between two.
fn pieces(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let length = match rest.find('"') {
            Some(0) => <&RawValue>::deserialize(&mut parser(rest)).ok().map(|it| it.get().len()),
            next => next,
        };
        let piece;
        (piece, rest) = rest.split_at(length.unwrap_or(rest.len()));
        (!piece.is_empty()).then_some(piece)
    })
}

/// Where `part`, which is a slice of `text`, stands in it.
fn place(part: &str, text: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// Finds where each key and each value is in the text of an object.
struct Members<'a>(&'a str);

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Vec<Range<usize>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut members: A) -> Result<Self::Value, A::Error> {
        let mut places = Vec::with_capacity(16);
        while let Some((key, value)) = members.next_entry::<&RawValue, &RawValue>()? {
            places.extend([key, value].map(|it| place(it.get(), self.0)));
        }
        Ok(places)
    }
}

/// Asked for bytes, the parser lets a lone surrogate through, as three that are no UTF-8.
struct Lossy;

impl Visitor<'_> for Lossy {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<String, E> {
        Ok(str::from_utf8(bytes)
            .map_or_else(|_| String::from_utf8_lossy(bytes).into(), str::to_owned))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};
    use serde_json::Value;

    use super::*;

    fn rebuilt(json: Json<'_>) -> Value {
        match (json.string(), json.object()) {
            (Some(text), _) => text.into(),
            (_, Some(object)) => object.0.into_iter().map(|(key, it)| (key, rebuilt(it))).collect(),
            _ if json.is_list() => json.items().map(rebuilt).collect(),
            _ => json.as_written().parse().unwrap(),
        }
    }

    fn values() -> impl Strategy<Value = Value> {
        let text = "(NaN|[\\[\\]{}:, \"\\\\\né😀a]){0,4}";
        let leaf = prop_oneof![
            Just(Value::Null),
            any::<bool>().prop_map(Value::from),
            any::<i64>().prop_map(Value::from),
            text.prop_map(Value::from),
        ];
        leaf.prop_recursive(4, 40, 4, move |inner| {
            prop_oneof![
                prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
                prop::collection::vec((text, inner), 0..4).prop_map(Value::from_iter),
            ]
        })
    }

    proptest! {
        #![proptest_config(Config {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        })]

        #[test]
        fn text_reads_as_its_values_do(value in values()) {
            let as_python_writes = format!(" {value:#}\n")
                .replace("null", "NaN")
                .replace('é', r"\u00e9")
                .replace('😀', r"\ud83d\ude00");
            let document = Document::parse(&as_python_writes).unwrap();
            prop_assert_eq!(document.root().compact(), value.to_string());
            prop_assert_eq!(rebuilt(document.root()), value);
        }
    }
}
