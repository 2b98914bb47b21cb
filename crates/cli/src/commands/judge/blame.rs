//! Tells the teacher's mistake from a student's, where a whole class or language has failed.
//!
//! The commands are given a stand-in for the submission. If they fail on that too, they would
//! have failed whatever the student wrote.

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::class::OwnFolder;
use super::languages::{self, Language, Program};
use super::outcome::{Failure, Trial};
use super::plan::{OwnCommands, Plan};
use super::submission::Judge;
use crate::report;

/// A submission that was run.
pub struct Tried<'a> {
    pub program: &'a Program,
    pub trials: &'a [Trial],
    pub plan: &'a Plan,
}

pub fn check(
    judge: &Judge<'_>,
    class: &[Tried<'_>],
    own: Option<&OwnCommands>,
    scratch: &Path,
) -> Result<()> {
    let groups = languages::LANGUAGES.iter().map(Some).chain(own.map(|_| None));
    for (index, language) in groups.enumerate() {
        let group = class
            .iter()
            .filter(|it| it.program.language.map(|it| it.name) == language.map(|it| it.name));
        if group.clone().flat_map(|it| it.trials).any(|trial| trial.symptom().is_none()) {
            continue;
        }
        let is_alone = group.clone().count() == 1;
        let failures = group.filter_map(|tried| Some((tried, tried.trials.first()?.symptom()?)));
        let Some((tried, failure)) = failures.min_by_key(|(_, it)| matches!(it, Failure::Build(_)))
        else {
            continue;
        };
        let folder = OwnFolder::create(scratch.join(format!("stand-in-{index}")))?;
        let (subject, found) = match (language, own) {
            (Some(language), _) => (
                format!("{} does not work here", language.name),
                with_sample(judge, language, &folder)?,
            ),
            (None, Some(own)) => (
                "the commands fail whatever a submission holds".into(),
                with_stand_ins(judge, tried, (&failure, is_alone), own, &folder)?,
            ),
            (None, None) => continue,
        };
        if let Some(failure) = found {
            return Err(report::refusal(
                format!(
                    "{subject}: tried with a stand-in that does nothing, the program {}",
                    failure.explain(hanoi::Language::ENGLISH)
                ),
                match judge.sandbox {
                    Some(_) => {
                        "check the commands and limits; --share and --env let in what they need, and a sandbox of your own takes --no-sandbox"
                    }
                    None => "check the commands and limits",
                },
            ));
        }
    }
    Ok(())
}

/// How a language's own sample fails, which it never should.
fn with_sample(
    judge: &Judge<'_>,
    language: &Language,
    folder: &OwnFolder,
) -> Result<Option<Failure>> {
    let file = folder.work().join(language.sample_name());
    write_stand_in(&file)?;
    let programs = languages::programs(&[file], folder)?;
    programs.first().map_or(Ok(None), |program| failure_of(judge, program, folder, true))
}

/// How files of the same names fail. One student may be wrong where a stand-in is too, as when a
/// driver needs a function, so then they must fail in just the same way.
fn with_stand_ins(
    judge: &Judge<'_>,
    tried: &Tried<'_>,
    (theirs, is_alone): (&Failure, bool),
    own: &OwnCommands,
    folder: &OwnFolder,
) -> Result<Option<Failure>> {
    for file in &tried.plan.files {
        write_stand_in(&folder.work().join(file))?;
    }
    let program = own.program(&tried.plan.file, None, folder);
    let failure = failure_of(judge, &program, folder, matches!(theirs, Failure::Build(_)))?;
    let words = |failure: &Failure| failure.explain(hanoi::Language::ENGLISH);
    let is_real = tried.plan.files.iter().any(|file| Language::of(file).is_some());
    // Only a file's own content says whether it can be started.
    let is_own_start = matches!(theirs, Failure::Start(_)) && program.build.is_none();
    Ok(failure.filter(|failure| {
        !is_own_start && (words(failure) == words(theirs) || !is_alone && is_real)
    }))
}

fn failure_of(
    judge: &Judge<'_>,
    program: &Program,
    folder: &OwnFolder,
    needs_build: bool,
) -> Result<Option<Failure>> {
    let launcher = judge.launcher(folder, std::slice::from_ref(program))?;
    let mut built = judge.build(&launcher, program, 0)?;
    built.failure.take_if(|_| !needs_build);
    let size = &judge.sizes[0];
    Ok(judge.run(&built, &size.checker, size.limits)?.symptom())
}

/// A program in the file's language, or where that is unknown, a text that no student writes.
fn write_stand_in(file: &Path) -> Result<()> {
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    let text = Language::of(file).map_or("stand-in for a submission\n", |language| language.sample);
    fs::create_dir_all(file.parent().unwrap_or(file))?;
    Ok(fs::write(file, text.replace("{name}", &name))?)
}
