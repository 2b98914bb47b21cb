//! A verdict as a line of JSON or CSV, with the fields that are kept from its record.

use hanoi::check::Verdict;
use hanoi_eval::kept_name;

use crate::table;

const COLUMNS: [&str; 15] = [
    "status",
    "solved",
    "score",
    "legal_moves",
    "cost",
    "optimum",
    "distance_left",
    "first_illegal",
    "reason",
    "first_wasted",
    "position",
    "codes",
    "notes",
    "refused_moves",
    "reply_tokens",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[value(alias = "json")]
    Jsonl,
    Csv,
}

pub struct Layout {
    format: Format,
    /// `id` and the kept fields, as they are called in the output.
    names: Vec<String>,
    /// The same as JSON.
    keys: Vec<String>,
}

impl Layout {
    pub fn new(format: Format, kept: &[String]) -> Self {
        let taken = if format == Format::Csv { &COLUMNS[..] } else { &Verdict::FIELDS };
        let names = kept.iter().map(|field| kept_name(field, taken));
        let names: Vec<String> = std::iter::once("id".into()).chain(names).collect();
        let keys = names.iter().map(|name| serde_json::json!(name).to_string()).collect();
        Self { format, names, keys }
    }

    pub fn header(&self) -> String {
        match self.format {
            Format::Jsonl => String::new(),
            Format::Csv => table::csv_line(self.names.iter().map(String::as_str).chain(COLUMNS)),
        }
    }

    /// `values` has the JSON of the `id` and of each kept field.
    pub fn line(&self, values: impl Iterator<Item = Option<String>>, verdict: &Verdict) -> String {
        let values = values.map(|json| json.unwrap_or("null".into()));
        if self.format == Format::Csv {
            return table::csv_line(values.map(|json| table::cell(&json)).chain(cells(verdict)));
        }
        // The values stay text, so that a number keeps all its digits.
        let mut line = String::from("{");
        for (key, json) in self.keys.iter().zip(values) {
            line.extend([key, ":", &json, ","]);
        }
        let own = serde_json::to_string(verdict).expect("a verdict has only strings for keys");
        [&line, &own[1..], "\n"].concat()
    }
}

fn cells(verdict: &Verdict) -> [String; COLUMNS.len()] {
    fn optional(value: Option<impl ToString>) -> String {
        value.map(|it| it.to_string()).unwrap_or_default()
    }
    let illegal = verdict.first_illegal.as_ref();
    [
        verdict.status.to_string(),
        verdict.solved.to_string(),
        verdict.score.to_string(),
        verdict.legal_moves.to_string(),
        verdict.cost.to_string(),
        optional(verdict.optimum.as_ref()),
        optional(verdict.distance_left.as_ref()),
        optional(illegal.map(|it| it.number)),
        optional(illegal.map(|it| &it.reason)),
        optional(verdict.first_wasted),
        optional(verdict.position.as_ref()),
        verdict.codes.join(" "),
        verdict.notes.join(" | "),
        optional(verdict.refused_moves),
        optional(verdict.reply_tokens),
    ]
}
