//! The project's own tasks.

mod notices;
mod platforms;
mod toolchain;
mod web;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use clap::Parser;

/// The project's own tasks
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Web(web::Args),
    Notices(notices::Args),
    /// Run clippy for Windows and macOS
    Platforms,
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Web(args) => web::run(&args),
        Task::Notices(args) => notices::run(&args),
        Task::Platforms => platforms::run(),
    }
}

/// A path from the root of the repository.
fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// Runs a command to its end, and fails if it does.
fn execute(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "{command:?} ended with {status}");
    Ok(())
}

/// What a command prints when it is run in the root of the repository.
fn output_of(command: &mut Command) -> Result<String> {
    let command = command.current_dir(in_repository("")).stderr(Stdio::inherit());
    let output = command.output().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(output.status.success(), "{command:?} ended with {}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}
