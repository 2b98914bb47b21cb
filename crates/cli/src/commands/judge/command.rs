//! A command with `{fields}` in its words.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use hanoi::{Peg, Puzzle};

const FIELDS: [&str; 4] = ["{file}", "{name}", "{out}", "{discs}"];

/// What stands for a command's fields in one submission.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Fields {
    pub file: PathBuf,
    pub name: OsString,
    /// What a language's compiler is given.
    pub sources: Vec<OsString>,
}

impl Fields {
    pub fn of(file: &Path) -> Self {
        let name = file.file_stem().unwrap_or_default().into();
        Self { file: file.into(), name, sources: Vec::new() }
    }
}

/// It has at least one word.
#[derive(Debug, Clone)]
pub struct CommandLine(Vec<String>);

impl FromStr for CommandLine {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // There, a backslash is part of a path.
        let text = if cfg!(windows) { text.replace('\\', "/") } else { text.to_owned() };
        let words = shell_words::split(&text).map_err(|error| error.to_string())?;
        let is_operator =
            |word: &&String| ["&&", "||", "|", ";", "<", ">", "2>&1"].contains(&word.as_str());
        match words.iter().find(is_operator) {
            _ if words.is_empty() => Err("the command is empty".into()),
            Some(operator) => Err(format!(
                "no shell runs this, so {operator} would be an argument; use a script, or sh -c '…' sh {{file}}"
            )),
            None => Ok(Self(words)),
        }
    }
}

impl CommandLine {
    pub fn of(words: &[&str]) -> Self {
        Self(words.iter().map(|&word| word.into()).collect())
    }

    pub fn mentions(&self, text: &str) -> bool {
        self.0.iter().any(|word| word.contains(text))
    }

    /// The program, if it is the same for every submission.
    pub fn shared_program(&self) -> Option<&str> {
        Some(self.0[0].as_str()).filter(|word| !FIELDS.iter().any(|field| word.contains(field)))
    }

    /// The files and folders that it names, also within a word such as `-Iinclude`, `lib.jar:{out}`
    /// or a shell's script. `/`, `.` and `..` say nothing of what is needed, and are left out.
    pub fn named_paths(&self) -> impl Iterator<Item = &Path> {
        let separates = |c: char| c.is_whitespace() || "=:,;'\"<>()".contains(c);
        let parts =
            self.0.iter().flat_map(move |word| word.split(separates).chain([word.as_str()]));
        let paths = parts.map(|part| match part.strip_prefix('-') {
            Some(flag) => Path::new(flag.get(1..).unwrap_or_default()),
            None => Path::new(part),
        });
        paths
            .filter(|path| path.file_name().is_some())
            .filter(|path| path.is_file() || path.is_relative() && path.is_dir())
    }

    /// The paths that it names within a submission's folder.
    pub fn paths_within(&self) -> impl Iterator<Item = &str> {
        let paths = self.0.iter().filter_map(|word| word.strip_prefix("{file}/"));
        paths.filter(|path| !path.contains('{'))
    }

    /// The same command for another folder, from which `..` would lead elsewhere, and a link to an
    /// environment's interpreter would not find the environment.
    pub fn anchored(mut self) -> Self {
        for word in self.0.iter_mut().filter(|word| {
            word.starts_with("../") || word.contains("bin/") && Path::new(word).is_file()
        }) {
            if let Ok(path) = std::path::absolute(&*word) {
                *word = path.to_string_lossy().into_owned();
            }
        }
        self
    }

    /// The words for one submission. A build has no puzzle.
    pub fn filled(&self, fields: &Fields, out: &Path, puzzle: Option<&Puzzle>) -> Vec<OsString> {
        let discs = puzzle.map(|it| it.discs().to_string()).unwrap_or_default();
        let fill = |(index, word): (usize, &String)| {
            match word.as_str() {
                "{sources}" => return fields.sources.clone(),
                "{pegs}" => return puzzle.map(pegs_by_role).unwrap_or_default(),
                _ => {}
            }
            // A name must be taken neither for a flag nor for a command on the PATH.
            let is_mistakable =
                index == 0 || fields.file.as_os_str().as_encoded_bytes().starts_with(b"-");
            let file =
                if is_mistakable { &Path::new(".").join(&fields.file) } else { &fields.file };
            let values = [file.as_os_str(), &fields.name, out.as_os_str(), discs.as_ref()];
            let (mut filled, mut rest) = (OsString::new(), word.as_str());
            while let Some((at, field)) =
                (0..FIELDS.len()).filter_map(|it| Some((rest.find(FIELDS[it])?, it))).min()
            {
                filled.push(&rest[..at]);
                filled.push(values[field]);
                rest = &rest[at + FIELDS[field].len()..];
            }
            filled.push(rest);
            vec![filled]
        };
        self.0.iter().enumerate().flat_map(fill).collect()
    }
}

/// The names of the largest disc's start and goal, and then of the other pegs.
fn pegs_by_role(puzzle: &Puzzle) -> Vec<OsString> {
    let ends = [puzzle.start(), puzzle.goal()].map(|it| it.pegs().last().copied());
    let mut pegs: Vec<Peg> = puzzle.pegs().iter().collect();
    pegs.sort_by_key(|&peg| ends.map(|end| end != Some(peg)));
    pegs.into_iter().map(|peg| puzzle.pegs().name(peg).into()).collect()
}
