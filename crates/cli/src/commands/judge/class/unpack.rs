//! Copies and unzips what a student handed in, within limits.

use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use hanoi::{Bytes, quoted};
use walkdir::WalkDir;
use zip::ZipArchive;

pub const STUDENT_BYTES: u64 = 256 << 20;
const STUDENT_FILES: u64 = 10_000;
const MAX_NESTED_ZIPS: u32 = 3;
const MAX_FOLDER_DEPTH: usize = 64;
/// What tools leave beside a program, and it never needs.
const LITTER: [&str; 6] = [".git", "__MACOSX", ".DS_Store", "__pycache__", ".venv", "venv"];

pub type Archive = ZipArchive<BufReader<File>>;

/// What a student's files may still take up.
pub struct Allowance {
    pub bytes: u64,
    files: u64,
    zips: u32,
}

impl Allowance {
    pub fn student() -> Self {
        Self { bytes: STUDENT_BYTES, files: STUDENT_FILES, zips: MAX_NESTED_ZIPS }
    }

    fn take(&mut self, files: u64, bytes: u64) -> Result<()> {
        ensure!(files <= self.files, "it has more than {STUDENT_FILES} files");
        ensure!(bytes <= self.bytes, "it unpacks to more than {}", Bytes(STUDENT_BYTES));
        (self.files, self.bytes) = (self.files - files, self.bytes - bytes);
        Ok(())
    }
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"))
}

pub fn is_litter(path: &Path) -> bool {
    path.iter().any(|part| LITTER.iter().any(|litter| part == *litter))
}

/// Turns a failure into that student's alone, unless this machine is the cause.
pub fn excuse<T>(unpacked: Result<T>) -> Result<Result<T, String>> {
    use ErrorKind::{PermissionDenied, QuotaExceeded, StorageFull};
    let is_ours =
        |error: &io::Error| matches!(error.kind(), StorageFull | QuotaExceeded | PermissionDenied);
    match unpacked {
        Err(error) if error.downcast_ref().is_some_and(is_ours) => Err(error),
        other => Ok(other.map_err(|error| format!("{error:#}"))),
    }
}

/// Copies a file or folder into `folder`, and gives the copy. Links within it are left out.
pub fn copy(path: &Path, folder: &Path, scratch: &Path, left: &mut Allowance) -> Result<PathBuf> {
    let kind = path.symlink_metadata().context("it is missing")?.file_type();
    ensure!(!kind.is_symlink(), "it is a link, which could lead to anybody's file");
    ensure!(kind.is_file() || kind.is_dir(), "it is neither a file nor a folder");
    let path = path.canonicalize()?;
    let copy = folder.join(path.file_name().context("it has no name")?);
    if kind.is_file() {
        return copy_file(&path, &copy, left);
    }
    let is_wanted = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !is_litter(entry.file_name().as_ref()) && entry.path() != scratch
    };
    for entry in WalkDir::new(&path).max_depth(MAX_FOLDER_DEPTH).into_iter().filter_entry(is_wanted)
    {
        let entry = entry.map_err(io::Error::from)?;
        let target = copy.join(entry.path().strip_prefix(&path)?);
        if entry.file_type().is_dir() {
            left.take(1, 0)?;
            fs::create_dir_all(target)?;
        } else if entry.file_type().is_file() {
            copy_file(entry.path(), &target, left)?;
        }
    }
    Ok(copy)
}

fn copy_file(path: &Path, target: &Path, left: &mut Allowance) -> Result<PathBuf> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let about = file.metadata()?;
    #[cfg(unix)]
    let mode = std::os::unix::fs::MetadataExt::mode(&about);
    #[cfg(windows)]
    let mode = 0;
    write(file, about.len(), mode, target, left)
}

/// Writes one file, or a folder in place of a zip, and gives its path.
#[cfg_attr(windows, expect(unused_variables))]
fn write(
    source: impl Read,
    size: u64,
    mode: u32,
    path: &Path,
    left: &mut Allowance,
) -> Result<PathBuf> {
    left.take(1, size)?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600 | mode & 0o100);
    options.write(true).create(true).truncate(true);
    // Only the attempt to read past an entry's end has its checksum compared.
    let written = io::copy(&mut source.take(size + 1), &mut options.open(path)?)?;
    ensure!(written <= size, "it is larger than it says");
    // One that cannot be read stays as it is, since the program may lie beside it.
    let Some(mut archive) = is_zip(path).then(|| open(path).ok()).flatten() else {
        return Ok(path.into());
    };
    let folder = path.with_extension("unzipped");
    left.zips = left.zips.checked_sub(1).context("its zips are nested too deeply")?;
    let entries = (0..archive.len()).map(|index| Ok((index, entry_name(&archive, index)?)));
    let entries: Vec<_> = entries.collect::<Result<_>>()?;
    extract(&mut archive, &entries, &folder, left)?;
    left.zips += 1;
    drop(archive);
    fs::remove_file(path)?;
    Ok(folder)
}

pub fn open(path: &Path) -> Result<Archive> {
    Ok(ZipArchive::new(BufReader::new(File::open(path)?))?)
}

/// With `/` between folders, though some Windows programs write `\`.
pub fn entry_name(archive: &Archive, index: usize) -> Result<String> {
    Ok(archive.by_index_data(index)?.name()?.replace('\\', "/"))
}

/// Writes these entries, each under the name beside it, once all have been found to fit.
pub fn extract(
    archive: &mut Archive,
    entries: &[(usize, String)],
    folder: &Path,
    left: &mut Allowance,
) -> Result<()> {
    let mut trial = Allowance { ..*left };
    let mut wanted = Vec::new();
    for (index, name) in entries {
        let (entry, path) = (archive.by_index_data(*index)?, Path::new(name));
        let is_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        if !path.components().all(is_inside) || entry.enclosed_name().is_none() {
            bail!("the path {} leads outside the archive", quoted(name));
        } else if entry.is_dir() || is_litter(path) {
            continue;
        }
        ensure!(!entry.is_symlink(), "{} is a link", quoted(name));
        ensure!(path.iter().count() <= MAX_FOLDER_DEPTH, "its folders are nested too deeply");
        trial.take(1, entry.size())?;
        wanted.push((*index, name));
    }
    fs::create_dir_all(folder)?;
    for (index, name) in wanted {
        let mut extract = || {
            let (entry, path) = (archive.by_index(index)?, folder.join(name));
            let missing = path.ancestors().skip(1).take_while(|it| !it.exists());
            left.take(missing.count() as u64, 0)?;
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            let (size, mode) = (entry.size(), entry.unix_mode().unwrap_or(0));
            write(entry, size, mode, &path, left)
        };
        extract().with_context(|| format!("in {}", quoted(name)))?;
    }
    Ok(())
}
