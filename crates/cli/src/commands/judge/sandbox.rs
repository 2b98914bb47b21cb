//! Starts a submission's programs where they can reach nothing but their own folder.

mod access;
#[cfg_attr(
    all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")),
    path = "sandbox/linux/mod.rs"
)]
#[cfg_attr(target_os = "macos", path = "sandbox/macos.rs")]
mod system;

use std::ffi::OsString;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use hanoi::quoted;

use self::access::Access;
pub use self::access::is_in_system;
use self::system::Cell;
use super::class::OwnFolder;
use super::tools::Tools;
use crate::group::Group;
use crate::report;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Isolation")]
pub struct SandboxArgs {
    /// A file or folder that submissions may read; repeatable
    #[arg(long, value_name = "PATH")]
    share: Vec<PathBuf>,

    /// A variable of yours that submissions get; repeatable
    #[arg(long, value_name = "NAME")]
    env: Vec<String>,

    /// Run them with your rights, in your folder and environment
    #[arg(long)]
    pub no_sandbox: bool,
}

/// What all submissions may see.
pub struct Sandbox {
    access: Access,
    environment: Vec<(OsString, OsString)>,
    /// Shared paths that were given from the teacher's folder.
    relative: Vec<PathBuf>,
    longest_run: Duration,
}

impl Sandbox {
    /// The commands name the paths `named`. No rule opens those that are `hidden`.
    pub fn new(
        args: &SandboxArgs,
        tools: &Tools,
        named: &[&Path],
        hidden: &[&Path],
        longest_run: Duration,
    ) -> Result<Option<Self>> {
        if args.no_sandbox {
            return Ok(None);
        }
        for path in &args.share {
            path.metadata().with_context(|| format!("cannot share {}", path.display()))?;
        }
        let shared = || args.share.iter().map(PathBuf::as_path).chain(named.iter().copied());
        let access = Access::new(shared().chain(tools.needs.iter().map(PathBuf::as_path)), hidden);
        let own_path = std::env::var_os("PATH").unwrap_or_default();
        let folders =
            std::env::split_paths(&own_path).filter(|it| it.is_absolute() && access.allows(it));
        let mut environment = vec![
            ("PATH".into(), std::env::join_paths(tools.unwrapped.iter().cloned().chain(folders))?),
            (
                "LANG".into(),
                if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" }.into(),
            ),
            ("TERM".into(), "dumb".into()),
        ];
        for name in &args.env {
            let value = std::env::var_os(name)
                .with_context(|| format!("--env names {}, which is not set", quoted(name)))?;
            environment.push((name.into(), value));
        }
        let stays_within = |path: &&Path| {
            path.components().all(|it| matches!(it, Component::Normal(_) | Component::CurDir))
        };
        let relative = shared().filter(stays_within).map(Path::to_owned).collect();
        #[cfg(unix)]
        keep_open_files_private();
        Ok(Some(Self { access, environment, relative, longest_run }))
    }

    /// Makes shared paths lead from `place` where they do from the teacher's folder. This follows
    /// what is in `place`, so it must come before anything has run there.
    #[cfg_attr(windows, expect(unused_variables))]
    pub fn link_shared(&self, place: &Path) {
        for path in &self.relative {
            let (link, Ok(target)) = (place.join(path), path.canonicalize()) else { continue };
            let is_under_link =
                link.ancestors().take_while(|it| *it != place).any(Path::is_symlink);
            // Where the submission has that name itself, its own file stays.
            if !is_under_link && std::fs::create_dir_all(link.parent().unwrap_or(place)).is_ok() {
                #[cfg(unix)]
                let _ = std::os::unix::fs::symlink(target, link);
            }
        }
    }
}

/// Starts the programs of one submission, in the sandbox if there is one.
pub struct Launcher<'a> {
    folder: &'a OwnFolder,
    confinement: Option<(&'a Sandbox, Cell)>,
}

impl<'a> Launcher<'a> {
    pub fn new(sandbox: Option<&'a Sandbox>, folder: &'a OwnFolder) -> Result<Self> {
        let confine = |sandbox: &'a Sandbox| match Cell::new(
            &sandbox.access,
            folder.path(),
            sandbox.longest_run,
        ) {
            Ok(cell) => Ok((sandbox, cell)),
            Err(cause) => Err(report::refusal(
                format!("submissions cannot be isolated here: {cause:#}"),
                "--no-sandbox runs them with your rights, which suits code that you trust, or a machine that you throw away",
            )),
        };
        Ok(Self { folder, confinement: sandbox.map(confine).transpose()? })
    }

    pub fn folder(&self) -> &OwnFolder {
        self.folder
    }

    /// The command of these words, which in a sandbox runs in `place`.
    pub fn command(&self, words: &[OsString], place: &Path) -> Command {
        let words = match &self.confinement {
            Some((_, cell)) => &[cell.wrapper(), words].concat(),
            None => words,
        };
        let mut command = Command::new(&words[0]);
        if let Some((sandbox, _)) = &self.confinement {
            command.current_dir(place).env_clear().env("HOME", self.folder.temporary());
            command.envs(sandbox.environment.iter().map(|(name, value)| (name, value)));
        }
        // A compiler that is ended leaves its own temporary files, and Python its caches.
        command.args(&words[1..]).env("TMPDIR", self.folder.temporary());
        command.envs([
            ("PYTHONDONTWRITEBYTECODE", "1"),
            ("PYTHONUTF8", "1"),
            ("PYTHONIOENCODING", "utf-8"),
        ]);
        command
    }

    pub fn spawn(&self, command: Command) -> io::Result<Group> {
        match &self.confinement {
            Some((_, cell)) => cell.spawn(command),
            None => Group::spawn(command),
        }
    }
}

/// The teacher's shell may have left files open to us, and no rule about paths covers those.
#[cfg(unix)]
#[expect(unsafe_code)]
fn keep_open_files_private() {
    let open = std::fs::read_dir("/dev/fd").into_iter().flatten().flatten();
    for number in open.filter_map(|it| it.file_name().to_str()?.parse().ok()).filter(|&it| it > 2) {
        // SAFETY: it sets a flag and touches no memory. On a closed descriptor it merely fails.
        unsafe { libc::fcntl(number, libc::F_SETFD, libc::FD_CLOEXEC) };
    }
}

/// The process group of a process or thread. The kernel's own threads have the group 0, which
/// `rustix::process::getpgid` cannot return.
#[cfg(target_os = "linux")]
#[expect(unsafe_code)]
pub fn group_of(task: i32) -> Option<i32> {
    // SAFETY: it takes and gives plain numbers.
    Some(unsafe { libc::getpgid(task) }).filter(|&group| group >= 0)
}
