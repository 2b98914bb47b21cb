//! `--tasks`: the puzzles that the records refer to.

use std::path::Path;

use anyhow::{Result, ensure};
use hanoi::check::{Record, Tasks};

use super::marker::Marker;
use super::source::Input;
use crate::commands::check::input::{self, InputArgs};

/// The tasks in a file, and what is wrong with some of them. The others still serve.
pub fn read(path: &Path, args: &InputArgs, marker: &Marker) -> Result<(Tasks, Option<String>)> {
    // The paths to the puzzle's fields lead into the tasks, but the one to the id into the replies.
    let fields = marker.fields.clone().with("id", "id")?;
    let mut source = Input::open(path, args)?.records(path, None, "id")?;
    let (mut tasks, mut all, mut bad, mut first) = (Tasks::new(), 0, 0, None);
    while let batch @ [_, ..] = &source()?[..] {
        for entry in batch {
            let add = |task| {
                marker.wanted.meet_task(&task);
                tasks.add(&task)
            };
            let fault = entry.fault.clone().or_else(|| {
                Record::parse(entry.text(), &fields).and_then(add).err().map(|it| it.to_string())
            });
            (all, bad) = (all + 1, bad + u64::from(fault.is_some()));
            first = first.or(fault.map(|fault| format!("{}: {fault}", entry.place)));
        }
    }
    ensure!(all > 0, "it has no tasks");
    let name = input::name(path);
    Ok((tasks, first.map(|first| format!("{bad} of {all} tasks in {name} are bad; {first}"))))
}
