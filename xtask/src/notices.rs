//! Gathers the licences of other people's crates that go into what we ship.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::toolchain::{MACOS, WEB, WINDOWS};
use crate::{in_repository, output_of};

const FILE: &str = "crates/cli/assets/THIRD-PARTY-NOTICES";
const LINUX: &str = "x86_64-unknown-linux-gnu";
/// Each package with a platform that it is built for.
pub const PAGE: [(&str, &str); 1] = [("hanoi-wasm", WEB)];
/// The wheel has all that the command has, and the command holds the page.
const ALL: [(&str, &str); 4] =
    [("hanoi-python", LINUX), ("hanoi-python", MACOS), ("hanoi-python", WINDOWS), PAGE[0]];

const INTRODUCTION: &str = "\
hanoi is under the MIT or the Apache-2.0 licence, at your choice. It includes Rust's standard library
and the crates below, each under the licence that follows its name. The standard library is under the
same licences as hanoi. It and several of the crates hold data from Unicode, Inc., which is under the
Unicode licence below.
";

/// Write the notices that the command and the wheel carry
#[derive(clap::Args)]
pub struct Args {
    /// Write nothing, and fail unless they are current
    #[arg(long)]
    check: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let (text, path) = (of(&ALL)?, in_repository(FILE));
    if !args.check {
        return Ok(fs::write(path, text)?);
    }
    ensure!(
        fs::read_to_string(path)?.replace('\r', "") == text,
        "the dependencies have changed: run `cargo xtask notices`, and commit {FILE}"
    );
    Ok(())
}

/// Each licence once, under the names of the crates that have it.
pub fn of(builds: &[(&str, &str)]) -> Result<String> {
    let mut linked = BTreeSet::new();
    for (package, target) in builds {
        let tree = output_of(
            Command::new("cargo")
                .args(["tree", "--locked", "--package", package, "--target", target])
                .args(["--edges", "normal,no-proc-macro", "--prefix", "none", "--color", "never"]),
        )?;
        linked.extend(tree.lines().map(|line| line.split(" (").next().unwrap_or(line).to_owned()));
    }
    let metadata =
        output_of(Command::new("cargo").args(["metadata", "--locked", "--format-version=1"]))?;
    let metadata: Value = metadata.parse()?;
    let mut licences = BTreeMap::<String, (String, BTreeSet<&str>)>::new();
    for package in metadata["packages"].as_array().context("cargo lists no packages")? {
        let field = |name| package[name].as_str().unwrap_or_default();
        let is_foreign = !package["source"].is_null();
        if is_foreign && linked.contains(&format!("{} v{}", field("name"), field("version"))) {
            let folder = Path::new(field("manifest_path")).with_file_name("");
            for file in files(&folder, field("license"))? {
                let text = String::from_utf8_lossy(&fs::read(file)?).replace('\r', "");
                let words = text.split_whitespace().collect();
                licences.entry(words).or_insert((text, BTreeSet::new())).1.insert(field("name"));
            }
        }
    }
    let mut sections: Vec<_> = licences.into_values().collect();
    sections.sort_by(|(_, a), (_, b)| a.cmp(b));
    let mut notices = INTRODUCTION.to_owned();
    for (text, names) in sections {
        let names = Vec::from_iter(names).join(", ");
        writeln!(notices, "\n{:=<80}\n{names}\n{:=<80}\n\n{}", "", "", text.trim_matches('\n'))?;
    }
    Ok(notices)
}

/// The files to pass on. Where a crate leaves the choice, Apache's one text serves for all.
fn files(folder: &Path, licence: &str) -> Result<Vec<PathBuf>> {
    let offers_apache =
        !licence.contains(" AND ") && licence.split(['/', ' ']).any(|name| name == "Apache-2.0");
    let wanted: &[&str] = if offers_apache { &["NOTICE"] } else { &["NOTICE", "LICEN", "COPY"] };
    let mut files: Vec<PathBuf> = folder.read_dir()?.flatten().map(|entry| entry.path()).collect();
    files.retain(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        path.is_file() && wanted.iter().any(|start| name.starts_with(start))
    });
    files.extend(offers_apache.then(|| in_repository("LICENSE-APACHE")));
    ensure!(!files.is_empty(), "{} has no text of its licence, {licence}", folder.display());
    files.sort();
    Ok(files)
}
