//! The programming languages, and how to find a program among a student's files.

mod c;
mod java;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use encoding_rs::UTF_8;
use regex_lite::Regex;

use super::class::OwnFolder;
use super::command::{CommandLine, Fields};

/// So many ways to run one submission are tried at most.
const MAX_PROGRAMS: usize = 8;
/// A longer file is no student's own source.
const MAX_SOURCE_BYTES: u64 = 1 << 20;

pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

pub struct Language {
    pub name: &'static str,
    extensions: &'static [&'static str],
    /// Matches a file that does something when it is run, and is not only a library.
    entry: &'static str,
    build: &'static [&'static str],
    run: &'static [&'static str],
    /// Calls the function of a file that only defines it.
    call: &'static [&'static str],
    /// The ways to make a program of a file, given all the files in its language.
    arrange: fn(&Source, &[&Source], &OwnFolder) -> io::Result<Vec<Fields>>,
    /// The error with which a program ends that asks for more input than there is.
    pub end_of_input: Option<&'static str>,
    /// A program that cannot fail.
    pub sample: &'static str,
}

pub static LANGUAGES: [Language; 5] = [
    Language {
        name: "Python",
        extensions: &["py"],
        entry: r"(?m)^(if\s+__name__|[\w.]+\s*\(|\w.*\binput\s*\()",
        build: &[],
        run: &[PYTHON, "{file}", "{discs}"],
        call: &[
            PYTHON,
            // No file of the student's may stand in for a module that the caller imports.
            "-IB",
            "-Xutf8",
            "-c",
            include_str!("languages/call_function.py"),
            "{file}",
            "{discs}",
            "{pegs}",
        ],
        arrange: script,
        end_of_input: Some("EOFError"),
        sample: "print()\n",
    },
    Language {
        name: "C",
        extensions: &["c", "h"],
        entry: c::MAIN,
        // New compilers refuse some old C that the student's own compiler took.
        build: &[
            if cfg!(windows) { "gcc" } else { "cc" },
            "-std=gnu17",
            "-w",
            "-fcommon",
            "-Wno-implicit-int",
            "-Wno-implicit-function-declaration",
            "-Wno-int-conversion",
            "-Wno-incompatible-pointer-types",
            "-Wno-return-type",
            "-Wno-return-mismatch",
            "{sources}",
            "-o",
            "{out}",
            "-lm",
        ],
        run: &["{out}", "{discs}"],
        call: &[],
        arrange: c::arrange,
        end_of_input: None,
        sample: "#include <stdio.h>\nint main(void) { puts(\"\"); return 0; }\n",
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "h", "hpp"],
        entry: c::MAIN,
        build: &[
            if cfg!(windows) { "g++" } else { "c++" },
            "-std=gnu++17",
            "-w",
            "{sources}",
            "-o",
            "{out}",
        ],
        run: &["{out}", "{discs}"],
        call: &[],
        arrange: c::arrange,
        end_of_input: None,
        sample: "#include <iostream>\nint main() { std::cout << std::endl; }\n",
    },
    Language {
        name: "Java",
        extensions: &["java"],
        entry: java::MAIN,
        // The flags with XX make a short run start sooner.
        build: &[
            "javac",
            "-J-XX:TieredStopAtLevel=1",
            "-J-XX:+UseSerialGC",
            "-proc:none",
            "-nowarn",
            "-encoding",
            "UTF-8",
            "-d",
            "{out}",
            "{sources}",
        ],
        run: &[
            "java",
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Dfile.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8",
            "-cp",
            "{out}",
            "{name}",
            "{discs}",
        ],
        call: &[],
        arrange: java::arrange,
        end_of_input: Some("java.util.NoSuchElementException"),
        sample: "class {name} { public static void main(String[] words) {} }\n",
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        entry: r"(?m)^[\w.]+\s*\(",
        build: &[],
        run: &["node", "{file}", "{discs}"],
        call: &[],
        arrange: script,
        end_of_input: None,
        sample: "console.log();\n",
    },
];

static ENTRIES: LazyLock<[Regex; 5]> =
    LazyLock::new(|| LANGUAGES.each_ref().map(|it| Regex::new(it.entry).expect("a valid pattern")));

impl Language {
    pub fn of(file: &Path) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.has(file))
    }

    fn has(&self, file: &Path) -> bool {
        let extension = file.extension().unwrap_or_default();
        self.extensions.iter().any(|it| extension.eq_ignore_ascii_case(it))
    }

    pub fn sample_name(&self) -> String {
        format!("Sample.{}", self.extensions[0])
    }
}

struct Source {
    path: PathBuf,
    text: String,
    language: &'static Language,
    has_entry: bool,
}

