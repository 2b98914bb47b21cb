//! Gradescope's `results.json`. Without one, it shows the student only that the autograder failed.

use std::ffi::OsString;
use std::fmt::Display;
use std::io;
use std::path::Path;

use hanoi::{Language, printable};
use serde_json::json;

use super::outcome::{Judged, Run, rounded};
use crate::output::Output;

pub fn write(class: &[Judged], language: Language, output: &mut Output) -> io::Result<()> {
    let runs =
        class.iter().flat_map(|judged| judged.runs.iter().map(|run| (&judged.student.name, run)));
    let test = |(name, run): (&String, &Run)| {
        let size = language.counted("count-discs", u64::from(run.discs));
        json!({
            "name": if class.len() > 1 { format!("{name}: {size}") } else { size },
            "score": rounded(run.verdict.score),
            "max_score": 1,
            "status": if run.is_perfect() { "passed" } else { "failed" },
            "output": run.message,
        })
    };
    let score = rounded(runs.clone().map(|(_, run)| rounded(run.verdict.score)).sum());
    let tests: Vec<_> = runs.map(test).collect();
    output.write_json(&json!({"score": score, "test_name_format": "text", "test_output_format": "text", "tests": tests}))
}

/// States an error of the teacher's. Gradescope demands a score even so.
pub fn write_error(error: impl Display, path: Option<&Path>) {
    let text = format!(
        "This is no grade, and no fault of the submission's. Please tell your teacher that the autograder stopped: {}",
        printable(&error.to_string())
    );
    // The error is on standard error too, whether or not this works.
    if let Ok(mut output) = Output::open(path)
        && output
            .write_json(&json!({"score": 0, "output": text, "output_format": "text", "tests": []}))
            .is_ok()
    {
        let _ = output.finish();
    }
}

/// The same for arguments that do not parse, if they ask for Gradescope's format.
pub fn write_usage_error(arguments: &[OsString], usage: &clap::Error) {
    let words: Vec<&str> = arguments.iter().map(|it| it.to_str().unwrap_or_default()).collect();
    let value = |flag: &str| {
        let apart = words.windows(2).find(|pair| pair[0] == flag).map(|pair| pair[1]);
        apart.or_else(|| words.iter().find_map(|word| word.strip_prefix(flag)?.strip_prefix('=')))
    };
    if usage.use_stderr()
        && words.get(1) == Some(&"judge")
        && value("--format") == Some("gradescope")
    {
        let (text, path) = (usage.to_string(), value("-o").or_else(|| value("--output")));
        // Any other word may be a submission.
        let others = words.windows(2).filter(|pair| !["-o", "--output"].contains(&pair[0]));
        others.for_each(|pair| crate::output::protect(pair[1].as_ref()));
        write_error(
            text.lines().next().unwrap_or_default().trim_start_matches("error: "),
            path.map(Path::new),
        );
    }
}
