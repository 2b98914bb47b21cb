//! Renamings of the pegs that leave the start and the rule as they are.
//!
//! Regions that such renamings turn into each other fill in step, so only one of each family,
//! the *canonical* one, is searched. It is searched whole, even if a renaming maps it to itself.

use super::address::{Address, Packing};
use super::kernel::ones;
use super::relabelling::Relabelling;
use crate::puzzle::{Peg, Position, Rules};

/// Trying every order of more empty pegs than this would take longer than it could save.
const MOST_PEGS_TO_PERMUTE: usize = 6;

#[derive(Debug)]
pub(super) enum Symmetry {
    /// Sets of pegs, as bits, within which any order is as good as any other.
    Twins(Vec<u32>),
    /// A whole group, the identity included. It is for rules without twins, such as a ring of
    /// pegs round the start.
    Listed(Vec<Relabelling>),
}

impl Symmetry {
    pub(super) fn none() -> Self {
        Self::Listed(vec![Relabelling::IDENTITY])
    }

    /// The symmetry of the pegs that are empty at the start. Up to four pegs, none is missed.
    pub(super) fn of(rules: &Rules, start: &Position) -> Self {
        let mut sets = rules.empty_twins(start);
        sets.retain(|set| set.count_ones() > 1);
        if !sets.is_empty() {
            return Self::Twins(sets);
        }
        let is_empty = |peg: &Peg| !start.pegs().contains(peg);
        let empty: Vec<usize> = Peg::all(rules.pegs()).filter(is_empty).map(Peg::index).collect();
        if empty.len() > MOST_PEGS_TO_PERMUTE {
            return Self::none();
        }
        let mut orders = vec![Relabelling::IDENTITY];
        for (placed, &peg) in empty.iter().enumerate() {
            let insert = |order: Relabelling| {
                empty[..=placed].iter().map(move |&at| order.after_swapping(at, peg))
            };
            orders = orders.into_iter().flat_map(insert).collect();
        }
        orders.retain(|order| order.preserves(rules));
        Self::Listed(orders)
    }

    /// The most regions that one canonical region can stand for, capped at `u64::MAX`.
    pub(super) fn order(&self) -> u64 {
        match self {
            Self::Twins(sets) => arrangements(sets, u32::MAX),
            Self::Listed(group) => group.len() as u64,
        }
    }

    /// How many regions a canonical one stands for, capped at `u64::MAX`.
    pub(super) fn family_size(&self, packing: Packing, address: Address) -> u64 {
        match self {
            Self::Twins(sets) => arrangements(sets, packing.occupied(address)),
            Self::Listed(group) => {
                let fixing = group.iter().filter(|it| packing.relabel(address, it) == address);
                (group.len() / fixing.count()) as u64
            }
        }
    }

    /// How many of a canonical region's smallest discs lead to canonical regions whichever way they
    /// move, because the larger ones leave no renaming open.
    pub(super) fn settled_discs(&self, packing: Packing, address: Address) -> u8 {
        let leaves_none_open = |used: u32| match self {
            Self::Twins(sets) => sets.iter().all(|set| (set & !used).count_ones() < 2),
            Self::Listed(group) => {
                let fixes_used = |it: &&Relabelling| {
                    ones(used.into()).all(|peg| it.of(Peg(peg as u8)).index() == peg)
                };
                group.iter().filter(fixes_used).count() == 1
            }
        };
        let (mut smaller, mut used) = (packing.pegs(address).rev(), 0);
        while !leaves_none_open(used)
            && let Some(peg) = smaller.next()
        {
            used |= 1 << peg.0;
        }
        smaller.count() as u8
    }

    /// Calls `deliver` with the canonical address for `target`, and with each renaming under
    /// which ports must go there, after a large disc of a canonical region left `from`.
    pub(super) fn images(
        &self,
        packing: Packing,
        target: Address,
        from: Peg,
        mut deliver: impl FnMut(Address, &Relabelling),
    ) {
        match self {
            Self::Listed(group) => {
                let image = |relabelling| packing.relabel(target, relabelling);
                let canonical = group.iter().map(image).min().unwrap_or(target);
                group
                    .iter()
                    .filter(|it| image(it) == canonical)
                    .for_each(|it| deliver(canonical, it));
            }
            Self::Twins(sets) => {
                let relabelling = by_first_use(sets, packing, target);
                let canonical = packing.relabel(target, &relabelling);
                deliver(canonical, &relabelling);
                // A peg that the move has emptied is now like its empty twins, so the same
                // positions arrive from each of them too.
                let empty = !packing.occupied(target);
                let holds_from = |set: &u32| set >> from.0 & 1 == 1;
                let empty_twins = sets.iter().map(|set| set & empty).find(holds_from).unwrap_or(0);
                for twin in ones(empty_twins.into()).filter(|&twin| twin != from.index()) {
                    deliver(canonical, &relabelling.after_swapping(from.index(), twin));
                }
            }
        }
    }

    /// The pegs that need no move onto them, because an earlier empty twin gives the same result.
    pub(super) fn redundant_targets(&self, packing: Packing, address: Address) -> u32 {
        let Self::Twins(sets) = self else { return 0 };
        let empty = !packing.occupied(address);
        sets.iter().map(|set| set & empty).map(|twins| twins & twins.wrapping_sub(1)).sum()
    }
}

/// The number of ways to give the `used` pegs of each set other names from that set.
fn arrangements(sets: &[u32], used: u32) -> u64 {
    let factors = |set: &u32| (1..=set.count_ones()).rev().take((set & used).count_ones() as usize);
    sets.iter()
        .flat_map(factors)
        .fold(1, |product: u64, factor| product.saturating_mul(factor.into()))
}

/// Names the twins in the order in which the discs, largest first, use them. A move of a smaller
/// disc seldom changes that order, so most ports need no renaming.
fn by_first_use(sets: &[u32], packing: Packing, address: Address) -> Relabelling {
    let mut relabelling = Relabelling::IDENTITY;
    for &set in sets {
        let mut unnamed = set;
        let mut names = ones(set.into());
        for peg in packing.pegs(address).rev().map(Peg::index).chain(ones(set.into())) {
            if unnamed >> peg & 1 == 1 {
                unnamed ^= 1 << peg;
                relabelling.rename(peg, names.next().unwrap_or(peg));
            } else if unnamed == 0 {
                break;
            }
        }
    }
    relabelling
}
