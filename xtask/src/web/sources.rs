//! A digest of all that the page is built from. Builds differ from machine to machine, so it is
//! this, and not the page's bytes, that tells whether the page is current.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::toolchain::WEB;
use crate::{in_repository, output_of};

/// The sources beside those of the crates. The first has the compiler's settings.
const OTHER_SOURCES: [&str; 5] =
    ["Cargo.toml", "web/build.js", "web/package-lock.json", "web/src", "xtask/src/web.rs"];

pub fn digest() -> Result<String> {
    let root = in_repository("").canonicalize()?;
    let mut sources = BTreeSet::from(OTHER_SOURCES.map(|path| root.join(path)));
    let mut libraries = BTreeSet::new();
    for package in packages()?.lines() {
        // `name v1.2.3`, and then any of `(proc-macro)`, `(folder)` and `(*)`.
        let (name, more) = package.split_once(" (").unwrap_or((package, ""));
        let folder = Path::new(more.trim_end_matches(" (*)").strip_suffix(')').unwrap_or(""));
        if folder.is_absolute() {
            let folder = folder.canonicalize()?;
            sources.extend(["Cargo.toml", "src"].map(|part| folder.join(part)));
        }
        libraries.insert(name.to_owned());
    }
    digest_of(&root, &sources, &libraries)
}

/// A line for each package that goes into the WebAssembly module.
fn packages() -> Result<String> {
    output_of(
        Command::new("cargo")
            .args(["tree", "--locked", "--package", "hanoi-wasm", "--target", WEB])
            .args(["--edges", "normal,build", "--prefix", "none", "--color", "never"]),
    )
}

/// The same in any checkout: wherever it lies, whatever its line ends, and without the hidden
/// files that editors and file managers leave.
fn digest_of(
    root: &Path,
    sources: &BTreeSet<PathBuf>,
    libraries: &BTreeSet<String>,
) -> Result<String> {
    let mut hash = Sha256::new();
    let mut add = |part: &[u8]| hash.update(Sha256::digest(part));
    libraries.iter().for_each(|library| add(library.as_bytes()));
    for source in sources {
        let entries = WalkDir::new(source).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|it| !it.file_name().to_string_lossy().starts_with('.')) {
            let path = entry?.into_path();
            if path.is_file() {
                let mut bytes = fs::read(&path)?;
                bytes.retain(|&byte| byte != b'\r');
                add(path.strip_prefix(root)?.to_string_lossy().replace('\\', "/").as_bytes());
                add(&bytes);
            }
        }
    }
    Ok(format!("{:x}", hash.finalize()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn digest(files: &[(&str, &str)], library: &str) -> String {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("src");
        fs::create_dir_all(folder.join("inner")).unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
        digest_of(root.path(), &[folder].into(), &[library.to_owned()].into()).unwrap()
    }

    #[test]
    fn only_a_change_to_the_sources_changes_the_digest() {
        let first = digest(&[("a.rs", "one\n")], "serde v1.0.0");
        assert_eq!(digest(&[("a.rs", "one\r\n"), (".a.rs.swp", "")], "serde v1.0.0"), first);
        assert_ne!(digest(&[("a.rs", "two\n")], "serde v1.0.0"), first);
        assert_ne!(digest(&[("b.rs", "one\n")], "serde v1.0.0"), first);
        assert_ne!(digest(&[("a.rs", "one\n"), ("inner/b.rs", "")], "serde v1.0.0"), first);
        assert_ne!(digest(&[("a.rs", "one\n")], "serde v1.0.1"), first);
    }
}
