//! Runs one program within limits, and gives what it prints as a stream.

use std::io::{self, Cursor, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use super::sandbox::Launcher;
use super::usage::{Excess, Watch};
use crate::group::Group;
use crate::interrupt::{cleanup_list, start_group};

const CHUNK_BYTES: usize = 64 << 10;
/// So much is kept from each end of standard error.
const KEPT_BYTES: usize = 4 << 10;
/// How often a program's use of the machine is measured, and a silent one is asked whether it has
/// ended, leaving its pipes to another.
/// Only Linux lets us measure one group without asking about every process.
const POLL: Duration = Duration::from_millis(if cfg!(target_os = "linux") { 10 } else { 100 });
/// Once it has, its pipes get this long. Only a process that left the group still holds them.
const GRACE: Duration = Duration::from_millis(200);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    Timeout,
    TooMuchOutput,
    Exceeded(Excess),
    /// The reader had seen enough.
    Stopped,
}

#[derive(Debug, Clone, Copy)]
pub struct RunLimits {
    pub time: Duration,
    pub output: u64,
    pub memory: u64,
}

enum Chunk {
    Printed(Vec<u8>),
    Error(Vec<u8>),
}

/// Reading it gives the program's standard output, up to its end or a limit.
pub struct Process {
    group: Group,
    chunks: Receiver<Chunk>,
    current: Cursor<Vec<u8>>,
    deadline: Instant,
    watch: Watch,
    watched: Instant,
    bytes_left: u64,
    ending: Option<Ending>,
    errors: Vec<u8>,
}

impl Process {
    pub fn start(
        launcher: &Launcher,
        mut command: Command,
        input: &str,
        limits: RunLimits,
    ) -> io::Result<Self> {
        // The input is far smaller than a pipe, so it is all there before the program starts.
        let (stdin, mut feeder) = io::pipe()?;
        feeder.write_all(input.as_bytes())?;
        drop(feeder);
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let group = start_group(|| launcher.spawn(command))?;
        let (id, stdout, stderr) = {
            let mut leader = group.leader();
            (leader.id(), leader.stdout().take(), leader.stderr().take())
        };
        let (sender, chunks) = sync_channel(8);
        let process = Self {
            watch: Watch::new(id, launcher.folder().path(), limits.memory),
            watched: Instant::now(),
            deadline: Instant::now() + limits.time,
            bytes_left: limits.output,
            group,
            chunks,
            current: Cursor::default(),
            ending: None,
            errors: Vec::new(),
        };
        stdout.map(|pipe| pump(pipe, Chunk::Printed, sender.clone())).transpose()?;
        stderr.map(|pipe| pump(pipe, Chunk::Error, sender)).transpose()?;
        Ok(process)
    }

    /// Ends the program, and gives how it had ended and what it wrote to standard error.
    pub fn finish(self) -> (Ending, String) {
        (self.ending.unwrap_or(Ending::Stopped), String::from_utf8_lossy(&self.errors).into_owned())
    }

    fn end_group(&self) {
        // Only once, since the group's number is free for another afterwards.
        let is_listed = cleanup_list().groups.iter().any(|it| it.is(&self.group));
        if is_listed {
            self.group.end();
            cleanup_list().groups.retain(|it| !it.is(&self.group));
        }
    }

    /// The next of what it prints, if there is more.
    fn receive(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut pause = Duration::from_micros(20);
        loop {
            let left = self.deadline.saturating_duration_since(Instant::now());
            if self.ending.is_none() && self.watched.elapsed() >= POLL {
                self.ending = self.watch.excess().map(Ending::Exceeded);
                self.watched = Instant::now();
            }
            if self.ending.is_some_and(|it| !matches!(it, Ending::Exited(_))) {
                return Ok(None);
            } else if left.is_zero() && self.ending.is_none() {
                if !self.has_exited()? {
                    self.ending = Some(Ending::Timeout);
                }
                continue;
            }
            let (bytes, is_printed) = match self.chunks.recv_timeout(left.min(POLL)) {
                Ok(Chunk::Printed(bytes)) => (bytes, true),
                Ok(Chunk::Error(bytes)) => (bytes, false),
                Err(_) if self.ending.is_some() && left.is_zero() => return Ok(None),
                Err(RecvTimeoutError::Timeout) => {
                    self.has_exited()?;
                    continue;
                }
                Err(RecvTimeoutError::Disconnected) if self.has_exited()? => return Ok(None),
                // A program closes its pipes a moment before it ends.
                Err(RecvTimeoutError::Disconnected) => {
                    std::thread::sleep(pause);
                    pause = POLL.min(pause * 2);
                    continue;
                }
            };
            match self.bytes_left.checked_sub(bytes.len() as u64) {
                Some(left) => self.bytes_left = left,
                None => self.ending = Some(Ending::TooMuchOutput),
            }
            if is_printed {
                return Ok(Some(bytes));
            }
            self.errors.extend(bytes);
            if self.errors.len() > 2 * KEPT_BYTES {
                self.errors.drain(KEPT_BYTES..self.errors.len() - KEPT_BYTES);
            }
        }
    }

    /// Whatever the program leaves running is ended with it.
    fn has_exited(&mut self) -> io::Result<bool> {
        if self.ending.is_none()
            && let Some(status) = self.group.status()?
        {
            self.end_group();
            (self.ending, self.deadline) = (Some(Ending::Exited(status)), Instant::now() + GRACE);
        }
        Ok(self.ending.is_some())
    }
}

impl Read for Process {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.current.position() == self.current.get_ref().len() as u64 {
            self.current = Cursor::new(self.receive()?.unwrap_or_default());
        }
        self.current.read(buffer)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end_group();
    }
}

/// Nobody waits for the thread, since a pipe can be held open by a process that is out of reach.
fn pump(
    mut pipe: impl Read + Send + 'static,
    wrap: fn(Vec<u8>) -> Chunk,
    chunks: SyncSender<Chunk>,
) -> io::Result<()> {
    let work = move || {
        let mut buffer = vec![0; CHUNK_BYTES];
        loop {
            match pipe.read(&mut buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Ok(length @ 1..) if chunks.send(wrap(buffer[..length].to_vec())).is_ok() => {}
                _ => return,
            }
        }
    };
    std::thread::Builder::new().spawn(work).map(drop)
}
