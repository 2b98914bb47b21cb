//! Which files of C or C++ make one program.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io;

use super::{Fields, MAX_PROGRAMS, OwnFolder, Source, with_sources};

/// A line that defines `main`, and is no comment.
pub const MAIN: &str = r"(?m)^(?:[^/*\n]*[\s;}])?main\s*\(";

/// The entry with every file that is no program of its own, then alone, and then with all but one
/// of them. One may have nothing to do with it, or be a second version of another.
pub fn arrange(entry: &Source, all: &[&Source], _: &OwnFolder) -> io::Result<Vec<Fields>> {
    if !entry.has_entry || is_header(entry) {
        return Ok(Vec::new());
    }
    let includes = all.iter().flat_map(|it| it.text.lines()).filter(|it| it.contains("include"));
    let included: BTreeSet<&str> =
        includes.filter_map(|line| line.split('"').nth(1)?.rsplit('/').next()).collect();
    let is_included = |source: &Source| {
        source.path.file_name().is_some_and(|it| included.contains(&*it.to_string_lossy()))
    };
    let folders: BTreeSet<_> =
        all.iter().filter(|it| is_included(it)).filter_map(|it| it.path.parent()).collect();
    let mut words: Vec<OsString> =
        folders.into_iter().flat_map(|folder| ["-iquote".into(), folder.into()]).collect();
    words.push(entry.path.clone().into());
    let parts = all.iter().filter(|it| !it.has_entry && !is_header(it) && !is_included(it));
    let parts: Vec<OsString> = parts.map(|it| it.path.clone().into()).collect();
    let with = |is_kept: &dyn Fn(usize) -> bool| {
        let kept = parts.iter().enumerate().filter(|(index, _)| is_kept(*index));
        with_sources(entry, words.iter().chain(kept.map(|(_, part)| part)))
    };
    let mut ways = vec![with(&|_| true), with(&|_| false)];
    ways.extend(
        (0..parts.len()).rev().take(MAX_PROGRAMS).map(|left_out| with(&|it| it != left_out)),
    );
    ways.dedup();
    Ok(ways)
}

fn is_header(source: &Source) -> bool {
    source.path.extension().is_some_and(|it| it.to_string_lossy().starts_with(['h', 'H']))
}
