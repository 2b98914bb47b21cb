//! Turns the rows of a table into records, with the header's names for keys.

use std::io::{self, BufReader, Cursor, Read};

use csv::{ReaderBuilder, StringRecord};
use hanoi::{printable, quoted};
use serde::de::IgnoredAny;
use serde_json::Value;

use super::entry::{Entry, MAX_RECORD, Source, batched, invalid};
use super::quotes::{BROKEN, Mended};
use crate::report;

const DELIMITERS: [u8; 4] = *b",;\t|";
/// The header is sought in so many bytes and rows, since a title may stand above it.
const START_BYTES: u64 = 64 << 10;
const START_ROWS: usize = 20;
/// What the first cell of a row of totals says, in the languages of the catalogue and a few more.
const TOTALS: [&str; 22] = [
    "total",
    "totals",
    "grand total",
    "subtotal",
    "sum",
    "mean",
    "average",
    "suma",
    "soma",
    "promedio",
    "média",
    "media",
    "σύνολο",
    "합계",
    "평균",
    "合计",
    "总计",
    "合計",
    "總計",
    "平均",
    "summe",
    "gesamt",
];

fn reader<R: Read>(input: R, delimiter: u8) -> csv::Reader<R> {
    ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(input)
}

/// The header is the first row with a column for `answer`, the path to a record's answer.
pub fn source(mut input: impl Read + Send + 'static, answer: &str) -> io::Result<Source> {
    let mut start = Vec::new();
    input.by_ref().take(START_BYTES).read_to_end(&mut start)?;
    let keys = [answer, answer.split('.').next().unwrap_or_default()];
    let is_answer = |cell: &str| keys.iter().any(|key| cell.trim().eq_ignore_ascii_case(key));
    let first_rows = DELIMITERS.into_iter().flat_map(|delimiter| {
        let rows = reader(&start[..], delimiter).into_records().map_while(Result::ok);
        rows.take(START_ROWS).enumerate().map(move |(index, row)| (index, delimiter, row))
    });
    let mut first_rows: Vec<_> = first_rows.filter(|(.., row)| !is_blank(row)).collect();
    first_rows
        .sort_by_key(|(index, _, row)| (row.len() == 1, *index, std::cmp::Reverse(row.len())));
    let Some((above, delimiter, header)) =
        first_rows.iter().find(|(.., row)| row.iter().any(is_answer)).cloned()
    else {
        let Some((.., row)) = first_rows.first() else { return Ok(batched(|| Ok(None))) };
        let columns = printable(&row.iter().take(50).map(quoted).collect::<Vec<_>>().join(", "));
        return Err(invalid(format!(
            "it has no column {}, only {columns}; --answer-field names another",
            quoted(answer)
        )));
    };
    let names: Vec<String> = header.iter().map(|name| name.trim().to_owned()).collect();
    let is_repeated =
        |(at, name): &(usize, &String)| !name.is_empty() && names[..*at].contains(name);
    if let Some((_, name)) = names.iter().enumerate().find(is_repeated) {
        return Err(invalid(format!("it has two columns called {}", quoted(name))));
    }
    let text = names.iter().position(|name| name.eq_ignore_ascii_case(answer));
    let answer = text.or_else(|| names.iter().position(|name| is_answer(name))).unwrap_or_default();
    let columns = Columns { names, answer, text };

    // The last row needs its line break too, to be given its line.
    let whole = BufReader::new(Cursor::new(start).chain(input).chain(&b"\n"[..]));
    let whole = Mended::new(whole, delimiter, header.len());
    let mut rows = reader(whole.take(MAX_RECORD.0), delimiter);
    let (mut row, mut passed) = (StringRecord::new(), 0);
    Ok(batched(move || {
        loop {
            rows.get_mut().set_limit(MAX_RECORD.0);
            if !rows.read_record(&mut row)? {
                return Ok(None);
            }
            // The reader counts a row's own line breaks once it has read them.
            let (breaks, end) =
                (row.as_slice().matches('\n').count() as u64, rows.position().line());
            let line =
                end.saturating_sub(breaks + 1).max(row.position().map_or(1, csv::Position::line));
            if rows.get_ref().limit() == 0 {
                return Err(invalid(format!("the row on line {line} is larger than {MAX_RECORD}")));
            }
            passed += 1;
            // Files that were joined repeat their header.
            if passed <= above + 1 || is_blank(&row) || row == header {
                continue;
            } else if !columns.is_totals(&row) {
                return Ok(Some(columns.entry(&row, line)));
            }
            report::note(format_args!("line {line} is a row of totals, and was passed over"));
        }
    }))
}

