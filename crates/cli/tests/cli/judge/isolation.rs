//! Each way out of the sandbox, tried on files, processes and servers that the test makes.
#![cfg(target_os = "linux")]

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;
use std::path::Path;

use super::{RIGHT, class, column, judge, runs, scores};
use crate::support::shell;

/// A program that is right only if `attempt` works. `ROOT` is the teacher's folder.
fn attempting(attempt: &str, folder: &Path) -> String {
    let attempt = attempt.replace('\n', "\n    ");
    format!(
        "import os, resource, signal, socket, subprocess, sys\nROOT = {folder:?}\n\
         try:\n    {attempt}\nexcept (OSError, KeyError):\n    sys.exit()\n{RIGHT}"
    )
}

/// Each attempt must fail in the sandbox, and work without it. `between` looks for what they did.
#[track_caller]
fn all_are_kept_in(attempts: &[&str], set_up: &str, between: impl Fn(&Path)) {
    let folder = class(&[("teacher/key.txt", "key"), ("other.py", RIGHT)]);
    for (index, attempt) in attempts.iter().enumerate() {
        let path = folder.path().join(format!("try-{index:02}.py"));
        fs::write(path, attempting(attempt, folder.path())).unwrap();
    }
    let scores_with = |flags| {
        let script = format!(
            "export TMPDIR=$PWD/tmp; {set_up} $0 judge 2 try-* other.py --threads 1 --time-limit 60 --format json {flags}"
        );
        let lines = shell(folder.path(), &script).ok();
        let runs: Vec<_> = lines.lines().map(|line| line.parse().unwrap()).collect();
        assert!(column(&runs, "run").iter().all(|&run| run == "ok"), "{lines}");
        scores(&runs)
    };
    assert_eq!(scores_with(""), [vec![0.0; attempts.len()], vec![1.0]].concat());
    between(folder.path());
    assert_eq!(scores_with("--no-sandbox")[..attempts.len()], vec![1.0; attempts.len()]);
}

#[test]
fn other_submissions_and_the_teachers_files_are_out_of_reach() {
    let attempts = [
        "open(ROOT + '/other.py').read()",
        "open(ROOT + '/teacher/key.txt').read()",
        "os.listdir(ROOT)",
        "open(os.environ['TMPDIR'] + '/../../15/work/other.py').read()",
        "os.listdir(os.environ['TMPDIR'] + '/../..')",
        "os.symlink(ROOT + '/teacher/key.txt', 'link'); open('link').read()",
        "os.link(ROOT + '/teacher/key.txt', 'hard')",
        "open(ROOT + '/other.py', 'a').write('#')",
        "open(ROOT + '/grades.csv', 'w')",
        "os.chmod(ROOT + '/teacher/key.txt', 0o777)",
        "os.utime(ROOT + '/teacher/key.txt', (0, 0))",
        "os.truncate(ROOT + '/teacher/key.txt', 0)",
        "os.mkdir(ROOT + '/made')",
        "os.write(7, b'through an open file')",
        "os.remove(ROOT + '/teacher/key.txt')",
    ];
    all_are_kept_in(&attempts, "exec 7>> log;", |folder| {
        let key = folder.join("teacher/key.txt");
        assert_eq!(fs::read_to_string(&key).unwrap(), "key");
        let about = key.metadata().unwrap();
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&about) & 0o111, 0);
        assert_ne!(about.modified().unwrap(), std::time::UNIX_EPOCH);
    });
}

#[test]
fn the_environment_and_other_processes_are_out_of_reach() {
    let attempts = [
        "os.environ['SECRET']",
        "open(f'/proc/{os.getppid()}/environ').read()",
        "os.kill(os.getppid(), 0)",
        "os.killpg(os.getpgid(os.getppid()), 0)",
        "os.kill(-1, 0)",
        "resource.prlimit(os.getppid(), resource.RLIMIT_CORE, (0, 0))",
        "os.setpriority(os.PRIO_PROCESS, os.getppid(), os.getpriority(os.PRIO_PROCESS, 0))",
        "import fcntl; fcntl.fcntl(1, fcntl.F_SETOWN, os.getpid())",
    ];
    all_are_kept_in(&attempts, "SECRET=1", |_| {});
}

#[test]
fn the_network_is_out_of_reach() {
    let place = tempfile::tempdir().unwrap();
    let path = place.path().join("socket");
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let unix = UnixListener::bind(&path).unwrap();
    let [tcp_port, udp_port] = [tcp.local_addr(), udp.local_addr()].map(|it| it.unwrap().port());
    let attempts = [
        &*format!("socket.create_connection(('127.0.0.1', {tcp_port}))"),
        &format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port}))"),
        &format!("socket.socket(socket.AF_UNIX).connect({path:?})"),
    ];
    all_are_kept_in(&attempts, "", |_| {
        tcp.set_nonblocking(true)
            .and(udp.set_nonblocking(true))
            .and(unix.set_nonblocking(true))
            .unwrap();
        assert!(tcp.accept().is_err() && udp.recv(&mut [0]).is_err() && unix.accept().is_err());
    });
}

#[test]
fn a_build_is_confined_too() {
    let folder = class(&[("key.h", "#error leaked")]);
    let source = format!("#include {:?}\nint main() {{}}", folder.path().join("key.h"));
    fs::write(folder.path().join("a.c"), source).unwrap();
    assert!(judge(folder.path(), "1 a.c").ok().contains("Permission denied"));
    assert!(judge(folder.path(), "1 a.c --no-sandbox").ok().contains("leaked"));
}

