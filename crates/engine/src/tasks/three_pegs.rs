//! Three pegs: pairs are built disc by disc, so a rare distance is as quick as a common one.
//!
//! Each draw shuffles, for each disc, the pegs that it may start and end on. That orders all pairs,
//! with the largest disc most significant, and the draw is the first pair in range that has not
//! been given before. Once the larger discs are placed, the three-peg recurrence bounds the distance
//! whatever the smaller ones do, which rules out whole branches. The bounds decide only the speed.

use rustc_hash::FxHashSet;

use super::random::Random;
use super::{Draw, Generator};
use crate::limits::{Limits, Progress, SolveError};
use crate::plan::three_pegs::{Ends, Leg, Part, Route, Row};
use crate::puzzle::{Count, Peg, Position, Rules};

/// The search gives up when it has found this many different branches to be empty.
const MAX_EMPTY_BRANCHES: usize = 1 << 20;

/// The pegs that one disc starts and ends on.
type Placing = (Peg, Peg);
/// A cost; nothing stands for infinity.
type Cost = Option<Count>;

/// One way to solve the discs placed so far.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Way {
    /// The legs, by index, whose cost depends on where the smaller discs start and end.
    open: [Option<u8>; 2],
    /// The cost of everything else.
    paid: Count,
}

/// The bounds on each leg of some number of discs, wherever they start and end.
/// The two agree on a leg from tower to tower.
struct Bounds {
    least: Row<Cost>,
    most: Row<Cost>,
}

enum Branch {
    Found(Count),
    /// Its pairs in range have all been given.
    Spent,
    /// It has no pair in range.
    Empty,
    GaveUp,
}

pub(super) struct Source<'a> {
    request: &'a Generator,
    limits: &'a Limits,
    random: Random,
    /// For each disc, its placings in this draw's order.
    placings: Vec<Vec<Placing>>,
    /// For each number of discs, from 0.
    bounds: Vec<Bounds>,
    /// The routes of each leg under each placing.
    routes: [[Row<Vec<Route>>; 3]; 3],
    /// The placings of the branch being searched, largest disc first.
    branch: Vec<Placing>,
    spent: FxHashSet<Vec<Placing>>,
    /// The most discs that a spent branch leaves to place, which saves most look-ups.
    widest_spent: usize,
    /// What is known to lead nowhere: a number of discs left to place, and the ways so far.
    empty: FxHashSet<(usize, Vec<Way>)>,
}

impl<'a> Source<'a> {
    pub(super) fn new(request: &'a Generator, limits: &'a Limits) -> Self {
        let puzzle = &request.puzzle;
        let placings =
            puzzle.start().pegs().iter().zip(puzzle.goal().pegs()).map(|(&from, &to)| {
                let all = Peg::all(3).flat_map(|start| Peg::all(3).map(move |goal| (start, goal)));
                all.filter(|&(start, _)| start == from || !request.fixed_start)
                    .filter(|&(_, goal)| goal == to || !request.fixed_goal)
                    .collect()
            });
        let nothing = || std::array::from_fn(|_| Some(Count::ZERO));
        let mut source = Self {
            request,
            limits,
            random: request.random(),
            placings: placings.collect(),
            bounds: vec![Bounds { least: nothing(), most: nothing() }],
            routes: std::array::from_fn(|start| std::array::from_fn(|goal| routes(start, goal))),
            branch: Vec::new(),
            spent: FxHashSet::default(),
            widest_spent: 0,
            empty: FxHashSet::default(),
        };
        for smaller in 0..source.placings.len() {
            source.bounds.push(source.bounds_above(smaller));
        }
        source
    }

    pub(super) fn draw(&mut self) -> Result<Draw, SolveError> {
        for placings in &mut self.placings {
            self.random.shuffle(placings);
        }
        self.branch.clear();
        let whole = Way { open: [Some(Leg::WHOLE.index() as u8), None], paid: Count::ZERO };
        Ok(match self.search(self.placings.len(), vec![whole])? {
            Branch::Found(distance) => {
                let (start, goal) = self.branch.iter().rev().copied().unzip();
                Draw::Found((Position(start), Position(goal)), distance)
            }
            Branch::Spent | Branch::Empty => Draw::NoMore,
            Branch::GaveUp => Draw::GaveUp,
        })
    }

