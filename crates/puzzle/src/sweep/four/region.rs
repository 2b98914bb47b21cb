//! A region's step. It is 64 blocks, numbered by discs 7 to 9.
//!
//! The faces of the growing blocks are read first, and then each block takes what arrives straight
//! from its neighbours' faces. So only the moves of still larger discs need any mail.

use std::array::from_fn;

use super::block::{Block, Row};
use super::pool::Pool;
use super::portable::{Around, Gain};
use super::ports::{Faces, PAIRS, for_each_pair, pack, unpack};
use crate::puzzle::Rules;
use crate::sweep::kernel::{Exits, Port, Witness, ones, peg_pairs};
use crate::sweep::tier::{Crossing, Tier};

const WORK_FOR_A_BLOCK: u64 = 5;

/// Each `u64` has a bit for each block.
pub(in crate::sweep) struct Region {
    /// The blocks in the pool, under these `numbers`.
    pub(super) live: u64,
    pub(super) full: u64,
    /// The blocks that gained positions in the last step, and those that a port of theirs leads to.
    pub(super) growing: u64,
    pub(super) woken: u64,
    pub(super) numbers: [u32; 64],
}

impl Default for Region {
    fn default() -> Self {
        Self { live: 0, full: 0, growing: 0, woken: 0, numbers: [0; 64] }
    }
}

pub(in crate::sweep) struct Store {
    pub(super) pool: Pool,
    /// The mail of the region being stepped.
    pub(super) mail: Vec<Port>,
    /// The faces of its blocks. All empty between steps.
    faces: Box<Table>,
}

#[repr(align(64))]
struct Table([Faces; 64]);

impl Default for Store {
    fn default() -> Self {
        let faces = Box::new(Table([Faces::default(); 64]));
        Self { pool: Pool::default(), mail: Vec::new(), faces }
    }
}

/// How the blocks' ports are joined.
pub(super) struct Links {
    /// For each block and pair, the block that leads there; or else itself, whose own face then
    /// takes the mail.
    sources: [[u8; PAIRS]; 64],
    /// Where each set of a block's first three ports leads, and each set of its other three.
    targets: [[[Targets; 8]; 2]; 64],
    /// The block and pair of each port that leads out of the region.
    exits: Vec<(usize, usize)>,
}

/// A bit for each block, and for each exit.
#[derive(Clone, Copy, Default)]
struct Targets {
    blocks: u64,
    exits: u64,
}

impl Targets {
    #[inline(always)]
    fn add(&mut self, more: Self) {
        (self.blocks, self.exits) = (self.blocks | more.blocks, self.exits | more.exits);
    }
}

impl Links {
    pub(super) fn new(rules: &Rules) -> Self {
        let sources = from_fn(|index| [index as u8; PAIRS]);
        let mut links = Self { sources, targets: [Default::default(); 64], exits: Vec::new() };
        for (pair, pegs) in peg_pairs(4).enumerate() {
            for index in 0..64 {
                let targets = match (Tier { discs: 3, pegs: 4 }).crossing(rules, index, pegs) {
                    Crossing::To(target) => {
                        links.sources[target][pair] = index as u8;
                        Targets { blocks: 1 << target, exits: 0 }
                    }
                    Crossing::Clear
                        if rules.allows(pegs.0, pegs.1) || rules.allows(pegs.1, pegs.0) =>
                    {
                        links.exits.push((index, pair));
                        Targets { blocks: 0, exits: 1 << (links.exits.len() - 1) }
                    }
                    _ => continue,
                };
                for set in (0..8).filter(|set| set >> (pair % 3) & 1 == 1) {
                    links.targets[index][pair / 3][set].add(targets);
                }
            }
        }
        links
    }
}

/// The port of one block and pair.
#[inline(always)]
pub(super) fn port(block: usize, pair: usize, bits: u64) -> Port {
    Port { slot: (block * PAIRS + pair) as u16, bits }
}

