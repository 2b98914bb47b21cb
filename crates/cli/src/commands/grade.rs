//! `hanoi grade`

mod array;
mod batches;
mod doubts;
mod entry;
mod inspect;
mod layout;
mod lines;
mod marker;
mod quotes;
mod report;
mod rows;
mod source;
mod summary;
mod tasks;
mod wanted;

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::ValueHint;
use hanoi::check::{self, Fields, Grader, GroupKey, Report, Tally};
use hanoi::{PuzzleError, quoted};

use self::doubts::Doubts;
use self::layout::{Format, Layout};
use self::marker::Marker;
use self::report::ReportFile;
use self::source::InputFormat;
use self::wanted::Wanted;
use super::check::{ReadingArgs, input};
use crate::args::{LanguageArgs, OutputArgs, PuzzleFlags, SearchArgs};
use crate::report::{Status, aside, is_closed_pipe, note, refusal};

/// One record must not hold up the rest for minutes, only to find its distance out of reach.
const SEARCH_MEMORY: u64 = 1 << 30;

const EXAMPLES: &str = "\
A record is one line of JSON, such as {\"id\": 7, \"discs\": 2, \"answer\": \"AB AC BC\"}. It may also
have pegs, from, to, rule and cost; the flags supply what it leaves out.

Examples:
  hanoi grade answers.jsonl -o verdicts.jsonl
  hanoi grade answers.jsonl --summary --group-by model,discs > /dev/null
  hanoi grade replies.jsonl --discs 5 --pegs 0,1,2 --answer-field choices.0.message
  hanoi grade samples.json.gz --field discs=doc.n --keep model,discs -o verdicts.csv
  hanoi grade answers.csv --group-by model --report figure.svg -o verdicts.jsonl
  hanoi grade chats.jsonl --answer-field messages --turns all
  hanoi grade batch_output.jsonl --tasks tasks.jsonl --group-by discs --report report.csv
  hanoi grade logs/run.eval --summary

Exit status: 2 if a record is bad, and otherwise 0, whatever the verdicts.";

/// Grade many answers: a verdict for each record, and a report on all
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("memory", |arg| arg.help("Most memory for all searches for distances [default: 1G for each thread]")))]
pub struct Args {
    /// The records, or an Inspect log [default: standard input]
    #[arg(default_value = "-", hide_default_value = true, value_hint = ValueHint::FilePath)]
    file: PathBuf,

    /// Take each record's puzzle from the task in this file that has its id or custom_id
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    tasks: Option<PathBuf>,

    /// What the records are, gzipped or not [default: by the extension, or else jsonl]
    #[arg(long, value_name = "FORMAT")]
    input_format: Option<InputFormat>,

    /// How to write the verdicts [default: jsonl]
    #[arg(long)]
    format: Option<Format>,

    /// Copy these fields of each record into its verdict
    #[arg(long, value_name = "FIELDS", value_delimiter = ',')]
    keep: Vec<String>,

    /// The field with the answer; dots lead into objects and lists
    #[arg(long, value_name = "FIELD", default_value = "answer")]
    answer_field: String,

    /// Where a record keeps a puzzle's field, as in discs=doc.n; cost= ignores that one
    #[arg(long, value_name = "NAME=FIELD")]
    field: Vec<String>,

    /// What the score pays for
    #[arg(long, value_name = "WHAT", default_value = "graded")]
    score: Score,

    /// Also print a table of statuses and the mean score, to standard error
    #[arg(long)]
    summary: bool,

    /// Write the share solved, with its interval: as .csv, .json or .txt, or drawn as .svg, .png or .pdf
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    report: Option<PathBuf>,

    #[command(flatten)]
    language: LanguageArgs,

    /// Give the table and the report a row for each value of these fields
    #[arg(long, value_name = "FIELDS", value_delimiter = ',')]
    group_by: Vec<String>,

    /// Which of a model's turns in a chat are played; all plays the move tool's calls, if there are any
    #[arg(long, value_name = "WHICH", default_value = "last", help_heading = "Reading")]
    turns: Turns,

    /// The tool whose calls are moves, where all turns are played [default: those named for moving]
    #[arg(long, value_name = "NAME", help_heading = "Reading")]
    tool: Option<String>,

