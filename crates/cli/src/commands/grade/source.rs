//! Picks the reader for a file of records.

use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use super::array::Items;
use super::entry::{BATCH_BYTES, Source, batched};
use super::lines::{Lines, is_padding};
use super::{inspect, rows};
use crate::commands::check::input::InputArgs;

/// So much of a line is enough to tell what starts there.
const START_BYTES: u64 = 4096;

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum InputFormat {
    /// An object on each line
    #[value(alias = "ndjson")]
    Jsonl,
    /// An array of objects, or an Inspect log
    Json,
    /// A table with a header, and commas, semicolons or tabs
    #[value(alias = "tsv")]
    Csv,
}

impl InputFormat {
    /// The format that a name such as `log.csv.gz` promises.
    fn of(path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let extension = name.trim_end_matches(".gz").rsplit_once('.').unwrap_or_default().1;
        clap::ValueEnum::from_str(extension, true).unwrap_or(Self::Jsonl)
    }
}

/// A file that is open, and of which only the start has been read.
pub enum Input {
    Text(Box<dyn Read + Send>),
    Log(inspect::Archive),
}

impl Input {
    pub fn open(path: &Path, args: &InputArgs) -> io::Result<Self> {
        Ok(match inspect::open(path)? {
            Some(log) => Self::Log(log),
            None => Self::Text(Box::new(args.open_records(path)?)),
        })
    }

    /// The records of the file at `path`. `column` is a field by which a table's header is known.
    pub fn records(
        self,
        path: &Path,
        format: Option<InputFormat>,
        column: &str,
    ) -> io::Result<Source> {
        match self {
            Self::Text(text) => of_text(text, path, format, column),
            Self::Log(log) => Ok(inspect::samples(log)),
        }
    }
}

fn of_text(
    input: impl Read + Send + 'static,
    path: &Path,
    format: Option<InputFormat>,
    column: &str,
) -> io::Result<Source> {
    let format = format.unwrap_or_else(|| InputFormat::of(path));
    let (mut input, mut start, mut first) =
        (BufReader::with_capacity(BATCH_BYTES, input), Vec::new(), 0);
    while format != InputFormat::Jsonl && is_padding(&String::from_utf8_lossy(&start[first..])) {
        first = start.len();
        if first > BATCH_BYTES
            || input.by_ref().take(START_BYTES).read_until(b'\n', &mut start)? == 0
        {
            break;
        }
    }
    // JSON Lines is read under any name, with what damage that has to bear.
    let line = start[first..].trim_ascii();
    let is_lines = matches!(line, [b'{', _, ..]);
    let is_spread = matches!(line, [b'[', ..] | [b'{']);
    if format == InputFormat::Json && line == b"{" {
        input.by_ref().take(START_BYTES).read_to_end(&mut start)?;
    }
    let is_log = format == InputFormat::Json && inspect::is_json_log(&start[first..]);
    let whole = Cursor::new(start).chain(input);
    match format {
        InputFormat::Csv if !is_lines => rows::source(whole, column),
        InputFormat::Json if is_spread || is_log => {
            let mut items = Items::new(whole);
            if is_log {
                items.enter("samples")?;
            }
            Ok(batched(move || items.next()))
        }
        _ => {
            let mut lines = Lines::new(whole);
            Ok(Box::new(move || lines.batch()))
        }
    }
}
