//! Cuts a file of JSON Lines into its records, and says so if it is another kind of file.

use std::io::{self, BufRead, BufReader, Read};

use memchr::memchr2;

use super::entry::{BATCH_BYTES, BATCH_RECORDS, Entry, invalid};

/// Whether a line is blank, a comment, or the fence of a block of code.
pub fn is_padding(line: &str) -> bool {
    let text = line.trim_start();
    text.is_empty() || ["#", "//", "```"].iter().any(|mark| text.starts_with(mark))
}

/// Batches of the lines that should be records. A batch is what one read completes, so a slow
/// stream is answered line by line.
pub struct Lines<R> {
    input: BufReader<R>,
    lines_read: u64,
    /// The last line ended with a carriage return, which a line feed may follow.
    after_return: bool,
    has_begun: bool,
}

impl<R: Read> Lines<R> {
    /// `input` must be UTF-8.
    pub fn new(input: R) -> Self {
        let input = BufReader::with_capacity(BATCH_BYTES, input);
        Self { input, lines_read: 0, after_return: false, has_begun: false }
    }

    /// The next lines, or none at the end.
    pub fn batch(&mut self) -> io::Result<Vec<Entry>> {
        let mut lines = Vec::new();
        while lines.len() < BATCH_RECORDS && self.wants_more(&lines) {
            let Some(line) = self.line()? else { break };
            lines.extend(
                Some(line).filter(|line| line.bytes.starts_with(b"{") || !is_padding(line.text())),
            );
        }
        if !std::mem::replace(&mut self.has_begun, true)
            && let Some(form) = other_form(&lines)
        {
            return Err(invalid(form));
        }
        Ok(lines)
    }

    /// It waits for input only until it has a line, or at the start until it has a record.
    fn wants_more(&self, lines: &[Entry]) -> bool {
        let Some(last) = lines.last() else { return true };
        let waiting = self.input.buffer().trim_ascii_start();
        let is_in_doubt = || !self.has_begun && !lines.iter().any(starts_an_object);
        last.size() < BATCH_BYTES && (memchr2(b'\n', b'\r', waiting).is_some() || is_in_doubt())
    }

    fn line(&mut self) -> io::Result<Option<Entry>> {
        if std::mem::take(&mut self.after_return) && self.input.fill_buf()?.starts_with(b"\n") {
            self.input.consume(1);
        }
        let mut line = Entry::new(self.lines_read + 1);
        loop {
            let buffer = self.input.fill_buf()?;
            let end = memchr2(b'\n', b'\r', buffer);
            let content = &buffer[..end.unwrap_or(buffer.len())];
            line.extend(content);
            let (is_last, length) = (buffer.is_empty(), content.len());
            self.after_return = buffer.get(length) == Some(&b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if is_last || end.is_some() {
                self.lines_read += 1;
                line.bytes.shrink_to_fit();
                return Ok((!is_last || line.size() > 0).then_some(line));
            }
        }
    }
}

fn starts_an_object(line: &Entry) -> bool {
    line.text().trim_start().starts_with('{')
}

/// What a file is that starts with these lines, unless it is JSON Lines, however damaged.
fn other_form(lines: &[Entry]) -> Option<&'static str> {
    let first = lines.first()?.text().trim_start();
    let has_objects = lines.iter().any(starts_an_object);
    let is_header = |line: &Entry| {
        let is_name = |cell: &str| cell.chars().all(|c| c.is_alphanumeric() || "_.-".contains(c));
        let mut cells =
            line.text().split([',', ';', '\t']).map(|cell| cell.trim_matches([' ', '"']));
        line.text().contains([',', ';', '\t']) && cells.all(is_name)
    };
    let after_bracket = first.strip_prefix('[').map(str::trim_start);
    let opens_array = after_bracket.is_some_and(|rest| rest.is_empty() || rest.starts_with('{'));
    Some(match first {
        _ if opens_array && !(has_objects && first.ends_with(']')) => {
            "it is one JSON array, not JSON Lines; --input-format json reads it"
        }
        "{" => "it is indented JSON, not JSON Lines; --input-format json reads it",
        _ if first.starts_with("{'") => {
            "it holds Python's dicts, not JSON Lines; write each record with `json.dumps`"
        }
        _ if first.starts_with('{') => return None,
        _ if lines.iter().take(3).any(starts_an_object) => return None,
        _ if is_header(&lines[0]) || !has_objects && lines.iter().any(is_header) => {
            "it is a table (CSV or TSV), not JSON Lines; --input-format csv reads it"
        }
        _ if has_objects => return None,
        _ if first.contains('\0') => {
            "it is binary data; if it is text, --encoding names its encoding"
        }
        _ => {
            "it is not JSON Lines, which has an object on each line; \
             `hanoi check` reads a list of moves"
        }
    })
}
