//! The batch suite: a class of programs against `xargs`, and a report on many records.

use std::fs;
use std::io::Write;
use std::path::Path;

use serde_json::json;

use crate::measure::{expect_at_most, hanoi, measure, measure_in_turn, output_of};

const SUBMISSIONS: usize = 100;

const IN_PYTHON: &str = "
import sys
def go(n, a, b, c):
    if n: go(n - 1, a, c, b); print(f'Move disk {n} from {a} to {b}'); go(n - 1, c, b, a)
go(int(sys.argv[1]), 'A', 'C', 'B')";
const IN_C: &str = r#"#include <stdio.h>
#include <stdlib.h>
void go(int n, char a, char b, char c) {
    if (n) go(n - 1, a, c, b), printf("Move disk %d from %c to %c\n", n, a, b), go(n - 1, c, b, a);
}
int main(int count, char **words) { go(atoi(words[1]), 'A', 'C', 'B'); }"#;

pub fn run() {
    let folder = tempfile::tempdir().expect("a scratch folder");
    class(folder.path());
    report(folder.path());
}

fn class(folder: &Path) {
    for index in 0..SUBMISSIONS {
        fs::write(folder.join(format!("{index}.py")), IN_PYTHON).expect("a file");
        fs::write(folder.join(format!("{index}.c")), IN_C).expect("a file");
    }
    // A version manager's wrapper would take far longer than Python does, and hide the rest.
    let python = output_of("python3 -c 'import sys; print(sys.executable, end=str())'");
    let cores = std::thread::available_parallelism().expect("a number of cores");
    let xargs = |list: &str, command: &str| {
        format!(
            "for f in {list}; do for n in 1 2 3 4 5 6; do echo ./$f $n; done; done | xargs -P{cores} -L1 {command}"
        )
    };
    let build = format!("ls *.c | xargs -P{cores} -I@ cc @ -o @.exe");
    for (language, plain, flags) in [
        ("Python", xargs("*.py", &python), "*.py"),
        ("C, with the build", format!("{build}; {}", xargs("*.exe", "env")), "*.c"),
        ("C, built before", xargs("*.exe", "env"), "*.exe --run 'env ./{file} {discs}'"),
    ] {
        let [plain, judged] = [plain, hanoi(&format!("judge 1..6 {flags}"))]
            .map(|line| format!("cd '{}'; {line}", folder.display()));
        let [plain, judged] =
            measure_in_turn([(&*format!("xargs: {language}"), &*plain), ("judge", &judged)], 5);
        expect_at_most("time over that of xargs", judged.seconds / plain.seconds, 1.3);
    }
}

fn report(folder: &Path) {
    let record = |index: usize| {
        let discs = 3 + index % 3;
        let answer = output_of(&hanoi(&format!("solve {discs} --skip {}", index % 2)));
        format!(
            "{}\n",
            json!({"model": format!("m{}", index % 5), "discs": discs, "answer": answer})
        )
    };
    let hundred: String = (0..100).map(record).collect();
    let [few, many] = [100_000, 1_000_000].map(|records| {
        // A child's peak memory starts at ours, so the file is never held whole.
        let mut file = fs::File::create(folder.join("records")).expect("a file");
        (0..records / 100).for_each(|_| file.write_all(hundred.as_bytes()).expect("room"));
        let grade = hanoi("grade records --group-by model --report figure.svg");
        measure(
            &format!("a report on {records} records"),
            &format!("cd '{}'; {grade}", folder.display()),
            3,
        )
    });
    expect_at_most("MB for a million", many.megabytes, 200.0);
    expect_at_most("time for ten times the records", many.seconds / few.seconds, 12.0);
}
