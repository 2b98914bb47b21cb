//! Picks the method that answers a question about a puzzle.

mod classic;
mod distances;
mod many_pegs;
mod recurrence;

pub use self::distances::Distances;
use crate::limits::{Limits, SolveError};
use crate::plan::frame_stewart::Carry;
use crate::plan::three_pegs::{Ends, Routes};
use crate::plan::{Optimality, Optimum, Plan};
use crate::puzzle::{Count, Disc, Position, Puzzle, Rules};

impl Puzzle {
    /// The length and cost of the best solution, within the default [`Limits`].
    ///
    /// ```
    /// let puzzle = hanoi::PuzzleSpec::new().from("cca").to("aac").build()?;
    /// assert_eq!(puzzle.count()?.length, 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count(&self) -> Result<Optimum, SolveError> {
        self.count_with(&Limits::new())
    }

    /// Like [`Puzzle::count`], with your own limits on any search it needs.
    pub fn count_with(&self, limits: &Limits) -> Result<Optimum, SolveError> {
        Question::of(self).count(limits)
    }

    /// The best solution, within the default [`Limits`]. A puzzle always gets the same one.
    pub fn solve(&self) -> Result<Plan, SolveError> {
        self.solve_with(&Limits::new())
    }

    /// Like [`Puzzle::solve`], with your own limits on any search it needs.
    pub fn solve_with(&self, limits: &Limits) -> Result<Plan, SolveError> {
        Question::of(self).solve(limits)
    }

    /// How many different solutions are optimal.
    ///
    /// ```
    /// let puzzle = hanoi::PuzzleSpec::new().discs(4).pegs(4).build()?;
    /// assert_eq!(puzzle.count_solutions(&hanoi::Limits::new())?, 22);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count_solutions(&self, limits: &Limits) -> Result<Count, SolveError> {
        let question = Question::of(self);
        match question.method() {
            Method::Classic { .. } | Method::Recurrence => {
                recurrence::count_solutions(question.rules, question.ends, question.discs, limits)
            }
            Method::FrameStewart { .. } | Method::Search => question.search()?.solutions(limits),
        }
    }
}

/// How to get from one position to another. The largest discs that are already in place stay
/// there: leaving out a larger disc's moves never makes another move illegal.
#[derive(Clone, Copy)]
struct Question<'a> {
    rules: &'a Rules,
    ends: Ends<'a>,
    /// The largest disc that must move.
    discs: Disc,
}

enum Method {
    /// Three pegs, every move allowed at the same cost.
    Classic { cost: u32 },
    /// Three pegs otherwise.
    Recurrence,
    /// More pegs, every move allowed at the same cost, from tower to tower.
    FrameStewart { carry: Carry, cost: u32 },
    /// More pegs otherwise.
    Search,
}

impl<'a> Question<'a> {
    fn new(rules: &'a Rules, start: &'a Position, goal: &'a Position) -> Self {
        Self { rules, ends: Ends { start, goal }, discs: start.largest_difference(goal) }
    }

    fn of(puzzle: &'a Puzzle) -> Self {
        Self::new(puzzle.rules(), puzzle.start(), puzzle.goal())
    }

    fn method(self) -> Method {
        let Ends { start, goal } = self.ends;
        let classic_cost = self.rules.uniform_cost().filter(|_| self.rules.allows_all());
        let is_tower = |position: &Position| position.tower_height() >= self.discs;
        match (self.rules.pegs(), classic_cost) {
            _ if self.discs == 0 => Method::Classic { cost: 1 },
            (3, Some(cost)) => Method::Classic { cost },
            (3, None) => Method::Recurrence,
            (pegs, Some(cost)) if is_tower(start) && is_tower(goal) => {
                let carry = Carry::tower(self.discs, pegs, start.pegs()[0], goal.pegs()[0]);
                Method::FrameStewart { carry, cost }
            }
            _ => Method::Search,
        }
    }

    fn search(self) -> Result<many_pegs::Search<'a>, SolveError> {
        let Ends { start, goal } = self.ends;
        many_pegs::Search::new(self.rules, start.smallest(self.discs), goal.smallest(self.discs))
    }

    fn count(self, limits: &Limits) -> Result<Optimum, SolveError> {
        match self.method() {
            Method::Classic { cost } => {
                let (length, _) = classic::distance(self.ends, self.discs);
                Ok(Optimum::uniform(length, cost, Optimality::Proven))
            }
            Method::Recurrence => {
                Ok(recurrence::solve(self.rules, self.ends, self.discs, limits)?.0)
            }
            Method::FrameStewart { carry, cost } => {
                let length = carry.length();
                match many_pegs::judge_tower(self.rules, self.discs, &length, limits)? {
                    Some(optimal) => Ok(Optimum::uniform(length, cost, optimal)),
                    None => self.search()?.optimum(limits),
                }
            }
            Method::Search => self.search()?.optimum(limits),
        }
    }

    fn solve(self, limits: &Limits) -> Result<Plan, SolveError> {
        let start = self.ends.start;
        let (optimum, detours) = match self.method() {
            Method::Classic { cost } => {
                recurrence::check_size(self.discs)?;
                let (length, takes_detour) = classic::distance(self.ends, self.discs);
                let optimum = Optimum::uniform(length, cost, Optimality::Proven);
                (optimum, classic::detours(self.discs, takes_detour))
            }
            Method::Recurrence => recurrence::solve(self.rules, self.ends, self.discs, limits)?,
            Method::FrameStewart { carry, .. } => {
                recurrence::check_size(self.discs)?;
                let optimum = self.count(limits)?;
                if optimum.length == carry.length() {
                    return Ok(Plan::of_carry(carry, start, optimum));
                }
                return self.solve_by_search(limits);
            }
            Method::Search => return self.solve_by_search(limits),
        };
        Ok(Plan::of_routes(Routes::new(self.ends, detours), start, optimum))
    }

    fn solve_by_search(self, limits: &Limits) -> Result<Plan, SolveError> {
        let (moves, optimum) = self.search()?.path(limits)?;
        Ok(Plan::of_moves(moves, self.ends.start, optimum))
    }
}
