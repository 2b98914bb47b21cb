//! Landlock decides which files a program can open, and a seccomp filter which system calls it has.
//! Neither needs root or a namespace, so both work in a container.
//!
//! Both bind one thread and whatever that starts. So each submission has a thread that confines
//! itself once and then starts all its programs, which costs a run next to nothing.

mod filter;
mod supervisor;

use std::ffi::OsString;
use std::io::{self, PipeWriter};
use std::os::fd::OwnedFd;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use landlock::{
    ABI, Access as _, AccessFs, Ruleset, RulesetAttr, RulesetCreated, RulesetCreatedAttr,
    RulesetStatus, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use self::supervisor::Supervisor;
use super::access::Access;
use crate::group::Group;

/// The last version that added a right on files. The filter makes up for what older ones lack.
const LANDLOCK: ABI = ABI::V5;

pub struct Cell {
    commands: Sender<Command>,
    started: Receiver<io::Result<Group>>,
    /// Closing it ends the supervisor.
    _lifeline: PipeWriter,
}

impl Cell {
    pub fn new(access: &Access, folder: &Path, longest_run: Duration) -> Result<Self> {
        ensure!(Path::new("/proc/self/statm").exists(), "/proc is not mounted");
        let rules = rules(access, folder)?;
        let ((commands, requests), (results, started)) = (channel::<Command>(), channel());
        let (confined, listener) = channel();
        on_filtered_thread(Box::new(move || {
            let outcome = confine_this_thread(rules);
            let is_confined = outcome.is_ok();
            if confined.send(outcome).is_ok() && is_confined {
                for command in requests {
                    let _ = results.send(Group::spawn(command));
                }
            }
        }))?;
        let supervisor = Supervisor::new(listener.recv()??, folder, longest_run);
        let (ended, lifeline) = io::pipe()?;
        std::thread::Builder::new().spawn(move || supervisor.serve(&ended))?;
        Ok(Self { commands, started, _lifeline: lifeline })
    }

    /// The words that go before a command's own.
    pub fn wrapper(&self) -> &[OsString] {
        &[]
    }

    pub fn spawn(&self, command: Command) -> io::Result<Group> {
        self.commands.send(command).map_err(io::Error::other)?;
        self.started.recv().map_err(io::Error::other)?
    }
}

fn rules(access: &Access, folder: &Path) -> Result<RulesetCreated> {
    let all = AccessFs::from_all(LANDLOCK);
    let own = all & !(AccessFs::MakeChar | AccessFs::MakeBlock | AccessFs::MakeSock);
    Ok(Ruleset::default()
        .handle_access(all)?
        .create()?
        .add_rules(path_beneath_rules(&access.readable, AccessFs::from_read(LANDLOCK)))?
        .add_rules(path_beneath_rules(&access.listable, AccessFs::ReadDir))?
        .add_rules(path_beneath_rules(["/dev/null"], AccessFs::WriteFile | AccessFs::Truncate))?
        .add_rules(path_beneath_rules([folder], own))?)
}

type Task = Box<dyn FnOnce() + Send>;

/// Runs `task` on a new thread that has no capabilities and only the listed system calls. Loading
/// that list takes the kernel longer than a small program runs, so all inherit it from one thread.
fn on_filtered_thread(task: Task) -> Result<()> {
    static PARENT: LazyLock<Result<Sender<Task>, String>> =
        LazyLock::new(|| start_parent().map_err(|error| format!("{error:#}")));
    let parent = PARENT.as_ref().map_err(|cause| anyhow!("{cause}"))?;
    parent.send(task).map_err(|_| anyhow!("a thread cannot be started"))
}

fn start_parent() -> Result<Sender<Task>> {
    let ((tasks, requests), (filtered, outcome)) = (channel::<Task>(), channel());
    std::thread::Builder::new().spawn(move || {
        let none = CapabilitySet::empty();
        let sets = CapabilitySets { effective: none, permitted: none, inheritable: none };
        let limited = set_capabilities(None, sets).context("capabilities cannot be given up");
        // This also sets no_new_privs, which keeps `exec` from giving root its capabilities back.
        let limited =
            limited.and_then(|()| filter::refuse_unlisted().context("seccomp is refused"));
        if filtered.send(limited).is_ok() {
            requests.into_iter().for_each(|task| drop(std::thread::Builder::new().spawn(task)));
        }
    })?;
    outcome.recv()?.map(|()| tasks)
}

/// Gives the descriptor on which the kernel asks about the calls that the filter cannot decide.
fn confine_this_thread(rules: RulesetCreated) -> Result<OwnedFd> {
    let status = rules.restrict_self().context("Landlock fails")?;
    ensure!(
        status.ruleset != RulesetStatus::NotEnforced && status.no_new_privs,
        "this kernel or container has no Landlock, which came with Linux 5.13"
    );
    filter::refer_to_supervisor().context("the seccomp filter is refused")
}
