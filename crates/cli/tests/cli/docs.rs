//! Runs every `console` block of the README and the docs.
//!
//! A line that starts with `$ ` is a shell command, which lines that start with `> ` continue.
//! What follows is its output, standard error included: `...` stands for any lines and `[..]`
//! for any text in a line. The commands of one page share a scratch folder.
#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::{HANOI, in_repository, run};

#[derive(Default)]
struct Example {
    command: String,
    output: String,
}

fn examples(page: &str) -> Vec<Example> {
    let mut examples: Vec<Example> = Vec::new();
    let mut in_block = false;
    for line in page.lines() {
        if line.starts_with("```") {
            in_block = line == "```console";
        } else if !in_block {
            continue;
        } else if let Some(command) = line.strip_prefix("$ ") {
            examples.push(Example { command: command.into(), ..Example::default() });
        } else {
            let example = examples.last_mut().expect("a console block starts with a command");
            match line.strip_prefix("> ").or((line == ">").then_some("")) {
                Some(more) if example.output.is_empty() => example.command += &format!("\n{more}"),
                _ => example.output += &format!("{line}\n"),
            }
        }
    }
    examples
}

fn run_page(page: &Path) -> usize {
    let folder = tempfile::tempdir().unwrap();
    let bin = Path::new(HANOI).parent().unwrap().display();
    let path = format!("{bin}:{}", std::env::var("PATH").unwrap());
    let examples = examples(&fs::read_to_string(page).unwrap());
    for Example { command, output } in &examples {
        println!("{}: {command}", page.display());
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("exec 2>&1\n{command}")]).env("PATH", &path);
        let outcome = run(shell.current_dir(&folder), b"");
        let assert = snapbox::Assert::new().normalize_paths(false);
        assert.eq(outcome.stdout.trim_end(), output.trim_end());
    }
    examples.len()
}

#[test]
fn the_examples_print_what_the_pages_say() {
    let docs = fs::read_dir(in_repository("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let ran: usize = pages.chain([in_repository("README.md")]).map(|page| run_page(&page)).sum();
    assert!(ran > 0);
}
