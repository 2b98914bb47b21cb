//! A complete search: how many positions lie at each distance from the start.

use serde::ser::SerializeStruct;

use super::kernel::Kernel;
use super::shard::Shard;
use super::space::Space;
use super::wave::Wave;
use super::{Sweep, four};
use crate::limits::{Bytes, Limits, Progress, SolveError};
use crate::puzzle::{Disc, Position, Puzzle, Rules};

/// Every count then fits in a JSON number.
const MOST_POSITIONS: u64 = 1 << 53;

/// How many positions lie at each distance from a start.
///
/// As JSON it has the fields `layers`, `radius`, `width` and `positions`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Layers(Vec<u64>);

impl Layers {
    /// The number of positions 0, 1, 2… moves away.
    pub fn sizes(&self) -> &[u64] {
        &self.0
    }

    /// The distance of the farthest position.
    pub fn radius(&self) -> u64 {
        self.0.len() as u64 - 1
    }

    /// The size of the largest layer.
    pub fn width(&self) -> u64 {
        self.0.iter().copied().max().unwrap_or(0)
    }

    /// How many positions can be reached.
    pub fn positions(&self) -> u64 {
        self.0.iter().sum()
    }
}

impl serde::Serialize for Layers {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Layers", 4)?;
        fields.serialize_field("layers", self.sizes())?;
        fields.serialize_field("radius", &self.radius())?;
        fields.serialize_field("width", &self.width())?;
        fields.serialize_field("positions", &self.positions())?;
        fields.end()
    }
}

impl Puzzle {
    /// Searches every position that the start leads to. Distance is in moves, whatever they
    /// cost, and the goal plays no part.
    ///
    /// ```
    /// let layers = hanoi::Puzzle::classic(2)?.layers(&hanoi::Limits::new())?;
    /// assert_eq!(layers.sizes(), [1, 2, 2, 4]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn layers(&self, limits: &Limits) -> Result<Layers, SolveError> {
        Sweep::new(self.rules(), limits).layers(self.start())
    }
}

pub(super) fn total_positions(rules: &Rules, start: &Position) -> Result<u64, SolveError> {
    let (discs, pegs) = (start.discs(), rules.pegs());
    Position::total(discs, pegs).filter(|&total| total <= MOST_POSITIONS).ok_or_else(|| {
        SolveError::TooLarge(format!(
            "there are {pegs}^{discs} positions, and a complete search takes at most 2^53"
        ))
    })
}

pub(super) fn search<K: Kernel>(
    space: &Space<'_, K>,
    start: &Position,
    total: u64,
    limits: &Limits,
) -> Result<Layers, SolveError> {
    let least = least_memory(space, start.discs());
    if least > limits.memory {
        let (least, limit) = (Bytes(least), Bytes(limits.memory));
        return Err(SolveError::TooLarge(format!(
            "a complete search needs more than {least} of memory, and the limit is {limit}"
        )));
    }
    let mut wave = Wave::new(space, &[space.word_of(start)]);
    let mut sizes = Vec::new();
    loop {
        let progress = Progress {
            depth: wave.steps,
            positions: wave.reached,
            total: Some(total),
            memory: (sizes.capacity() * size_of::<u64>()) as u64,
            lower_bound: None,
        };
        wave.step(&|_| false, limits, progress)?;
        match wave.gained {
            0 => return Ok(Layers(sizes)),
            size => sizes.push(size),
        }
    }
}

/// Memory that the search cannot do without, as far as that is known beforehand.
fn least_memory<K: Kernel>(space: &Space<'_, K>, discs: Disc) -> u64 {
    let (pegs, large_discs) = (space.rules.pegs() as u64, space.packing.discs());
    // Where every peg leads to every other, every position is reached.
    if !space.rules.connects_all_pegs() {
        return 0;
    }
    let regions = |discs| pegs.pow(discs) / space.symmetry.order();
    let mut bytes = regions(large_discs) * Shard::<K>::BYTES_PER_REGION as u64;
    if pegs == 3 {
        // Some position is at least half the diameter away, and each layer's size is kept. Where
        // two pegs have no move between them, all positions lie on one path.
        let is_path = space
            .pairs
            .iter()
            .any(|&(a, b)| !space.rules.allows(a, b) && !space.rules.allows(b, a));
        let diameter = if is_path { 3u64 } else { 2 }.pow(discs) - 1;
        bytes += diameter / 2 * size_of::<u64>() as u64;
    } else if pegs == 4 && space.rules.allows_all() {
        // With 20 discs the peak is a third of what all blocks would take, and the share falls by
        // a seventh with each disc. A fifth is thus safe up to 22, and more discs need no less.
        bytes += regions(large_discs.min(22 - four::SMALL_DISCS)) * four::REGION_BYTES / 5;
    }
    bytes
}
