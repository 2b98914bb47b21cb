//! A complete search: how many positions lie at each distance from the start.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::ser::SerializeStruct;

use super::kernel::Kernel;
use super::shard::Shard;
use super::space::Space;
use super::wave::Wave;
use super::{Sweep, four};
use crate::forecast::Outlook;
use crate::host::{Alone, Topic, together};
use crate::job::Job;
use crate::limits::{Bytes, Forecast, Progress, SolveError};
use crate::puzzle::{Disc, Position, Puzzle, Rules};

/// Every count then fits in a JSON number.
const MOST_POSITIONS: u64 = 1 << 53;
/// Under the classic rule this many take about a second, and need no forecast.
const MOST_POSITIONS_UNFORESEEN: u64 = 1 << 32;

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
    pub fn layers(&self, job: impl Into<Job>) -> Result<Layers, SolveError> {
        let job = &job.into();
        let outlook = together(
            job.ranks.as_deref().unwrap_or(&Alone),
            outlook(self.rules(), self.start(), job),
        )?;
        Sweep::new(self.rules(), &outlook.expecting(job)).layers(self.start())
    }
}

/// What each rank can expect, unless the search is sure not to fit.
fn outlook(rules: &Rules, start: &Position, job: &Job) -> Result<Outlook, SolveError> {
    let total = total_positions(rules, start)?;
    let ranks = job.ranks.as_ref().map_or(1, |ranks| ranks.count() as u64);
    let trial = |kept, job: &Job| Sweep::new(rules, job).layers(&start.largest(kept)).map(drop);
    let is_quick = rules.allows_all() && total <= MOST_POSITIONS_UNFORESEEN;
    let mut outlook = match is_quick {
        true => Outlook::default(),
        false => Outlook::by_trials((start.discs(), rules.pegs()), job, |_| false, trial)?,
    };
    outlook.forecast = outlook.forecast.map(|it| Forecast {
        memory: it.memory / ranks,
        least_memory: it.least_memory / ranks,
        ..it
    });
    let least = Sweep::new(rules, job).least_memory(start)? / ranks;
    if least <= job.limits.memory {
        return Ok(outlook);
    }
    // The watcher can tell the time that it would take.
    if let cancelled @ Err(SolveError::Cancelled { .. }) =
        outlook.expecting(job).limits.report(Progress::default())
    {
        cancelled?;
    }
    let needed = match outlook.forecast {
        Some(forecast) if forecast.memory > least => format!("about {}", Bytes(forecast.memory)),
        _ => format!("more than {}", Bytes(least)),
    };
    let limit = Bytes(job.limits.memory);
    Err(SolveError::TooLarge(format!(
        "a complete search needs {needed} of memory, and the limit is {limit}"
    )))
}

fn total_positions(rules: &Rules, start: &Position) -> Result<u64, SolveError> {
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
    job: &Job,
) -> Result<Layers, SolveError> {
    let total = Some(total_positions(space.rules, start)?);
    let (journal, ranks, key) =
        (&job.journal, job.ranks.as_deref(), (Topic::Layers, start.bytes()));
    let sizes = journal.remembered(&key, || {
        let (mut wave, mut sizes) = (Wave::new(space, ranks), Vec::new());
        let resumed = journal.resume(&key, |reader| {
            sizes = Vec::deserialize_reader(reader)?;
            wave.load(reader)
        });
        if !together(ranks.unwrap_or(&Alone), resumed)? {
            wave.start_from(&[space.word_of(start)]);
        }
        loop {
            let memory = (sizes.capacity() * size_of::<u64>()) as u64;
            let (depth, positions) = (wave.steps.saturating_sub(1), wave.reached);
            wave.step(
                &|_| false,
                job,
                Progress { depth, positions, total, memory, ..Progress::default() },
            )?;
            match wave.gained {
                0 => return Ok(sizes),
                size => sizes.push(size),
            }
            journal.save_if_due(&key, |writer| {
                sizes.serialize(writer).and_then(|()| wave.save(writer))
            });
        }
    });
    sizes.map(Layers)
}

pub(super) fn least_memory<K: Kernel>(space: &Space<'_, K>, discs: Disc) -> u64 {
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
