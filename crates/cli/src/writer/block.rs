//! Rendered text, and the cheapest way to send it again and again.
//!
//! On Linux a pipe can take a reference to our pages instead of a copy. The reader may look at
//! them long after the call returns, so they must never change: they live in a private read-only
//! mapping, which is unmapped rather than reused.

use std::io::{self, Write};

use crate::output::Output;

/// Text that will not change.
pub(super) enum Block {
    Heap(Box<[u8]>),
    #[cfg(target_os = "linux")]
    Frozen(memmap2::Mmap),
}

impl Block {
    pub(super) fn new(text: Vec<u8>, for_splicing: bool) -> Self {
        for_splicing.then(|| splice::freeze(&text)).flatten().unwrap_or(Self::Heap(text.into()))
    }
}

/// Sends blocks to one output.
pub(super) struct Sender<'a> {
    output: &'a mut Output,
    can_splice: bool,
}

impl<'a> Sender<'a> {
    /// Also enlarges the output, if it is a pipe.
    pub(super) fn new(output: &'a mut Output) -> Self {
        Self { can_splice: splice::prepare(output), output }
    }

    pub(super) fn can_splice(&self) -> bool {
        self.can_splice
    }

    pub(super) fn send(&mut self, block: &Block) -> io::Result<()> {
        match block {
            Block::Heap(text) => self.output.write_all(text),
            #[cfg(target_os = "linux")]
            Block::Frozen(text) => {
                self.output.flush()?;
                let sent = if self.can_splice { splice::send(self.output, text) } else { 0 };
                // Whatever stopped the splice, `write` either copes with it or reports it.
                self.can_splice = sent == text.len();
                self.output.write_all(&text[sent..])
            }
        }
    }
}

#[cfg(target_os = "linux")]
mod splice {
    use memmap2::{Mmap, MmapMut};
    use rustix::io::retry_on_intr;
    use rustix::pipe::{self, IoSliceRaw, SpliceFlags};

    use super::{Block, Output};

    /// The most that an unprivileged process may ask for by default.
    const PIPE_BYTES: usize = 1 << 20;
    /// Shorter text is cheaper to copy.
    const SHORTEST_SPLICE: usize = 16 << 10;

    /// Whether the output is a pipe. If so it is also enlarged, where the system allows.
    pub(super) fn prepare(output: &Output) -> bool {
        let size = pipe::fcntl_getpipe_size(output.file());
        if size.is_ok_and(|size| size < PIPE_BYTES) {
            let _ = pipe::fcntl_setpipe_size(output.file(), PIPE_BYTES);
        }
        size.is_ok()
    }

    pub(super) fn freeze(text: &[u8]) -> Option<Block> {
        if text.len() < SHORTEST_SPLICE {
            return None;
        }
        let mut mapping = MmapMut::map_anon(text.len()).ok()?;
        mapping.copy_from_slice(text);
        mapping.make_read_only().ok().map(Block::Frozen)
    }

    /// Hands the pipe as much of `text` as it accepts, and returns how much that was.
    #[expect(unsafe_code)]
    pub(super) fn send(output: &Output, text: &Mmap) -> usize {
        let mut sent = 0;
        while sent < text.len() {
            let rest = [IoSliceRaw::from_slice(&text[sent..])];
            // SAFETY: `vmsplice` writes to the memory only if given a pipe's reading end, and
            // would then fail, as the mapping is read-only. For the same reason the pages that
            // the pipe keeps never change.
            let splice = || unsafe { pipe::vmsplice(output.file(), &rest, SpliceFlags::empty()) };
            match retry_on_intr(splice) {
                Ok(bytes @ 1..) => sent += bytes,
                _ => break,
            }
        }
        sent
    }
}

#[cfg(not(target_os = "linux"))]
mod splice {
    use super::{Block, Output};

    pub(super) fn prepare(_: &Output) -> bool {
        false
    }

    pub(super) fn freeze(_: &[u8]) -> Option<Block> {
        None
    }
}
