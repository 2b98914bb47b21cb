//! The nodes that wait to be expanded, in the order of each algorithm.

use std::collections::{BTreeMap, VecDeque};

use super::space::{LaneId, Space, State};

/// A node without its parent, which [`Reached`](super::reached::Reached) can find again.
#[derive(Debug, Clone, Copy)]
pub(super) struct Entry {
    pub(super) state: State,
    pub(super) cost: u64,
    pub(super) depth: u32,
    pub(super) arrival: LaneId,
}

pub(super) trait Frontier {
    /// Adds a node, given with what A* estimates to be left from it.
    fn push(&mut self, entry: Entry, estimate: u64);

    fn pop(&mut self) -> Option<Entry>;

    /// The most bytes that this takes until `more` further nodes have been added.
    fn bytes(&self, more: usize) -> u64;
}

/// The most bytes that a buffer takes until it holds `len` entries, as it grows by doubling.
fn buffer_bytes(capacity: usize, len: usize) -> u64 {
    capacity.max(len.next_power_of_two()) as u64 * size_of::<Entry>() as u64
}

/// The oldest node first.
#[derive(Default)]
pub(super) struct Queue(VecDeque<Entry>);

impl Frontier for Queue {
    #[inline]
    fn push(&mut self, entry: Entry, _: u64) {
        self.0.push_back(entry);
    }

    #[inline]
    fn pop(&mut self) -> Option<Entry> {
        self.0.pop_front()
    }

    fn bytes(&self, more: usize) -> u64 {
        buffer_bytes(self.0.capacity(), self.0.len() + more)
    }
}

/// The deepest node first, and the oldest of equals.
#[derive(Default)]
pub(super) struct Stack {
    entries: Vec<Entry>,
    /// The entries above this many are siblings, still in the order that they were added.
    settled: usize,
}

impl Frontier for Stack {
    #[inline]
    fn push(&mut self, entry: Entry, _: u64) {
        self.entries.push(entry);
    }

    #[inline]
    fn pop(&mut self) -> Option<Entry> {
        self.entries[self.settled..].reverse();
        let entry = self.entries.pop();
        self.settled = self.entries.len();
        entry
    }

    fn bytes(&self, more: usize) -> u64 {
        buffer_bytes(self.entries.capacity(), self.entries.len() + more)
    }
}

/// The cheapest node first, and the oldest of equals, without a heap.
///
/// Parents are expanded in order of cost, so the nodes whose last moves cost the same arrive in
/// order, and one queue for each cost stays sorted.
pub(super) struct CostQueues {
    /// Dearest move first: of two equal nodes, that one had the cheaper parent and is older.
    queues: Vec<Queue>,
    queue_of_lane: Vec<usize>,
}

impl CostQueues {
    pub(super) fn new(space: &Space) -> Self {
        let mut costs: Vec<u32> = space.lanes.iter().map(|lane| lane.cost).collect();
        costs.sort_unstable();
        costs.dedup();
        let dearer_than = |cost| costs.iter().filter(|&&other| other > cost).count();
        Self {
            queues: (0..costs.len().max(1)).map(|_| Queue::default()).collect(),
            queue_of_lane: space.lanes.iter().map(|lane| dearer_than(lane.cost)).collect(),
        }
    }
}

impl Frontier for CostQueues {
    #[inline]
    fn push(&mut self, entry: Entry, estimate: u64) {
        let queue = self.queue_of_lane.get(usize::from(entry.arrival)).map_or(0, |&queue| queue);
        self.queues[queue].push(entry, estimate);
    }

    #[inline]
    fn pop(&mut self) -> Option<Entry> {
        let first_cost = |queue: &&mut Queue| queue.0.front().map_or(u64::MAX, |entry| entry.cost);
        self.queues.iter_mut().min_by_key(first_cost)?.pop()
    }

    fn bytes(&self, more: usize) -> u64 {
        self.queues.iter().map(|queue| queue.bytes(more.div_ceil(self.queues.len()))).sum()
    }
}

/// The least cost plus estimate first, and the oldest of equals.
#[derive(Default)]
pub(super) struct Buckets {
    buckets: BTreeMap<u64, VecDeque<Entry>>,
    /// The sum of the buckets' capacities.
    capacity: usize,
}

impl Frontier for Buckets {
    #[inline]
    fn push(&mut self, entry: Entry, estimate: u64) {
        let bucket = self.buckets.entry(entry.cost + estimate).or_default();
        self.capacity -= bucket.capacity();
        bucket.push_back(entry);
        self.capacity += bucket.capacity();
    }

    #[inline]
    fn pop(&mut self) -> Option<Entry> {
        let mut bucket = self.buckets.first_entry()?;
        let entry = bucket.get_mut().pop_front();
        if bucket.get().is_empty() {
            self.capacity -= bucket.remove().capacity();
        }
        entry
    }

    fn bytes(&self, more: usize) -> u64 {
        // A bucket's place in the tree is about the size of two entries.
        (self.capacity + 2 * (self.buckets.len() + more)) as u64 * size_of::<Entry>() as u64
    }
}
