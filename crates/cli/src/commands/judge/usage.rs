//! Measures what a running program takes of the machine, together with all that it has started.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// Processes and threads. Java alone has some dozens of threads on a machine with many cores.
pub const MAX_TASKS: u64 = 256;
/// What a submission's folder may hold, its own copy included.
pub const MAX_FOLDER_BYTES: u64 = 512 << 20;
pub const MAX_FOLDER_FILES: u64 = 20_000;
/// Walking the folder is slower than the rest, and is done only so often.
const LOOKS_PER_WALK: u32 = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Excess {
    Memory(u64),
    Tasks,
    Files,
}

pub struct Watch {
    leader: u32,
    folder: PathBuf,
    memory: u64,
    looks: u32,
}

#[derive(Default)]
struct Usage {
    /// What is in use, since Java reserves far more than it touches.
    resident_bytes: u64,
    tasks: u64,
}

impl Watch {
    pub fn new(leader: u32, folder: &Path, memory: u64) -> Self {
        Self { leader, folder: folder.into(), memory, looks: 0 }
    }

    pub fn excess(&mut self) -> Option<Excess> {
        self.looks += 1;
        match usage(self.leader) {
            usage if usage.tasks > MAX_TASKS => Some(Excess::Tasks),
            usage if usage.resident_bytes > self.memory => Some(Excess::Memory(self.memory)),
            _ => (self.looks.is_multiple_of(LOOKS_PER_WALK) && self.is_full())
                .then_some(Excess::Files),
        }
    }

    fn is_full(&self) -> bool {
        let mut bytes = 0;
        (1..).zip(walkdir::WalkDir::new(&self.folder)).any(|(files, entry)| {
            match entry.and_then(|entry| entry.metadata()) {
                Ok(about) => bytes += about.len(),
                Err(error)
                    if error.io_error().is_some_and(|it| it.kind() == ErrorKind::NotFound) => {}
                // What cannot be measured could hide anything.
                Err(_) => return true,
            }
            bytes > MAX_FOLDER_BYTES || files > MAX_FOLDER_FILES
        })
    }
}

/// This is asked a hundred times a second, so it reads no more of `/proc` than the group's own part.
#[cfg(target_os = "linux")]
fn usage(leader: u32) -> Usage {
    use std::fs;
    let entries = |path: &Path| fs::read_dir(path).into_iter().flatten().flatten();
    let is_member = |entry: &fs::DirEntry| {
        let process = entry.file_name().to_str().and_then(|name| name.parse().ok());
        process.and_then(super::sandbox::group_of) == Some(leader.cast_signed())
    };
    let pages = |thread: &PathBuf| {
        let sizes = fs::read_to_string(thread.join("statm")).ok()?;
        sizes.split(' ').nth(1)?.parse::<u64>().ok().filter(|&pages| pages > 0)
    };
    let mut usage = Usage::default();
    for process in entries("/proc".as_ref()).filter(is_member).take(MAX_TASKS as usize + 1) {
        let threads: Vec<PathBuf> =
            entries(&process.path().join("task")).map(|it| it.path()).collect();
        usage.tasks += threads.len() as u64;
        // A first thread that has ended shows no memory, though the others go on.
        let pages = threads.iter().find_map(pages).unwrap_or(0);
        usage.resident_bytes += pages * rustix::param::page_size() as u64;
    }
    usage
}

#[cfg(not(target_os = "linux"))]
fn usage(leader: u32) -> Usage {
    use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
    let Ok(mut system) = System::new() else { return Usage::default() };
    system.refresh_processes_specifics(
        ProcessesToUpdate::All,
        true,
        ProcessRefreshKind::nothing().with_memory(),
    );
    let descends = |process: &&sysinfo::Process| {
        let line = std::iter::successors(Some(process.pid()), |&it| system.process(it)?.parent());
        line.take(MAX_TASKS as usize + 1).any(|it| it == Pid::from_u32(leader))
    };
    let mut usage = Usage::default();
    for process in system.processes().values().filter(descends) {
        usage.tasks += 1;
        usage.resident_bytes += process.memory();
    }
    usage
}
