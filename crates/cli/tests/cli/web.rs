//! `hanoi web`. What the page does is tested in a browser, by web/tests.

use std::fs;

use serde_json::{Value, json};

use crate::support::{hanoi, hanoi_with};

/// The puzzle that a page opens on.
fn opening(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"<script id="opening" type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn the_page_is_one_small_file_that_opens_on_the_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.html");
    let arguments = ["web", "6", "--to", "colors", "--cost", "A>C=5", "-o", path.to_str().unwrap()];
    assert_eq!(hanoi_with(&arguments, "").ok(), "");
    let page = fs::read_to_string(path).unwrap();
    assert!(page.starts_with("<!doctype html>") && page.len() < 1_500_000);
    assert_eq!(
        opening(&page),
        json!({"discs": 6, "pegs": 3, "from": "A", "to": "colors", "rule": "classic", "cost": "A>C=5"})
    );
}

#[test]
fn there_are_four_discs_unless_something_gives_their_number() {
    assert_eq!(opening(&hanoi("web --pegs 4 -o -").ok())["discs"], 4);
    assert_eq!(opening(&hanoi("web --from ca -o -").ok())["discs"], 2);
}

#[test]
fn peg_names_cannot_end_the_element_that_holds_them() {
    let page = hanoi("web 2 --pegs </script><b>,<!--,c -o -").ok();
    assert_eq!(opening(&page)["pegs"], json!(["</script><b>", "<!--", "c"]));
    assert_eq!(page.matches('<').count(), hanoi("web -o -").ok().matches('<').count());
}

#[test]
fn the_command_and_the_page_take_as_many_discs() {
    assert!(
        hanoi("web 64 -o -").ok().contains(r#"id="field-discs" type="number" min="0" max="64""#)
    );
    hanoi("web 65 -o -").refused("the limit is 64");
}

#[test]
fn a_bad_puzzle_or_place_is_refused() {
    hanoi("web 3 --rule sideways -o -").refused("sideways");
    hanoi("web -o no-such-folder/page.html").refused("cannot write no-such-folder/page.html");
    hanoi("web -o no-such-folder/page.svg").refused("cannot write a .svg file");
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_browser_the_temporary_file_is_still_named() {
    use crate::support::{HANOI, run};

    let folder = tempfile::tempdir().unwrap();
    let mut command = std::process::Command::new(HANOI);
    command.args(["web", "5"]).env_clear().env("PATH", folder.path()).env("TMPDIR", folder.path());
    let outcome = run(&mut command, b"");
    assert!(outcome.stderr.contains("open the file yourself"), "{outcome:?}");
    assert_eq!(opening(&fs::read_to_string(outcome.ok().trim_end()).unwrap())["discs"], 5);
}
