//! Answers the system calls that depend on what they are aimed at, which a filter cannot see and
//! Landlock does not guard.
//!
//! A signal can interrupt a call that waits here. Shells would not survive that in `fork`, which
//! is why processes are counted from outside instead.

use std::ffi::{CStr, OsStr};
use std::fs::{self, File, Permissions};
use std::io::{self, PipeReader};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{FileExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::time::Duration;

use libc::{AT_FDCWD, EDQUOT, EPERM, ESRCH, c_int, c_long};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};

use super::super::access::{MAX_FILE_BYTES, MAX_OPEN_FILES};
use super::super::group_of;

/// Removing folders takes a descriptor and some stack for each level of them.
const MAX_NEW_FOLDERS: u32 = 500;
/// For a user other than root, the kernel itself refuses tasks at so many more than the machine had.
const SPARE_TASKS: u64 = 4096;

/// What a call does. The numbers are the places of its arguments.
#[derive(Debug, Clone, Copy)]
pub enum Call {
    /// A filter with a supervisor of its own would overrule this one, once this one has gone.
    AddFilter,
    Signal,
    LeaveGroup,
    MakeFolder {
        mode: usize,
    },
    SetMode {
        file: Target,
        mode: usize,
    },
    SetTimesOrOwner(Target),
}

/// How a call's first arguments name a file.
#[derive(Debug, Clone, Copy)]
pub enum Target {
    #[cfg(target_arch = "x86_64")]
    Path,
    Descriptor,
    DescriptorAndPath,
}

pub const SUPERVISED: &[(c_long, Call)] = &[
    (libc::SYS_seccomp, Call::AddFilter),
    (libc::SYS_kill, Call::Signal),
    (libc::SYS_tkill, Call::Signal),
    (libc::SYS_tgkill, Call::Signal),
    (libc::SYS_setpgid, Call::LeaveGroup),
    (libc::SYS_setsid, Call::LeaveGroup),
    (libc::SYS_mkdirat, Call::MakeFolder { mode: 2 }),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_mkdir, Call::MakeFolder { mode: 1 }),
    (libc::SYS_fchmod, Call::SetMode { file: Target::Descriptor, mode: 1 }),
    (libc::SYS_fchmodat, Call::SetMode { file: Target::DescriptorAndPath, mode: 2 }),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_chmod, Call::SetMode { file: Target::Path, mode: 1 }),
    (libc::SYS_utimensat, Call::SetTimesOrOwner(Target::DescriptorAndPath)),
    (libc::SYS_fchown, Call::SetTimesOrOwner(Target::Descriptor)),
    (libc::SYS_fchownat, Call::SetTimesOrOwner(Target::DescriptorAndPath)),
];

enum Answer {
    /// The kernel carries it out. That is safe only where the decision rested on no memory of the
    /// caller's, which could change in between.
    Proceed,
    /// It succeeds, and the kernel does nothing more.
    Done,
    Fail(c_int),
}

pub struct Supervisor {
    listener: OwnedFd,
    folder: PathBuf,
    limits: [(Resource, u64); 5],
    new_folders: u32,
}

impl Supervisor {
    pub fn new(listener: OwnedFd, folder: &Path, longest_run: Duration) -> Self {
        let limits = [
            (Resource::Fsize, MAX_FILE_BYTES),
            (Resource::Nofile, MAX_OPEN_FILES),
            (Resource::Core, 0),
            (Resource::Nproc, tasks_on_this_machine().map_or(u64::MAX, |it| it + SPARE_TASKS)),
            // This ends a busy program even if the judge is killed first. Sixteen cores do not reach it.
            (Resource::Cpu, 16 * (longest_run.as_secs() + 1)),
        ];
        Self { listener, folder: folder.into(), limits, new_folders: 0 }
    }

    /// Answers until the other end of `ended` is closed.
    #[expect(unsafe_code)]
    pub fn serve(mut self, ended: &PipeReader) {
        loop {
            let mut events =
                [PollFd::new(&self.listener, PollFlags::IN), PollFd::new(ended, PollFlags::IN)];
            match poll(&mut events, None) {
                Err(rustix::io::Errno::INTR) => continue,
                Ok(_) if events[0].revents() == PollFlags::IN && events[1].revents().is_empty() => {
                }
                _ => return,
            }
            let listener = self.listener.as_raw_fd();
            // SAFETY: the request is plain numbers, which the kernel wants zeroed and then fills in.
            let (received, request) = unsafe {
                let mut request: libc::seccomp_notif = std::mem::zeroed();
                (libc::ioctl(listener, libc::SECCOMP_IOCTL_NOTIF_RECV, &raw mut request), request)
            };
            // The caller may have been ended meanwhile, and then either call fails.
            if received == 0 {
                let (error, flags) = match self.answer(request.pid.cast_signed(), &request.data) {
                    Answer::Proceed => (0, libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32),
                    Answer::Done => (0, 0),
                    Answer::Fail(error) => (-error, 0),
                };
                let mut response =
                    libc::seccomp_notif_resp { id: request.id, val: 0, error, flags };
                // SAFETY: the kernel only reads the response.
                unsafe { libc::ioctl(listener, libc::SECCOMP_IOCTL_NOTIF_SEND, &raw mut response) };
            }
        }
    }

