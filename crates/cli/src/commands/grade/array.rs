//! Cuts JSON into its records: the items of an array, or objects one after another.
//!
//! A parser would not do: it would hold the array, or stop at Python's `NaN` or one bad record.

use std::io::{self, BufRead, Read};

use super::entry::{Entry, invalid};

const MAX_KEY_BYTES: u64 = 4096;

pub struct Items<R> {
    input: R,
    line: u64,
    is_in_array: bool,
    /// Whether the array is a member of an object, whose later members are no records.
    is_member: bool,
}

/// Where in a record the next byte is.
#[derive(Default)]
struct Nesting {
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
}

impl Nesting {
    /// How many of these bytes are left of the record, if it ends among them.
    fn end(&mut self, bytes: &[u8]) -> Option<usize> {
        for (at, byte) in bytes.iter().enumerate() {
            match byte {
                _ if std::mem::take(&mut self.is_escaped) => {}
                b'"' => self.is_in_string ^= true,
                _ if self.is_in_string => self.is_escaped = *byte == b'\\',
                b',' | b']' | b'\n' if self.depth == 0 => return Some(at),
                b'{' | b'[' => self.depth += 1,
                b'}' | b']' if self.depth <= 1 => return Some(at + 1),
                b'}' | b']' => self.depth -= 1,
                _ => {}
            }
        }
        None
    }
}

impl<R: BufRead> Items<R> {
    pub fn new(input: R) -> Self {
        Self { input, line: 1, is_in_array: false, is_member: false }
    }

    /// Goes to the array with this key, in the object that the input is.
    pub fn enter(&mut self, key: &str) -> io::Result<()> {
        let (mut before, wanted) = (Vec::new(), format!("\"{key}\""));
        loop {
            before.clear();
            self.input.by_ref().take(MAX_KEY_BYTES).read_until(b':', &mut before)?;
            self.line += memchr::memchr_iter(b'\n', &before).count() as u64;
            let Some(own) = before.strip_suffix(b":") else {
                return Err(invalid(format!("it has no {wanted}, and may be cut short")));
            };
            if own.trim_ascii_end().ends_with(wanted.as_bytes()) {
                self.is_member = true;
                return Ok(());
            }
            self.value(false)?;
        }
    }

    pub fn next(&mut self) -> io::Result<Option<Entry>> {
        while self.reach_item()? {
            let is_comment = matches!(self.input.fill_buf()?, [b'#' | b'/' | b'`', ..]);
            let entry = self.value(is_comment)?;
            if !is_comment {
                return Ok(Some(entry));
            }
        }
        match std::mem::take(&mut self.is_in_array) {
            true => Err(invalid("its array is never closed, so the file may be cut short")),
            false => Ok(None),
        }
    }

    /// Reads the value that starts here, or the line of a comment.
    fn value(&mut self, is_comment: bool) -> io::Result<Entry> {
        let (mut entry, mut nesting) = (Entry::new(self.line), Nesting::default());
        loop {
            let buffer = self.input.fill_buf()?;
            let end = if is_comment { memchr::memchr(b'\n', buffer) } else { nesting.end(buffer) };
            let (part, is_last) = (&buffer[..end.unwrap_or(buffer.len())], buffer.is_empty());
            entry.extend(part);
            self.line += memchr::memchr_iter(b'\n', part).count() as u64;
            let length = part.len();
            self.input.consume(length);
            if is_last || end.is_some() {
                return Ok(entry);
            }
        }
    }

    /// Passes what stands between records, and says whether another follows.
    fn reach_item(&mut self) -> io::Result<bool> {
        loop {
            match self.input.fill_buf()?.first() {
                None => return Ok(false),
                Some(b'\n') => self.line += 1,
                Some(b' ' | b'\t' | b'\r' | b',') => {}
                Some(b'[') if !self.is_in_array => self.is_in_array = true,
                Some(_) if self.is_member && !self.is_in_array => return Ok(false),
                Some(b']') if self.is_member => {
                    self.is_in_array = false;
                    return Ok(false);
                }
                Some(b']') => self.is_in_array = false,
                Some(_) => return Ok(true),
            }
            self.input.consume(1);
        }
    }
}
