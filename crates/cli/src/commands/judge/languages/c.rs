//! Which files of C or C++ make one program.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io;

use super::{Fields, OwnFolder, Source, with_sources};

/// A line that defines `main`, and is no comment.
pub const MAIN: &str = r"(?m)^(?:[^/*\n]*[\s;}])?main\s*\(";

/// The entry with every file that is no program of its own, and then alone, in case one of those
/// has nothing to do with it.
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
    let alone = with_sources(entry, &words);
    let parts = all.iter().filter(|it| !it.has_entry && !is_header(it) && !is_included(it));
    words.extend(parts.map(|it| it.path.clone().into()));
    let mut ways = vec![with_sources(entry, words), alone];
    ways.dedup();
    Ok(ways)
}

fn is_header(source: &Source) -> bool {
    source.path.extension().is_some_and(|it| it.to_string_lossy().starts_with(['h', 'H']))
}
