//! One record as JSON text, whatever kind of file it came from.

use std::{fmt, io};

use hanoi::Bytes;

pub const MAX_RECORD: Bytes = Bytes(256 << 20);
/// A batch ends at about this size.
pub const BATCH_BYTES: usize = 256 << 10;
/// Few enough that a short file with hard puzzles is still shared out.
pub const BATCH_RECORDS: usize = 64;
/// What is kept of a longer record, to tell what it is.
const STUMP_BYTES: usize = 256;

/// Where a record starts in its file, counted from 1.
#[derive(Debug, Clone, Copy)]
pub enum Place {
    Line(u64),
    Sample(usize),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(number) => write!(f, "line {number}"),
            Self::Sample(number) => write!(f, "sample {number}"),
        }
    }
}

pub struct Entry {
    pub place: Place,
    pub bytes: Vec<u8>,
    /// Why it cannot be a record, if the file has already shown that.
    pub fault: Option<String>,
}

impl Entry {
    pub fn new(line: u64) -> Self {
        Self { place: Place::Line(line), bytes: Vec::new(), fault: None }
    }

    pub fn extend(&mut self, bytes: &[u8]) {
        if (self.size() + bytes.len()) as u64 > MAX_RECORD.0 {
            self.bytes.truncate(STUMP_BYTES);
            self.fault = Some(format!("the record is larger than {MAX_RECORD}"));
        }
        if self.fault.is_none() {
            self.bytes.extend_from_slice(bytes);
        }
    }

    /// Without the byte-order mark of a file that was joined on, or a comma after the record.
    pub fn text(&self) -> &str {
        let text = str::from_utf8(&self.bytes).unwrap_or_else(|cut| {
            str::from_utf8(&self.bytes[..cut.valid_up_to()]).unwrap_or_default()
        });
        let text = text.trim_start_matches('\u{feff}').trim_end();
        text.strip_suffix(',').unwrap_or(text)
    }

    pub fn size(&self) -> usize {
        self.bytes.len()
    }
}

/// Gives the next entries, or none at the end.
pub type Source = Box<dyn FnMut() -> io::Result<Vec<Entry>> + Send>;

/// The source of the entries that `next` gives one by one. Those before an error are not lost.
pub fn batched(mut next: impl FnMut() -> io::Result<Option<Entry>> + Send + 'static) -> Source {
    let mut failure = None;
    Box::new(move || {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while failure.is_none() && batch.len() < BATCH_RECORDS && bytes < BATCH_BYTES {
            match next() {
                Ok(None) => break,
                Ok(Some(entry)) => {
                    bytes += entry.size();
                    batch.push(entry);
                }
                Err(error) => failure = Some(error),
            }
        }
        failure.take_if(|_| batch.is_empty()).map_or(Ok(batch), Err)
    })
}

pub fn invalid(message: impl Into<String>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, message.into())
}