fn is_blank(row: &StringRecord) -> bool {
    row.as_slice().trim().is_empty()
}

struct Columns {
    names: Vec<String>,
    /// The column that holds the answer.
    answer: usize,
    /// The column that is the answer itself, and so stays text.
    text: Option<usize>,
}

impl Columns {
    /// Whether the row is labelled as totals, and has no answer but perhaps a count of them.
    fn is_totals(&self, row: &StringRecord) -> bool {
        let label = row.iter().map(str::trim).find(|cell| !cell.is_empty()).unwrap_or_default();
        let is_label =
            |cell: &str| TOTALS.contains(&&*cell.trim_end_matches([':', '：']).to_lowercase());
        let is_figure =
            |cell: &str| cell.trim().bytes().all(|it| it.is_ascii_digit() || b".,%-".contains(&it));
        let answer = row.get(self.answer).unwrap_or_default().trim();
        label.len() < 16 && is_label(label) && (answer == label || is_figure(answer))
    }

    fn entry(&self, row: &StringRecord, line: u64) -> Entry {
        let (mut entry, mut members) = (Entry::new(line), Vec::new());
        if row.as_slice() == BROKEN {
            let fault = "a quote in the row is never closed; one inside a cell is written twice";
            return Entry { fault: Some(fault.into()), ..entry };
        }
        for (at, cell) in row.iter().enumerate() {
            let json =
                if self.text == Some(at) { answer_json(cell) } else { Ok(field_json(cell.trim())) };
            match (self.names.get(at), json) {
                (Some(name), Ok(json)) => {
                    members.push(format!("{}:{json}", Value::from(name.as_str())))
                }
                (Some(_), Err(fault)) => entry.fault = Some(fault.into()),
                (None, _) if cell.trim().is_empty() => {}
                (None, _) => {
                    let counts = format!(
                        "the row has {} cells, but the header has {}",
                        row.len(),
                        self.names.len()
                    );
                    entry.fault = Some(counts + "; a cell that holds the separator needs quotes");
                }
            }
        }
        entry.bytes = format!("{{{}}}", members.join(",")).into();
        entry
    }
}

fn is_json(text: &str) -> bool {
    serde_json::from_str::<IgnoredAny>(text).is_ok()
}

/// Text, unless it is a chat.
fn answer_json(cell: &str) -> Result<String, &'static str> {
    let is_nested = cell.trim_start().starts_with(['[', '{']);
    match is_nested {
        true if cell.contains("\"role\"") && is_json(cell) => Ok(cell.to_owned()),
        true if cell.contains("'role': '") => {
            Err("the chat is written as Python prints it; save that column with `json.dumps`")
        }
        _ => Ok(Value::from(cell).to_string()),
    }
}

/// A number, a list or an object where the cell is one, in JSON or as pandas and numpy print it.
fn field_json(cell: &str) -> String {
    let is_nested = cell.starts_with(['[', '{']);
    if cell.is_empty() {
        "null".into()
    } else if (is_nested || cell.starts_with(|c: char| c.is_ascii_digit() || c == '-'))
        && is_json(cell)
    {
        cell.to_owned()
    } else {
        let requoted = || cell.replace("' '", "','").replace('\'', "\"");
        let nested = (is_nested && !cell.contains('"')).then(requoted).filter(|it| is_json(it));
        nested.unwrap_or_else(|| Value::from(cell).to_string())
    }
}
