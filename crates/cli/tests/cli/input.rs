//! Files as they are saved, and files that are no text.

use std::fs;

use crate::support::hanoi_with;
#[cfg(unix)]
use crate::support::shell;

#[test]
fn every_reader_takes_every_unicode_encoding() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("file").display().to_string();
    let readers: [(&[&str], &str); 3] = [
        (&["check", "1", &file], "A→C\r\n"),
        (&["grade", &file], "{\"discs\": 1, \"answer\": \"A→C\"}\r\n"),
        (&["count", "--pegs", "左,中,右", "--from", &format!("@{file}")], "右, 左, 左\r\n"),
    ];
    for (arguments, text) in readers {
        fs::write(&file, text).unwrap();
        let clean = hanoi_with(arguments, "").ok();
        let marked = format!("\u{feff}{text}");
        let utf16 =
            |bytes: fn(u16) -> [u8; 2]| Vec::from_iter(marked.encode_utf16().flat_map(bytes));
        let (little, big) = (utf16(u16::to_le_bytes), utf16(u16::to_be_bytes));
        for bytes in [marked.as_bytes(), &little, &big] {
            fs::write(&file, bytes).unwrap();
            assert_eq!(hanoi_with(arguments, "").ok(), clean, "{arguments:?}");
        }
        for unmarked in [&little[2..], &big[2..]] {
            fs::write(&file, unmarked).unwrap();
            let outcome = hanoi_with(arguments, "");
            let said = format!("{}{}", outcome.stdout, outcome.stderr);
            assert!(outcome.status != 0 && said.contains("--encoding"), "{outcome:?}");
        }
    }
    fs::write(&file, encoding_rs::GBK.encode(readers[2].1).0).unwrap();
    hanoi_with(readers[2].0, "").refused("save it as UTF-8");
}

#[test]
fn a_file_that_is_no_text_is_called_what_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let zipped = |name: &str| [&b"PK\x03\x04"[..], &[0; 26], name.as_bytes()].concat();
    for (name, start, form) in [
        ("a.jsonl", &b"\x28\xb5\x2f\xfd\n"[..], "compressed, as .zst"),
        ("a.DOCX", &zipped("word/document.xml"), "a Word file"),
        ("a.txt", &zipped("xl/workbook.xml"), "a spreadsheet"),
        ("a.xls", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0", "a spreadsheet"),
        ("a.zip", &zipped("a.txt"), "a zip archive"),
        ("a", b"PAR1\x15\x04", "a Parquet file"),
        ("a.rtf", b"{\\rtf1\\ansi\n", "a rich text file"),
        ("a.bz2", b"BZh11AY&SY", "compressed, as .bz2"),
        ("a.tar", &[&[0; 257][..], b"ustar\0"].concat(), "a tar archive"),
        ("a.pdf", b"%PDF-1.7\n", "a PDF file"),
    ] {
        let file = folder.path().join(name).display().to_string();
        fs::write(&file, start).unwrap();
        for arguments in
            [["check", "3", &file], ["grade", "--", &file], ["count", "--to", &format!("@{file}")]]
        {
            let outcome = hanoi_with(&arguments, "");
            assert_eq!(outcome.stderr.lines().count(), 1, "{outcome:?}");
            outcome.refused(form);
        }
    }
}

#[test]
#[cfg(unix)]
fn an_output_that_is_also_an_input_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    shell(folder.path(), "echo ac > a; echo ac > b; ln a hard; ln -s a soft").ok();
    for command in [
        "grade a -o a",
        "grade a -o ./soft",
        "grade soft -o hard",
        "grade -o a < a",
        "grade a >> a",
        "check 1 b a -o a",
        "check 1 -o hard < a",
        "solve --from @a -o a",
        "tasks --to @soft -o a",
    ] {
        shell(folder.path(), &format!("$0 {command}")).refused("the same file as the input");
        assert_eq!(fs::read_to_string(folder.path().join("a")).unwrap(), "ac\n");
    }
    shell(folder.path(), "$0 check 1 a -o b && $0 grade /dev/null -o /dev/null").ok();
}
