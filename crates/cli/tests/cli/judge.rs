//! `hanoi judge`
#![cfg(unix)]

mod downloads;
mod isolation;
mod languages;

use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Outcome, shell};

/// A right program that reads its size.
const RIGHT: &str = "
def go(n, a, b, c):
    if n: go(n - 1, a, c, b); print(f'{a} -> {b}'); go(n - 1, c, b, a)
go(int(input()), 'A', 'C', 'B')
";

/// Each file, and an empty folder for temporary ones.
fn class(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("tmp")).unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn judge(folder: &Path, arguments: &str) -> Outcome {
    let outcome = shell(folder, &format!("export HANOI=$0 TMPDIR=$PWD/tmp; $0 judge {arguments}"));
    assert_eq!(fs::read_dir(folder.join("tmp")).unwrap().count(), 0);
    outcome
}

fn runs(folder: &Path, arguments: &str) -> Vec<Value> {
    let lines =
        judge(folder, &format!("--format json --env HANOI --share \"$0\" {arguments}")).ok();
    lines.lines().map(|line| line.parse().unwrap()).collect()
}

fn column<'a>(runs: &'a [Value], field: &str) -> Vec<&'a str> {
    runs.iter().map(|run| run[field].as_str().unwrap()).collect()
}

fn scores(runs: &[Value]) -> Vec<f64> {
    runs.iter().map(|run| run["score"].as_f64().unwrap()).collect()
}

#[test]
fn a_program_that_fails_is_named_and_the_others_are_judged() {
    let programs = [
        ("a", "$HANOI solve $(cat)", "ok"),
        ("b", "$HANOI solve 2; echo failed >&2; exit 3", "crashed"),
        ("c", "kill -SEGV $$", "crashed"),
        ("d", "sleep 600", "timeout"),
        ("e", "exec >&- 2>&-; sleep 600", "timeout"),
        ("f", "yes A C", "too-much-output"),
        ("g", "yes >&2", "too-much-output"),
        ("h", "sleep 600 & $HANOI solve 2; touch $TMPDIR/left", "ok"),
        ("i", "echo %PDF-", "ok"),
        ("j", "$HANOI solve 2; exit 3", "ok"),
        ("k", "$HANOI solve 2; echo done >&2", "ok"),
    ];
    let folder = class(&programs.map(|(name, text, _)| (name, text)));
    let runs =
        runs(folder.path(), "2 ? --run 'sh {file}' --time-limit 3 --output-limit 64K --threads 9");
    assert_eq!(column(&runs, "run"), programs.map(|(.., outcome)| outcome));
    assert_eq!(scores(&runs), [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 1.0, 1.0]);
    assert!(column(&runs, "message")[1].contains("moves are right") && runs[1]["solved"] == false);
}

#[test]
fn exact_reading_stops_at_an_illegal_move() {
    let folder = class(&[("a", "yes A C"), ("b", "echo B C; sleep 600")]);
    let runs =
        runs(folder.path(), "3 a b --run 'sh {file}' --template '{from} {to}' --time-limit 600");
    assert_eq!(
        (column(&runs, "run"), column(&runs, "status")),
        (vec!["ok"; 2], vec!["illegal"; 2])
    );
}

#[test]
fn a_small_size_is_read_as_the_larger_ones_are() {
    let from_zero = "printf 'n? '; $HANOI solve $1 --pegs 0,1,2 --from 1 --template '{from} {to}'";
    let named = "$HANOI solve $1 --pegs cat,dog,owl --template '{from} {to}'";
    let swapped = "$HANOI solve $1 --template '{to} {from}'";
    let folder = class(&[("a", from_zero), ("b", named), ("c", swapped)]);
    let any = runs(folder.path(), "1..3 a b c --run 'sh {file} {discs}' --to any");
    assert_eq!(column(&any, "status"), [["optimal"; 3], ["optimal"; 3], ["illegal"; 3]].concat());
    let from_one = class(&[("a", "$HANOI solve $1 --pegs 1,2,3 --to 2 --template '{from} {to}'")]);
    let status = |sizes| {
        runs(from_one.path(), &format!("{sizes} a --run 'sh {{file}} {{discs}}' --to B"))[0]["status"].clone()
    };
    assert_eq!([status("1"), status("1..3")], ["unreadable", "optimal"]);
}

