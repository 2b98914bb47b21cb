//! `hanoi grade` on the files that people have, and the tables and pictures that it writes.
#![cfg(unix)]

use std::fs;

use serde_json::{Value, json};

use crate::support::{Outcome, shell};

fn grade(name: &str, text: &str, flags: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    let plain = shell(folder.path(), &format!("$0 grade {name} {flags}"));
    let zipped = shell(folder.path(), &format!("gzip {name} && $0 grade {name}.gz {flags}"));
    assert_eq!((plain.status, &plain.stdout), (zipped.status, &zipped.stdout));
    plain
}

#[test]
fn every_form_of_a_log_gives_the_same_verdicts() {
    let one =
        json!({"id": 1, "doc": {"n": 2}, "pegs": ["X", "Y", "Z"], "answer": "X→Y, \"X→Z\"\nY→Z ]"});
    let two = json!({"id": "007", "doc": {"n": 1}, "pegs": null, "answer": "13"});
    let flags = "--field discs=doc.n --keep discs";
    let clean = grade("a.jsonl", &format!("{one}\n{two}\n"), flags).ok();
    let table = "id,doc.n,pegs,answer\n1,2,\"X,Y,Z\",\"X→Y, \"\"X→Z\"\"\nY→Z ]\"\n007,1,,13\n";
    for (name, text) in [
        ("a.json", format!("{one}\n{two}\n")),
        ("a.json", json!([one, two]).to_string()),
        ("a.JSON", format!("\u{feff}\n{:#}", json!([one, two])).replace('\n', "\r\n").replace("null", "NaN")),
        ("a.json", format!("{one:#}\n{two:#}")),
        ("a.csv", table.into()),
        ("a.csv", format!("Run 4, Monday\n\n{}\n,,,\n", table.replace("id,", "ID ,").replace("\n007", "\n\n007"))),
        ("a.csv", "sep=;\r\nid;doc;pegs;answer\r\n1;\"{\"\"n\"\":2}\";['X', 'Y', 'Z'];X→Y, \"X→Z\", Y→Z\r\n007;{'n': 1};;13".into()),
        ("a.tsv", "id\tdoc.n\tpegs\tanswer\n1\t2.0\t['X' 'Y' 'Z']\tXY XZ YZ\n007\t 1 \t\t13\n".into()),
    ] {
        assert_eq!(grade(name, &text, flags).ok(), clean, "{text}");
    }
    assert_eq!(grade("a", table, &format!("{flags} --input-format csv")).ok(), clean);
}

#[test]
fn damage_is_named_and_costs_no_earlier_record() {
    let record = json!({"discs": 1, "answer": "AC"});
    for (name, text, cause) in [
        (
            "a.json",
            format!("[{record},\n{{\"discs\": 1,,}},\n{record}]"),
            "line 2: the record is not JSON",
        ),
        ("a.json", format!("[{record},\n"), "never closed"),
        ("a.csv", "discs,answer\n1,AC\n\n2,AB,AC,BC\n".into(), "line 4: the row has 4 cells"),
        (
            "a.csv",
            "discs,answer\n1,AC\n1,\"AC\n1,AB\n".into(),
            "line 3: a quote in the row is never closed",
        ),
        ("a.csv", "discs,answer\n1,AC\n1,[{'role': 'user'}]\n".into(), "json.dumps"),
    ] {
        let outcome = grade(name, &text, "");
        assert!(outcome.status == 2 && outcome.stderr.contains(cause), "{outcome:?}");
        assert!(outcome.stdout.contains("optimal"), "{outcome:?}");
    }
    grade("a.csv", "n,reply\n1,AC\n", "").refused("only 'n', 'reply'");
}

#[test]
fn a_field_that_no_record_has_is_an_error_and_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a"), r#"{"doc": {"n": 1}, "model": "m", "answer": "AC"}"#)
        .unwrap();
    for flags in ["--field discs=doc.m", "--discs 1 --keep modle"] {
        let outcome = shell(folder.path(), &format!("$0 grade a {flags} -o v.csv --report r.csv"));
        outcome.refused("the records have doc.n, model, answer");
    }
    shell(folder.path(), "$0 grade a -o r.csv --report ./r.csv").refused("same file");
    shell(folder.path(), "$0 grade a -o v --report a").refused("same file");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_report_has_wilson_intervals_and_names_stay_text() {
    let (folder, model) = (tempfile::tempdir().unwrap(), "=1+<b>\x1b[2J");
    let record = |answer| {
        format!("{}\n", json!({"from": "aa", "model": model, "cost": null, "answer": answer}))
    };
    let records = record("AB AC BC").repeat(81) + &record("A to B, A to B").repeat(182) + "{}\n";
    fs::write(folder.path().join("a"), records).unwrap();
    let report = |name: &str| {
        shell(
            folder.path(),
            &format!("$0 grade a --group-by model --keep model,cost --report {name} -o v.csv"),
        );
        fs::read_to_string(folder.path().join(name)).unwrap()
    };
    let rows: Value = report("r.json").parse().unwrap();
    // The first example in Newcombe, Statistics in Medicine 17 (1998).
    let figures = ["records", "solved", "low", "high", "first_illegal_median"]
        .map(|it| format!("{:.4}", rows[0][it].as_f64().unwrap()));
    assert_eq!(figures, ["263.0000", "81.0000", "0.2553", "0.3662", "2.0000"]);
    assert_eq!(
        (&rows[0]["model"], &rows[1]["errors"], &rows[1]["share"]),
        (&json!(model), &json!(1), &Value::Null)
    );
    assert!(report("r.csv").contains("\n'=1+<b>\\u{1b}[2J,263,81,"));
    let verdicts = fs::read_to_string(folder.path().join("v.csv")).unwrap();
    assert!(verdicts.starts_with("id,model,record_cost,status,") && verdicts.contains("\n,'=1+"));
    let picture = report("r.svg");
    let picture = roxmltree::Document::parse(&picture).unwrap();
    assert!(picture.descendants().any(|node| node.text() == Some(r"=1+<b>\u{1b}[2J")));
}

fn statuses(outcome: &Outcome) -> Vec<String> {
    let status =
        |line| serde_json::from_str::<Value>(line).unwrap()["status"].as_str().unwrap().into();
    outcome.stdout.lines().map(status).collect()
}

#[test]
fn a_quote_that_is_left_open_costs_only_its_row() {
    for rows in [
        "1,\"AC\n1,AC\n1,\"AB\"\n1,AC\n",
        "1,\"AB\nBC\n\"1\",\"AC\"\n1,\"AC\nCB\"\n1,\"AC\"",
        "1,\"AC\n1,AC\n1,AB\n1,AC",
    ] {
        for line_end in ["\n", "\r\n", "\r"] {
            let outcome =
                grade("a.csv", &format!("discs,answer\n{rows}").replace('\n', line_end), "");
            assert_eq!(statuses(&outcome), ["error", "optimal", "unfinished", "optimal"], "{rows}");
            assert!(outcome.status == 2 && outcome.stderr.contains("a quote"), "{outcome:?}");
        }
    }
}

#[test]
fn a_row_of_totals_is_no_record() {
    let outcome = grade("a.csv", "id,discs,answer\ntotal,1,AC\n2,1,\nTotal,2,\n,Sum:,2\n", "");
    assert_eq!(statuses(&outcome), ["optimal", "unreadable"]);
    assert!(outcome.status == 0 && outcome.stderr.contains("line 4 is a row of totals"));
}
