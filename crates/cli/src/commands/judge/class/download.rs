//! Divides a course's download among its students.
//!
//! The names are those of Moodle's `mod/assign/classes/downloader.php` and Canvas's
//! `lib/content_zipper.rb`.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use hanoi::Bytes;
use regex_lite::Regex;

use super::unpack::{self, Allowance, STUDENT_BYTES};
use super::{OwnFolder, Student, Submission};
use crate::commands::judge::languages::Language;
use crate::report;

const MAX_BYTES: u64 = 4 << 30;
const MAX_ENTRIES: usize = 200_000;
/// So many of a student's uploads are compared for a name that two of them have.
const MAX_UPLOADS: usize = 100;

/// The name and the id, and then a folder or only a prefix. A team without a group has no id.
static MOODLE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(?:[^/]+/)??(?<name>[^/]+?)(?:_(?<id>\d+))?_assignsubmission_[a-z0-9]+(?:_?/|_)(?<rest>.*)$",
    )
});
/// The name, the student's id, and the upload's id. Anonymous grading leaves out the name.
static CANVAS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(?:[^/]+/)?(?:(?:LATE_)?anon_(?<anonymous>[A-Za-z0-9]+)|(?<name>[^/]*?)_(?:LATE_)?(?<id>\d+))_(?:\d+_(?<rest>[^/]+)|(?<page>(?:text|link)\.html))$",
    )
});
/// Canvas numbers a file that was uploaded before, which would break the imports of it.
static UPLOADED_AGAIN: LazyLock<Regex> = LazyLock::new(|| pattern(r"-\d+(\.\w+)$"));

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

/// For each student, the index of each entry and its path in their folder.
type Shares = BTreeMap<Student, Vec<(usize, String)>>;

/// The students' submissions, or nothing if the archive is one student's own.
pub fn open(
    path: &Path,
    is_alone: bool,
    mut new_folder: impl FnMut() -> Result<OwnFolder>,
) -> Result<Option<Vec<Submission>>> {
    let listed = unpack::open(path).and_then(|archive| {
        ensure!(archive.len() <= MAX_ENTRIES, "it has more than {MAX_ENTRIES} files");
        let names = (0..archive.len()).map(|index| unpack::entry_name(&archive, index));
        Ok((names.collect::<Result<Vec<_>>>()?, archive))
    });
    let cannot_open = || format!("cannot open the archive {}", path.display());
    let (names, mut archive) = match listed {
        Err(_) if !is_alone => return Ok(None),
        listed => listed.with_context(cannot_open)?,
    };
    let shares = divide(&names, is_alone);
    if is_alone && shares.iter().flat_map(Shares::keys).all(|student| student.id.is_none()) {
        let taken = if shares.is_some() { "each file or folder at its top is" } else { "it is" };
        let path = path.display();
        report::note(format_args!(
            "{path} is no download from Moodle or Canvas, so {taken} one submission"
        ));
    }
    let Some(shares) = shares else { return Ok(None) };
    let (mut class, mut bytes) = (Vec::new(), 0);
    for (student, entries) in shares {
        let (folder, mut left) = (new_folder()?, Allowance::student());
        let copy = folder.work().join("submission");
        let unpacked = unpack::extract(&mut archive, &entries, &copy, &mut left);
        bytes += STUDENT_BYTES - left.bytes;
        ensure!(
            bytes <= MAX_BYTES,
            "{}: it unpacks to more than {}",
            cannot_open(),
            Bytes(MAX_BYTES)
        );
        let copy = unpack::excuse(unpacked.map(|()| copy))?;
        class.push(Submission { student, folder, original: None, copy });
    }
    Ok(Some(class))
}

