//! Builds one submission, and runs it at every size.

use std::io::{self, Read};
use std::path::PathBuf;

use anyhow::Result;
use hanoi::check::{Checker, Options, Status, Verdict};
use hanoi::{Puzzle, quoted};

use super::class::OwnFolder;
use super::command::CommandLine;
use super::languages::{LANGUAGES, Program};
use super::outcome::{Failure, Trial};
use super::process::{Ending, Process, RunLimits};
use super::progress::Progress;
use super::sandbox::{Launcher, Sandbox};
use super::tools::Tools;
use crate::commands::check::ReadingArgs;
use crate::report;

const BUFFER_BYTES: usize = 32 << 10;
/// A solution of so many moves shows its own format, and a shorter one may not.
const SHOWING_MOVES: u64 = 7;
/// A format is settled by so many legal moves, and learnt from at most this much text.
const SETTLING_MOVES: u64 = 3;
const SAMPLE_BYTES: usize = 16 << 10;

/// The puzzle with one number of discs.
pub struct Size {
    pub checker: Checker,
    pub options: Options,
    pub moves: u64,
    pub limits: RunLimits,
}

pub struct Judge<'a> {
    /// The fewest discs first.
    pub sizes: &'a [Size],
    pub build_limits: RunLimits,
    pub tools: &'a Tools,
    pub sandbox: Option<&'a Sandbox>,
    pub reading: &'a ReadingArgs,
}

/// One program of a submission, after its build.
pub struct Built<'a> {
    launcher: &'a Launcher<'a>,
    program: &'a Program,
    out: PathBuf,
    pub failure: Option<Failure>,
}

impl<'a> Judge<'a> {
    /// The program that was judged, and a trial for each size. This fails only for what is no fault
    /// of the submission's.
    pub fn submission(
        &self,
        folder: &OwnFolder,
        programs: &Result<Vec<Program>, Failure>,
        progress: &Progress,
    ) -> Result<(Option<Program>, Vec<Trial>)> {
        let unrun = |failure: &Failure| {
            progress.add(self.sizes.len());
            Ok((None, self.sizes.iter().map(|size| Trial::unrun(&size.checker, failure)).collect()))
        };
        let programs = match programs {
            Ok(programs) => programs,
            Err(failure) => return unrun(failure),
        };
        let launcher = self.launcher(folder, programs)?;
        // The largest goes first, since what it settles about the format holds for the smaller.
        let largest = &self.sizes[self.sizes.len() - 1];
        let Some((built, first)) = self.choose(&launcher, programs, largest)? else {
            return unrun(&Failure::NoProgram);
        };
        let (mut trials, mut sample) = (Vec::new(), None::<(&Size, Vec<u8>)>);
        let mut first = Some(first);
        for size in self.sizes.iter().rev() {
            let taught =
                sample.as_ref().filter(|_| size.moves < SHOWING_MOVES).map(|(larger, text)| {
                    size.checker
                        .clone()
                        .options(size.options.clone().habits(larger.checker.habits(text)))
                });
            let checker = taught.as_ref().unwrap_or(&size.checker);
            let trial = first.take().map_or_else(|| self.run(&built, checker, size.limits), Ok)?;
            if trial.verdict.legal_moves >= SETTLING_MOVES
                && (sample.is_none() || size.moves >= SHOWING_MOVES)
            {
                sample = Some((size, trial.start.clone()));
            }
            trials.push(Trial { start: Vec::new(), ..trial });
            progress.add(1);
        }
        trials.reverse();
        Ok((Some(built.program.clone()), trials))
    }

