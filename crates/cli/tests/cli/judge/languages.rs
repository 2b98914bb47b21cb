//! Finding each student's language and entry point.

use super::{RIGHT, class, column, runs, scores};
use crate::support::shell;

const IN_C: &str = "void go(int n, char a, char b, char c) {
    if (n) { go(n - 1, a, c, b); printf(\"%c to %c\\n\", a, b); go(n - 1, c, b, a); } }\n";
const IN_JAVA: &str = "static void go(int n, char a, char b, char c) {
    if (n > 0) { go(n - 1, a, c, b); System.out.println(a + \" → \" + b); go(n - 1, c, b, a); } }\n";

#[track_caller]
fn all_get_full_marks(files: &[(&str, &str)], students: usize) {
    let runs = runs(class(files).path(), "3 ? --time-limit 60");
    assert_eq!(scores(&runs), vec![1.0; students], "{:#?}", column(&runs, "message"));
}

#[test]
fn c_is_built_from_the_files_that_belong_together() {
    let go = format!("#include <stdio.h>\n{IN_C}");
    let main = "main(int count, char **words) { go(atoi(words[1]), 'A', 'C', 'B'); }";
    let with_maths = format!(
        "#include <math.h>\n{go}void main() {{ int n; system(\"cls\"); scanf(\"%d\", &n); go(sqrt(n * n), 'A', 'C', 'B'); }}"
    );
    all_get_full_marks(
        &[
            ("a/tower.c", &with_maths),
            ("b/src/main.c", &format!("#include \"go.h\"\n{main}")),
            ("b/src/go.c", &go),
            ("b/src/go2.c", &go),
            ("b/include/go.h", "void go(int, char, char, char);"),
            ("c/run.c", &format!("#include \"go.c\"\n{main}")),
            ("c/go.c", &go),
            ("c/notes.c", "this is no C"),
        ],
        3,
    );
}

#[test]
#[ignore = "needs a Java development kit; .ci/run has one"]
fn java_is_found_in_a_renamed_file_or_a_package() {
    let main = "public static void main(String[] words) { Solver.go(Integer.parseInt(words[0]), 'A', 'C', 'B'); }";
    let renamed = format!(
        "\u{feff}// public class Old {{\nclass Solver {{ {IN_JAVA} }}\npublic final class Türme {{ String s = \"}}\"; {main} }}"
    );
    all_get_full_marks(
        &[
            ("a/Hanoi (1).java", &renamed),
            (
                "b/src/uni/cs/App.java",
                &format!("package uni.cs;\npublic class App {{ class Inner {{}} {main} }}"),
            ),
            (
                "b/src/uni/cs/Solver-1.java",
                &format!("package uni.cs;\npublic class Solver {{ {IN_JAVA} }}"),
            ),
            ("b/test/AppTest.java", "import org.junit.Test;\npublic class AppTest { App app; }"),
        ],
        2,
    );
}

#[test]
fn python_runs_with_its_modules() {
    all_get_full_marks(
        &[
            ("a/main.py", "import solver\nsolver.start()"),
            ("a/solver.py", &RIGHT.replace("\ngo(int", "\ndef start(): go(int")),
            ("b/banner.py", "print('Welcome')"),
            ("b/lab/work.py", &RIGHT.replace("->", "→")),
            ("d/pause.py", &format!("{RIGHT}input('Press Enter')")),
        ],
        3,
    );
}

#[test]
#[ignore = "needs Node and a C++ compiler; .ci/run has both"]
fn javascript_and_cpp_are_found() {
    let go = format!("#include <stdio.h>\n{IN_C}");
    let in_cpp = format!(
        "#include <iostream>\n{go}int main() {{ int n; std::cin >> n; go(n, 'A', 'C', 'B'); }}"
    );
    let go = "const go = (n, a, b, c) => n && (go(n - 1, a, c, b), console.log(a, '->', b), go(n - 1, c, b, a));";
    all_get_full_marks(
        &[
            (
                "c/index.js",
                "require('./go')(+require('fs').readFileSync('/dev/stdin', 'utf8'), 'A', 'C', 'B');",
            ),
            ("c/go.js", &format!("{go} module.exports = go;")),
            ("d/x/y/tower.cpp", &in_cpp),
            ("d/test.cpp", "int main() { return 1; }"),
        ],
        2,
    );
}

#[test]
fn a_python_function_is_called() {
    let body =
        "\n    if n: go(n=n - 1, x=x, y=z, z=y); print(x, 'to', y); go(n=n - 1, x=z, y=y, z=x)";
    let listing = "def go(n, x='A', y='C', z='B'):\n    return go(n - 1, x, z, y) + [(x, y)] + go(n - 1, z, y, x) if n else []";
    let method = "class Solution:\n  def tower(self, n, x, y, z):\n    if n: self.tower(n - 1, x, z, y); print(x, y); self.tower(n - 1, z, y, x)";
    all_get_full_marks(
        &[
            ("a/f.py", &format!("def go(n, x, y, z):{body}")),
            ("b/f.py", &format!("def go(n, x, z, y):{body}")),
            ("c/f.py", &format!("def go(x, y, z, n):{body}")),
            ("d/f.py", &format!("def go(n, x, y, z):{body}\ndef solve(n): go(n, 'A', 'C', 'B')")),
            ("e/f.py", listing),
            ("f/f.py", method),
            ("g/inspect.py", &format!("print('Homework 3')\ndef go(n, *, x, y, z):{body}")),
            ("g/test_inspect.py", "print('A to C')"),
            (
                "h/f.py",
                "def go(n, a, b, c, all):\n  if n: go(n - 1, a, c, b, all); all.append((a, b)); go(n - 1, c, b, a, all)",
            ),
            (
                "i/f.py",
                "def go(n, a, b):\n  if n: go(n - 1, a, 3 - a - b); print(a, b); go(n - 1, 3 - a - b, b)",
            ),
        ],
        9,
    );
    let wrong = format!("def go(n, x, y, z):{}", body.replace("x=z, y=y, z=x", "x=z, y=x, z=y"));
    let folder = class(&[
        ("a/f.py", &wrong),
        ("b/f.py", &format!("def go(n, x, y, z):{body}")),
        ("b/main.py", "import f\nf.og(3)"),
        ("c/f.py", &format!("def go(n, x, y, z):{body}\nif input() == 3: go(3, 'A', 'C', 'B')")),
        ("d/hanoi.py", "print(1 / 0)"),
        ("d/lecture.py", RIGHT),
    ]);
    let runs = runs(folder.path(), "3 a b c d");
    assert_eq!(column(&runs, "run"), ["ok", "crashed", "ok", "crashed"]);
    assert_eq!(column(&runs, "status"), ["illegal", "unreadable", "unreadable", "unreadable"]);
}

#[test]
fn an_executable_runs_as_it_is_and_anything_else_is_no_program() {
    let folder = class(&[
        ("a", "#!/bin/sh\n$HANOI solve $1"),
        ("b.py", RIGHT),
        ("c.pdf", "%PDF-"),
        ("d/e.c", ""),
    ]);
    shell(folder.path(), "chmod +x a b.py c.pdf; ln -s b.py f.py").ok();
    let runs = runs(folder.path(), "3 a b.py c.pdf d f.py");
    assert_eq!(column(&runs, "run"), ["ok", "ok", "no-program", "no-program", "no-program"]);
    assert_eq!(scores(&runs), [1.0, 1.0, 0.0, 0.0, 0.0]);
}
