//! Files, pipes and signals.
#![cfg(unix)]

use std::fs;
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::support::{HANOI, Outcome, hanoi, run};

/// Runs a shell script in which `$0` is the command.
fn shell(folder: &Path, script: &str) -> Outcome {
    run(Command::new("sh").args(["-c", script, HANOI]).current_dir(folder), b"")
}

fn files_in(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn the_extension_picks_the_format() {
    let folder = tempfile::tempdir().unwrap();
    let script = "$0 solve 1 -o a.CSV && $0 solve 1 -o b.csv --format pairs && cat a.CSV b.csv";
    assert_eq!(shell(folder.path(), script).ok(), "step,disc,from,to\n1,1,A,C\nA C\n");
    shell(folder.path(), "$0 solve 1 -o c.png").refused(".png");
}

#[test]
fn a_failed_write_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("moves"), "old").unwrap();
    let cramped = "trap '' XFSZ; ulimit -f 100; $0 solve 20 -o moves";
    shell(folder.path(), cramped).refused("cannot write moves");
    shell(folder.path(), "$0 solve 64 -o moves").refused("--take");
    shell(folder.path(), "$0 solve 3 -o no/such/folder").refused("cannot write no/such/folder");
    assert_eq!(fs::read_to_string(folder.path().join("moves")).unwrap(), "old");
    assert_eq!(files_in(folder.path()), 1);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    hanoi("solve 3 -o /dev/full").refused("No space left");
    shell(Path::new("."), "$0 count 3 > /dev/full").refused("cannot write standard output");
}

#[test]
fn links_pipes_and_permissions_survive() {
    let folder = tempfile::tempdir().unwrap();
    let script = "touch real; chmod 600 real; ln -s real link; mkfifo pipe
        $0 count 3 -o link; test -L link && cat real
        $0 count 4 -o pipe & cat pipe; test -p pipe";
    assert_eq!(shell(folder.path(), script).ok(), "7\n15\n");
    let mode = fs::metadata(folder.path().join("real")).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o600);
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    for format in ["text", "csv", "json", "grid", "calls"] {
        let script =
            format!("{{ $0 solve 64 --format {format}; echo $? >&2; }} | head -n 2 | wc -l");
        let outcome = shell(Path::new("."), &script);
        assert_eq!((outcome.stdout.trim(), outcome.stderr.as_str()), ("2", "0\n"), "{format}");
    }
}

/// The pipe then still holds spliced pages when the writer has unmapped them and gone.
#[test]
fn a_slow_reader_gets_the_same_bytes() {
    let folder = tempfile::tempdir().unwrap();
    shell(folder.path(), "$0 solve 17 -o moves").ok();
    let mut child =
        Command::new(HANOI).args(["solve", "17"]).stdout(Stdio::piped()).spawn().unwrap();
    let (mut pipe, mut bytes) = (child.stdout.take().unwrap(), Vec::new());
    while pipe.by_ref().take(30_000).read_to_end(&mut bytes).unwrap() > 0 {
        std::thread::sleep(Duration::from_millis(2));
    }
    assert!(child.wait().unwrap().success());
    assert!(bytes == fs::read(folder.path().join("moves")).unwrap());
}

#[test]
fn a_signal_leaves_no_file_behind() {
    let folder = tempfile::tempdir().unwrap();
    let as_under_nohup = "trap '' HUP; exec $0 count 22 --pegs 4 --rule cyclic -o answer";
    let mut search = Command::new("sh");
    let mut child =
        search.args(["-c", as_under_nohup, HANOI]).current_dir(&folder).spawn().unwrap();
    while files_in(folder.path()) == 0 && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(5));
    }
    shell(
        folder.path(),
        &format!("kill -HUP {0}; sleep 0.1; ls -A | grep -q . && kill {0}", child.id()),
    )
    .ok();
    assert!(!child.wait().unwrap().success());
    assert_eq!(files_in(folder.path()), 0);
}
