//! Where results go: standard output, or a file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use hanoi_draw::BoardStyle;
use tempfile::TempPath;

use crate::interrupt::loose_ends;

const BUFFER_BYTES: usize = 64 << 10;

/// A buffered destination whose errors name it. Nothing is final until [`Output::finish`].
pub struct Output {
    file: BufWriter<File>,
    name: String,
    is_stdout: bool,
    /// The temporary file being written, and the path that it will take.
    replacement: Option<(TempPath, PathBuf)>,
}

impl Output {
    /// Opens `path`, or standard output.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let path = path.filter(|path| *path != Path::new("-"));
        let name = path.map_or("standard output".into(), |path| path.display().to_string());
        let opened = path.map_or_else(|| Ok((stdout_file()?, None)), open_path);
        let (file, replacement) = opened.with_context(|| format!("cannot write {name}"))?;
        let file = BufWriter::with_capacity(BUFFER_BYTES, file);
        Ok(Self { file, name, is_stdout: path.is_none(), replacement })
    }

    pub fn is_terminal(&self) -> bool {
        self.file.get_ref().is_terminal()
    }

    /// Whether this is a pipe or socket, whose reader can stop us by leaving.
    pub fn has_reader(&self) -> bool {
        self.file.get_ref().metadata().is_ok_and(|about| {
            #[cfg(unix)]
            let is_device = std::os::unix::fs::FileTypeExt::is_char_device(&about.file_type());
            #[cfg(not(unix))]
            let is_device = self.is_terminal();
            !is_device && !about.is_file()
        })
    }

    /// Whether to write colours: only to a terminal, and not against `NO_COLOR`.
    pub fn wants_colour(&self) -> bool {
        self.is_stdout
            && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
            && anstyle_query::windows::enable_ansi_colors().unwrap_or(true)
    }

    /// The width of the terminal, if this is one.
    pub fn columns(&self) -> Option<usize> {
        terminal_size::terminal_size_of(self.file.get_ref()).map(|(width, _)| width.0.into())
    }

    /// The way to draw boards here.
    pub fn board_style(&self) -> BoardStyle {
        let mut style = BoardStyle::default();
        style.colour = self.wants_colour();
        style.columns = self.columns().unwrap_or(style.columns);
        style
    }

    /// The open file, for system calls that bypass the buffer. Flush first.
    #[cfg(target_os = "linux")]
    pub fn file(&self) -> &File {
        self.file.get_ref()
    }

    /// Writes `value` as one line of JSON.
    pub fn write_json(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut *self, value)?;
        writeln!(self)
    }

    /// Flushes, and gives a file its name. An output that is dropped instead leaves no file.
    pub fn finish(mut self) -> Result<()> {
        self.flush()?;
        if let Some((temporary, path)) = self.replacement.take() {
            // Some file systems report a full disk only now.
            self.file.get_ref().sync_data().map_err(|error| self.named(error))?;
            temporary.persist(path).map_err(|failure| self.named(failure.error))?;
        }
        Ok(())
    }

    /// The same error, saying what could not be written.
    pub fn named(&self, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("cannot write {}: {error}", self.name))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Windows consoles take UTF-16, which only the standard library's own handle converts to.
        if cfg!(windows) && self.is_stdout && self.is_terminal() {
            return io::stdout().write(bytes);
        }
        self.file.write(bytes).map_err(|error| self.named(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush().and_then(|()| io::stdout().flush()).map_err(|error| self.named(error))
    }
}

/// Standard output without the line buffering of [`io::Stdout`].
fn stdout_file() -> io::Result<File> {
    #[cfg(unix)]
    let copy = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let copy = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    copy.map(File::from)
}

fn open_path(path: &Path) -> io::Result<(File, Option<(TempPath, PathBuf)>)> {
    let existing = fs::metadata(path).ok();
    let is_descriptor = path.starts_with("/dev/fd") || path.parent() == Some(Path::new("/dev"));
    if existing.as_ref().is_some_and(|about| is_descriptor || !about.is_file()) {
        return Ok((File::options().append(true).open(path)?, None));
    }
    if existing.is_some() {
        // Renaming would replace even a file that the user may not write.
        File::options().write(true).open(path)?;
    }
    let path = follow_links(path);
    let folder = path.parent().unwrap_or(Path::new("."));
    let mut loose = loose_ends();
    // `create_new` gives the usual permissions, where a temporary file's would be private.
    let made =
        tempfile::Builder::new().prefix(".hanoi-").make_in(folder, |at| File::create_new(at));
    let (file, temporary) = made?.into_parts();
    loose.unfinished_file = Some(temporary.to_path_buf());
    if let Some(about) = existing {
        file.set_permissions(about.permissions())?;
    }
    Ok((file, Some((temporary, path))))
}

/// Where a symbolic link leads, even if nothing is there yet, so that the link itself survives.
fn follow_links(path: &Path) -> PathBuf {
    const MAX_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MAX_LINKS).last().unwrap_or_default()
}