    /// Places the `discs` smallest discs. On success the branch is the pair.
    fn search(&mut self, discs: usize, mut ways: Vec<Way>) -> Result<Branch, SolveError> {
        if !self.narrow(discs, &mut ways) {
            return Ok(Branch::Empty);
        }
        if discs <= self.widest_spent && self.spent.contains(&self.branch) {
            return Ok(Branch::Spent);
        }
        if discs == 0 {
            self.spent.insert(self.branch.clone());
            return Ok(Branch::Found(ways.swap_remove(0).paid));
        }
        let state = (discs, ways);
        if self.empty.contains(&state) {
            return Ok(Branch::Empty);
        }
        let mut had_pairs = false;
        for choice in 0..self.placings[discs - 1].len() {
            let placing = self.placings[discs - 1][choice];
            self.branch.push(placing);
            match self.search(discs - 1, self.place(discs, placing, &state.1))? {
                Branch::Spent => had_pairs = true,
                Branch::Empty => {}
                end => return Ok(end),
            }
            self.branch.pop();
        }
        if had_pairs {
            self.widest_spent = self.widest_spent.max(discs);
            self.spent.insert(self.branch.clone());
            return Ok(Branch::Spent);
        }
        self.empty.insert(state);
        if self.empty.len().is_multiple_of(1024) {
            let memory = self.empty.len() as u64 * 3 * self.request.position_bytes();
            self.limits.report(Progress { memory, ..Progress::default() })?;
        }
        Ok(if self.empty.len() < MAX_EMPTY_BRANCHES { Branch::Empty } else { Branch::GaveUp })
    }

    /// Drops the ways that cannot be the cheapest or are too dear, and says whether the distance
    /// may yet be in range.
    fn narrow(&self, discs: usize, ways: &mut Vec<Way>) -> bool {
        let (Bounds { least, most }, range) = (&self.bounds[discs], &self.request.range);
        let at_most = ways.iter().filter_map(|way| way.cost(most)).min();
        let is_useful = |cost: Count| {
            !range.ends_before(&cost) && at_most.as_ref().is_none_or(|at_most| cost <= *at_most)
        };
        ways.retain(|way| way.cost(least).is_some_and(is_useful));
        ways.sort_unstable();
        ways.dedup_by_key(|way| way.open);
        !ways.is_empty() && at_most.is_none_or(|at_most| at_most >= range.least)
    }

    /// The ways that there are once the largest of `discs` discs is placed.
    fn place(&self, discs: usize, (start, goal): Placing, ways: &[Way]) -> Vec<Way> {
        let routes = &self.routes[start.index()][goal.index()];
        let (rules, smaller) = (self.request.puzzle.rules(), &self.bounds[discs - 1].least);
        let mut placed = Vec::new();
        for way in ways {
            let [first, second] = way.open.map(|leg| leg.map(|leg| &routes[usize::from(leg)]));
            let before = Way { paid: way.paid.clone(), ..Way::default() };
            for route in first.into_iter().flatten() {
                let Some(half) = before.then(route, rules, smaller) else { continue };
                match second {
                    Some(rest) => {
                        placed.extend(rest.iter().filter_map(|it| half.then(it, rules, smaller)));
                    }
                    None => placed.push(half),
                }
            }
        }
        placed
    }

    /// The bounds for one disc more than `smaller`.
    fn bounds_above(&self, smaller: usize) -> Bounds {
        let (rules, Bounds { least, most }) = (self.request.puzzle.rules(), &self.bounds[smaller]);
        let by_placing = |leg: usize, row: &Row<Cost>| -> Vec<Cost> {
            let cheapest = |&(start, goal): &Placing| {
                let routes = self.routes[start.index()][goal.index()][leg].iter();
                routes.filter_map(|route| Way::default().then(route, rules, row)?.cost(row)).min()
            };
            self.placings[smaller].iter().map(cheapest).collect()
        };
        Bounds {
            least: std::array::from_fn(|leg| by_placing(leg, least).into_iter().flatten().min()),
            most: std::array::from_fn(|leg| {
                by_placing(leg, most).into_iter().try_fold(Count::ZERO, |a, b| Some(a.max(b?)))
            }),
        }
    }
}

impl Way {
    /// The whole cost, if the open legs cost what `legs` says.
    fn cost(&self, legs: &Row<Cost>) -> Cost {
        let mut open = self.open.iter().flatten();
        open.try_fold(self.paid.clone(), |sum, &leg| Some(&sum + legs[usize::from(leg)].as_ref()?))
    }

    /// This way with a route after it, if the rule allows the route. `towers` prices the legs
    /// from tower to tower.
    fn then(&self, route: &Route, rules: &Rules, towers: &Row<Cost>) -> Option<Self> {
        let mut way = self.clone();
        for part in route.parts() {
            match part {
                Part::Largest(step) => way.paid.0 += rules.cost(step.from, step.to)?,
                Part::Smaller(leg) if leg.source.is_none() => way.open[0] = Some(leg.index() as u8),
                Part::Smaller(leg) if leg.target.is_none() => way.open[1] = Some(leg.index() as u8),
                Part::Smaller(leg) => way.paid += towers[leg.index()].as_ref()?,
            }
        }
        Some(way)
    }
}

/// The routes of each leg whose largest disc starts and ends on these pegs.
fn routes(start: usize, goal: usize) -> Row<Vec<Route>> {
    let [start, goal] = &[start, goal].map(|peg| Position::tower(1, Peg(peg as u8)));
    let ends = Ends { start, goal };
    std::array::from_fn(|index| {
        let leg = Leg::at(index);
        [Some(ends.direct(1, leg)), ends.detour(1, leg)].into_iter().flatten().collect()
    })
}
