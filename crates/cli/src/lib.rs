//! The `hanoi` command as a library, so that the Python package can ship it too.

mod args;
mod blocking;
mod checkpoint;
mod commands;
mod export;
mod group;
mod input;
mod interrupt;
mod links;
mod memory;
mod output;
mod progress;
mod report;
mod table;
mod writer;

use std::ffi::OsString;
use std::io::Write;
use std::sync::Arc;

use clap::Parser;
use clap::error::{ContextKind, ErrorKind};
use hanoi_puzzle::host::Ranks;

// For the Python package, whose arguments mean what the command's do.
pub use self::{
    args::each_size, args::parse_size, memory::affordable_threads, memory::default_memory,
};

/// Runs the command with these arguments, the first of which is its own name, and returns the
/// exit status: 0 done, 1 the answer is no, 2 bad input, an I/O error or a limit.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> u8 {
    memory::spare_addresses();
    output::forget_inputs();
    let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    let outcome = commands::Cli::try_parse_from(&arguments)
        .inspect_err(|usage| commands::judge::write_usage_error(&arguments, usage))
        .map_or_else(explain, commands::Cli::run);
    outcome.unwrap_or_else(|error| report::failure(&error)) as u8
}

/// Like [`run`], for one rank of `hanoi-mpi`, whose machine has `neighbours` of them in all. Only
/// rank 0 prints, and its exit status is the job's.
pub fn run_rank(
    arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>,
    ranks: Arc<dyn Ranks>,
    neighbours: usize,
) -> u8 {
    memory::spare_addresses();
    let leads = ranks.own() == 0;
    let outcome = match commands::RankCli::try_parse_from(arguments) {
        Ok(commands::RankCli::Layers(args)) => commands::layers::run_rank(&args, ranks, neighbours),
        Err(usage) if leads => explain(usage),
        Err(_) => Ok(report::Status::Failed),
    };
    if leads { outcome.unwrap_or_else(|error| report::failure(&error)) as u8 } else { 0 }
}

/// Prints the help, the version, or what is wrong with the arguments.
fn explain(usage: clap::Error) -> anyhow::Result<report::Status> {
    if usage.use_stderr() {
        report::aside(usage.render().ansi());
        if cfg!(windows) && lacks_position(&usage) {
            report::note("PowerShell drops @FILE unless it is in quotes: \"@start.txt\"");
        }
        return Ok(report::Status::Failed);
    }
    let mut output = output::Output::open(None)?;
    match output.wants_colour() {
        true => write!(output, "{}", usage.render().ansi())?,
        false => write!(output, "{}", usage.render())?,
    }
    output.finish()?;
    Ok(report::Status::Done)
}

fn lacks_position(usage: &clap::Error) -> bool {
    let argument = usage.get(ContextKind::InvalidArg).map(ToString::to_string);
    usage.kind() == ErrorKind::InvalidValue && argument.is_some_and(|it| it.contains("<POSITION>"))
}