fn divide(names: &[String], is_alone: bool) -> Option<Shares> {
    let is_listed =
        |name: &str| !unpack::is_litter(name.split('/').next().unwrap_or_default().as_ref());
    let entries: Vec<(usize, &str)> =
        names.iter().map(String::as_str).enumerate().filter(|(_, name)| is_listed(name)).collect();
    let files = || entries.iter().filter(|(_, name)| !name.ends_with('/'));
    // One of a student's own files may happen to be named as Canvas names them.
    let named = files().filter(|(_, name)| owner(name).is_some()).count();
    let is_download = named * 2 > files().count();
    let wrapper = common_folder(entries.iter().map(|(_, name)| *name));
    let mut shares = Shares::new();
    for &(index, name) in &entries {
        let within = name.strip_prefix(wrapper).unwrap_or(name);
        let (student, path) = match (owner(name).filter(|_| is_download), within.split_once('/')) {
            (Some(owned), _) => owned,
            _ if within.is_empty() || within == ".DS_Store" => continue,
            // A path that leads out keeps what makes it do so, and is refused for it.
            (None, Some(("" | "..", _))) => {
                (Student { name: within.into(), id: None }, within.into())
            }
            (None, Some((folder, rest))) => {
                (Student { name: folder.into(), id: None }, rest.into())
            }
            (None, None) => (Student { name: within.into(), id: None }, within.into()),
        };
        let own = shares.entry(student).or_default();
        let is_taken =
            CANVAS.is_match(name) && own.iter().take(MAX_UPLOADS).any(|(_, it)| *it == path);
        own.push((index, if is_taken { format!("{index}-{path}") } else { path }));
    }
    let may_be_program = |(student, entries): (&Student, &Vec<(usize, String)>)| {
        let path = Path::new(&student.name);
        entries[0].1 != student.name || unpack::is_zip(path) || Language::of(path).is_some()
    };
    let is_project = shares.keys().any(|it| is_part_of_project(&it.name));
    let is_class =
        is_alone && !is_project && shares.iter().filter(|&it| may_be_program(it)).count() > 1;
    (is_download || is_class).then_some(shares)
}

/// Whether this is no student's name, and shows that the archive is one program.
fn is_part_of_project(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().to_lowercase();
    ["main", "hanoi", "src", "makefile"].contains(&stem.as_str())
}

/// Some browsers unzip what they download, and a folder is one submission.
pub fn refuse_if_unzipped(path: &Path) -> Result<()> {
    let entries = path.read_dir().into_iter().flatten().flatten();
    let names: Vec<String> =
        entries.map(|it| it.file_name().to_string_lossy().into_owned()).collect();
    let owners = names.iter().filter_map(|name| owner(name).or_else(|| owner(&format!("{name}/"))));
    let students: Vec<Student> = owners.map(|(student, _)| student).collect();
    match students.len() * 2 > names.len() && students.iter().any(|it| *it != students[0]) {
        true => Err(report::refusal(
            format!("{} holds a whole class, but a folder is one submission", path.display()),
            "give the download's .zip, or zip the folder again",
        )),
        false => Ok(()),
    }
}

/// The folder that holds everything, with its slash, as when a teacher zips a download again.
fn common_folder<'a>(mut names: impl Iterator<Item = &'a str>) -> &'a str {
    let first = names.next().and_then(|name| Some(&name[..=name.find('/')?]));
    let is_real = |folder: &&str| !["/", "../"].contains(folder);
    first.filter(is_real).filter(|folder| names.all(|name| name.starts_with(folder))).unwrap_or("")
}

/// Whose an entry is, and its path among their files.
fn owner(entry: &str) -> Option<(Student, String)> {
    let moodle = MOODLE.captures(entry);
    let is_canvas = moodle.is_none();
    let parts = moodle.or_else(|| CANVAS.captures(entry))?;
    let part = |name| parts.name(name).map(|it| it.as_str().to_owned());
    let id = part("id").or_else(|| part("anonymous"));
    let name = part("name").filter(|name| !name.is_empty()).or_else(|| id.clone())?;
    let path = part("rest").or_else(|| part("page"))?;
    let path = if is_canvas { UPLOADED_AGAIN.replace(&path, "$1").into_owned() } else { path };
    Some((Student { name, id }, path))
}
