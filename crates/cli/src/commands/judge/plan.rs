//! Settles what to run for each student, and finds every tool for it, before anything runs.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::class::{self, OwnFolder, Submission};
use super::command::{CommandLine, Fields};
use super::languages::{self, Language, Program};
use super::outcome::Failure;
use super::tools::Tools;
use crate::report;

/// The commands that the teacher gave.
pub struct OwnCommands {
    build: Option<CommandLine>,
    run: CommandLine,
    is_sandboxed: bool,
}

impl OwnCommands {
    pub fn new(
        build: Option<&CommandLine>,
        run: Option<&CommandLine>,
        is_sandboxed: bool,
    ) -> Result<Option<Self>> {
        let Some(run) = run.cloned().or_else(|| build.map(|_| CommandLine::of(&["{out}"]))) else {
            return Ok(None);
        };
        let own = Self {
            build: build.cloned().map(CommandLine::anchored),
            run: run.anchored(),
            is_sandboxed,
        };
        match own.mentions("{file}") || own.mentions("{name}") {
            true => Ok(Some(own)),
            false => Err(report::refusal(
                "no command names the submission",
                "put {file} where it belongs, as in --run \"python3 {file}\"",
            )),
        }
    }

    fn lines(&self) -> impl Iterator<Item = &CommandLine> {
        self.build.iter().chain([&self.run])
    }

    fn mentions(&self, text: &str) -> bool {
        self.lines().any(|line| line.mentions(text))
    }

    pub fn named_paths(&self) -> Vec<&Path> {
        self.lines().flat_map(CommandLine::named_paths).collect()
    }

    /// `copy` leads from the folder that holds it, which is where a sandboxed program runs.
    pub fn program(&self, copy: &Path, original: Option<&Path>, folder: &OwnFolder) -> Program {
        let unconfined = original.map_or_else(|| folder.work().join(copy), Path::to_owned);
        let file = if self.is_sandboxed { copy } else { &unconfined };
        let (build, run) = (self.build.clone(), self.run.clone());
        Program {
            language: None,
            build,
            run,
            fields: Fields::of(file),
            place: folder.work(),
            calls_function: false,
        }
    }

    fn missing_source(&self, folder: &Path) -> Option<&str> {
        let paths = self.lines().flat_map(CommandLine::paths_within);
        paths
            .filter(|path| Language::of(path.as_ref()).is_some())
            .find(|path| !folder.join(path).exists())
    }

    /// What `{file}` is for a student from an archive: their only source, or else the folder that
    /// their files are in.
    fn within(&self, unpacked: &Path, files: &[PathBuf]) -> PathBuf {
        let mut files = Vec::from_iter(files);
        if files.iter().any(|file| Language::of(file).is_some()) && !self.mentions("{file}/") {
            files.retain(|file| Language::of(file).is_some());
        }
        let holds_all = |path: &&Path| files.iter().all(|file| file.starts_with(path));
        let paths = files.iter().take(1).flat_map(|file| file.ancestors());
        paths.skip(self.mentions("{file}/").into()).find(holds_all).unwrap_or(unpacked).into()
    }
}

/// The ways to run one submission, or why there is none.
pub struct Plan {
    pub programs: Result<Vec<Program>, Failure>,
    /// What `{file}` stands for, and each file of the copy, from the folder that holds it.
    pub file: PathBuf,
    pub files: Vec<PathBuf>,
}

impl Plan {
    /// The name of the program's file, if there was a choice.
    pub fn choice(&self, program: &Program) -> Option<String> {
        let file = &program.fields.file;
        let has_others = self.programs.iter().flatten().any(|it| it.fields.file != *file);
        Some(file.file_name().filter(|_| has_others)?.to_string_lossy().into_owned())
    }
}

pub fn plan(class: &[Submission], own: Option<&OwnCommands>) -> Result<(Vec<Plan>, Tools)> {
    let (mut plans, mut tools) = (Vec::new(), Tools::default());
    for name in own.into_iter().flat_map(OwnCommands::lines).filter_map(CommandLine::shared_program)
    {
        tools.add(name)?;
    }
    // A wrapper such as `env` or `timeout` has its program among its arguments.
    for path in own.map(OwnCommands::named_paths).unwrap_or_default() {
        if path.parent().is_some_and(|folder| folder.ends_with("bin")) {
            let _ = tools.add(&path.to_string_lossy());
        }
    }
    let mut misnamed = Vec::new();
    for Submission { folder, original, copy, .. } in class {
        let copy = match copy {
            Ok(copy) => copy,
            Err(cause) => {
                let programs = Err(Failure::Unopened(cause.clone()));
                plans.push(Plan { programs, file: PathBuf::new(), files: Vec::new() });
                continue;
            }
        };
        let relative = |path: &PathBuf| path.strip_prefix(folder.work()).unwrap_or(path).to_owned();
        let files = class::files(copy);
        let file = own
            .filter(|_| original.is_none())
            .map_or_else(|| copy.clone(), |own| own.within(copy, &files));
        let programs = match own {
            _ if files.iter().all(|file| class::is_zip(file)) => Ok(Vec::new()),
            Some(own) => Ok(vec![own.program(&relative(&file), original.as_deref(), folder)]),
            None => languages::programs(&files, folder),
        };
        let programs = match class::excuse(programs.map_err(Into::into))? {
            Ok(programs) if programs.is_empty() => {
                Err(match files.iter().find(|it| class::is_zip(it)) {
                    Some(zip) => {
                        Failure::Unopened(format!("{} is no readable zip", relative(zip).display()))
                    }
                    None => Failure::NoProgram,
                })
            }
            Ok(_) if let Some(source) = own.and_then(|own| own.missing_source(&file)) => {
                misnamed.push(source);
                Err(Failure::Unopened(format!("it has no {source}")))
            }
            Ok(programs) => Ok(equipped(programs, &mut tools)?),
            Err(cause) => Err(Failure::Unopened(cause)),
        };
        plans.push(Plan {
            programs,
            file: relative(&file),
            files: files.iter().map(relative).collect(),
        });
    }
    if let [source, _, ..] = misnamed[..]
        && plans.iter().all(|plan| plan.programs.is_err())
    {
        return Err(report::refusal(
            format!("no submission has the file {source}"),
            "check the command",
        ));
    }
    let may_be_script = |program: &Program| {
        program.language.is_none()
            && !languages::is_compiled(&program.place.join(&program.fields.file))
    };
    let mut programs = plans.iter().flat_map(|plan| &plan.programs).flatten();
    if programs.any(may_be_script) {
        tools.add_interpreters();
    }
    Ok((plans, tools))
}

/// Finds the programs' tools. Only the likeliest must have them, since a stray script beside it
/// is no reason to install a language.
fn equipped(programs: Vec<Program>, tools: &mut Tools) -> Result<Vec<Program>> {
    let mut equipped = Vec::new();
    for program in programs {
        let found = program
            .commands()
            .filter_map(CommandLine::shared_program)
            .try_for_each(|it| tools.add(it));
        match found {
            Ok(()) => equipped.push(program),
            Err(missing) if equipped.is_empty() => return Err(missing),
            Err(_) => {}
        }
    }
    Ok(equipped)
}
