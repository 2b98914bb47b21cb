//! Tables for ever larger blocks, each made from four of the one before.
//!
//! Up to the size of a leaf they are exact. From there on each forgets where its smallest disc is
//! at the ports, which keeps the table's size and makes its distances lower bounds.

use borsh::{BorshDeserialize, BorshSerialize};

use super::layout::{Costs, Port};
use super::table::Table;
use super::time::{self, LANES, Row, Time};
use crate::limits::SolveError;
use crate::puzzle::Peg;
use crate::workers::Workers;

/// Ports of fewer discs than this repeat their entries, to fill the lanes.
pub(super) const FEWEST_BITS: u32 = LANES.ilog2();
/// How many rows of a new table are made between two reports.
const ROWS_IN_A_ROUND: usize = 128;

/// With the moves, or against them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, BorshSerialize)]
pub(super) enum Direction {
    Forward,
    Backward,
}

impl Direction {
    pub(super) fn opposite(self) -> Self {
        match self {
            Self::Forward => Self::Backward,
            Self::Backward => Self::Forward,
        }
    }
}

/// The times at all ports of one block.
#[derive(Clone, BorshSerialize, BorshDeserialize)]
pub(super) struct Times<T> {
    pub(super) base: u64,
    pub(super) offsets: Vec<T>,
}

impl<T: Time> Times<T> {
    #[inline(always)]
    pub(super) fn port(&self, port: usize, width: usize) -> Row<'_, T> {
        Row { base: self.base, times: &self.offsets[port * width..][..width] }
    }
}

pub(super) struct Hierarchy<T> {
    pub(super) ports: Vec<Port>,
    /// The most discs that an exact table spans.
    pub(super) leaf: u32,
    costs: [Costs; 2],
    /// By the discs that they span, and by direction.
    tables: Vec<[Table<T>; 2]>,
}

impl<T: Time> Hierarchy<T> {
    /// The first table, a block of no discs.
    pub(super) fn new(costs: Costs, leaf: u32) -> Self {
        let ports = Port::all(&costs);
        let table = || Table::new(LANES, ports.len(), vec![T::ZERO; (LANES * ports.len()).pow(2)]);
        let tables = vec![[table(), table()]];
        Self { ports, leaf, costs: [costs, costs.reversed()], tables }
    }

    pub(super) fn costs(&self, direction: Direction) -> &Costs {
        &self.costs[direction as usize]
    }

    pub(super) fn table(&self, span: u32, direction: Direction) -> &Table<T> {
        &self.tables[span as usize][direction as usize]
    }

    pub(super) fn top(&self) -> u32 {
        self.tables.len() as u32 - 1
    }

    pub(super) fn memory(&self) -> usize {
        self.tables.iter().flatten().map(Table::memory).sum()
    }

    /// Whether the next table is sure to fit in `T` `factor` times, where every peg leads to every other: a way
    /// across a block then needs at most four of its quarters.
    pub(super) fn has_room(&self, factor: u64) -> bool {
        let diameter: u64 = self.table(self.top(), Direction::Forward).diameter().into();
        diameter.saturating_add(self.costs[0].dearest()) < T::NEVER.into() / 4 / factor
    }

    /// Adds a table. `report` is called now and then, and can stop it.
    pub(super) fn grow(
        &mut self,
        workers: &Workers,
        report: impl Fn() -> Result<(), SolveError>,
    ) -> Result<(), SolveError> {
        let span = self.top();
        let quarter = self.table(span, Direction::Forward);
        let width = if self.forgets(span) { quarter.width } else { 2 * quarter.width };
        let size = width * self.ports.len();
        let mut distances = vec![T::NEVER; size * size];
        let mut rows: Vec<_> = distances.chunks_exact_mut(size).enumerate().collect();
        for round in rows.chunks_mut(ROWS_IN_A_ROUND) {
            report()?;
            workers.for_each(round, width > 2 * LANES, |(_, (index, row))| {
                let (port, entry) = (*index / width, *index % width);
                // The entries of a quarter that this one stands for, which may be the same.
                let [one, other] = [entry / 2, (entry + width) / 2 % quarter.width];
                let mut inside = quarter.row(port * quarter.width + one).to_vec();
                time::lower(&mut inside, quarter.row(port * quarter.width + other), T::ZERO);
                let peg = self.ports[port].free[entry % 2];
                row.copy_from_slice(&self.join(span, Direction::Forward, peg, inside));
            });
        }
        let mut table = Table::new(width, self.ports.len(), distances);
        if span >= self.leaf {
            table.close(workers, report)?;
        }
        let backward = table.transposed();
        self.tables.push([table, backward]);
        Ok(())
    }

    /// From a placement to the ports of its block, for each span from 0 to all of its discs.
    pub(super) fn departures(&self, pegs: &[Peg], direction: Direction) -> Vec<Times<T>> {
        let mut all = vec![Times { base: 0, offsets: self.table(0, direction).row(0).into() }];
        for (span, peg) in (0..).zip(pegs) {
            let Times { base, offsets } = &all[span as usize];
            let mut times = self.join(span, direction, peg.index(), offsets.to_vec());
            if span >= self.leaf {
                let table = self.table(span + 1, direction);
                for (port, wave) in times.clone().chunks_mut(table.width).enumerate() {
                    table.spread(port, wave, &mut times);
                }
            }
            let base = match time::rebase(&mut times) {
                earliest if earliest == T::NEVER => u64::MAX,
                earliest => base + earliest.into(),
            };
            all.push(Times { base, offsets: times });
        }
        all
    }

    /// Whether the table above `span` has ports no wider than this one.
    fn forgets(&self, span: u32) -> bool {
        !(FEWEST_BITS..self.leaf).contains(&span)
    }

    /// From the times in one quarter, whose own disc is on `peg`, to those of the whole block.
    fn join(&self, span: u32, direction: Direction, peg: usize, inside: Vec<T>) -> Vec<T> {
        let (table, costs) = (self.table(span, direction), self.costs(direction));
        let width = table.width;
        let mut quarters = [(); 4].map(|()| vec![T::NEVER; table.size]);
        quarters[peg] = inside;
        let mut wave = vec![T::NEVER; width];
        let mut changed = std::collections::VecDeque::from([peg]);
        while let Some(from) = changed.pop_front() {
            for (number, port) in self.ports.iter().enumerate() {
                let [a, b] = port.ends;
                let to = from ^ a ^ b;
                let Some(cost) = costs.get(from, to).filter(|_| port.ends.contains(&from)) else {
                    continue;
                };
                let at = |peg: usize, base| Row {
                    base,
                    times: &quarters[peg][number * width..][..width],
                };
                at(from, cost).gains_over(Some(at(to, 0)), &mut wave);
                if time::least(&wave) != T::NEVER {
                    wave.iter_mut().for_each(|time| *time = time.plus(T::capped(cost)));
                    table.spread(number, &mut wave, &mut quarters[to]);
                    changed.extend(Some(to).filter(|to| !changed.contains(to)));
                }
            }
        }
        let kept = if self.forgets(span) { width / 2 } else { width };
        let mut times = Vec::with_capacity(2 * kept * self.ports.len());
        for (number, port) in self.ports.iter().enumerate() {
            let sides = port.free.map(|peg| &quarters[peg][number * width..][..width]);
            let least =
                |entry: usize| sides.map(|side| side[entry].min(side[entry + width - kept]));
            times.extend((0..kept).flat_map(least));
        }
        times
    }
}
