//! Finds the rows of a table that lack a closing quote.
//!
//! The `csv` crate takes any quoting, so such a row would swallow the rows up to the next quote.

use std::io::{self, BufRead, Read};

use memchr::{memchr_iter, memchr2, memchr3};

use super::entry::MAX_RECORD;

/// The one cell of the row that stands in for a broken one.
pub const BROKEN: &str = "\0broken";

/// A table's text, in which each broken row is [`BROKEN`] and as many line breaks as it had.
pub struct Mended<R> {
    input: R,
    delimiter: u8,
    /// The delimiters in the header.
    delimiters: usize,
    /// What has been read, from the start of the next row at `next` on.
    text: Vec<u8>,
    next: usize,
    /// The current row, of which so much has been given.
    row: io::Cursor<Vec<u8>>,
}

impl<R: BufRead> Mended<R> {
    pub fn new(input: R, delimiter: u8, columns: usize) -> Self {
        let (text, row) = Default::default();
        Self { input, delimiter, delimiters: columns - 1, text, next: 0, row }
    }

    /// Where the first byte from `at` on is that `find` seeks, unless the text ends before, or the
    /// row grows too large.
    fn seek(
        &mut self,
        mut at: usize,
        find: impl Fn(&[u8]) -> Option<usize>,
    ) -> io::Result<Option<usize>> {
        loop {
            if let Some(found) = find(&self.text[at..]) {
                return Ok(Some(at + found));
            }
            at = self.text.len();
            let more = self.input.fill_buf()?;
            if more.is_empty() || (at - self.next) as u64 > MAX_RECORD.0 {
                return Ok(None);
            }
            self.text.extend_from_slice(more);
            self.input.consume(self.text.len() - at);
        }
    }

    /// Where the next row ends, or else where its open quote is and where that came to light.
    fn end_of_row(&mut self) -> io::Result<Result<usize, (usize, usize)>> {
        let (mut at, delimiter) = (self.next, self.delimiter);
        let end_of_cell = |text: &[u8]| memchr3(delimiter, b'\n', b'\r', text);
        let any = |text: &[u8]| text.first().map(|_| 0);
        loop {
            let (start, mut closed) = (at, None);
            // A quote opens the cell, and one right after a closing quote opens it again.
            while self.seek(at, any)?.is_some() && self.text[at] == b'"' {
                let Some(quote) = self.seek(at + 1, |text| memchr::memchr(b'"', text))? else {
                    return Ok(Err((start, self.text.len())));
                };
                (at, closed) = (quote + 1, Some(quote));
            }
            let end = self.seek(at, end_of_cell)?.unwrap_or(self.text.len());
            // Within one line, a stray quote swallows nothing.
            let spans_lines =
                |quote: &usize| memchr2(b'\n', b'\r', &self.text[start..*quote]).is_some();
            if let Some(quote) =
                closed.filter(|_| !self.text[at..end].trim_ascii().is_empty()).filter(spans_lines)
            {
                return Ok(Err((start, quote)));
            }
            at = (end + 1).min(self.text.len());
            if self.text.get(end) != Some(&delimiter) {
                return Ok(Ok(at));
            }
        }
    }

    /// Where the rows go on after the quote at `open`: at the first later line that has cells
    /// enough, or that has the quote at `found`.
    fn after_broken(&self, open: usize, found: usize) -> usize {
        let mut lines = self.text[open..].split_inclusive(|byte| b"\r\n".contains(byte));
        let mut end = open + lines.next().map_or(0, <[u8]>::len);
        for line in lines {
            if end + line.len() > found
                || memchr_iter(self.delimiter, line).count() >= self.delimiters
            {
                break;
            }
            end += line.len();
        }
        end
    }
}

impl<R: BufRead> Read for Mended<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.row.fill_buf()?.is_empty() {
            if self.next > self.text.len() / 2 {
                self.text.drain(..std::mem::take(&mut self.next));
            }
            let found = self.end_of_row()?;
            let end = found.unwrap_or_else(|(open, found)| self.after_broken(open, found));
            let (written, row) = (&self.text[self.next..end], self.row.get_mut());
            row.clear();
            match found {
                Ok(_) => row.extend_from_slice(written),
                Err(_) => {
                    let breaks = memchr_iter(b'\n', written).count().max(1);
                    row.extend(BROKEN.bytes().chain(std::iter::repeat_n(b'\n', breaks)));
                }
            }
            self.row.set_position(0);
            self.next = end;
        }
        self.row.read(buffer)
    }
}
