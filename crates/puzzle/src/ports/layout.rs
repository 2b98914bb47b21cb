//! The ports that a rule gives a block, and how blocks are joined at them.

use crate::puzzle::{Peg, Rules};

/// The pegs of the discs above a leaf, two bits each, smallest disc lowest.
pub(super) type Address = u64;

pub(super) const MOST_PORTS: usize = 6;

/// What each move costs, by source and target. It is 0 for a move that is not allowed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, borsh::BorshSerialize)]
pub(super) struct Costs(pub(super) [[u32; 4]; 4]);

impl Costs {
    pub(super) fn of(rules: &Rules) -> Self {
        let cost = |from: usize, to: usize| rules.cost(Peg(from as u8), Peg(to as u8));
        Self::from_fn(|from, to| cost(from, to).unwrap_or(0))
    }

    pub(super) fn from_fn(cost: impl Fn(usize, usize) -> u32) -> Self {
        Self(std::array::from_fn(|from| std::array::from_fn(|to| cost(from, to))))
    }

    #[inline(always)]
    pub(super) fn get(&self, from: usize, to: usize) -> Option<u64> {
        Some(u64::from(self.0[from][to])).filter(|&cost| cost > 0)
    }

    pub(super) fn reversed(&self) -> Self {
        Self::from_fn(|from, to| self.0[to][from])
    }

    pub(super) fn dearest(&self) -> u64 {
        self.0.as_flattened().iter().copied().max().unwrap_or(0).into()
    }
}

/// The placements that let a larger disc go between two pegs. An *entry* of it has a bit for each
/// disc, the largest disc's lowest, which says which of the two free pegs it is on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Port {
    pub(super) ends: [usize; 2],
    pub(super) free: [usize; 2],
}

/// The one move through a port of a leaf, in whichever direction.
#[derive(Debug, Clone, Copy)]
pub(super) struct Link {
    pub(super) address: Address,
    /// The disc that moves, counted from 0 within the address.
    pub(super) disc: u32,
    /// Its peg on this side, and on the other.
    pub(super) here: usize,
    pub(super) there: usize,
}

impl Port {
    /// A port for each pair of pegs with a move between them.
    pub(super) fn all(costs: &Costs) -> Vec<Self> {
        let pairs = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]];
        let ports = pairs.into_iter().zip(pairs.into_iter().rev());
        let is_used =
            |&([a, b], _): &([usize; 2], _)| costs.get(a, b).or(costs.get(b, a)).is_some();
        ports.filter(is_used).map(|(ends, free)| Self { ends, free }).collect()
    }

    /// Which of the free pegs this is.
    #[inline(always)]
    pub(super) fn side_of(&self, peg: usize) -> Option<usize> {
        self.free.iter().position(|&free| free == peg)
    }

    /// Nothing, if none of the `discs` of the address is on either peg.
    #[inline(always)]
    pub(super) fn link(&self, address: Address, discs: u32) -> Option<Link> {
        const LOW_BITS: u64 = 0x5555_5555_5555_5555;
        let discs_on = |peg: usize| {
            let difference = address ^ (LOW_BITS * peg as u64);
            !(difference | difference >> 1) & LOW_BITS
        };
        let [a, b] = self.ends;
        let disc = (discs_on(a) | discs_on(b)).trailing_zeros() / 2;
        (disc < discs).then(|| {
            let here = (address >> (2 * disc) & 3) as usize;
            let address = address ^ ((a ^ b) as u64) << (2 * disc);
            Link { address, disc, here, there: here ^ a ^ b }
        })
    }
}

pub(super) fn address_of(pegs: &[Peg]) -> Address {
    pegs.iter().rfold(0, |address, peg| address << 2 | Address::from(peg.0))
}
