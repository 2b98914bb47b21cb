//! Works through the lines of a stream on several threads, and keeps their order.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;

use hanoi::Bytes;

pub const MAX_LINE: Bytes = Bytes(256 << 20);
/// A batch is what one read of this size completes, so a slow stream is answered line by line.
const BATCH_BYTES: usize = 256 << 10;

pub struct Line {
    pub number: u64,
    /// None if the line is longer than [`MAX_LINE`].
    pub bytes: Option<Vec<u8>>,
}

type Job<T> = (Vec<Line>, SyncSender<io::Result<T>>);

/// What `work` makes of each batch of lines. Only a few batches are in memory at once.
///
/// The threads are not joined, since the reader may wait for input that nobody needs any more.
pub fn map<T: Send + 'static>(
    input: impl Read + Send + 'static,
    threads: usize,
    work: impl Fn(Vec<Line>) -> T + Send + Sync + 'static,
) -> impl Iterator<Item = io::Result<T>> {
    let (jobs, queue) = sync_channel::<Job<T>>(threads);
    let (tickets, results) = sync_channel::<Receiver<io::Result<T>>>(4 * threads);
    let (queue, work) = (Arc::new(Mutex::new(queue)), Arc::new(work));
    for _ in 0..threads {
        let (queue, work) = (Arc::clone(&queue), Arc::clone(&work));
        let next = move || queue.lock().ok()?.recv().ok();
        thread::spawn(move || {
            while let Some((lines, result)) = next() {
                let _ = result.send(Ok(work(lines)));
            }
        });
    }
    thread::spawn(move || {
        let (mut input, mut lines_read) = (BufReader::with_capacity(BATCH_BYTES, input), 0);
        loop {
            let (result, ticket) = sync_channel(1);
            let goes_on = match read_batch(&mut input, &mut lines_read) {
                Ok(lines) if lines.is_empty() => return,
                Ok(lines) => jobs.send((lines, result)).is_ok(),
                Err(error) => {
                    let _ = result.send(Err(error));
                    false
                }
            };
            if tickets.send(ticket).is_err() || !goes_on {
                return;
            }
        }
    });
    results.into_iter().map(|ticket| ticket.recv().map_err(io::Error::other)?)
}

fn read_batch(input: &mut BufReader<impl Read>, lines_read: &mut u64) -> io::Result<Vec<Line>> {
    // Few enough that a short file with hard puzzles is still shared out.
    const MAX_LINES: usize = 64;
    let mut lines = Vec::new();
    while lines.is_empty() || lines.len() < MAX_LINES && input.buffer().contains(&b'\n') {
        let mut bytes = Vec::new();
        if input.by_ref().take(MAX_LINE.0 + 1).read_until(b'\n', &mut bytes)? == 0 {
            break;
        }
        let fits = bytes.len() as u64 <= MAX_LINE.0 || bytes.ends_with(b"\n");
        if !fits {
            input.skip_until(b'\n')?;
        }
        *lines_read += 1;
        lines.push(Line { number: *lines_read, bytes: fits.then_some(bytes) });
    }
    Ok(lines)
}
