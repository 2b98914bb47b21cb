//! How far any position is from one goal.

mod lock;
mod nearby;

use std::sync::atomic::{AtomicU64, Ordering};

use once_cell::race::OnceBox;

use self::lock::ProcessLock;
use super::goals;
use super::question::Question;
use crate::forecast::metered;
use crate::job::Job;
use crate::limits::{Limits, SolveError};
use crate::plan::{Optimality, Plan};
use crate::puzzle::{Count, Move, Position, Puzzle};
use crate::search::cheapest_costs;
use crate::sweep::{NO_DISTANCE, Sweep};

const MOST_TABLE_POSITIONS: u64 = 1 << 24;
/// What a search costs in entries of a table: to set up, and for each step of its work.
const ENTRIES_PER_SEARCH: u64 = 1 << 14;
const ENTRIES_PER_STEP: u64 = 16;

/// Proven distances from any position to a puzzle's goal, for checkers and hints.
///
/// Three pegs need no search. On more pegs, a puzzle of up to 2^24 positions (12 discs on four
/// pegs) gets a table that answers each question at once, as soon as searching would cost as much.
/// A larger one is searched each time. Threads can share one `Distances`, and a process may fork
/// while they use it.
///
/// ```
/// use hanoi::{Distances, Limits, PuzzleSpec};
///
/// let puzzle = PuzzleSpec::new().discs(3).pegs(4).build()?;
/// let distances = Distances::new(&puzzle, &Limits::new());
/// assert_eq!(distances.distance(puzzle.start())?, 5);
/// assert_eq!(distances.best_moves(puzzle.start())?.len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Distances {
    puzzle: Puzzle,
    job: Job,
    /// Set to nothing if the table turns out not to fit in memory. The cell has no lock of its
    /// own, which a fork could leave held.
    table: OnceBox<Option<Table>>,
    /// Held while the table is built.
    building: ProcessLock,
    /// What has been spent on searches, in entries of a table.
    spent: AtomicU64,
}

/// An entry for each position, by rank.
#[derive(Debug)]
enum Table {
    Moves { moves: Vec<u32>, cost_of_a_move: u32 },
    Costs(Vec<u64>),
}

impl Table {
    fn len(&self) -> u64 {
        match self {
            Self::Moves { moves, .. } => moves.len() as u64,
            Self::Costs(costs) => costs.len() as u64,
        }
    }

    fn get(&self, rank: usize) -> Option<u64> {
        match self {
            Self::Moves { moves, cost_of_a_move } => (moves[rank] != NO_DISTANCE)
                .then(|| u64::from(moves[rank]) * u64::from(*cost_of_a_move)),
            Self::Costs(costs) => Some(costs[rank]).filter(|&cost| cost != u64::MAX),
        }
    }
}

impl Distances {
    /// Distances to the nearest of the puzzle's [goals](Puzzle::goals) under its rules. This does no work.
    pub fn new(puzzle: &Puzzle, job: impl Into<Job>) -> Self {
        Self {
            puzzle: puzzle.clone(),
            job: job.into(),
            table: OnceBox::new(),
            building: ProcessLock::default(),
            spent: AtomicU64::new(0),
        }
    }

    /// The least cost from `position` to the goal: the fewest moves, unless moves have costs.
    /// A distance that is only presumed is [`SolveError::TooLarge`], unless the job asks for proof.
    pub fn distance(&self, position: &Position) -> Result<Count, SolveError> {
        self.puzzle.check_position(position)?;
        match self.table(|| ENTRIES_PER_SEARCH)? {
            Some(table) => self.look_up(table, position),
            None => self.paying(|job| self.search(position, job)),
        }
    }

