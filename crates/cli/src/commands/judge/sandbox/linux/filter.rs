//! The system calls that a submission has. Any other fails as if the kernel lacked it: sockets,
//! tracing, namespaces, shared memory, and whatever later kernels add.

use std::collections::BTreeMap;
use std::io;
use std::os::fd::{FromRawFd, OwnedFd};
use std::sync::LazyLock;

use libc::*;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::supervisor::SUPERVISED;

/// These act only on the caller, on what it has open, or on paths that Landlock guards.
#[rustfmt::skip]
const FREE: &[c_long] = &[
    // Memory.
    SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore, SYS_membarrier,
    SYS_pkey_alloc, SYS_pkey_free, SYS_pkey_mprotect,
    // Open files and pipes.
    SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_write, SYS_writev, SYS_pwrite64, SYS_pwritev,
    SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_fstat, SYS_fstatfs,
    SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_flock, SYS_getdents64, SYS_sendfile,
    SYS_sendto, SYS_recvfrom, SYS_sendmsg, SYS_recvmsg, SYS_shutdown, SYS_getsockname, SYS_getpeername,
    SYS_getsockopt,
    // Paths.
    SYS_newfstatat, SYS_statx, SYS_statfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getcwd,
    SYS_chdir, SYS_fchdir, SYS_unlinkat, SYS_renameat2, SYS_linkat, SYS_symlinkat, SYS_mknodat,
    // Waiting, and time.
    SYS_futex, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2,
    SYS_nanosleep, SYS_clock_nanosleep, SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times,
    SYS_getitimer, SYS_setitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_gettime, SYS_timer_delete,
    SYS_timerfd_create, SYS_timerfd_settime, SYS_sched_yield, SYS_restart_syscall,
    // Its own signals.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending,
    SYS_rt_sigtimedwait, SYS_sigaltstack,
    // Its own processes and threads. With no capabilities, it can set its ids only to what they are.
    SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_set_tid_address, SYS_set_robust_list,
    SYS_rseq, SYS_prctl, SYS_setuid, SYS_setgid, SYS_setresuid, SYS_setresgid,
    // These only confine the caller further.
    SYS_landlock_restrict_self,
    // Questions.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid, SYS_getresuid,
    SYS_getgid, SYS_getegid, SYS_getresgid, SYS_getgroups, SYS_capget, SYS_getrusage, SYS_getpriority,
    SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_min,
    SYS_sched_get_priority_max, SYS_getcpu, SYS_uname, SYS_sysinfo, SYS_getrandom, SYS_listxattr,
    SYS_llistxattr, SYS_flistxattr,
];

/// The older forms of the same calls.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const FREE_HERE: &[c_long] = &[
    SYS_arch_prctl, SYS_access, SYS_stat, SYS_lstat, SYS_readlink, SYS_getdents, SYS_creat, SYS_unlink,
    SYS_rmdir, SYS_rename, SYS_renameat, SYS_link, SYS_symlink, SYS_mknod, SYS_pipe, SYS_dup2, SYS_poll,
    SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_pause, SYS_alarm, SYS_time, SYS_fork, SYS_vfork,
    SYS_getpgrp, SYS_getrlimit,
];
/// `renameat` and `getrlimit`, which the `libc` crate does not name for every C library.
#[cfg(target_arch = "aarch64")]
const FREE_HERE: &[c_long] = &[38, 163];

/// An argument's place, a mask, and the values that it may have under that mask.
type Choice<'a> = (u8, c_int, &'a [c_int]);