/// One way to build and run a submission.
#[derive(Clone)]
pub struct Program {
    /// None for the teacher's own commands, and for a file that is run as it is.
    pub language: Option<&'static Language>,
    pub build: Option<CommandLine>,
    pub run: CommandLine,
    pub fields: Fields,
    /// The folder that it runs in.
    pub place: PathBuf,
    pub calls_function: bool,
}

impl Program {
    fn new(language: Option<&'static Language>, run: &[&str], fields: Fields) -> Self {
        Self {
            language,
            build: language.filter(|it| !it.build.is_empty()).map(|it| CommandLine::of(it.build)),
            run: CommandLine::of(run),
            place: fields.file.parent().map(Path::to_owned).unwrap_or_default(),
            fields,
            calls_function: false,
        }
    }

    pub fn commands(&self) -> impl Iterator<Item = &CommandLine> {
        self.build.iter().chain([&self.run])
    }
}

/// The programs that these files may make, the likeliest first.
pub fn programs(files: &[PathBuf], folder: &OwnFolder) -> io::Result<Vec<Program>> {
    let mut sources = Vec::new();
    for (language, entry) in LANGUAGES.iter().zip(&*ENTRIES) {
        for path in files.iter().filter(|path| language.has(path)) {
            let text = UTF_8.decode(&start_of(path, MAX_SOURCE_BYTES)?).0.into_owned();
            sources.push(Source {
                path: path.clone(),
                has_entry: entry.is_match(&text),
                text,
                language,
            });
        }
    }
    sources.sort_by_cached_key(unlikeliness);
    let is_only_asides = sources.iter().all(is_aside);
    let entries =
        sources.iter().filter(|it| !it.text.trim().is_empty() && (is_only_asides || !is_aside(it)));
    let (mut programs, mut calls) = (Vec::new(), Vec::new());
    for source in entries.take(MAX_PROGRAMS) {
        let language = source.language;
        let others: Vec<&Source> =
            sources.iter().filter(|it| it.language.name == language.name).collect();
        for fields in (language.arrange)(source, &others, folder)? {
            if !language.call.is_empty() {
                let call = Program::new(Some(language), language.call, fields.clone());
                calls.push(Program { calls_function: true, ..call });
            }
            programs.push(Program::new(Some(language), language.run, fields));
        }
    }
    // Beside sources, an executable is likely to be an old build of them.
    if programs.is_empty() || files.len() == 1 {
        let executables = files.iter().filter(|file| is_executable(file));
        let as_it_is =
            |file: &PathBuf| Program::new(None, &["{file}", "{discs}"], Fields::of(file));
        programs.splice(..0, executables.map(as_it_is));
    }
    programs.truncate(MAX_PROGRAMS);
    programs.extend(calls);
    Ok(programs)
}

/// Whether its name says that it is not the program that the student means.
fn is_aside(source: &Source) -> bool {
    let name = source.path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    // Java has no other way than a class to keep a main apart, and `HanoiTester` often is that.
    let is_test = name.contains("test") && !(source.has_entry && source.language.name == "Java");
    is_test || ["example", "starter", "template"].iter().any(|it| name.contains(it))
}

fn unlikeliness(source: &Source) -> impl Ord + use<> {
    let name = source.path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_named = ["main", "__main__", "index", "app"].contains(&name.as_str());
    (
        !source.has_entry,
        name.contains("test") || name.contains("copy"),
        !is_named,
        !name.contains("hanoi"),
        source.path.iter().count(),
    )
}

fn script(source: &Source, _: &[&Source], _: &OwnFolder) -> io::Result<Vec<Fields>> {
    Ok(vec![Fields::of(&source.path)])
}

fn with_sources(entry: &Source, sources: impl IntoIterator<Item = impl Into<OsString>>) -> Fields {
    Fields { sources: sources.into_iter().map(Into::into).collect(), ..Fields::of(&entry.path) }
}

pub fn start_of(path: &Path, bytes: u64) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    File::open(path)?.take(bytes).read_to_end(&mut start)?;
    Ok(start)
}

/// Whether it begins as the programs of Linux or macOS do.
pub fn is_compiled(file: &Path) -> bool {
    let signatures = [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
    start_of(file, 4).is_ok_and(|start| signatures.iter().any(|it| start == *it))
}

/// Some drives mark every file as executable, so it must also begin like a program.
#[cfg(unix)]
fn is_executable(file: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    file.metadata().is_ok_and(|about| about.mode() & 0o100 != 0)
        && file.extension().is_none_or(|it| it != "class" && it != "o")
        && (is_compiled(file) || start_of(file, 2).is_ok_and(|start| start == b"#!"))
}

#[cfg(windows)]
fn is_executable(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    ["exe", "bat", "cmd"].iter().any(|it| extension.eq_ignore_ascii_case(it))
}
