//! `hanoi count`

mod table;

use std::io::Write;

use anyhow::Result;
use serde_json::json;

use crate::args::{LongRunArgs, OutputArgs, PuzzleArgs};
use crate::report::{self, Status};

const EXAMPLES: &str = "\
Examples:
  hanoi count 64
  hanoi count 10 --table
  hanoi count --from cca --to aac
  hanoi count 5 --cost \"A>C=5\" --format json
  hanoi count 11 --pegs 4 --solutions";

/// Print the fewest moves that solve a puzzle, or the least cost
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// A row for each number of discs up to DISCS
    #[arg(long)]
    table: bool,

    /// Count the optimal solutions instead
    #[arg(long)]
    solutions: bool,

    /// Confirm a presumed answer by search
    #[arg(long)]
    prove: bool,

    /// How to print it [default: text]
    #[arg(long)]
    format: Option<Format>,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    search: LongRunArgs,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Csv,
    Json,
}

pub fn run(args: &Args) -> Result<Status> {
    let puzzle = args.puzzle.puzzle()?;
    let format = args.output.format(args.format, Format::Text)?;
    let mut output = args.output.open()?.outliving_reader();
    let mut status = Status::Done;
    if args.table {
        let table = args.search.solve(&puzzle, |job| {
            table::Table::new(&puzzle, args.solutions, &job.prove(args.prove))
        })?;
        table.write(format, &mut output)?;
        if table.ends_unreachable() {
            status = Status::No;
        }
    } else if args.solutions {
        let solutions = args.search.solve(&puzzle, |job| puzzle.count_solutions(job))?;
        match format {
            Format::Text => writeln!(output, "{solutions}")?,
            Format::Csv => writeln!(output, "solutions,optimal\n{solutions},proven")?,
            Format::Json => {
                output.write_json(&json!({"solutions": solutions, "optimal": "proven"}))?;
            }
        }
    } else {
        let optimum = args.search.solve(&puzzle, |job| puzzle.count_with(job.prove(args.prove)))?;
        report::note_if_presumed(&optimum);
        let hanoi::Optimum { length, cost, optimal, .. } = &optimum;
        match format {
            Format::Text => writeln!(output, "{cost}")?,
            Format::Csv => writeln!(output, "length,cost,optimal\n{length},{cost},{optimal}")?,
            Format::Json => output.write_json(&optimum)?,
        }
    }
    output.finish()?;
    Ok(status)
}
