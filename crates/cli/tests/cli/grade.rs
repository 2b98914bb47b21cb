//! `hanoi grade`

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::{HANOI, hanoi, hanoi_with, in_repository};

fn verdicts(stdout: &str) -> Vec<Value> {
    stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn verdicts_keep_the_order_of_their_records_on_any_number_of_threads() {
    let record = |id: usize| {
        format!(
            "{}\n",
            json!({"id": id, "discs": 1 + id % 6, "pegs": 3 + id % 2, "answer": "AB BC"})
        )
    };
    let records: String = (0..2000).map(record).collect();
    let [one, many] = ["1", "7"].map(|n| hanoi_with(&["grade", "--threads", n], &records).ok());
    assert_eq!(one, many);
    assert!(verdicts(&many).iter().map(|verdict| verdict["id"].as_u64().unwrap()).eq(0..2000));
}

#[test]
fn a_bad_record_costs_the_others_nothing() {
    let deep = format!("{{\"answer\": {}", "[".repeat(100_000));
    let lines = [
        (&b"{\"answer\": \"AC\""[..], "not JSON"),
        (b"[1]", "JSON object"),
        (b"{\"answer\": \"AC\", }", "trailing comma"),
        (b"{\"id\": \"x\", \"pegs\": 2, \"answer\": \"\"}", "number of pegs"),
        (b"{\"reply\": \"AC\"}", "--answer-field"),
        (b"{\"from\": \"\xff\", \"answer\": \"\"}", "--encoding"),
        (deep.as_bytes(), "not JSON"),
    ];
    let input =
        [&lines.map(|(line, _)| line).join(&b'\n')[..], b"\r\n\r\n{\"answer\": \"AC\"}"].concat();
    let outcome = hanoi_with(&["grade", "--discs", "1"], input);
    let verdicts = verdicts(&outcome.stdout);
    for (index, (_, cause)) in lines.iter().enumerate() {
        let note = verdicts[index]["notes"][0].as_str().unwrap();
        assert_eq!(verdicts[index]["status"], "error");
        assert!(
            note.starts_with(&format!("line {}: ", index + 1)) && note.contains(cause),
            "{note}"
        );
    }
    assert_eq!((&verdicts[3]["id"], &verdicts[7]["status"]), (&json!("x"), &json!("optimal")));
    assert!(outcome.status == 2 && outcome.stderr.contains("7 of 8 records"), "{outcome:?}");
}

#[test]
fn the_known_records_get_their_verdicts() {
    let grade = |name: &str, flags: &[&str]| {
        let file = in_repository(&format!("testdata/records/{name}.jsonl"));
        hanoi_with(&[&["grade", file.to_str().unwrap()], flags].concat(), "")
    };
    for (name, flags, statuses) in [
        ("key-case", &[][..], &["illegal", "optimal"][..]),
        ("nan", &[], &["optimal"]),
        ("half-an-emoji", &[], &["optimal"]),
        ("content-blocks", &[], &["unreadable", "optimal"]),
        ("price-as-cost", &["--field", "cost="], &["optimal"]),
    ] {
        let verdicts = verdicts(&grade(name, flags).ok());
        assert_eq!(verdicts.iter().map(|it| &it["status"]).collect::<Vec<_>>(), statuses, "{name}");
    }
    let priced = grade("price-as-cost", &[]);
    assert!(priced.status == 2 && priced.stderr.contains("--field cost="), "{priced:?}");
    let ids = grade("big-ids", &[]).ok();
    for (last_digit, line) in ids.lines().enumerate() {
        assert!(line.starts_with(&format!("{{\"id\":12345678901234567890123456789{last_digit},")));
    }
    let number = grade("number-as-position", &[]);
    for told in [&number.stdout, &number.stderr] {
        assert!(told.contains("`optimum` is 3") && told.contains("leading zeros"), "{number:?}");
    }
}

#[test]
fn records_as_people_save_them_read_as_clean_ones() {
    let [one, two] = [1, 2].map(|id| json!({"id": id, "discs": id, "answer": "AC"}).to_string());
    let clean = hanoi_with(&["grade"], format!("{one}\n{two}\n")).ok();
    for saved in [
        format!("{one}\r{two}\r"),
        format!("\r\n  {one} \r\n \t\r\n\u{feff}{two}"),
        format!("```jsonl\n// Run 4\n{one},\n# more\n{two},\n```\n"),
        format!("{one}\n{two}")
            .replace("id", "ID")
            .replace("discs", "Discs ")
            .replace("ans", "Ans"),
    ] {
        let outcome = hanoi_with(&["grade"], &saved);
        assert_eq!((outcome.stdout, outcome.stderr), (clean.clone(), String::new()), "{saved}");
    }
    let titled = hanoi_with(&["grade"], format!("Run 4\r\n\r\n{one}\r\n{two}\r\n?"));
    assert!(titled.stderr.contains("2 of 4 records could not be graded; line 1: "), "{titled:?}");
    assert!(titled.stdout.contains(&clean) && titled.stdout.contains("line 5: "), "{titled:?}");
}

#[test]
fn bytes_that_do_not_decode_are_reported() {
    let latin = b"{\"id\": \"caf\xe9\", \"discs\": 1, \"answer\": \"AC\"}\n".repeat(2);
    let warning = hanoi_with(&["grade"], &latin).stderr;
    assert!(warning.contains("--encoding") && warning.contains("2 records"), "{warning}");
    let outcome = hanoi_with(&["grade", "--encoding", "latin1"], &latin);
    assert!(outcome.stdout.contains("café") && outcome.stderr.is_empty(), "{outcome:?}");
}

#[test]
fn a_file_in_another_form_gets_one_message() {
    let record = json!({"discs": 1, "answer": "AC"});
    for (text, form) in [
        (json!([record, record]).to_string(), "one JSON array"),
        (format!("{:#}", json!([record, record])), "one JSON array"),
        (format!("[\n{record},\n{record}\n]"), "one JSON array"),
        (format!("[{record},\n{record}]"), "one JSON array"),
        (format!("{record:#}\n{record:#}"), "indented JSON"),
        ("{'discs': 1, 'answer': 'AC'}\n".repeat(2), "json.dumps"),
        ("discs,answer\n1,AC\n1,\"\n{}\"\n".into(), "CSV"),
        ("Run 4\n\n\"Discs\";\"Answer\"\n1;AC\n".into(), "CSV"),
        ("n\tmodel\treply\n1\ta\tAC\n".into(), "CSV"),
        ("Move disc 1 from A to C\n".repeat(500), "hanoi check"),
    ] {
        let outcome = hanoi_with(&["grade"], text);
        assert_eq!(outcome.stderr.lines().count(), 1, "{outcome:?}");
        outcome.refused(form);
    }
}

#[test]
fn bad_flags_are_refused_before_any_record() {
    hanoi("grade --pegs 2").refused("number of pegs");
    hanoi("grade --field cost").refused("--field cost=");
    hanoi("grade --field price=cost").refused("'price' is not a field");
    hanoi("grade no-such-file").refused("cannot read no-such-file");
}

#[test]
fn each_verdict_comes_before_the_next_record_is_needed() {
    let mut command = Command::new(HANOI);
    command.args(["grade", "--discs", "1", "--answer-field", "choices.0.text"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    for (answer, status) in [("AC", "optimal"), ("AB", "unfinished")] {
        writeln!(stdin, "{}", json!({"choices": [{"text": answer}]})).unwrap();
        assert_eq!(verdicts(&lines.next().unwrap().unwrap())[0]["status"], status);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_summary_sorts_numbers_and_escapes_names() {
    let record =
        |discs, model| format!("{}\n", json!({"discs": discs, "model": model, "answer": "AC"}));
    let records = record(10, "b") + &record(9, "\x1b[2J") + &record(9, "\x1b[2J");
    let table = hanoi_with(&["grade", "--group-by", "discs,model"], records).stderr;
    let rows: Vec<Vec<&str>> =
        table.lines().map(|row| row.split_whitespace().take(3).collect()).collect();
    assert_eq!(rows[1..], [["9", r"\u{1b}[2J", "2"], ["10", "b", "1"], ["all", "3", "0"]]);
}
