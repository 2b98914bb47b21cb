//! Four and more pegs, by whichever search is expected to take the least work.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::deepening::Deepening;
use crate::forecast::{Outlook, WORK_IN_A_SECOND, metered};
use crate::job::Job;
use crate::limits::{Forecast, Progress, SolveError};
use crate::plan::{Optimality, Optimum};
use crate::ports::Ports;
use crate::puzzle::{Count, Disc, Move, Position, Rules};
use crate::search::{cheapest_costs, cheapest_path};
use crate::sweep::{Follow, Sweep};

/// A tower is proven unasked if its smaller discs have at most this many positions, which takes
/// some hundredths of a second.
const MOST_POSITIONS_UNASKED: u64 = 1 << 32;

/// With more work than this, the plain method loses to deepening and to the port recursion.
const MOST_PLAIN_WORK: u64 = WORK_IN_A_SECOND / 8;
/// The same where the port recursion is not lean, and its tables take seconds to build.
const MOST_PLAIN_WORK_BESIDE_WIDE_PORTS: u64 = 6 * WORK_IN_A_SECOND;
/// Deepening gets a part of the work that the sweep would take, up to a limit.
const SWEEP_WORK_PER_DEEPENING: u64 = 20;
const MOST_WORK_FOR_DEEPENING: u64 = 2 * WORK_IN_A_SECOND;

/// How optimal a solution of this `length` is for a tower, where every move is allowed at the
/// same cost. Nothing, if a search finds a shorter one, which would refute Frame and Stewart.
pub(super) fn judge_tower(
    rules: &Rules,
    discs: Disc,
    length: &Count,
    job: &Job,
) -> Result<Option<Optimality>, SolveError> {
    // Four pegs are Bousch's theorem (2014). And each disc but the largest must move twice.
    if rules.pegs() == 4 || *length == 2 * u64::from(discs) - 1 {
        return Ok(Some(Optimality::Proven));
    }
    let positions = Position::total(discs - 1, rules.pegs());
    if !job.needs_proof && positions.is_none_or(|positions| positions > MOST_POSITIONS_UNASKED) {
        return Ok(Some(Optimality::Presumed));
    }
    let search = |discs, job: &Job| Sweep::new(rules, job).tower_distance(discs);
    let outlook = match job.needs_proof {
        true => Outlook::by_trials(
            (discs, rules.pegs()),
            job,
            |_| false,
            |kept, job| search(kept, job).map(drop),
        )?,
        false => Outlook::default(),
    };
    match search(discs, &outlook.expecting(job)) {
        Ok(fewest) => Ok((*length == fewest).then_some(Optimality::Proven)),
        Err(SolveError::OutOfMemory { .. }) if !job.needs_proof => Ok(Some(Optimality::Presumed)),
        Err(error) => Err(error),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    Length,
    Moves,
}

/// How a question is to be answered.
enum Method {
    /// It has been, by deepening.
    Found(Vec<Move>),
    Ports(Ports),
    /// The sweep where all moves cost the same, and otherwise A*.
    Plain,
}

/// A search between two positions.
pub(super) struct Search<'a> {
    rules: &'a Rules,
    start: Position,
    goal: Position,
}

impl<'a> Search<'a> {
    /// Fails at once if some disc has no way to its peg even on an empty board.
    pub(super) fn new(
        rules: &'a Rules,
        start: Position,
        goal: Position,
    ) -> Result<Self, SolveError> {
        let reach = rules.reach();
        let mut ends = start.pegs().iter().zip(goal.pegs());
        if ends.any(|(from, to)| reach[from.index()] >> to.index() & 1 == 0) {
            return Err(SolveError::Unreachable);
        }
        Ok(Self { rules, start, goal })
    }

    pub(super) fn optimum(&self, job: &Job) -> Result<Optimum, SolveError> {
        // With unequal costs, the length depends on which solution is found.
        let Some(cost) = self.rules.uniform_cost() else { return Ok(self.path(job)?.1) };
        let length = match self.method(Wanted::Length, job)? {
            (Method::Found(moves), _) => moves.len() as u64,
            (Method::Ports(ports), job) => ports.cost(&job)? / u64::from(cost),
            (Method::Plain, job) => self.sweep(&job, Follow::First, None)?,
        };
        Ok(Optimum::uniform(length.into(), cost, Optimality::Proven))
    }

    /// The plain method, unless it would take long and another can do better.
    /// The job that comes with it reports what is known already.
    fn method(&self, wanted: Wanted, job: &Job) -> Result<(Method, Job), SolveError> {
        // A first glance takes about as long as it does to set up a sweep.
        if let Some(moves) = self.deepen(8 * (self.rules.pegs() as u64).pow(3), job)? {
            return Ok((Method::Found(moves), job.clone()));
        }
        let ports = Ports::new(self.rules, &self.start, &self.goal, job);
        let is_lean = ports.as_ref().is_none_or(Ports::is_lean);
        let most_work = if is_lean { MOST_PLAIN_WORK } else { MOST_PLAIN_WORK_BESIDE_WIDE_PORTS };
        let is_settled = |forecast: Forecast| ports.is_some() && forecast.work / 8 > most_work;
        let mut outlook = match self.outlook(job, is_settled) {
            Err(refusal @ SolveError::TooLarge(_)) => {
                let moves = self.deepen(MOST_WORK_FOR_DEEPENING / 8, job)?.ok_or(refusal)?;
                return Ok((Method::Found(moves), job.clone()));
            }
            outlook => outlook?,
        };
        if outlook.is_cut_short && wanted == Wanted::Moves {
            // Another method might fit, but then the moves would depend on memory.
            let memory = job.limits.memory.saturating_add(1);
            outlook.expecting(job).limits.report(Progress { memory, ..Progress::default() })?;
        }
        if outlook.work() > most_work || outlook.is_cut_short {
            let job = outlook.for_another_method().expecting(job);
            if let Some(ports) = ports {
                return Ok((Method::Ports(ports), job));
            }
            let work = (outlook.work() / SWEEP_WORK_PER_DEEPENING).min(MOST_WORK_FOR_DEEPENING);
            let (found, seen) = metered(&job, |job| self.deepen(work, job));
            if let Some(moves) = found? {
                return Ok((Method::Found(moves), job));
            }
            outlook.spent += seen.work;
            outlook.lower_bound = outlook.lower_bound.max(seen.lower_bound);
        }
        Ok((Method::Plain, outlook.expecting(job)))
    }

