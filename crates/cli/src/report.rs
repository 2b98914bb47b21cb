//! What goes to standard error, and the exit status.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use hanoi::{Optimality, Optimum, PuzzleError, SolveError, printable};

/// How a command ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    /// The answer is no: there is no solution, or a move list does not solve.
    No = 1,
    /// Bad input, an I/O error or a limit.
    Failed = 2,
}

/// An error with its way out.
#[derive(Debug)]
pub struct Refusal {
    message: String,
    help: String,
}

impl Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}

/// An error that prints `message`, and `help` on a line below it.
pub fn refusal(message: impl Display, help: impl Display) -> anyhow::Error {
    Refusal { message: message.to_string(), help: help.to_string() }.into()
}

/// Tells the user something beside the result.
pub fn note(message: impl Display) {
    say("note:", AnsiColor::Cyan.on_default(), message);
}

/// Says so if a result is only presumed optimal.
pub fn note_if_presumed(optimum: &Optimum) {
    if optimum.optimal == Optimality::Presumed {
        note("this is the Frame–Stewart answer, presumed optimal but not proven; --prove searches");
    }
}

/// Prints an error, unless it is only that the reader has gone, and gives the status it means.
pub fn failure(error: &anyhow::Error) -> Status {
    if error.chain().any(is_closed_pipe) {
        return Status::Done;
    }
    if let Some(unreachable @ SolveError::Unreachable) = error.downcast_ref() {
        let _ = writeln!(io::stderr(), "{unreachable}");
        return Status::No;
    }
    say("error:", AnsiColor::Red.on_default(), format_args!("{error:#}"));
    if let Some(help) = help_for(error) {
        say("  help:", AnsiColor::Green.on_default(), help);
    }
    Status::Failed
}

fn help_for(error: &anyhow::Error) -> Option<String> {
    if let Some(Refusal { help, .. }) = error.downcast_ref() {
        return Some(help.clone());
    }
    if let Some(SolveError::OutOfMemory { .. }) = error.downcast_ref() {
        return Some("--memory raises the limit, as in --memory 16G".into());
    }
    error.downcast_ref().and_then(PuzzleError::help)
}

fn is_closed_pipe(cause: &(dyn std::error::Error + 'static)) -> bool {
    let from_json = || cause.downcast_ref().and_then(serde_json::Error::io_error_kind);
    let kind = cause.downcast_ref().map(io::Error::kind).or_else(from_json);
    kind == Some(io::ErrorKind::BrokenPipe)
}

fn say(label: &str, style: Style, message: impl Display) {
    let (style, message) = (style.bold(), printable(&message.to_string()));
    // There is nowhere left to report a failure to write to standard error.
    let _ = writeln!(anstream::stderr(), "{style}{label}{style:#} {message}");
}