    /// What an illegal move did, where all turns are played
    #[arg(long, value_name = "WHAT", default_value = "stop", help_heading = "Reading")]
    on_illegal: OnIllegal,

    #[command(flatten)]
    output: OutputArgs,

    /// Number of discs, for records without it
    #[arg(long, allow_negative_numbers = true, help_heading = "Puzzle")]
    discs: Option<String>,

    #[command(flatten)]
    puzzle: PuzzleFlags,

    #[command(flatten)]
    reading: ReadingArgs,

    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Turns {
    Last,
    All,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum OnIllegal {
    /// It ended the game
    Stop,
    /// It was refused, and counts as a move
    Retry,
    /// Its whole turn was taken back
    RetryTurn,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Score {
    /// Solving, brevity and distance gained
    Graded,
    /// 1 for a solution, and otherwise 0
    Solved,
}

impl Args {
    /// Each field that `--field` names, with its path.
    fn places(&self) -> Result<Vec<(&str, &str)>> {
        let help = "write it as --field discs=doc.n, or as --field cost= to ignore that field";
        let malformed = |one: &str| refusal(format!("{} has no =", quoted(one)), help);
        self.field.iter().map(|one| one.split_once('=').ok_or_else(|| malformed(one))).collect()
    }

    fn options(&self) -> Result<check::Options> {
        let all_turns = self.turns == Turns::All;
        ensure!(all_turns || self.on_illegal == OnIllegal::Stop, "--on-illegal needs --turns all");
        ensure!(all_turns || self.tool.is_none(), "--tool needs --turns all");
        let on_illegal = match self.on_illegal {
            OnIllegal::Stop => check::OnIllegal::Stop,
            OnIllegal::Retry => check::OnIllegal::Retry,
            OnIllegal::RetryTurn => check::OnIllegal::RetryTurn,
        };
        let score = match self.score {
            Score::Graded => check::Score::Graded,
            Score::Solved => check::Score::Solved,
        };
        let options = self.reading.options()?.all_turns(all_turns).on_illegal(on_illegal);
        Ok(self.tool.iter().fold(options.score(score), check::Options::tool))
    }

    fn grader(&self) -> Result<Grader> {
        let defaults = self.puzzle.spec(self.discs.as_deref())?;
        // Other flags may only make sense with a record's own pegs.
        if let Err(
            error @ (PuzzleError::DiscCount(_)
            | PuzzleError::PegCount(_)
            | PuzzleError::BadRule(_)
            | PuzzleError::BadCost(_)),
        ) = defaults.build()
        {
            return Err(error.into());
        }
        let options = self.options()?;
        let limits = self
            .search
            .limits()
            .threads(1)
            .memory(self.search.memory_for_each_thread(SEARCH_MEMORY));
        Ok(Grader::new(&limits).defaults(defaults).options(options))
    }

    fn marker(&self) -> Result<Marker> {
        let (grader, places) = (self.grader()?, self.places()?);
        let spelled = Fields::new().spelling(|name, path| match name {
            "answer" => format!("--answer-field {path}"),
            _ => format!("--field {name}={path}"),
        });
        let answer = spelled.with("answer", &self.answer_field)?;
        let fields = places.iter().try_fold(answer, |all, (name, path)| all.with(name, path))?;
        let format = self.output.format(self.format, Format::Jsonl)?;
        ensure!(format != Format::Csv || !self.reading.trace, "CSV has no place for --trace");
        let mut keep = distinct(&self.keep);
        let paths =
            places.iter().filter(|(_, path)| !path.is_empty()).map(|&(_, path)| ("--field", path));
        let wanted = Wanted::new(paths.chain(keep.iter().map(|name| ("--keep", name.as_str()))));
        keep.retain(|name| name != "id");
        let (layout, group_by) = (Layout::new(format, &keep), distinct(&self.group_by));
        Ok(Marker { grader, fields, tasks: None, keep, group_by, layout, wanted })
    }
}

fn distinct(names: &[String]) -> Vec<String> {
    let names: Vec<&str> = names.iter().map(|name| name.trim()).collect();
    let firsts = names.iter().enumerate().filter(|(at, name)| !names[..*at].contains(name));
    firsts.map(|(_, name)| name.to_string()).collect()
}

pub fn run(args: &Args) -> Result<Status> {
    let mut marker = args.marker()?;
    let cannot_read = || format!("cannot read {}", input::name(&args.file));
    let answer =
        args.places()?.iter().rfind(|it| it.0 == "answer").map_or(&*args.answer_field, |it| it.1);
    let input = source::Input::open(&args.file, &args.reading.input).with_context(cannot_read)?;
    crate::output::protect(&args.file);
    let mut bad_task = None;
    if let Some(path) = &args.tasks {
        let are_one = [path, &args.file].iter().all(|it| crate::input::is_standard(it));
        ensure!(!are_one, "the tasks and the records cannot both come from standard input");
        crate::output::protect(path);
        let read = tasks::read(path, &args.reading.input, &marker);
        (marker.tasks, bad_task) = read
            .map(|(tasks, fault)| (Some(tasks), fault))
            .with_context(|| format!("cannot read {}", input::name(path)))?;
    }
    let mut output = args.output.open()?;
    let report_file = args.report.as_deref().map(ReportFile::open).transpose()?;
    if let Some(file) = &report_file {
        ensure!(!output.collides_with(&file.output), "--report and -o name the same file");
        // The report is of all records, whoever reads their verdicts.
        output = output.outliving_reader();
        let has_discs = marker.group_by.iter().any(|field| field.eq_ignore_ascii_case("discs"));
        marker.group_by.extend((file.is_picture() && !has_discs).then(|| "discs".into()));
    }
    let source = input.records(&args.file, args.input_format, answer).with_context(cannot_read)?;

    let (mut report, mut all) = (Report::new(marker.group_by.clone()), Tally::default());
    let (mut doubts, mut first_error) = (Doubts::default(), None);
    // It waits for the first record, so that a file that is refused leaves no output.
    let mut header = marker.layout.header();
    let marker = Arc::new(marker);
    let shared = Arc::clone(&marker);
    let mark_all =
        move |batch: Vec<_>| Vec::from_iter(batch.iter().map(|entry| shared.mark(entry)));
    let written = batches::map(source, args.search.threads(), mark_all).try_for_each(|batch| {
        for marked in batch.with_context(cannot_read)? {
            let verdict = marked.verdict;
            report.add(marked.group, &verdict);
            all.add(&verdict);
            doubts.add(marked.place, marked.doubts);
            if verdict.status == check::Status::Error && first_error.is_none() {
                first_error = verdict.notes.into_iter().next();
            }
            write!(output, "{}{}", std::mem::take(&mut header), marked.text)?;
        }
        Ok(output.flush()?)
    });
    let (bad, finish) = (all.count(check::Status::Error), |()| {
        marker.wanted.check()?;
        output.write_all(header.as_bytes())?;
        output.finish()
    });
    match written.and_then(finish) {
        // A reader that leaves ends the grading, but does not hide the bad records so far.
        Err(error) if bad > 0 && is_closed_pipe(&error) => {}
        written => written?,
    }

    if args.summary || !args.group_by.is_empty() && args.report.is_none() {
        aside(summary::table(&report, &all));
    }
    doubts.report();
    let records = all.records() + bad;
    if records == 0 {
        note(format_args!("{} has no records", input::name(&args.file)));
    }
    for (index, field) in report.fields().iter().enumerate() {
        if report.groups().all(|(group, _)| group[index] == GroupKey::Missing) {
            note(format_args!("no record has the field {}", quoted(field)));
        }
    }
    let reported = report_file.map_or(Ok(()), |file| file.write(&report, args.language.language));
    let bad_record =
        first_error.map(|it| format!("{bad} of {records} records could not be graded; {it}"));
    let faults = [bad_task, bad_record].into_iter().flatten().map(anyhow::Error::msg);
    let mut faults = Vec::from_iter(reported.err().into_iter().chain(faults));
    let last = faults.pop();
    for fault in &faults {
        crate::report::failure(fault);
    }
    last.map_or(Ok(Status::Done), Err)
}