    pub fn launcher<'b>(&self, folder: &'b OwnFolder, programs: &[Program]) -> Result<Launcher<'b>>
    where
        'a: 'b,
    {
        if let Some(sandbox) = self.sandbox {
            programs.iter().for_each(|program| sandbox.link_shared(&program.place));
        }
        Launcher::new(self.sandbox, folder)
    }

    /// The first program that prints moves, right or wrong, or else the one that says most about why
    /// none does.
    fn choose<'b>(
        &self,
        launcher: &'b Launcher<'b>,
        programs: &'b [Program],
        size: &Size,
    ) -> Result<Option<(Built<'b>, Trial)>> {
        let mut silent: Vec<(Built<'b>, Trial)> = Vec::new();
        for (index, program) in programs.iter().enumerate() {
            // Another file that works is no excuse for one that does not. The same file may work
            // in another way, such as without its neighbours.
            let has_failed = |(built, trial): &(Built<'_>, Trial)| {
                let is_same = built.program.fields.file == program.fields.file;
                trial.failure.is_some()
                    && (!is_same || program.calls_function && trial.has_started())
            };
            if silent.iter().any(has_failed) {
                break;
            }
            let built = self.build(launcher, program, index)?;
            let trial = self.run(&built, &size.checker, size.limits)?;
            if trial.verdict.status != Status::Unreadable || trial.verdict.other_size.is_some() {
                return Ok(Some((built, trial)));
            }
            silent.push((built, trial));
        }
        Ok(silent.into_iter().min_by_key(|(_, trial)| {
            (!trial.has_started(), trial.failure.is_none(), trial.start.is_empty())
        }))
    }

    pub fn build<'b>(
        &self,
        launcher: &'b Launcher<'b>,
        program: &'b Program,
        index: usize,
    ) -> Result<Built<'b>> {
        let out =
            launcher.folder().path().join(format!("out{index}{}", std::env::consts::EXE_SUFFIX));
        let built = Built { launcher, program, out, failure: None };
        let Some(command) = &program.build else { return Ok(built) };
        let failure = match self.start(&built, command, None, self.build_limits)? {
            Err(failure) => Some(failure),
            Ok(mut process) => {
                let mut printed = Vec::new();
                process.by_ref().take(SAMPLE_BYTES as u64).read_to_end(&mut printed)?;
                io::copy(&mut process, &mut io::sink())?;
                let (ending, errors) = process.finish();
                let said = built.without_paths(&(errors + &String::from_utf8_lossy(&printed)));
                match ending {
                    Ending::Exited(status) if !status.success() => {
                        Some(Failure::Crash(status, said))
                    }
                    ending => Failure::of(ending, said, self.build_limits),
                }
            }
        };
        Ok(Built { failure: failure.map(|it| Failure::Build(it.into())), ..built })
    }

    pub fn run(&self, built: &Built<'_>, checker: &Checker, limits: RunLimits) -> Result<Trial> {
        let started = match &built.failure {
            Some(failure) => Err(failure.clone()),
            None => self.start(built, &built.program.run, Some(checker.puzzle()), limits)?,
        };
        let mut process = match started {
            Ok(process) => process,
            Err(failure) => return Ok(Trial::unrun(checker, &failure)),
        };
        let (verdict, start, is_settled) = self.read(&mut process, checker)?;
        let (ending, errors) = process.finish();
        // "Press Enter to end" finds no input left, which is our doing and not the student's.
        let mut ends_of_input = LANGUAGES.iter().filter_map(|language| language.end_of_input);
        let has_asked_again = (verdict.solved || verdict.other_size.is_some())
            && ends_of_input.any(|error| errors.contains(error));
        let failure = Failure::of(ending, built.without_paths(&errors), limits);
        let failure = failure
            .filter(|it| !(is_settled || has_asked_again && matches!(it, Failure::Crash(..))));
        let status = if let Ending::Exited(status) = ending { Some(status) } else { None };
        Ok(Trial { verdict, failure, status, start })
    }

    /// The verdict on what the program prints, the start of that text, and whether the reading
    /// stopped at an illegal move.
    fn read(
        &self,
        process: &mut Process,
        checker: &Checker,
    ) -> io::Result<(Verdict, Vec<u8>, bool)> {
        let (mut stream, mut sample, mut buffer) =
            (checker.stream(), Vec::new(), [0; BUFFER_BYTES]);
        let is_text = match self.reading.input.decode(&mut *process) {
            Ok(mut text) => loop {
                let length = text.read(&mut buffer)?;
                stream.feed(&buffer[..length]);
                sample.extend_from_slice(&buffer[..length.min(SAMPLE_BYTES - sample.len())]);
                if length == 0 || stream.is_settled() {
                    break true;
                }
            },
            Err(_) => false,
        };
        if !is_text {
            // It printed a picture or an archive, which is read as any other binary data is.
            stream.feed(b"\0");
            io::copy(process, &mut io::sink())?;
        }
        let is_settled = stream.is_settled();
        Ok((stream.finish(), sample, is_settled))
    }

    /// The outer error is one that every submission would meet, and the inner one is this one's own.
    fn start(
        &self,
        Built { launcher, program, out, .. }: &Built<'_>,
        line: &CommandLine,
        puzzle: Option<&Puzzle>,
        limits: RunLimits,
    ) -> Result<Result<Process, Failure>> {
        let mut words = line.filled(&program.fields, out, puzzle);
        if let Some(found) = line.shared_program().and_then(|name| self.tools.program(name)) {
            words[0] = found.into();
        }
        let input = puzzle.map(|it| format!("{}\n", it.discs())).unwrap_or_default();
        let started =
            Process::start(launcher, launcher.command(&words, &program.place), &input, limits);
        match (started, line.shared_program()) {
            // A submission can remove the folder that it runs in, or have too many files to name.
            (Err(error), Some(name))
                if program.place.is_dir() && error.kind() != io::ErrorKind::ArgumentListTooLong =>
            {
                Err(report::refusal(
                    format!("cannot start {}: {error}", quoted(name)),
                    "install it, give its whole path, or --share the files that it needs",
                ))
            }
            (started, _) => Ok(started.map_err(|error| Failure::Start(error.to_string()))),
        }
    }
}

impl Built<'_> {
    /// A program's own words, without the scratch folders, which mean nothing to the student.
    fn without_paths(&self, text: &str) -> String {
        let (file, folder) = (&self.program.fields.file, self.launcher.folder());
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let sources =
            self.program.fields.sources.last().and_then(|it| std::path::Path::new(it).parent());
        let folders = [sources.unwrap_or(&self.program.place), &folder.work(), folder.path()]
            .map(|it| it.join(""));
        let text = text.replace(&*file.to_string_lossy(), &name);
        folders.iter().fold(text, |text, folder| text.replace(&*folder.to_string_lossy(), ""))
    }
}
