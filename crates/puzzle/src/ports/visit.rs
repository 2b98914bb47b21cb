//! One visit to a leaf: take in the waves that wait at its ports, and offer on what they gained.
//!
//! A visit only reads the flood, so any number run at once.

use std::array::from_fn;

use multiversion::multiversion;

use super::cache::Cache;
use super::guide::{self, Bounds, Guide};
use super::hierarchy::Times;
use super::layout::{Address, Costs, Link, Port};
use super::leaves::Leaves;
use super::table::Table;
use super::time::{self, Row, Time};

/// Everything about a flood that does not change while it runs.
pub(super) struct Terrain<'a, T> {
    pub(super) table: &'a Table<T>,
    /// No other table of the hierarchy has it.
    pub(super) table_number: u32,
    pub(super) ports: &'a [Port],
    pub(super) costs: &'a Costs,
    /// The moves that the largest disc may make.
    pub(super) route: Costs,
    /// The discs of an address.
    pub(super) discs: u32,
    pub(super) guide: Option<&'a Guide<T>>,
    /// Waves that cannot finish by this time are dropped.
    pub(super) bound: u64,
    /// Whether the flood will be a guide itself.
    pub(super) summarises: bool,
}

/// A leaf that is due.
#[derive(Clone, Copy)]
pub(super) struct Call {
    pub(super) address: Address,
    pub(super) place: u32,
    /// A bit for each port where a wave waits, and [`SEEDED`].
    pub(super) waiting: u8,
}

/// The leaf was given its times, and has not offered them yet.
pub(super) const SEEDED: u8 = 1 << super::layout::MOST_PORTS;

/// A wave that would gain at a leaf, from this time on.
pub(super) struct Offer {
    pub(super) address: Address,
    pub(super) port: usize,
    pub(super) time: u64,
}

/// A leaf's new times.
pub(super) struct Change<T> {
    pub(super) call: Call,
    pub(super) times: Times<T>,
    pub(super) latest: u64,
}

/// What one thread works with, and what its visits have come to.
pub(super) struct Workspace<T> {
    pub(super) cache: Cache<T>,
    wave: Vec<T>,
    pub(super) changes: Vec<Change<T>>,
    /// For each change, what a guide keeps of it.
    pub(super) summaries: Vec<Bounds<T>>,
    pub(super) offers: Vec<Offer>,
}

impl<T: Time> Workspace<T> {
    pub(super) fn new(cache_bytes: usize) -> Self {
        let (wave, changes, summaries, offers) = Default::default();
        Self { cache: Cache::new(cache_bytes), wave, changes, summaries, offers }
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
pub(super) fn visit<T: Time>(
    terrain: &Terrain<'_, T>,
    leaves: &Leaves<T>,
    calls: &[Call],
    workspace: &mut Workspace<T>,
) {
    workspace.wave.resize(terrain.table.width, T::NEVER);
    for &call in calls {
        let Some(times) = terrain.take_in(leaves, call, workspace) else { continue };
        terrain.offer_on(leaves, call.address, &times, workspace);
        if terrain.summarises {
            guide::summarise(&times, terrain.table.width, &mut workspace.summaries);
        }
        let latest = match time::greatest(&times.offsets) {
            offset if offset == T::NEVER => u64::MAX,
            offset => times.base + offset.into(),
        };
        workspace.changes.push(Change { call, times, latest });
    }
}

impl<T: Time> Terrain<'_, T> {
    /// The leaf's new times, if it gains.
    #[inline(always)]
    fn take_in(
        &self,
        leaves: &Leaves<T>,
        call: Call,
        workspace: &mut Workspace<T>,
    ) -> Option<Times<T>> {
        let (width, before) = (self.table.width, leaves.times_at(call.place));
        let mut after = before.filter(|_| call.waiting & SEEDED != 0).cloned();
        for number in (0..self.ports.len()).filter(|port| call.waiting >> port & 1 == 1) {
            let Some(link) = self.ports[number].link(call.address, self.discs) else { continue };
            let Some(cost) = self.cost(link, link.there, link.here) else { continue };
            let Some(source) = leaves.place_of(link.address).and_then(|it| leaves.times_at(it))
            else {
                continue;
            };
            let wave = Row { base: source.base + cost, ..source.port(number, width) };
            let known = after.as_ref().or(before);
            wave.gains_over(known.map(|it| it.port(number, width)), &mut workspace.wave);
            let earliest = time::rebase(&mut workspace.wave);
            if earliest != T::NEVER {
                let times = workspace.cache.spread(
                    (self.table_number, self.table),
                    number,
                    &mut workspace.wave,
                );
                after = Some(merged(Row { base: wave.base + earliest.into(), times }, known));
            }
        }
        after
    }

    #[inline(always)]
    fn offer_on(
        &self,
        leaves: &Leaves<T>,
        address: Address,
        times: &Times<T>,
        workspace: &mut Workspace<T>,
    ) {
        let width = self.table.width;
        for (number, port) in self.ports.iter().enumerate() {
            let Some(link) = port.link(address, self.discs) else { continue };
            let Some(cost) = self.cost(link, link.here, link.there) else { continue };
            let wave = Row { base: times.base + cost, ..times.port(number, width) };
            let rest = match self.guide {
                Some(guide) => guide.after(link.address, self.ports, number),
                None => Some(guide::Remainder { base: 0, lanes: [T::ZERO; _] }),
            };
            let Some(rest) = rest else { continue };
            let Some(room) = self.bound.checked_sub(wave.base + rest.base) else { continue };
            let place = leaves.place_of(link.address);
            if place.is_some_and(|place| leaves.is_settled(place)) {
                continue;
            }
            let known = place.and_then(|place| leaves.times_at(place));
            wave.gains_over(known.map(|it| it.port(number, width)), &mut workspace.wave);
            let (gains, room) = (time::least_by_lane(&workspace.wave), T::capped(room));
            let in_time: [T; time::LANES] = from_fn(|lane| {
                gains[lane] | T::never_if(gains[lane].plus(rest.lanes[lane]) > room)
            });
            let earliest = time::least(&in_time);
            if earliest != T::NEVER {
                let time = wave.base + earliest.into();
                workspace.offers.push(Offer { address: link.address, port: number, time });
            }
        }
    }

    #[inline(always)]
    fn cost(&self, link: Link, from: usize, to: usize) -> Option<u64> {
        if link.disc + 1 == self.discs {
            self.route.get(from, to)
        } else {
            self.costs.get(from, to)
        }
    }
}

/// The earlier of two times at each entry. An offset that does not fit is never the earlier one,
/// since the hierarchy's every distance fits.
#[inline(always)]
pub(super) fn merged<T: Time>(new: Row<'_, T>, known: Option<&Times<T>>) -> Times<T> {
    let mut offsets = new.times.to_vec();
    let Some(known) = known else { return Times { base: new.base, offsets } };
    let base = new.base.min(known.base);
    let (delay, known_delay) = (T::capped(new.base - base), T::capped(known.base - base));
    time::update(&mut offsets, &known.offsets, |new, known| {
        new.plus(delay).min(known.plus(known_delay))
    });
    Times { base, offsets }
}