/// The calls that are free only with some arguments. One may have several rows.
#[rustfmt::skip]
const LIMITED: &[(c_long, Choice<'_>)] = &[
    // Before Linux 6.2, Landlock lets a file that may be read be emptied by opening it.
    (SYS_openat, (2, O_TRUNC, &[0])),
    (SYS_openat, (2, O_ACCMODE & 3, &[O_WRONLY, O_RDWR])),
    #[cfg(target_arch = "x86_64")]
    (SYS_open, (1, O_TRUNC, &[0])),
    #[cfg(target_arch = "x86_64")]
    (SYS_open, (1, O_ACCMODE & 3, &[O_WRONLY, O_RDWR])),
    // Memory that is shared and has no file can be held without being counted.
    (SYS_mmap, (3, MAP_SHARED | MAP_ANONYMOUS, &[0, MAP_SHARED, MAP_ANONYMOUS])),
    (SYS_clone, (0, NAMESPACES | CLONE_PARENT, &[0])),
    // A pair for datagrams could send them to any socket.
    (SYS_socketpair, (1, 0xf, &[SOCK_STREAM, SOCK_SEQPACKET])),
    // The other commands have signals sent, hold up other programs, or change a file's attributes.
    (SYS_fcntl, (1, !0, &[F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK, F_SETLKW])),
    (SYS_ioctl, (1, !0, &[TCGETS as _, TIOCGWINSZ as _, FIONBIO as _, FIONREAD as _, FIOCLEX as _, FIONCLEX as _])),
    // Process 0 is the caller.
    (SYS_prlimit64, (0, !0, &[0])),
    // A folder that its owner cannot enter could be neither measured nor removed.
    (SYS_umask, (0, 0o700, &[0])),
];

const NAMESPACES: c_int = CLONE_NEWUSER
    | CLONE_NEWNS
    | CLONE_NEWPID
    | CLONE_NEWNET
    | CLONE_NEWIPC
    | CLONE_NEWUTS
    | CLONE_NEWCGROUP;

/// The filter that refers calls to a supervisor, and the one that refuses them.
static FILTERS: LazyLock<[BpfProgram; 2]> = LazyLock::new(|| compile().expect("valid rules"));

fn compile() -> Result<[BpfProgram; 2], seccompiler::BackendError> {
    let compile = |rules, otherwise, matched| {
        SeccompFilter::new(rules, otherwise, matched, std::env::consts::ARCH.try_into()?)?
            .try_into()
    };
    let supervised: BTreeMap<_, _> =
        SUPERVISED.iter().map(|&(call, _)| (call, Vec::new())).collect();
    let mut allowed = supervised.clone();
    allowed.extend(FREE.iter().chain(FREE_HERE).map(|&call| (call, Vec::new())));
    for &(call, (place, mask, values)) in LIMITED {
        for value in values {
            let equals = SeccompCmpOp::MaskedEq(mask.cast_unsigned().into());
            let condition = SeccompCondition::new(
                place,
                SeccompCmpArgLen::Dword,
                equals,
                value.cast_unsigned().into(),
            )?;
            allowed.entry(call).or_default().push(SeccompRule::new(vec![condition])?);
        }
    }
    // seccompiler has no action for a supervisor, so another one stands in and is replaced.
    let mut referring: BpfProgram = compile(supervised, SeccompAction::Allow, SeccompAction::Log)?;
    for instruction in referring.iter_mut().filter(|it| it.k == SECCOMP_RET_LOG) {
        instruction.k = SECCOMP_RET_USER_NOTIF;
    }
    Ok([referring, compile(allowed, SeccompAction::Errno(ENOSYS as u32), SeccompAction::Allow)?])
}

/// Binds the calling thread to the list. The calls of a supervisor are still free.
pub fn refuse_unlisted() -> seccompiler::Result<()> {
    seccompiler::apply_filter(&FILTERS[1])
}

/// Binds the calling thread to a supervisor, and gives the descriptor on which that is asked.
#[expect(unsafe_code)]
pub fn refer_to_supervisor() -> anyhow::Result<OwnedFd> {
    let referring = &FILTERS[0];
    let program = sock_fprog {
        len: referring.len().try_into()?,
        filter: referring.as_ptr().cast_mut().cast(),
    };
    // SAFETY: seccompiler's instructions have the kernel's layout, and the kernel only reads them.
    // What the call returns is a new descriptor, which nothing else owns.
    let listener = unsafe {
        match syscall(
            SYS_seccomp,
            SECCOMP_SET_MODE_FILTER,
            SECCOMP_FILTER_FLAG_NEW_LISTENER,
            &raw const program,
        ) {
            ..0 => return Err(io::Error::last_os_error().into()),
            descriptor => OwnedFd::from_raw_fd(descriptor as c_int),
        }
    };
    Ok(listener)
}
