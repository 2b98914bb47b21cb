//! Lines with step numbers: a run is rendered once with gaps, which are filled each time it recurs.

use std::io::{self, Write};

use hanoi::{Count, Run};

use super::{Field, Line, Stretch};
use crate::output::Output;

/// How much text is gathered for one write.
const BATCH_BYTES: usize = 128 << 10;
/// Copying this many bytes and overwriting the excess beats a copy of unknown length, so
/// whatever is copied from or to ends in this many spare bytes.
const SLACK: usize = 32;
/// The most digits that counting can add to a number.
const MOST_NEW_DIGITS: usize = 20;

pub(super) fn write(stretch: Stretch, line: &Line<'_>, output: &mut Output) -> io::Result<()> {
    let steps_per_line = line.template.count_of(Field::Step);
    let render = |run: &Run| {
        let (mut text, mut gaps) = (Vec::new(), Vec::new());
        for step in run.moves() {
            line.render(step, &mut text, |_, text| gaps.push(text.len() as u32));
        }
        text.extend([0; SLACK]);
        (text.into_boxed_slice(), gaps.into_boxed_slice())
    };

    let mut counter = Counter::new(&stretch.skipped);
    let longest_line = line.most_bytes() + steps_per_line * (counter.tens.len() + MOST_NEW_DIGITS);
    let mut batch = vec![0; BATCH_BYTES + 3 * longest_line + SLACK];
    let mut filled = 0;
    stretch.for_each_run(line, render, |(text, gaps)| {
        // Locals stay in registers, where captured variables would be reloaded after each store.
        let (batch, mut end, mut copied) = (&mut batch[..], filled, 0);
        for gaps_of_line in gaps.chunks_exact(steps_per_line) {
            counter.increment();
            for &gap in gaps_of_line {
                end = append(batch, end, &text[copied..], gap as usize - copied);
                end = counter.append_to(batch, end);
                copied = gap as usize;
            }
            if end >= BATCH_BYTES {
                output.write_all(&batch[..std::mem::take(&mut end)])?;
            }
        }
        filled = append(batch, end, &text[copied..], text.len() - SLACK - copied);
        Ok(())
    })?;
    output.write_all(&batch[..filled])
}

/// Copies `length` bytes of `source` to `batch[end..]`, and returns the new end.
#[inline]
fn append(batch: &mut [u8], end: usize, source: &[u8], length: usize) -> usize {
    batch[end..end + SLACK].copy_from_slice(&source[..SLACK]);
    if length > SLACK {
        batch[end + SLACK..end + length].copy_from_slice(&source[SLACK..length]);
    }
    end + length
}

/// A decimal number of any size that counts up. Its last digit stands apart, so that nine steps
/// in ten leave the others untouched.
struct Counter {
    /// The digits but the last, then [`SLACK`].
    tens: Vec<u8>,
    units: u8,
}

impl Counter {
    fn new(start: &Count) -> Self {
        let mut tens = start.to_string().into_bytes();
        let units = tens.pop().unwrap_or(b'0');
        tens.extend([0; SLACK]);
        Self { tens, units }
    }

    #[inline]
    fn increment(&mut self) {
        if self.units < b'9' {
            self.units += 1;
            return;
        }
        self.units = b'0';
        for digit in self.tens.iter_mut().rev().skip(SLACK) {
            if *digit < b'9' {
                *digit += 1;
                return;
            }
            *digit = b'0';
        }
        self.tens.insert(0, b'1');
    }

    #[inline]
    fn append_to(&self, batch: &mut [u8], end: usize) -> usize {
        let end = append(batch, end, &self.tens, self.tens.len() - SLACK);
        batch[end] = self.units;
        end + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_across_every_change_of_length() {
        for power in 0..60 {
            let mut number = Count::from(10).pow(power).saturating_sub(&Count::from(15));
            let mut counter = Counter::new(&number);
            for _ in 0..130 {
                counter.increment();
                number += &Count::from(1);
                let mut batch = [b'#'; 100];
                let end = counter.append_to(&mut batch, 1);
                assert_eq!(&batch[..end], format!("#{number}").as_bytes());
            }
        }
    }
}
