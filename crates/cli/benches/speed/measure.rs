//! Runs whole commands, and reports their time and memory.

use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

/// The first argument of this program when it runs as a baseline.
pub const AS_BASELINE: &str = "--baseline";

#[derive(Debug, Clone, Copy)]
pub struct Usage {
    pub seconds: f64,
    pub cpu_seconds: f64,
    /// The peak of the largest process.
    pub megabytes: f64,
}

/// The shell words that run `hanoi` with these arguments.
pub fn hanoi(arguments: &str) -> String {
    format!("'{}' {arguments}", env!("CARGO_BIN_EXE_hanoi"))
}

/// The shell words that run a suite's `baseline` function, in a process of its own.
pub fn baseline(suite: &str, arguments: &str) -> String {
    let this = std::env::current_exe().expect("the benchmark's own path");
    format!("'{}' {AS_BASELINE} {suite} {arguments}", this.display())
}

/// What a shell line prints.
pub fn output_of(line: &str) -> String {
    let output = Command::new("sh").args(["-c", line]).output().expect("a shell");
    assert!(output.status.success(), "{line} failed");
    String::from_utf8(output.stdout).expect("text")
}

/// Runs a shell line `runs` times, discarding its output, and prints and returns the median run.
pub fn measure(label: &str, line: &str, runs: usize) -> Usage {
    let mut usages: Vec<Usage> = (0..runs).map(|_| run_once(line)).collect();
    usages.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    let median @ Usage { seconds, cpu_seconds, megabytes } = usages[runs / 2];
    println!("{label:<58} {seconds:>8.3} s {cpu_seconds:>8.3} CPU s {megabytes:>8.1} MB");
    median
}

/// Prints a ratio beside the least that it should be.
pub fn expect_at_least(label: &str, ratio: f64, target: f64) {
    let verdict = if ratio >= target { "met" } else { "MISSED" };
    println!("  {label}: {ratio:.2} (target {target}, {verdict})");
}

fn run_once(line: &str) -> Usage {
    let started = Instant::now();
    let mut shell = Command::new("sh");
    let mut child = shell.args(["-c", line]).stdout(Stdio::null()).spawn().expect("a shell");
    let ended = child.wait4().expect("the shell's resource usage");
    assert!(ended.status.success(), "{line} failed");
    Usage {
        seconds: started.elapsed().as_secs_f64(),
        cpu_seconds: (ended.rusage.utime + ended.rusage.stime).as_secs_f64(),
        megabytes: ended.rusage.maxrss as f64 / 1e6,
    }
}
