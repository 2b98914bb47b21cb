//! `hanoi tasks`

use anyhow::Result;
use hanoi::tasks::{DistanceRange, Generator, Split, TaskError};

use crate::args::{OutputArgs, PuzzleArgs, SearchArgs};
use crate::report::{self, Status};

const DEFAULT_COUNT: usize = 10;

const EXAMPLES: &str = "\
Examples:
  hanoi tasks 5 --count 1000 --split train -o train.jsonl
  hanoi tasks 20 --distance 3 --seed 7
  hanoi tasks 6 --to C --distance 10..30
  hanoi tasks 6 --pegs 4 --rule star --cost 'A>B=3'

Add an \"answer\" to each record, and `hanoi grade` reads it.";

/// Make distinct puzzles with prompts, as JSON Lines
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("from", |arg| arg.help(
    "Start of every task: a peg (B), each disc's peg from the smallest up (caa), stacks from the \
     bottom ('3,2||1'), colors, or @FILE [default: random]"
)))]
#[command(mut_arg("to", |arg| arg.help("Goal of every task, written like the start [default: random]")))]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// How many tasks to make [default: 10, or as many as exist]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    count: Option<usize>,

    /// The same seed always gives the same tasks
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    seed: u64,

    /// The optimum of each task: 7, 5..9 (both included), 5.. or ..9
    #[arg(long, value_name = "A..B", default_value_t, allow_negative_numbers = true)]
    distance: DistanceRange,

    /// Only the puzzles of one split: train (80%), validation or test (10% each)
    #[arg(long)]
    split: Option<Split>,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Debug, Clone, Copy, clap::ValueEnum)]
enum Format {
    Json,
}

pub fn run(args: &Args) -> Result<Status> {
    let spec = args.puzzle.flags.spec(args.puzzle.discs.as_deref())?;
    spec.build_with_notes()?.1.iter().for_each(report::note);
    let mut generator = Generator::new(&spec)?.seed(args.seed).distance(args.distance.clone());
    if let Some(split) = args.split {
        generator = generator.split(split);
    }
    args.output.format(None, Format::Json).map_err(|_| {
        report::refusal("tasks are written only as JSON Lines", "name the file tasks.jsonl")
    })?;
    let mut output = args.output.open()?;
    let tasks = args.search.watch(|limits| {
        match generator.generate(args.count.unwrap_or(DEFAULT_COUNT), &limits) {
            Err(TaskError::TooFew { exist: exist @ 1.., .. }) if args.count.is_none() => {
                generator.generate(exist, &limits)
            }
            made => made,
        }
    });
    for task in tasks.map_err(with_help)? {
        output.write_json(&task)?;
    }
    output.finish()?;
    Ok(Status::Done)
}

fn with_help(error: TaskError) -> anyhow::Error {
    let help = match error {
        TaskError::Solve(error) => return error.into(),
        TaskError::TooFew { exist: some @ 1.., .. }
        | TaskError::GaveUp { found: some @ 1.., .. } => {
            format!("use --count {some}, a wider --distance or more discs")
        }
        _ => "try another --distance, or more discs".to_owned(),
    };
    report::refusal(error, help)
}