#[test]
fn a_build_runs_once_and_its_failure_is_named() {
    let good = r#"#include <stdio.h>
        void go(int n, char a, char b, char c) { if (n) go(n-1, a, c, b), printf("%c->%c\n", a, b), go(n-1, c, b, a); }
        int main(void) { int n; printf("n: "); scanf("%d", &n); go(n, 'S', 'D', 'T'); }"#;
    let folder = class(&[("-a b;{out}.c", good), ("=bad.c", "int main( {")]);
    let flags = "--build 'sh -c \"echo >> builds; cc -w \\\"\\$0\\\" -o \\$1\" {file} {out}' --to any --no-sandbox";
    let book = judge(folder.path(), &format!("--format csv {flags} -- 1..3 -*.c =bad.c")).ok();
    let rows: Vec<&str> = book.lines().collect();
    assert_eq!(
        rows[..2],
        ["submission,1,2,3,score,first_mistake,notes", "'-a b;{out}.c,1,1,1,1,,"]
    );
    assert!(
        rows[2].starts_with("'=bad.c,0,0,0,0,") && rows[2].contains("does not build"),
        "{book}"
    );
    assert_eq!(fs::read_to_string(folder.path().join("builds")).unwrap(), "\n\n");
}

#[test]
fn gradescope_gets_a_test_for_each_size() {
    let folder = class(&[("a", "echo A to C")]);
    let results = judge(folder.path(), "1..2 a --run 'sh {file}' --format gradescope").json();
    let tests = results["tests"].as_array().unwrap();
    assert_eq!(
        (column(tests, "name"), column(tests, "status")),
        (vec!["1 disc", "2 discs"], vec!["passed", "failed"])
    );
    assert_eq!(results["score"], 1.0);
}

#[test]
fn gradescope_gets_results_whatever_goes_wrong() {
    let folder = class(&[("a.py", RIGHT)]);
    for (arguments, status, said) in [
        ("1 hanoi.py", 0, "it is missing"),
        ("1 a.py --run 'no-such-python {file}'", 2, "no-such-python"),
        ("one a.py", 2, "one"),
        ("1 a.py --time-limt 3", 2, "--time-limt"),
    ] {
        let outcome =
            judge(folder.path(), &format!("{arguments} --format gradescope -o results.json"));
        let path = folder.path().join("results.json");
        let results: Value = fs::read_to_string(&path).unwrap().parse().unwrap();
        assert_eq!((outcome.status, results["score"].as_f64()), (status, Some(0.0)), "{outcome:?}");
        assert!(results.to_string().contains(said), "{results}");
        fs::remove_file(path).unwrap();
    }
    for flag in ["", "--time-limt 3"] {
        assert_eq!(
            judge(folder.path(), &format!("1 a.py {flag} --format gradescope -o a.py")).status,
            2
        );
        assert_eq!(fs::read_to_string(folder.path().join("a.py")).unwrap(), RIGHT);
    }
}

#[test]
fn a_fixed_size_is_named_and_counts_only_on_request() {
    let folder = class(&[
        ("a", "$HANOI solve 10"),
        ("b", "$HANOI solve 4"),
        ("c", "$HANOI solve 2"),
        ("d", "$HANOI solve $(($(cat) + 1))"),
    ]);
    let strict = runs(folder.path(), "3..4 a b c d --run 'sh {file}'");
    assert_eq!(scores(&strict), [0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0]);
    assert_eq!(strict[0]["codes"][0], "other-size");
    assert_eq!(strict[0]["message"], "With 3 discs, the list is a solution for 10 discs.");
    let any = runs(folder.path(), "3..4 a b c d --run 'sh {file}' --any-size");
    assert_eq!(scores(&any), [1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0]);
}

#[test]
fn the_gradebook_says_what_was_noticed() {
    let miscounts = format!("{RIGHT}print('Total moves: 8')");
    let folder = class(&[("a.py", &miscounts)]);
    let several = class(&[("b/menu.py", "print()"), ("b/tower.py", RIGHT)]);
    assert!(judge(several.path(), "3 b").ok().contains("b: The file tower.py was graded."));
    for format in ["text", "csv", "gradescope"] {
        let book = judge(folder.path(), &format!("3 a.py --format {format}")).ok();
        assert_eq!(book.matches("states 8 moves, but lists 7").count(), 1, "{book}");
    }
}