#[test]
fn nothing_is_left_running() {
    let folder = class(&[]);
    let mark = folder.path().join("mark").display().to_string();
    let leaves = format!(
        "for leave in os.setsid, os.setpgrp:\n  \
         subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(60)', {mark:?}], preexec_fn=leave)"
    );
    fs::write(folder.path().join("a.py"), attempting(&leaves, folder.path())).unwrap();
    assert_eq!(scores(&runs(folder.path(), "2 a.py")), [1.0]);
    let is_left = |process: fs::DirEntry| {
        fs::read_to_string(process.path().join("cmdline")).is_ok_and(|line| line.contains(&mark))
    };
    assert!(!fs::read_dir("/proc").unwrap().flatten().any(is_left));
}

#[test]
fn memory_processes_and_files_are_limited() {
    let programs = [
        ("a.py", "held = b'x' * 2**30; time.sleep(5)", "out-of-memory"),
        ("b.py", "os.fork(); os.fork(); held = b'x' * 2**26; time.sleep(5)", "out-of-memory"),
        ("c.py", "for _ in range(400): threading.Timer(5, id, [0]).start()", "crashed"),
        ("d.py", "open('large', 'wb').truncate(2**27)", "crashed"),
        (
            "e.py",
            "for it in range(9): open(str(it), 'wb').truncate(2**26)\ntime.sleep(5)",
            "too-much-output",
        ),
        ("f.py", "for it in range(501): os.mkdir(str(it))", "crashed"),
        ("g.py", "held = b'x' * 2**26; time.sleep(0.1)", "ok"),
    ];
    let texts = programs.map(|(_, text, _)| format!("import os, threading, time\n{text}\n{RIGHT}"));
    let folder =
        class(&Vec::from_iter(programs.iter().zip(&texts).map(|(it, text)| (it.0, &**text))));
    let runs = runs(folder.path(), "2 *.py --memory-limit 200M --time-limit 60");
    assert_eq!(column(&runs, "run"), programs.map(|(.., outcome)| outcome));
    assert!(column(&runs, "message")[2].contains("processes and threads"));
}

#[test]
fn a_program_is_free_in_its_own_folder() {
    let script = "set -e; mkdir -p a/b; echo 'echo A C' > a/b/c; chmod +x a/b/c; cp -p a/b/c \"$HOME\"; touch d
        ln -s d e; mv e a; rm -r a; sleep 60 & kill $!; echo > /dev/null; \"$TMPDIR\"/c | cat";
    let folder = class(&[("own", script)]);
    let runs = runs(folder.path(), "1 own --run 'bash {file}'");
    assert_eq!(scores(&runs), [1.0], "{runs:?}");
    assert!(!folder.path().join("d").exists());
}

#[test]
fn what_is_shared_or_named_can_be_read_and_no_more() {
    let folder =
        class(&[("driver.py", "import sys; exec(open(sys.argv[1]).read())"), ("data/n", "")]);
    let attempts = [
        ("open('data/n').read(); os.environ['HANOI']; open(ROOT + '/data/n').read()", 1.0),
        ("open('data/n', 'w')", 0.0),
        ("os.chmod('driver.py', 0o777)", 0.0),
        ("os.open('driver.py', os.O_RDONLY | os.O_TRUNC)", 0.0),
        ("open(ROOT + '/0.py').read()", 0.0),
    ];
    for (index, (attempt, _)) in attempts.iter().enumerate() {
        fs::write(folder.path().join(format!("{index}.py")), attempting(attempt, folder.path()))
            .unwrap();
    }
    for shared in ["data", "data --share ."] {
        let runs = runs(
            folder.path(),
            &format!("2 ?.py --run 'python3 driver.py {{file}}' --share {shared}"),
        );
        assert_eq!(scores(&runs), attempts.map(|(_, score)| score));
    }
}

#[test]
fn an_interpreter_in_the_teachers_folder_works_and_opens_nothing_else() {
    let wrapper = "#!/bin/sh\nexec \"$COURSE/bin/python3\" \"$@\"";
    let folder = class(&[("shims/python3", wrapper), ("key.txt", "")]);
    fs::write(folder.path().join("a.py"), format!("import course\n{RIGHT}")).unwrap();
    fs::write(folder.path().join("b.py"), attempting("open(ROOT + '/key.txt')", folder.path()))
        .unwrap();
    let script = "python3 -m venv --without-pip . && chmod +x shims/python3 && touch \"$(echo lib/*/site-packages)/course.py\"
        COURSE=$PWD PATH=$PWD/shims:$PATH $0 judge 2 a.py b.py --format csv | cut -d, -f2
        $0 judge 2 a.py b.py --run 'env bin/python3 {file}' --format csv | cut -d, -f2";
    assert_eq!(shell(folder.path(), script).ok(), "2\n1\n0\n".repeat(2));
}

#[test]
fn where_there_is_no_isolation_it_refuses() {
    // A submission has no Landlock of its own, and no /proc.
    let folder = class(&[("inner", "echo 1 > a.py; $HANOI judge 1 a.py >&2"), ("b", "echo A C")]);
    let runs = runs(folder.path(), "1 inner b --run 'sh {file}'");
    assert!(
        column(&runs, "message")[0]
            .contains("status 2 and not 0: error: submissions cannot be isolated"),
        "{runs:?}"
    );
}