    /// What the plain method would take.
    fn outlook(
        &self,
        job: &Job,
        settled: impl Fn(Forecast) -> bool,
    ) -> Result<Outlook, SolveError> {
        let size = (self.start.discs(), self.rules.pegs());
        Outlook::by_trials(size, job, settled, |kept, job| {
            let (start, goal) = (self.start.largest(kept), self.goal.largest(kept));
            match self.rules.uniform_cost() {
                Some(_) => Self { start, goal, ..*self }.sweep(job, Follow::First, None).map(drop),
                None => cheapest_path(self.rules, &start, &goal, &job.limits).map(drop),
            }
        })
    }

    /// The moves, if deepening applies and finds them with this much work.
    fn deepen(&self, work: u64, job: &Job) -> Result<Option<Vec<Move>>, SolveError> {
        if self.rules.pegs() == 4 || self.rules.uniform_cost().is_none() {
            return Ok(None);
        }
        Deepening::new(self.rules, &self.start, &self.goal, work, &job.limits).run()
    }

    pub(super) fn path(&self, job: &Job) -> Result<(Vec<Move>, Optimum), SolveError> {
        let moves = match self.method(Wanted::Moves, job)? {
            (Method::Found(moves), _) => moves,
            (Method::Ports(ports), job) => ports.moves(&job)?,
            (Method::Plain, job) if self.rules.uniform_cost().is_some() => {
                self.shortest_path(&job)?
            }
            (Method::Plain, job) => {
                cheapest_path(self.rules, &self.start, &self.goal, &job.limits)?
            }
        };
        let mut cost = Count::ZERO;
        moves.iter().for_each(|&step| cost.0 += self.rules.cost_of(step));
        let length = Count::from(moves.len() as u64);
        Ok((moves, Optimum { length, cost, optimal: Optimality::Proven }))
    }

    pub(super) fn solutions(&self, job: &Job) -> Result<Count, SolveError> {
        match self.rules.uniform_cost() {
            Some(_) => self.count_shortest(&self.outlook(job, |_| false)?.expecting(job)),
            None => self.count_cheapest(job),
        }
    }

    fn sweep(
        &self,
        job: &Job,
        follow: Follow,
        visit: Option<&mut dyn FnMut(Vec<Position>)>,
    ) -> Result<u64, SolveError> {
        Sweep::new(self.rules, job).between((&self.start, &self.goal), follow, visit)
    }

    fn shortest_path(&self, job: &Job) -> Result<Vec<Move>, SolveError> {
        let mut positions = vec![self.start.clone()];
        self.sweep(job, Follow::First, Some(&mut |level| positions.extend(level)))?;
        let move_between = |[before, after]: &[Position; 2]| {
            let disc = before.largest_difference(after);
            let index = disc as usize - 1;
            Move { disc, from: before.pegs()[index], to: after.pegs()[index] }
        };
        Ok(positions.array_windows().map(move_between).collect())
    }

    /// Carries the number of ways to each position from one level of the solutions to the next.
    fn count_shortest(&self, job: &Job) -> Result<Count, SolveError> {
        let backward = self.rules.reversed();
        let mut ways = FxHashMap::from_iter([(self.start.clone(), Count::from(1))]);
        let mut next_level = |level: Vec<Position>| {
            let ways_to = |mut position: Position| {
                let mut sum = Count::ZERO;
                for step in backward.legal_moves(&position) {
                    position.apply(step);
                    sum += ways.get(&position).unwrap_or(&Count::ZERO);
                    position.apply(step.reversed());
                }
                (position, sum)
            };
            ways = level.into_iter().map(ways_to).collect();
        };
        self.sweep(job, Follow::All, Some(&mut next_level))?;
        Ok(ways.into_values().next().unwrap_or_default())
    }

    /// Carries the number of ways along the moves that lose nothing, dearest position first.
    fn count_cheapest(&self, job: &Job) -> Result<Count, SolveError> {
        let costs = cheapest_costs(&self.rules.reversed(), &self.goal, &job.limits)?;
        let cost_left = |position: &Position| costs[position.rank(self.rules.pegs()) as usize];
        let first = (cost_left(&self.start), self.start.clone());
        let mut pending = BTreeMap::from([(first, Count::from(1))]);
        while let Some(((left, position), ways)) = pending.pop_last() {
            match left {
                0 => return Ok(ways),
                u64::MAX => break,
                _ => {}
            }
            for step in self.rules.legal_moves(&position) {
                let next = position.after(step);
                if left.checked_sub(self.rules.cost_of(step)) == Some(cost_left(&next)) {
                    *pending.entry((cost_left(&next), next)).or_default() += &ways;
                }
            }
        }
        Err(SolveError::Unreachable)
    }
}
