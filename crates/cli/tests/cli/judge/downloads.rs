//! A course's download.

use std::fs;
use std::io::{Cursor, Write};

use serde_json::Value;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{RIGHT, class, column, judge, runs};

const PROGRAM: &[u8] = RIGHT.as_bytes();

/// An entry whose text starts with `->` is a link.
fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let (mut archive, options) =
        (ZipWriter::new(Cursor::new(Vec::new())), SimpleFileOptions::default());
    for (name, bytes) in entries {
        match bytes.strip_prefix(b"->") {
            Some(target) => {
                archive.add_symlink(name, str::from_utf8(target).unwrap(), options).unwrap()
            }
            None => {
                archive.start_file(name, options).unwrap();
                archive.write_all(bytes).unwrap();
            }
        }
    }
    archive.finish().unwrap().into_inner()
}

fn judged(archive: &[u8], flags: &str) -> Vec<Value> {
    let folder = class(&[]);
    fs::write(folder.path().join("all.zip"), archive).unwrap();
    let runs = runs(folder.path(), &format!("2 all.zip {flags}"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    runs
}

/// Each student's name, id and outcome.
fn students(entries: &[(&str, &[u8])]) -> Vec<String> {
    let row = |run: &Value| {
        let outcome = &run[if run["run"] == "ok" { "status" } else { "run" }];
        [&run["submission"], &run["id"], outcome].map(|it| it.as_str().unwrap_or("-")).join("|")
    };
    judged(&zipped(entries), "").iter().map(row).collect()
}

#[test]
fn moodle_has_a_folder_or_a_prefix_for_each_student() {
    let inner =
        zipped(&[("__MACOSX/lab/._a.py", b"\0"), ("lab\\deep.zip", &zipped(&[("a.py", PROGRAM)]))]);
    let entries: [(&str, &[u8]); 7] = [
        ("Ann O'Neil_11_assignsubmission_file_/hanoi.py", PROGRAM),
        ("Ann O'Neil_12_assignsubmission_file/hanoi.py", b"print('A B')"),
        ("김민준_13_assignsubmission_file/과제.ZIP", &inner),
        ("김민준_13_assignsubmission_onlinetext/onlinetext.html", b"<p>"),
        ("Ελένη Β_14_assignsubmission_file_my_1_2_tower.py", PROGRAM),
        ("Participant_15_assignsubmission_onlinetext_onlinetext.html", b"<p>"),
        ("Default group_assignsubmission_file/a.py", PROGRAM),
    ];
    let expected = [
        "Ann O'Neil|11|optimal",
        "Ann O'Neil|12|unfinished",
        "Default group|-|optimal",
        "Participant|15|no-program",
        "Ελένη Β|14|optimal",
        "김민준|13|optimal",
    ];
    assert_eq!(students(&entries), expected);
    let names = entries.map(|(name, _)| format!("Course 1/{name}"));
    let wrapped: Vec<_> =
        names.iter().zip(entries).map(|(name, (_, bytes))| (&**name, bytes)).collect();
    assert_eq!(students(&wrapped), expected);
}

#[test]
fn canvas_puts_the_student_before_each_file() {
    let entries: [(&str, &[u8]); 7] = [
        ("doejane_101_9001_main.py", b"import tower"),
        ("doejane_101_9002_tower-2.py", PROGRAM),
        ("müllerjörg_LATE_102_9003_lab_3_4_a.py", PROGRAM),
        ("roe_richard_103_text.html", b"<p>"),
        ("anon_a1B2c_9004_a.zip", &zipped(&[("a.py", PROGRAM)])),
        ("LATE_anon_Zz9x8_9005_a.py", PROGRAM),
        ("stray.py", PROGRAM),
    ];
    assert_eq!(
        students(&entries),
        [
            "Zz9x8|Zz9x8|optimal",
            "a1B2c|a1B2c|optimal",
            "doejane|101|optimal",
            "müllerjörg|102|optimal",
            "roe_richard|103|no-program",
            "stray.py|-|optimal",
        ]
    );
}

#[test]
fn another_zip_has_a_folder_for_each_student_or_is_one_submission() {
    assert_eq!(
        students(&[("c/ann/a.py", PROGRAM), ("c/ben/a.txt", b"")]),
        ["ann|-|optimal", "ben|-|no-program"]
    );
    assert_eq!(
        students(&[
            ("ann/a.py", PROGRAM),
            ("ann/old.zip", b""),
            ("ben.py", b"1"),
            ("list.csv", b"")
        ]),
        ["ann|-|optimal", "ben.py|-|unreadable", "list.csv|-|no-program"]
    );
    assert_eq!(
        students(&[("main.py", b"import lib.a"), ("lib/a.py", PROGRAM)]),
        ["all.zip|-|optimal"]
    );
}

#[test]
fn the_teachers_command_gets_the_only_file_or_the_folder() {
    let archive = zipped(&[
        ("ann_1_2_main.py", PROGRAM),
        ("ann_1_5_report.txt", b""),
        ("ben_3_4_a.zip", &zipped(&[("lab/main.py", PROGRAM)])),
    ]);
    for command in ["python3 {file}", "python3 {file}/main.py"] {
        assert_eq!(
            column(&judged(&archive, &format!("--run '{command}'")), "status"),
            ["optimal"; 2]
        );
    }
}

#[test]
fn a_bad_upload_is_refused_for_that_student_alone() {
    let names: Vec<String> = (0..10_001).map(|it| it.to_string()).collect();
    let crowded = zipped(&Vec::from_iter(names.iter().map(|name| (&**name, &b""[..]))));
    let nested = (0..4).fold(Vec::new(), |inner, _| zipped(&[("a.zip", &inner)]));
    // The size in the central directory lies 24 bytes into its entry.
    let with_size = |size: u32| {
        let mut archive = zipped(&[("a.py", PROGRAM)]);
        let entry = archive.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
        archive[entry + 24..][..4].copy_from_slice(&size.to_le_bytes());
        archive
    };
    let uploads: [(&str, &[u8], &str); 9] = [
        ("../../../../../out.py", PROGRAM, "leads outside"),
        ("a.zip", &zipped(&[("/tmp/out.py", PROGRAM)]), "leads outside"),
        ("a.py", b"->../../../1/work", "is a link"),
        ("a.zip", b"PK\x03\x04 cut short", "no readable zip"),
        ("a.zip", &crowded, "more than 10000 files"),
        ("a.zip", &nested, "nested too deeply"),
        ("a.zip", &with_size(1 << 30), "more than 256"),
        ("a.zip", &with_size(10), "a.py"),
        ("a.py", PROGRAM, "optimal"),
    ];
    let names: Vec<_> = (1..)
        .zip(uploads)
        .map(|(id, it)| format!("S_{id}_assignsubmission_file/{}", it.0))
        .collect();
    let entries: Vec<_> = names.iter().zip(uploads).map(|(name, it)| (&**name, it.1)).collect();
    let runs = judged(&zipped(&entries), "");
    assert_eq!(column(&runs, "run"), [&["no-program"; 8][..], &["ok"]].concat());
    for (message, (.., cause)) in column(&runs, "message").into_iter().zip(uploads) {
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_gradebook_has_names_and_ids_as_text() {
    let folder =
        class(&[("bad.zip", "no archive"), ("un/a_1_2_a.py", RIGHT), ("un/b_3_4_a.py", RIGHT)]);
    judge(folder.path(), "1 un").refused("holds a whole class");
    fs::write(
        folder.path().join("a.zip"),
        zipped(&[("=Ann, B_7_assignsubmission_file/a.py", PROGRAM)]),
    )
    .unwrap();
    let book = judge(folder.path(), "1..2 a.zip --format csv").ok();
    assert_eq!(book, "submission,id,1,2,score,first_mistake,notes\n\"'=Ann, B\",7,1,1,1,,\n");
    judge(folder.path(), "1 bad.zip").refused("cannot open the archive bad.zip");
}
