//! The distances between all ports of a leaf, and the min-plus product that carries a wave across.

use std::array::from_fn;

use multiversion::multiversion;

use super::time::{self, LANES, Time, lanes, lanes_mut};
use crate::limits::SolveError;
use crate::workers::Workers;

/// While a table is closed, this many rows stay in the fastest cache as all others pass them.
const VIAS: usize = 8;
const ROWS_IN_A_SHARE: usize = 128;

/// A square matrix with a row and a column for each entry of each port. It obeys the triangle
/// inequality, so an entry that another one reaches in time adds nothing to a wave.
pub(super) struct Table<T> {
    /// The entries of one port.
    pub(super) width: usize,
    /// The entries of all ports.
    pub(super) size: usize,
    distances: Vec<T>,
}

impl<T: Time> Table<T> {
    pub(super) fn new(width: usize, ports: usize, distances: Vec<T>) -> Self {
        Self { width, size: width * ports, distances }
    }

    #[inline(always)]
    pub(super) fn row(&self, entry: usize) -> &[T] {
        &self.distances[entry * self.size..][..self.size]
    }

    /// The greatest distance, which is `NEVER` if some entry has no way to another.
    pub(super) fn diameter(&self) -> T {
        time::greatest(&self.distances)
    }

    /// The mean distance from one entry to those that it can reach.
    pub(super) fn typical_distance(&self) -> u64 {
        let reachable = self.row(0).iter().filter(|&&distance| distance != T::NEVER);
        reachable.clone().map(|&distance| distance.into()).sum::<u64>() / reachable.count() as u64
    }

    pub(super) fn memory(&self) -> usize {
        size_of_val(&self.distances[..])
    }

    pub(super) fn transposed(&self) -> Self {
        let (size, mut distances) = (self.size, self.distances.clone());
        // A strip of rows at a time, which stays in the cache.
        for (first, strip) in (0..).step_by(LANES).zip(self.distances.chunks_exact(LANES * size)) {
            for (to, row) in distances.chunks_exact_mut(size).enumerate() {
                lanes_mut(&mut row[first..])[0] = from_fn(|from| strip[from * size + to]);
            }
        }
        Self { distances, ..*self }
    }

    /// Restores the triangle inequality, by Floyd and Warshall.
    pub(super) fn close(
        &mut self,
        workers: &Workers,
        report: impl Fn() -> Result<(), SolveError>,
    ) -> Result<(), SolveError> {
        let size = self.size;
        for first in (0..size).step_by(VIAS) {
            report()?;
            let mut onward = self.distances[first * size..][..VIAS * size].to_vec();
            for via in 0..VIAS {
                let from_via = onward[via * size..][..size].to_vec();
                shorten(&mut onward, &from_via, size, first + via);
            }
            let mut shares: Vec<_> = self.distances.chunks_mut(ROWS_IN_A_SHARE * size).collect();
            let is_large = shares.len() > 8;
            workers
                .for_each(&mut shares, is_large, |(_, rows)| shorten(rows, &onward, size, first));
        }
        Ok(())
    }

    /// Lowers `times`, at all ports, by a wave that enters at `port`. It uses up the wave.
    pub(super) fn spread(&self, port: usize, wave: &mut [T], times: &mut [T]) {
        spread(self, port, wave, times);
    }
}

/// Lets each of the `rows` go by way of the entries from `first` on, whose own rows are `onward`.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn shorten<T: Time>(rows: &mut [T], onward: &[T], size: usize, first: usize) {
    for row in rows.chunks_exact_mut(size) {
        let delays: [T; VIAS] = from_fn(|via| row.get(first + via).copied().unwrap_or(T::NEVER));
        lower_by_rows(row, onward.chunks_exact(size).zip(delays));
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn spread<T: Time>(table: &Table<T>, port: usize, wave: &mut [T], times: &mut [T]) {
    const SOURCES_AT_ONCE: usize = 16;
    let first = port * table.width;
    let mut sources = [(&[][..], T::ZERO); SOURCES_AT_ONCE];
    let mut count = 0;
    // The earliest entries first, since each strikes out all that it reaches in time.
    while let earliest = time::least(wave)
        && earliest != T::NEVER
    {
        for group in 0..wave.len() / LANES {
            let mut ties = places_of(earliest, &lanes(wave)[group]);
            while ties != 0 {
                let entry = group * LANES + ties.trailing_zeros() as usize;
                ties &= ties - 1;
                if wave[entry] == T::NEVER {
                    continue;
                }
                let row = table.row(first + entry);
                time::update(wave, &row[first..], |own, way| {
                    own | T::never_if(way.plus(earliest) <= own)
                });
                sources[count] = (row, earliest);
                count += 1;
                if count == SOURCES_AT_ONCE {
                    lower_by_rows(times, sources.iter().copied());
                    count = 0;
                }
            }
        }
    }
    lower_by_rows(times, sources[..count].iter().copied());
}

#[inline(always)]
fn places_of<T: Time>(wanted: T, times: &[T; LANES]) -> u32 {
    (0..LANES).fold(0, |places, lane| places | u32::from(times[lane] == wanted) << lane)
}

/// Lowers `times` by several rows, each with its delay, and stores each time only once.
#[inline(always)]
fn lower_by_rows<'a, T: Time + 'a>(
    times: &mut [T],
    rows: impl Iterator<Item = (&'a [T], T)> + Clone,
) {
    const GROUPS: usize = 4;
    let (wide, rest) = times.as_chunks_mut::<{ GROUPS * LANES }>();
    let done = wide.len() * GROUPS;
    for (index, own) in wide.iter_mut().enumerate() {
        let mut least = *own;
        for (row, delay) in rows.clone() {
            time::lower(&mut least, &row.as_chunks::<{ GROUPS * LANES }>().0[index], delay);
        }
        *own = least;
    }
    for (index, own) in (done..).zip(lanes_mut(rest)) {
        rows.clone().for_each(|(row, delay)| time::lower(own, &lanes(row)[index], delay));
    }
}