    fn answer(&mut self, caller: i32, call: &libc::seccomp_data) -> Answer {
        let kind = SUPERVISED.iter().find(|(number, _)| *number == c_long::from(call.nr));
        let (Some(&(_, kind)), Some(group)) = (kind, group_of(caller)) else {
            return Answer::Fail(EPERM);
        };
        let outcome = |result: io::Result<()>, answer| match result {
            Ok(()) => answer,
            Err(error) => Answer::Fail(error.raw_os_error().unwrap_or(EPERM)),
        };
        match kind {
            // Only a child that has not yet become the program is in the judge's group.
            Call::LeaveGroup if Some(group) == group_of(0) => {
                outcome(self.limit(caller), Answer::Proceed)
            }
            // All stay in one group, so that one signal ends them.
            Call::LeaveGroup => Answer::Done,
            Call::AddFilter => Answer::Fail(EPERM),
            Call::Signal => match call.args[0] as i32 {
                0 => Answer::Proceed,
                target if target == -group => Answer::Proceed,
                ..0 => Answer::Fail(EPERM),
                target => match group_of(target) {
                    Some(theirs) if theirs == group => Answer::Proceed,
                    Some(_) => Answer::Fail(EPERM),
                    None => Answer::Fail(ESRCH),
                },
            },
            Call::MakeFolder { mode } if call.args[mode] & 0o700 != 0o700 => Answer::Fail(EPERM),
            Call::MakeFolder { .. } if self.new_folders == MAX_NEW_FOLDERS => Answer::Fail(EDQUOT),
            Call::MakeFolder { .. } => {
                self.new_folders += 1;
                Answer::Proceed
            }
            Call::SetMode { file, mode } => {
                let set = |own: File| {
                    let least = if own.metadata()?.is_dir() { 0o700 } else { 0 };
                    fs::set_permissions(
                        path_of(&own),
                        Permissions::from_mode(call.args[mode] as u32 & 0o777 | least),
                    )
                };
                outcome(self.own_file(caller, file, &call.args).and_then(set), Answer::Done)
            }
            // Nothing that lasts one run depends on them, but tools that copy files do set them.
            Call::SetTimesOrOwner(file) => {
                outcome(self.own_file(caller, file, &call.args).map(drop), Answer::Done)
            }
        }
    }

    fn limit(&self, child: i32) -> io::Result<()> {
        for (resource, most) in self.limits {
            let most = Some(getrlimit(resource).maximum.map_or(most, |ours| ours.min(most)));
            let child = Pid::from_raw(child).ok_or(io::ErrorKind::NotFound)?;
            prlimit(Some(child), resource, Rlimit { current: most, maximum: most })?;
        }
        Ok(())
    }

    /// The file that a call names, if it is in the submission's folder. It is held open, so that
    /// no renaming can put another in its place.
    fn own_file(&self, caller: i32, target: Target, arguments: &[u64; 6]) -> io::Result<File> {
        let (descriptor, address) = match target {
            #[cfg(target_arch = "x86_64")]
            Target::Path => (AT_FDCWD, arguments[0]),
            Target::Descriptor => (arguments[0] as c_int, 0),
            Target::DescriptorAndPath => (arguments[0] as c_int, arguments[1]),
        };
        let mut path = PathBuf::from(match descriptor {
            AT_FDCWD => format!("/proc/{caller}/cwd"),
            _ => format!("/proc/{caller}/fd/{descriptor}"),
        });
        if address != 0 {
            let mut bytes = [0; libc::PATH_MAX as usize];
            let length = File::open(format!("/proc/{caller}/mem"))?.read_at(&mut bytes, address)?;
            let name = CStr::from_bytes_until_nul(&bytes[..length]).map_err(io::Error::other)?;
            path.extend((!name.is_empty()).then(|| OsStr::from_bytes(name.to_bytes())));
        }
        let file =
            File::from(rustix::fs::open(&path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty())?);
        match fs::read_link(path_of(&file))?.starts_with(&self.folder) {
            true => Ok(file),
            false => Err(io::Error::from_raw_os_error(EPERM)),
        }
    }
}

fn path_of(file: &File) -> String {
    format!("/proc/self/fd/{}", file.as_raw_fd())
}

fn tasks_on_this_machine() -> Option<u64> {
    fs::read_to_string("/proc/loadavg").ok()?.split(['/', ' ']).nth(4)?.parse().ok()
}
