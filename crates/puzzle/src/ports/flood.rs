//! Dijkstra's search, with a whole leaf for a node and a wave for an edge.
//!
//! Every entry that lies on a way within the bound gets its exact time. Any other gets the time of
//! some way to it, or none.

use borsh::{BorshDeserialize, BorshSerialize};
use rustc_hash::FxHashMap;

use super::agenda::Agenda;
use super::hierarchy::Times;
use super::layout::Address;
use super::leaves::Leaves;
use super::time::Time;
use super::visit::{Call, Change, Offer, SEEDED, Terrain};
use super::visit_pool::VisitPool;

const MOST_CALLS_IN_A_ROUND: usize = 2048;
/// A round takes the leaves that are due within this part of the time that a wave needs to cross
/// one. They seldom gain from each other.
const ROUNDS_IN_A_CROSSING: u64 = 4;

#[derive(BorshSerialize, BorshDeserialize)]
pub(super) struct Flood<T> {
    pub(super) leaves: Leaves<T>,
    /// The times of the leaves that are wanted at the end.
    pub(super) kept: FxHashMap<Address, Times<T>>,
    due: Agenda<(Address, u32)>,
    /// When each leaf's neighbours will have taken in all that it can give.
    spent: Agenda<u32>,
}

impl<T: Time> Flood<T> {
    pub(super) fn new(
        terrain: &Terrain<'_, T>,
        seeds: impl IntoIterator<Item = (Address, Times<T>)>,
    ) -> Self {
        let summary = if terrain.summarises { terrain.ports.len() } else { 0 };
        let (mut leaves, mut due) = (Leaves::new(terrain.table.size, summary), Agenda::new());
        for (address, times) in seeds {
            if let Some(place) = leaves.call_for(address, SEEDED, times.base) {
                due.add(times.base, (address, place));
                leaves.set(place, times);
            }
        }
        Self { leaves, kept: FxHashMap::default(), due, spent: Agenda::new() }
    }

    pub(super) fn is_over(&self) -> bool {
        self.due.next_time().is_none()
    }

    /// Visits the leaves that are due next, and returns how many those were.
    pub(super) fn advance(
        &mut self,
        terrain: &Terrain<'_, T>,
        keep: impl Fn(Address) -> bool,
        pool: &mut VisitPool<T>,
    ) -> usize {
        let Self { leaves, kept, due, spent } = self;
        let Some(now) = due.next_time() else { return 0 };
        while let Some((_, place)) = spent.take_before(now) {
            leaves.settle(place);
        }
        let end = now + terrain.table.typical_distance() / ROUNDS_IN_A_CROSSING + 1;
        let call = |(time, (address, place))| {
            Some(Call { address, place, waiting: leaves.answer_call(place, time)? })
        };
        let mut calls: Vec<Call> = std::iter::from_fn(|| due.take_before(end))
            .filter_map(call)
            .take(MOST_CALLS_IN_A_ROUND)
            .collect();
        // Neighbours then find each other in the processor's cache.
        calls.sort_unstable_by_key(|call| call.address);

        let dearest = terrain.costs.dearest();
        for workspace in pool.visit(terrain, leaves, &calls) {
            for (index, Change { call, times, latest }) in workspace.changes.drain(..).enumerate() {
                if keep(call.address) {
                    kept.insert(call.address, times.clone());
                }
                if let Some(time) = latest.checked_add(dearest) {
                    spent.add(time, call.place);
                }
                leaves.summarise(call.place, times.base, &workspace.summaries, index);
                leaves.set(call.place, times);
            }
            workspace.summaries.clear();
            for Offer { address, port, time } in workspace.offers.drain(..) {
                if let Some(place) = leaves.call_for(address, 1 << port, time) {
                    due.add(time, (address, place));
                }
            }
        }
        calls.len()
    }

    pub(super) fn memory(&self, terrain: &Terrain<'_, T>) -> usize {
        // A round holds the old and the new times of its leaves.
        let copies = self.kept.len() + self.leaves.count().min(MOST_CALLS_IN_A_ROUND);
        let copies = copies * terrain.table.size * size_of::<T>();
        self.leaves.memory() + self.due.memory() + self.spent.memory() + copies
    }
}