/// The inverse of [`port`].
#[inline(always)]
pub(super) fn block_and_pair(port: Port) -> (usize, usize) {
    (usize::from(port.slot) / PAIRS, usize::from(port.slot) % PAIRS)
}

/// One step of one region.
pub(super) struct Step<'a, 'w> {
    pub(super) links: &'a Links,
    pub(super) region: &'a mut Region,
    pub(super) next: Option<&'a Region>,
    pub(super) store: &'a mut Store,
    pub(super) exits: &'a mut Exits,
    pub(super) witness: Witness<'w>,
}

impl Step<'_, '_> {
    /// Returns how many positions are new. The functions are those of one instruction set.
    #[inline(always)]
    pub(super) fn run(
        self,
        prefetch: impl Fn(&Block),
        face: impl Fn(&Block, usize) -> Row,
        step: impl Fn(&mut Block, Around<'_>) -> Gain,
    ) -> u64 {
        let Self { links, region, next, store, exits, mut witness } = self;
        let Store { pool, mail, faces } = store;
        let faces = &mut faces.0;
        for index in ones(region.growing & region.live) {
            let block = &pool[region.numbers[index]];
            faces[index] = for_each_pair!(|PAIR| face(block, PAIR));
        }
        ones(region.growing & region.full).for_each(|index| faces[index] = [[u64::MAX; 4]; PAIRS]);
        let mut used = region.growing;
        for port in mail.drain(..) {
            let (index, pair) = block_and_pair(port);
            unpack(pair, port.bits, &mut faces[index][pair]);
            used |= 1 << index;
        }

        let due = (used | region.woken) & !region.full;
        exits.work += WORK_FOR_A_BLOCK * u64::from(due.count_ones());
        ones(due & !region.live).for_each(|index| region.numbers[index] = pool.take());
        // Blocks lie scattered in memory, so the next region's are fetched during this one's work.
        let (mut ahead, numbers) = next.map_or((ones(0), &region.numbers), |next| {
            (ones(next.live & next.growing), &next.numbers)
        });
        let (mut total, mut growing, mut filled, mut targets) = (0, 0, 0, Targets::default());
        let mut before = Block::EMPTY;
        for index in ones(due) {
            if let Some(later) = ahead.next() {
                prefetch(&pool[numbers[later]]);
            }
            let block = &mut pool[region.numbers[index]];
            if witness.is_some() {
                before.clone_from(block);
            }
            let gain = step(block, Around { faces, index, sources: &links.sources[index] });
            total += gain.positions;
            growing |= u64::from(gain.positions > 0) << index;
            filled |= u64::from(gain.is_full) << index;
            targets.add(links.targets[index][0][gain.ports % 8]);
            targets.add(links.targets[index][1][gain.ports / 8 % 8]);
            if let Some(witness) = &mut witness {
                let fresh =
                    block.words().iter().zip(before.words()).map(|(now, before)| now ^ before);
                let words = (index * 64..).zip(fresh);
                words.filter(|&(_, bits)| bits != 0).for_each(|(word, bits)| witness(word, bits));
            }
        }
        ahead.for_each(|later| prefetch(&pool[numbers[later]]));

        for (index, pair) in ones(targets.exits).map(|exit| links.exits[exit]) {
            // What the face had before has been sent, or has just come from there.
            let (now, before) = (face(&pool[region.numbers[index]], pair), faces[index][pair]);
            match pack(pair, &from_fn(|word| now[word] & !before[word])) {
                0 => {}
                bits => exits.across[pair].push(port(index, pair, bits)),
            }
        }
        ones(used).for_each(|index| faces[index] = Faces::default());
        ones(filled).for_each(|index| pool.give_back(region.numbers[index]));
        (region.live, region.full) = ((region.live | due) & !filled, region.full | filled);
        (region.growing, region.woken) = (growing, targets.blocks);
        total
    }
}
