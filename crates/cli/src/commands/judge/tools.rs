//! Finds the compilers and interpreters that the commands name, and the files that they need.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::Result;
use hanoi::quoted;

use super::languages::{PYTHON, start_of};
use super::sandbox::is_in_system;
use crate::{links, report};

/// A version manager's wrapper would need its own settings in the sandbox, so an interpreter whose
/// name starts like this is asked where it really is. It prints its path, and any that it stands on.
const INTERPRETERS: [(&str, [&str; 2]); 2] = [
    (
        "python",
        ["-Ic", "import sys; print(sys.executable); print(sys.base_prefix + '/bin/python3')"],
    ),
    ("node", ["-p", "process.execPath"]),
];
/// The parts of an installation that running it takes. Its folder may hold a user's files too.
const INSTALLED: [&str; 11] = [
    "bin",
    "lib",
    "lib64",
    "libexec",
    "include",
    "conf",
    "release",
    "pyvenv.cfg",
    "ssl/openssl.cnf",
    "x86_64-conda-linux-gnu",
    "aarch64-conda-linux-gnu",
];

#[derive(Debug, Default)]
pub struct Tools {
    programs: BTreeMap<String, PathBuf>,
    /// What must be readable for them to run.
    pub needs: Vec<PathBuf>,
    /// Where the interpreters were found that a wrapper hid, for the front of the PATH.
    pub unwrapped: Vec<PathBuf>,
}

impl Tools {
    pub fn program(&self, name: &str) -> Option<&Path> {
        self.programs.get(name).map(PathBuf::as_path)
    }

    /// Adds those that a script or an executable may start by name.
    pub fn add_interpreters(&mut self) {
        for name in [PYTHON, "node", "java"] {
            let _ = self.add(name);
        }
    }

    pub fn add(&mut self, name: &str) -> Result<()> {
        if self.programs.contains_key(name) {
            return Ok(());
        }
        let refuse = |_| {
            report::refusal(
                format!("cannot start {}: it is not found", quoted(name)),
                "install it; in a command of your own, give its whole path, or {out} for what the build makes",
            )
        };
        let found = std::path::absolute(which::which(name).map_err(refuse)?)?;
        let paths = ask(&found).unwrap_or_else(|| vec![found.clone()]);
        if paths[0] != found {
            self.unwrapped.extend(paths[0].parent().map(Path::to_owned));
        }
        self.programs.insert(name.into(), paths[0].clone());
        for path in &paths {
            self.needs.extend(installation(path));
        }
        interpreter_of(&paths[0]).map_or(Ok(()), |interpreter| self.add(&interpreter))
    }
}

fn ask(program: &Path) -> Option<Vec<PathBuf>> {
    let name = program.file_name()?.to_str()?;
    let is_versioned = |rest: &str| rest.chars().all(|c| c.is_ascii_digit() || c == '.');
    let (_, question) =
        INTERPRETERS.iter().find(|(it, _)| name.strip_prefix(it).is_some_and(is_versioned))?;
    if is_in_system(program) && interpreter_of(program).is_none() {
        return None;
    }
    let answer = Command::new(program).args(question).stdin(Stdio::null()).output().ok()?;
    let paths: Vec<PathBuf> =
        String::from_utf8(answer.stdout).ok()?.lines().map(Into::into).collect();
    paths.first()?.is_file().then_some(paths)
}

/// What a script's first line names.
fn interpreter_of(program: &Path) -> Option<String> {
    let start = String::from_utf8_lossy(&start_of(program, 256).ok()?).into_owned();
    let mut words = start.strip_prefix("#!")?.lines().next()?.split_whitespace();
    words
        .find(|word| !word.ends_with("/env") && !word.starts_with('-') && !word.contains('='))
        .map(Into::into)
}

/// The program itself, and the installations that it belongs to by way of its links.
fn installation(program: &Path) -> Vec<PathBuf> {
    let mut needs = vec![program.to_owned()];
    for hop in links::chain(program) {
        let folder =
            hop.parent().and_then(|it| it.canonicalize().ok()).filter(|it| it.ends_with("bin"));
        let Some(prefix) = folder.as_deref().and_then(Path::parent) else { continue };
        let is_environment = ["pyvenv.cfg", "conda-meta"].iter().any(|it| prefix.join(it).exists());
        let is_binary = !hop.is_symlink() && interpreter_of(&hop).is_none();
        if is_environment || is_binary && std::env::home_dir().is_none_or(|home| home != prefix) {
            needs.extend(INSTALLED.map(|part| prefix.join(part)));
        }
    }
    needs
}
