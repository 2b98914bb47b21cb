//! `hanoi grade` on what servers and harnesses write, in `testdata/replies`.
#![cfg(unix)]

use std::fs;

use serde_json::{Value, json};

use crate::support::{Outcome, in_repository, shell};

/// Runs a script in a folder with a copy of those files.
fn run(script: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    for file in fs::read_dir(in_repository("testdata/replies")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    shell(folder.path(), script)
}

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| line.parse().unwrap()).collect()
}

/// Each record's id says what became of it, and the replies that came took 40 tokens.
#[track_caller]
fn assert_fates(outcome: &Outcome, count: usize) {
    let verdicts = lines(&outcome.stdout);
    assert_eq!(verdicts.len(), count, "{outcome:?}");
    for verdict in verdicts {
        let fate = verdict["id"].as_str().unwrap().split(' ').next().unwrap();
        let (status, code) = match fate {
            "whole" => ("optimal", Value::Null),
            "cut-off" => ("unfinished", json!(fate)),
            "declined" => ("unreadable", json!(fate)),
            _ => ("error", json!("bad-record")),
        };
        assert_eq!(
            (&verdict["status"], &verdict["codes"][0]),
            (&json!(status), &code),
            "{verdict}"
        );
        match status {
            "error" => assert!(
                verdict["notes"][0].as_str().unwrap().contains("request failed"),
                "{verdict}"
            ),
            _ => assert_eq!(verdict["reply_tokens"], 40, "{verdict}"),
        }
    }
}

#[test]
fn every_interface_says_how_its_reply_ended() {
    assert_fates(&run("$0 grade responses.jsonl --discs 2"), 19);
    let row =
        &lines(&run("$0 grade responses.jsonl --discs 2 -o v --report r.jsonl; cat r.jsonl").ok())
            [0];
    assert_eq!(["records", "illegal", "errors", "cut_off"].map(|it| &row[it]), [16, 0, 3, 5]);
    assert_eq!(row["tokens_median"], 40.0);
}

#[test]
fn a_batch_is_joined_to_its_tasks() {
    assert_fates(&run("$0 grade batch.jsonl --tasks tasks.jsonl"), 8);
}

#[test]
fn each_sample_of_an_inspect_log_is_a_record() {
    for flags in ["log.eval", "log.json", "log.eval --turns all", "--input-format json < log.json"]
    {
        assert_fates(&run(&format!("$0 grade {flags}")), 4);
    }
    let table = run("$0 grade log.eval --group-by model,discs").stderr;
    assert!(
        table.lines().nth(1).unwrap().split_whitespace().take(3).eq(["mockllm/model", "2", "4"]),
        "{table}"
    );
}

#[test]
fn a_damaged_log_is_named() {
    run("head -c 3000 log.eval > cut.eval; $0 grade cut.eval")
        .refused("cut.eval: the Inspect log is damaged");
    run("head -c 600 log.json > cut.json; $0 grade cut.json")
        .refused("cut.json: it has no \"samples\"");
    let flipped =
        run("printf XXXXXXXX | dd of=log.eval bs=1 seek=1000 conv=notrunc; $0 grade log.eval");
    assert!(flipped.status == 2 && flipped.stdout.contains("is damaged"), "{flipped:?}");
    assert_eq!(lines(&flipped.stdout).len(), 4);
}

#[test]
fn a_task_that_is_missing_or_doubled_costs_only_its_replies() {
    let tasks = [json!(1), json!("b"), json!("b")]
        .map(|id| json!({"id": id, "doc": {"n": 1}, "to": "B", "split": "test"}));
    let replies = ["1", "b", "c"].map(|id| json!({"id": id, "discs": 5, "answer": "AB"}));
    let outcome = run(&format!(
        "echo '{}' > t.json; echo '{}' > r.json; $0 grade r.json --tasks t.json --field discs=doc.n --keep split,discs",
        json!(tasks),
        json!(replies)
    ));
    let verdicts = lines(&outcome.stdout);
    assert_eq!(
        ["status", "split", "discs"].map(|it| &verdicts[0][it]),
        [&json!("optimal"), &json!("test"), &json!(1)]
    );
    assert_eq!(verdicts[1]["notes"][0], "line 1: two tasks have the id 'b'");
    assert_eq!(verdicts[2]["notes"][0], "line 1: no task has the id 'c'");
    assert!(
        outcome.status == 2 && outcome.stderr.contains("1 of 3 tasks in t.json"),
        "{outcome:?}"
    );
    run("$0 grade batch.jsonl --tasks tasks.jsonl -o tasks.jsonl").refused("same file");
}

#[test]
fn a_prompt_has_the_users_wording_and_changes_nothing_else() {
    let tasks = |prompt: &str, flags| {
        run(&format!("cat > p <<'END'\n{prompt}\nEND\n$0 tasks 2 {flags} --prompt p"))
    };
    let worded = tasks(
        "{disks} discs:\r\n{start_stacks} \\to {goal_stacks}. \\boxed{{}}",
        "--from A --to B",
    )
    .json();
    let mut plain = run("$0 tasks 2 --from A --to B").json();
    plain["prompt"] = json!("2 discs:\n[[2,1],[],[]] \\to [[],[2,1],[]]. \\boxed{}");
    assert_eq!(worded, plain);
    tasks("{start} {gaol}", "").refused("there is no field {gaol}");
    tasks("{start}", "").refused("{goal}");
}
