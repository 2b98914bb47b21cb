//! The grades of a class, in each format.

use std::io::{self, Write};

use hanoi::check::Verdict;
use hanoi::{Disc, Language, printable};

use super::gradescope;
use super::outcome::{Judged, Run, rounded};
use crate::output::Output;
use crate::table;

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// A table, and each first mistake
    Text,
    /// A gradebook, with a row for each submission
    Csv,
    /// A verdict on each line, for each run
    Json,
    /// Gradescope's results.json
    Gradescope,
}

#[derive(serde::Serialize)]
struct Line<'a> {
    submission: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    discs: Disc,
    run: &'a str,
    message: &'a str,
    #[serde(flatten)]
    verdict: &'a Verdict,
}

pub fn write(
    class: &[Judged],
    format: Format,
    language: Language,
    output: &mut Output,
) -> io::Result<()> {
    match format {
        Format::Text => write_text(class, language, output),
        Format::Csv => write_csv(class, language, output),
        Format::Gradescope => gradescope::write(class, language, output),
        Format::Json => class.iter().try_for_each(|Judged { student, runs, .. }| {
            runs.iter().try_for_each(|Run { discs, outcome, message, verdict }| {
                let (submission, id) = (&student.name, student.id.as_deref());
                output.write_json(&Line {
                    submission,
                    id,
                    discs: *discs,
                    run: outcome,
                    message,
                    verdict,
                })
            })
        }),
    }
}

/// The header, and a row for each submission. Only a course's download has a column of ids.
fn rows(
    class: &[Judged],
    cell: impl Fn(&Run) -> String,
    total: impl Fn(f64) -> String,
) -> Vec<Vec<String>> {
    let has_ids = class.iter().any(|judged| judged.student.id.is_some());
    let row =
        |name: &str, id: &str, cells: &mut dyn Iterator<Item = String>, last| -> Vec<String> {
            [name]
                .into_iter()
                .chain(has_ids.then_some(id))
                .map(Into::into)
                .chain(cells)
                .chain([last])
                .collect()
        };
    let mut sizes =
        class.iter().take(1).flat_map(|judged| &judged.runs).map(|run| run.discs.to_string());
    let header = row("submission", "id", &mut sizes, "score".into());
    let own = class.iter().map(|judged @ Judged { student, runs, .. }| {
        let id = student.id.as_deref().unwrap_or_default();
        row(&student.name, id, &mut runs.iter().map(&cell), total(judged.score()))
    });
    std::iter::once(header).chain(own).collect()
}

fn write_csv(class: &[Judged], language: Language, output: &mut Output) -> io::Result<()> {
    let number = |score| rounded(score).to_string();
    let remarks = class
        .iter()
        .map(|it| [it.first_mistake().unwrap_or_default().into(), it.notes(language).join(" ")]);
    let remarks = std::iter::once(["first_mistake", "notes"].map(String::from)).chain(remarks);
    let mut rows = rows(class, |run| number(run.verdict.score), number).into_iter().zip(remarks);
    rows.try_for_each(|(row, remarks)| {
        output.write_all(table::csv_line(row.iter().chain(&remarks)).as_bytes())
    })
}

fn write_text(class: &[Judged], language: Language, output: &mut Output) -> io::Result<()> {
    let mut rows = rows(class, |run| run.label(language), |score| format!("{score:.2}"));
    if let [first, .., last] = &mut rows[0][..] {
        (*first, *last) = (language.word("judge-submission"), language.word("judge-score"));
    }
    write!(output, "{}", table::aligned(&rows, |column| column + 1 == rows[0].len()))?;
    let remarks = class.iter().flat_map(|judged| {
        let remarks =
            judged.first_mistake().map(String::from).into_iter().chain(judged.notes(language));
        remarks.map(|remark| (printable(&judged.student.name), remark))
    });
    for (index, (name, remark)) in remarks.enumerate() {
        writeln!(output, "{}{name}: {remark}", if index == 0 { "\n" } else { "" })?;
    }
    Ok(())
}