#[test]
fn a_lone_students_failure_is_their_own() {
    let files = [
        ("a.py", "def ("),
        ("b.c", ""),
        ("c", "no-such-command"),
        ("d.c", "int main() {"),
        ("e/a.py", RIGHT),
    ];
    let folder = class(&files);
    for (arguments, run) in [
        ("a.py", "crashed"),
        ("a.py --run 'python3 {file}'", "crashed"),
        ("b.c --build 'cc {file} -o {out}'", "build-failed"),
        ("c --run 'sh {file}'", "crashed"),
        ("d.c", "build-failed"),
        ("e --run 'python3 {file}/hanoi.py'", "no-program"),
    ] {
        assert_eq!(column(&runs(folder.path(), &format!("1 {arguments}")), "run"), [run]);
    }
}

#[test]
fn the_teachers_own_mistakes_are_errors() {
    let folder = class(&[
        ("a", "echo A to C"),
        ("b.c", "int main() { return 0; }"),
        ("c.py", RIGHT),
        ("bin/cc", "#!/bin/sh\necho cannot find stdio.h >&2; exit 1"),
        ("box", "#!/bin/sh\necho no namespaces >&2; exit 1"),
    ]);
    shell(folder.path(), "chmod +x bin/cc box").ok();
    shell(folder.path(), "PATH=$PWD/bin:$PATH $0 judge 1 b.c c.py").refused("C does not work here");
    shell(folder.path(), "PATH=$PWD/tmp $0 judge 1 b.c").refused("cannot start 'cc'");
    for (arguments, cause) in [
        ("1 a --run 'no-such-python {file}'", "cannot start 'no-such-python'"),
        ("1 a --build 'no-such-cc {file}'", "cannot start 'no-such-cc'"),
        ("1 a --run 'sh -c no-such-python {file}'", "no-such-python: not found"),
        ("1 c.py --run './box python3 {file}'", "no namespaces"),
        ("1 c.py --run './box python3 {file}' --no-sandbox", "no namespaces"),
        ("1 b.c --build 'cc {file} -o {out} -lno-such'", "no-such"),
        ("1 c.py ./c.py --run 'sh {file}'", "whatever a submission holds"),
        ("1 bin ./bin --run 'python3 {file}/a.py'", "no submission has the file a.py"),
        ("1 c.py --run 'false {file}'", "exit status 1"),
        ("1 b.c --build 'cc {file}'", "cannot be started"),
        ("1 c.py --share nothing", "cannot share nothing"),
        ("1 c.py --env NO_SUCH_NAME", "not set"),
        ("1 a --run sh", "{file}"),
        ("1 a --run 'sh {file} | cat'", "no shell"),
        ("1 a b --run 'sh {file}'", "cannot find the submission b"),
        ("1 a --run 'sh {file}' -o a", "same file"),
        ("1 a --time-limit 0", "above 0"),
    ] {
        judge(folder.path(), arguments).refused(cause);
    }
}

#[test]
fn nothing_outlives_a_limit_or_an_interrupt() {
    let folder =
        class(&[("a", "(echo > started; exec sleep 600) > held & wait"), ("old.csv", "whole")]);
    // `cat` ends only once the program's child, which holds the pipe, is gone.
    let script = "mkfifo started held; export TMPDIR=$PWD/tmp
        $0 judge 1 a --no-sandbox --run 'sh {file}' --time-limit 2 > /dev/null & cat held & cat started; wait
        $0 judge 1 a --no-sandbox --run 'sh {file}' --time-limit 600 -o old.csv & judge=$!
        cat held & cat started; kill $judge; wait; cat old.csv; ls -A . tmp";
    let left = shell(folder.path(), script).ok();
    assert_eq!(
        left.split_whitespace().collect::<Vec<_>>(),
        ["whole.:", "a", "held", "old.csv", "started", "tmp", "tmp:"]
    );
}
