//! Finds the text of the model's last turn, and how that ended.

use super::Unanswered;
use super::chat::{self, Item, Unsaid};
use super::ending::Ending;
use crate::json::Json;
use hanoi_check::Checker;
use hanoi_check::ReplyNote;
use hanoi_check::Verdict;

/// Moves go to the reader in pieces of about this size.
const PIECE_BYTES: usize = 32 << 10;

/// A stretch of what the model said.
#[derive(Clone, Copy)]
enum Part<'a> {
    Text(Json<'a>),
    Lines(Json<'a>),
    Moves(Json<'a>),
    LineBreak,
}

/// The model's last turn.
pub(super) struct Reply<'a> {
    parts: Vec<Part<'a>>,
    unsaid: Option<Unsaid>,
    pub ending: Ending,
}

impl<'a> Reply<'a> {
    pub(super) fn new(ending: Ending) -> Self {
        Self { parts: Vec::new(), unsaid: None, ending }
    }

    /// What `is_said` stands inside a message, where the model may have written any key.
    pub(super) fn read(
        &mut self,
        value: Json<'a>,
        depth: usize,
        is_said: bool,
    ) -> Result<(), Unanswered> {
        let depth = depth.checked_sub(1).ok_or(Unanswered::Form("messages nested so deeply"))?;
        if value.is_list() {
            return self.read_list(value, depth, is_said);
        }
        match self.meet(value, is_said) {
            // What a model says is never the record's fault.
            Item::Data if is_said => Ok(()),
            Item::Data if value.is_number() => Err(Unanswered::Form("a number")),
            Item::Data if !value.is_object() => Err(Unanswered::Form("true or false")),
            Item::Data => Err(Unanswered::Form("an object without `moves` or `content`")),
            item => self.read_item(item, depth, is_said),
        }
    }

    /// What `value` is, once all that it says of the reply's ending is noted.
    fn meet(&mut self, value: Json<'a>, is_said: bool) -> Item<'a> {
        let Some(object) = value.object() else { return Item::of(value) };
        let item = Item::of_object(&object);
        match item {
            Item::Prompt | Item::Unsaid(_) => {}
            _ if is_said => self.ending.meet_refusal(&object),
            _ => self.ending.meet(&object),
        }
        item
    }

    fn read_list(&mut self, list: Json<'a>, depth: usize, is_said: bool) -> Result<(), Unanswered> {
        if list.items().next().is_some() && list.items().all(Json::is_string) {
            // Millions of moves as strings must not become as many parts.
            self.parts.extend([Part::LineBreak, Part::Lines(list), Part::LineBreak]);
            return Ok(());
        } else if let Some(start) = chat::last_turn(list) {
            return list.items().skip(start).try_for_each(|value| {
                let item = self.meet(value, is_said);
                self.read_item(item, depth, is_said)
            });
        }
        let mut items = list.items();
        match (items.next().filter(|&first| !is_said && chat::is_from_server(first)), items.next())
        {
            (Some(only), None) => return self.read(only, depth, is_said),
            (Some(_), _) => {
                return Err(Unanswered::Form("the chunks of a stream; join them into one reply"));
            }
            _ => self.parts.extend([Part::LineBreak, Part::Moves(list), Part::LineBreak]),
        }
        Ok(())
    }

    fn read_item(&mut self, item: Item<'a>, depth: usize, is_said: bool) -> Result<(), Unanswered> {
        match item {
            Item::Line(text) => {
                self.parts.extend([Part::LineBreak, Part::Text(text), Part::LineBreak]);
            }
            // A block can end anywhere, as it does before a citation.
            Item::Text(text) => self.parts.push(Part::Text(text)),
            Item::Reply { content, unsaid, .. } => {
                self.unsaid = self.unsaid.max(unsaid);
                content.map(|content| self.read(content, depth, true)).transpose()?;
            }
            Item::Holder(inner) => self.read(inner, depth, is_said)?,
            Item::Alternatives => {
                return Err(Unanswered::Form("several replies; the path choices.0 picks one"));
            }
            Item::Unsaid(unsaid) => {
                self.unsaid = self.unsaid.max(Some(unsaid));
                self.parts.extend((unsaid == Unsaid::ToolCall).then_some(Part::LineBreak));
            }
            Item::Prompt | Item::Attachment | Item::Nothing | Item::Data => {}
        }
        Ok(())
    }

    pub(super) fn verdict(&self, checker: &Checker) -> Verdict {
        let verdict = if self.ending.cause.is_some() {
            let mut text = String::new();
            self.write(|piece| text += piece);
            checker.check_cut_off(&text)
        } else {
            let mut stream = checker.stream();
            self.write(|piece| stream.feed(piece.as_bytes()));
            stream.finish()
        };
        let has_no_list =
            matches!(verdict.codes.first().map(String::as_str), Some("empty" | "no-list"));
        let note = self.unsaid.filter(|_| has_no_list).map(|it| match it {
            Unsaid::Thinking => ReplyNote::ThinkingLeftOut,
            Unsaid::ToolCall => ReplyNote::ToolCallLeftOut,
        });
        checker.annotate(verdict, note)
    }

    /// Gives the text in pieces. Line breaks only stand between parts, and one is enough.
    fn write(&self, mut write: impl FnMut(&str)) {
        let (mut has_text, mut breaks) = (false, false);
        for &part in &self.parts {
            let (Part::Text(json) | Part::Lines(json) | Part::Moves(json)) = part else {
                breaks = has_text;
                continue;
            };
            if std::mem::take(&mut breaks) {
                write("\n");
            }
            match part {
                Part::Moves(_) => write_moves(json, &mut write),
                Part::Lines(_) => json.items().enumerate().for_each(|(index, line)| {
                    write(if index == 0 { "" } else { "\n" });
                    write(&line.string().unwrap_or_default());
                }),
                _ => write(&json.string().unwrap_or_default()),
            }
            has_text = true;
        }
    }
}

/// A line for each move, so that a verdict's line is the move's number.
fn write_moves(list: Json<'_>, write: &mut impl FnMut(&str)) {
    let is_listed =
        |item: &Json<'_>| !matches!(Item::of(*item), Item::Unsaid(_) | Item::Attachment);
    let mut piece = String::from("[");
    let mut add = |text: &str| {
        piece += text;
        if piece.len() >= PIECE_BYTES {
            write(&piece);
            piece.clear();
        }
    };
    for (index, item) in list.items().filter(is_listed).enumerate() {
        add(if index == 0 { "" } else { ",\n" });
        item.write_compact(&mut add);
    }
    write(&(piece + "]"));
}
