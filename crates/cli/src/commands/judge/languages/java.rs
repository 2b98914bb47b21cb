//! Which files of Java make one program, and what the compiler demands that they be called.

use std::collections::BTreeSet;
use std::sync::LazyLock;
use std::{fs, io};

use regex_lite::Regex;

use super::{Fields, OwnFolder, Source, with_sources};

pub const MAIN: &str = r"\bvoid\s+main\s*\(";

/// A comment, a literal, or else a name or a sign that gives a file its structure.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let skipped =
        r#"//[^\r\n]*|/\*(?s:.*?)\*/|"""(?s:.*?)"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
    Regex::new(&format!(r"{skipped}|([\w$\x{{80}}-\x{{10ffff}}]+|[{{}};.])"))
        .expect("a valid pattern")
});

#[derive(Default)]
struct Outline<'a> {
    /// The types at the top of the file, and the one of them that must give the file its name.
    types: Vec<&'a str>,
    public: Option<&'a str>,
    /// The class that has `main`, as `java` wants it named.
    main: Option<String>,
    words: BTreeSet<&'a str>,
}

impl<'a> Outline<'a> {
    fn of(text: &'a str) -> Self {
        let words: Vec<&str> =
            TOKEN.captures_iter(text).filter_map(|it| Some(it.get(1)?.as_str())).collect();
        let mut outline = Self { words: words.iter().copied().collect(), ..Self::default() };
        let package = match words.split(|&word| word == ";").next() {
            Some(["package", name @ ..]) => name.concat() + ".",
            _ => String::new(),
        };
        // For each open brace, the type whose body it opens.
        let (mut open, mut declared, mut is_public) = (Vec::new(), None, false);
        for pair in words.windows(2) {
            match *pair {
                ["public", ..] => is_public = true,
                ["class" | "interface" | "enum" | "record", name]
                    if ![";", "."].contains(&name) =>
                {
                    declared = Some(name);
                }
                ["{", ..] => {
                    if open.is_empty() {
                        outline.types.extend(declared);
                        outline.public = outline.public.or(declared.filter(|_| is_public));
                    }
                    open.push(declared.take());
                }
                ["}", ..] => {
                    open.pop();
                    is_public = false;
                }
                [";", ..] => declared = None,
                ["void", "main"] if outline.main.is_none() => {
                    let classes: Vec<&str> = open.iter().flatten().copied().collect();
                    outline.main = Some(package.clone() + &classes.join("$"));
                }
                _ => {}
            }
        }
        outline
    }
}

/// The entry, with the files whose types it names, and theirs. Each is written again under the
/// name of its public class, since a download may have renamed it.
pub fn arrange(entry: &Source, all: &[&Source], folder: &OwnFolder) -> io::Result<Vec<Fields>> {
    let own = Outline::of(&entry.text);
    let Some(main) = own.main.clone() else { return Ok(Vec::new()) };
    let mut others: Vec<_> =
        all.iter().map(|&source| (source, Outline::of(&source.text))).collect();
    // Of two versions of a class, the one beside the entry is meant.
    others.sort_by_key(|(source, _)| source.path.parent() != entry.path.parent());
    let mut needed = vec![(entry, own)];
    while let Some(index) = others.iter().position(|(_, other)| {
        let declares = |name| needed.iter().any(|(_, it)| it.types.contains(name));
        let mentions = |name| needed.iter().any(|(_, it)| it.words.contains(name));
        other.types.iter().any(mentions) && !other.types.iter().any(declares)
    }) {
        needed.push(others.remove(index));
    }
    let renamed = tempfile::tempdir_in(folder.path())?.keep();
    let mut paths = Vec::new();
    for (source, outline) in &needed {
        let name = outline.public.or(outline.types.first().copied()).unwrap_or("Main");
        let path = renamed.join(name).with_extension("java");
        fs::write(&path, &source.text)?;
        paths.push(path);
    }
    // A file of bare methods is a class of its own name.
    let name = if main.is_empty() { "Main".into() } else { main.into() };
    Ok(vec![Fields { name, ..with_sources(entry, paths) }])
}