    /// Every move from `position` that begins an optimal solution, ordered by source peg and
    /// then by target peg. There is none at the goal.
    pub fn best_moves(&self, position: &Position) -> Result<Vec<Move>, SolveError> {
        let rules = self.puzzle.rules();
        let here = self.distance(position)?;
        let mut best = Vec::new();
        for step in rules.legal_moves(position) {
            match self.distance(&position.after(step)) {
                Ok(there) if &there + &rules.cost_of(step).into() == here => best.push(step),
                Ok(_) | Err(SolveError::Unreachable) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(best)
    }

    /// The bytes that the table takes, so that a cache of these can bound itself.
    pub fn memory(&self) -> u64 {
        match self.table.get() {
            Some(Some(Table::Moves { moves, .. })) => size_of_val(&moves[..]) as u64,
            Some(Some(Table::Costs(costs))) => size_of_val(&costs[..]) as u64,
            _ => 0,
        }
    }

    /// The limits of its searches.
    pub fn limits(&self) -> &Limits {
        &self.job.limits
    }

    /// The distance, or nothing if there is no way.
    pub fn if_reachable(&self, position: &Position) -> Result<Option<Count>, SolveError> {
        match self.distance(position) {
            Err(SolveError::Unreachable) => Ok(None),
            distance => distance.map(Some),
        }
    }

    /// Frame and Stewart's cost from `position`, if that is a tower to move. This does no search.
    pub fn presumed(&self, position: &Position) -> Option<Count> {
        let cost = |goal| Question::new(self.puzzle.rules(), position, &goal).presumed();
        self.puzzle.goals().filter_map(cost).min()
    }

    /// Whether distances need no search. This builds the table, if that has been paid for.
    pub fn are_at_hand(&self) -> Result<bool, SolveError> {
        Ok(self.puzzle.rules().pegs() == 3 || self.table(|| 0)?.is_some())
    }

    /// The best way known to the goal, which may be only presumed. Its search pays towards the
    /// table.
    pub(crate) fn solve(&self, position: &Position) -> Result<Plan, SolveError> {
        self.puzzle.check_position(position)?;
        self.paying(|job| goals::solve(&self.puzzle, position, job))
    }

    fn look_up(&self, table: &Table, position: &Position) -> Result<Count, SolveError> {
        let cost = table.get(position.rank(self.puzzle.rules().pegs()) as usize);
        cost.map(Count::from).ok_or(SolveError::Unreachable)
    }

    fn search(&self, position: &Position, job: &Job) -> Result<Count, SolveError> {
        let optimum = goals::count(&self.puzzle, position, job)?;
        match optimum.optimal {
            Optimality::Proven => Ok(optimum.cost),
            Optimality::Presumed => Err(SolveError::TooLarge(format!(
                "the optimum is presumed to be {}, but proving it takes a long search",
                optimum.cost.abridged()
            ))),
        }
    }

    /// Runs a search, and counts its work as spent towards the table, if there can be one.
    fn paying<T>(&self, search: impl FnOnce(&Job) -> T) -> T {
        let Some(size) = self.table_size() else { return search(&self.job) };
        let (found, seen) = metered(&self.job, search);
        self.spent
            .fetch_add(seen.work.saturating_mul(ENTRIES_PER_STEP).min(size), Ordering::Relaxed);
        found
    }

    /// The entries of the table, if this puzzle can have one.
    fn table_size(&self) -> Option<u64> {
        let pegs = Some(self.puzzle.rules().pegs()).filter(|&pegs| pegs > 3)?;
        Position::total(self.puzzle.discs(), pegs).filter(|&size| size <= MOST_TABLE_POSITIONS)
    }

    /// The table, if there is one, or if it costs no more than the searches so far and the
    /// `next_search`, which then counts as spent.
    fn table(&self, next_search: impl FnOnce() -> u64) -> Result<Option<&Table>, SolveError> {
        if self.table.get().is_none()
            && let Some(size) = self.table_size()
            && let next = next_search()
            && self.spent.fetch_add(next, Ordering::Relaxed) + next >= size
        {
            let _only_builder = self.building.lock();
            if self.table.get().is_none() {
                let table = match self.build_table(size as usize) {
                    Err(SolveError::OutOfMemory { .. } | SolveError::TooLarge(_)) => None,
                    built => Some(built?),
                };
                self.table.get_or_init(|| Box::new(table));
            }
        }
        Ok(self.table.get().and_then(Option::as_ref))
    }

    fn build_table(&self, positions: usize) -> Result<Table, SolveError> {
        let backward = self.puzzle.rules().reversed();
        Ok(match backward.uniform_cost() {
            Some(cost_of_a_move) => {
                let sweep = |goal: &_| Sweep::new(&backward, &self.job).table(goal, positions);
                Table::Moves { moves: self.least_of_all_goals(sweep)?, cost_of_a_move }
            }
            None => Table::Costs(
                self.least_of_all_goals(|goal| cheapest_costs(&backward, goal, &self.job.limits))?,
            ),
        })
    }

    /// Both kinds of table mark a position without a way by their largest number.
    fn least_of_all_goals<T: Ord + Copy>(
        &self,
        table: impl Fn(&Position) -> Result<Vec<T>, SolveError>,
    ) -> Result<Vec<T>, SolveError> {
        let mut least = table(self.puzzle.goal())?;
        for goal in self.puzzle.goals().skip(1) {
            least.iter_mut().zip(table(&goal)?).for_each(|(own, other)| *own = other.min(*own));
        }
        Ok(least)
    }
}
