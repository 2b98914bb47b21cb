//! Gives each student's files a folder of their own, before anything runs.

mod download;
mod unpack;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use self::unpack::Allowance;
pub use self::unpack::{excuse, is_zip};

/// A folder that one submission may write in, and no other may see.
#[derive(Debug, Clone)]
pub struct OwnFolder(PathBuf);

impl OwnFolder {
    pub fn create(path: PathBuf) -> Result<Self> {
        let folder = Self(path);
        for part in [folder.work(), folder.temporary()] {
            std::fs::create_dir_all(part).context("cannot make a scratch folder")?;
        }
        Ok(folder)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Holds the copy of what was handed in.
    pub fn work(&self) -> PathBuf {
        self.0.join("work")
    }

    pub fn temporary(&self) -> PathBuf {
        self.0.join("tmp")
    }
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Student {
    pub name: String,
    /// The number that a course's download gives them.
    pub id: Option<String>,
}

#[derive(Debug)]
pub struct Submission {
    pub student: Student,
    pub folder: OwnFolder,
    /// The file or folder that was copied, unless it came from an archive.
    pub original: Option<PathBuf>,
    /// The copy, or why there is none.
    pub copy: Result<PathBuf, String>,
}

/// Fails only for what is no single student's fault.
pub fn gather(paths: &[PathBuf], scratch: &Path) -> Result<Vec<Submission>> {
    let mut folders = (0..).map(|index: u32| OwnFolder::create(scratch.join(index.to_string())));
    let mut new_folder = || folders.next().context("there are too many submissions")?;
    let mut class = Vec::new();
    for path in paths {
        download::refuse_if_unzipped(path)?;
        let is_archive = is_zip(path) && path.is_file();
        if is_archive
            && let Some(students) = download::open(path, paths.len() == 1, &mut new_folder)?
        {
            class.extend(students);
            continue;
        }
        let folder = new_folder()?;
        let copy = unpack::copy(path, &folder.work(), scratch, &mut Allowance::student());
        class.push(Submission {
            student: Student { name: path.display().to_string(), id: None },
            original: (!is_archive).then(|| path.clone()),
            copy: excuse(copy)?,
            folder,
        });
    }
    Ok(class)
}

/// The regular files at or under `path`, in order, without those that only tools care about.
pub fn files(path: &Path) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(path).sort_by_file_name().into_iter();
    let wanted = entries.filter_entry(|it| it.file_name() != "node_modules").flatten();
    wanted.filter(|it| it.file_type().is_file()).map(walkdir::DirEntry::into_path).collect()
}
