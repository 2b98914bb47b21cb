//! Three pegs: pairs are built disc by disc, so a rare distance is as quick as a common one.
//!
//! A search shuffles, for each disc, the pegs that it may start and end on. That orders all pairs,
//! with the largest disc most significant, and it finds the first pair in its range that has not
//! been given before. Once the larger discs are placed, the three-peg recurrence bounds the distance
//! whatever the smaller ones do, which rules out whole branches.
//!
//! The first pair in a range tends to lie on its edge. So a draw tries three things in turn:
//!
//! 1. A few plain random pairs.
//! 2. Brief searches, each aimed at a random distance in the range.
//! 3. A search of the whole range, which alone can prove that there is no more.
//!
//! The bounds decide when a brief search gives up, so changing them can change a seed's tasks.

use rustc_hash::FxHashSet;

use super::random::Random;
use super::{DistanceRange, Draw, Generator};
use hanoi_puzzle::plan::three_pegs::{Ends, Leg, Part, Route, Row};
use hanoi_puzzle::{Count, Peg, Position, Rules};
use hanoi_puzzle::{Limits, Progress, SolveError};

/// The search gives up when it has found this many different branches to be empty.
const MAX_EMPTY_BRANCHES: usize = 1 << 20;
/// A brief search gives up after this many, and a few more for each disc,
const BRIEF_EMPTY_BRANCHES: usize = 1 << 10;
const BRIEF_EMPTY_BRANCHES_A_DISC: usize = 16;
/// or when it has met this many pairs that were given before.
const BRIEF_REPEATS: usize = 8;

const RANDOM_PAIRS: usize = 16;
/// The first aims of a draw cover 1/2^8 of the range. They double after every second miss.
const AIM_HALVINGS: usize = 8;
/// When every aim has missed in this many draws, so little is left that aiming stops.
const MAX_MISSED_DRAWS: u32 = 4;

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

/// A search for a pair in one range, and what it has learnt.
#[derive(Default)]
struct Search {
    range: DistanceRange,
    max_empty: usize,
    /// How many more given pairs it may pass over; nothing if a given pair will do.
    repeats_left: Option<usize>,
    spent: FxHashSet<Vec<Placing>>,
    /// The most discs that a spent branch leaves to place, which saves most look-ups.
    widest_spent: usize,
    /// What is known to lead nowhere: a number of discs left to place, and the ways so far.
    empty: FxHashSet<(usize, Vec<Way>)>,
}

pub(super) struct Source<'a> {
    request: &'a Generator,
    limits: &'a Limits,
    random: Random,
    /// For each disc, its placings in this search's order.
    placings: Vec<Vec<Placing>>,
    /// For each number of discs, from 0.
    bounds: Vec<Bounds>,
    /// The routes of each leg under each placing.
    routes: [[Row<Vec<Route>>; 3]; 3],
    /// The placings of the branch being searched, largest disc first.
    branch: Vec<Placing>,
    given: FxHashSet<Vec<Placing>>,
    /// The search of the whole range, which lasts from draw to draw.
    whole: Search,
    /// Every pair in range lies between these two distances. Misses bring them closer.
    floor: Count,
    ceiling: Count,
    missed_draws: u32,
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
        // A cheapest solution visits no position twice.
        let dearest = puzzle.rules().allowed().map(|(.., cost)| u64::from(cost)).max();
        let farthest = &Count::from(3).pow(puzzle.discs()) * &Count::from(dearest.unwrap_or(0));
        let range = &request.range;
        let mut source = Self {
            request,
            limits,
            random: request.random(),
            placings: placings.collect(),
            bounds: vec![Bounds { least: nothing(), most: nothing() }],
            routes: std::array::from_fn(|start| std::array::from_fn(|goal| routes(start, goal))),
            branch: Vec::new(),
            given: FxHashSet::default(),
            whole: Search {
                range: range.clone(),
                max_empty: MAX_EMPTY_BRANCHES,
                repeats_left: Some(usize::MAX),
                ..Search::default()
            },
            floor: range.least.clone(),
            ceiling: range.most.iter().fold(farthest, |a, b| a.min(b.clone())),
            missed_draws: 0,
        };
        for smaller in 0..source.placings.len() {
            source.bounds.push(source.bounds_above(smaller));
        }
        source
    }

    pub(super) fn draw(&mut self) -> Result<Draw, SolveError> {
        let distance = match (0..RANDOM_PAIRS).find_map(|_| self.try_random_pair()) {
            None => self.try_aims()?,
            found => found,
        };
        let end = match distance {
            Some(distance) => Branch::Found(distance),
            None => {
                let mut whole = std::mem::take(&mut self.whole);
                let end = self.run(&mut whole);
                self.whole = whole;
                end?
            }
        };
        Ok(match end {
            Branch::Found(distance) => {
                self.given.insert(self.branch.clone());
                let (start, goal): (Vec<_>, Vec<_>) = self.branch.iter().rev().copied().unzip();
                Draw::Found((Position::from_iter(start), Position::from_iter(goal)), distance)
            }
            Branch::Spent | Branch::Empty => Draw::NoMore,
            Branch::GaveUp => Draw::GaveUp,
        })
    }

    /// Makes the branch a random pair, and gives its distance if it is new and in range.
    fn try_random_pair(&mut self) -> Option<Count> {
        // With numbers of its own, stopping early has no effect on later draws.
        let mut random = Random::new(self.random.next());
        let mut ways = vec![Way::whole()];
        self.branch.clear();
        for discs in (1..=self.placings.len()).rev() {
            let placings = &self.placings[discs - 1];
            let placing = placings[random.below(placings.len())];
            self.branch.push(placing);
            ways = self.place(discs, placing, &ways);
            if !self.narrow(&self.request.range, discs - 1, &mut ways) {
                return None;
            }
        }
        let is_new = !self.branch.is_empty() && !self.given.contains(&self.branch);
        is_new.then(|| ways.swap_remove(0).paid)
    }

    /// Makes the branch a new pair at or near a random distance, and gives its distance.
    fn try_aims(&mut self) -> Result<Option<Count>, SolveError> {
        let one = Count::from(1);
        let mut misses = 0;
        while misses < 2 * AIM_HALVINGS
            && self.floor < self.ceiling
            && self.missed_draws < MAX_MISSED_DRAWS
        {
            let span = self.ceiling.saturating_sub(&self.floor);
            let width = &span >> (AIM_HALVINGS - misses / 2);
            let least = &self.floor + &self.random.up_to(&span.saturating_sub(&width));
            let most = &least + &width;
            let aim = DistanceRange::between(&least, &most);
            match self.run(&mut self.brief_search(aim, Some(BRIEF_REPEATS)))? {
                Branch::Found(distance) => return Ok(Some(distance)),
                Branch::Empty
                    if self.has_no_pair(DistanceRange::between(&least, &self.ceiling))? =>
                {
                    self.ceiling = least.saturating_sub(&one);
                }
                Branch::Empty
                    if self.has_no_pair(DistanceRange::between(&self.floor, &most))? =>
                {
                    self.floor = &most + &one;
                }
                _ => misses += 1,
            }
        }
        self.missed_draws = self.missed_draws.saturating_add(1);
        Ok(None)
    }

    /// Whether a brief search proves that no pair, given or not, is in this range.
    fn has_no_pair(&mut self, range: DistanceRange) -> Result<bool, SolveError> {
        Ok(matches!(self.run(&mut self.brief_search(range, None))?, Branch::Empty))
    }

    fn brief_search(&self, range: DistanceRange, repeats_left: Option<usize>) -> Search {
        let max_empty = BRIEF_EMPTY_BRANCHES + BRIEF_EMPTY_BRANCHES_A_DISC * self.placings.len();
        Search { range, max_empty, repeats_left, ..Search::default() }
    }

    /// Searches all pairs in a new order.
    fn run(&mut self, search: &mut Search) -> Result<Branch, SolveError> {
        for placings in &mut self.placings {
            self.random.shuffle(placings);
        }
        self.branch.clear();
        self.descend(search, self.placings.len(), vec![Way::whole()])
    }

    /// Places the `discs` smallest discs. On success the branch is the pair.
    fn descend(
        &mut self,
        search: &mut Search,
        discs: usize,
        mut ways: Vec<Way>,
    ) -> Result<Branch, SolveError> {
        if !self.narrow(&search.range, discs, &mut ways) {
            return Ok(Branch::Empty);
        }
        if discs == 0 {
            return Ok(match &mut search.repeats_left {
                Some(left) if self.given.contains(&self.branch) => {
                    *left -= 1;
                    if *left == 0 { Branch::GaveUp } else { Branch::Spent }
                }
                _ => Branch::Found(ways.swap_remove(0).paid),
            });
        }
        if discs <= search.widest_spent && search.spent.contains(&self.branch) {
            return Ok(Branch::Spent);
        }
        let state = (discs, ways);
        if search.empty.contains(&state) {
            return Ok(Branch::Empty);
        }
        let mut had_pairs = false;
        for choice in 0..self.placings[discs - 1].len() {
            let placing = self.placings[discs - 1][choice];
            self.branch.push(placing);
            match self.descend(search, discs - 1, self.place(discs, placing, &state.1))? {
                Branch::Spent => had_pairs = true,
                Branch::Empty => {}
                end => return Ok(end),
            }
            self.branch.pop();
        }
        if had_pairs {
            search.widest_spent = search.widest_spent.max(discs);
            search.spent.insert(self.branch.clone());
            return Ok(Branch::Spent);
        }
        search.empty.insert(state);
        if search.empty.len().is_multiple_of(1024) {
            let memory = search.empty.len() as u64 * 3 * self.request.position_bytes();
            self.limits.report(Progress::new(0, 0, memory))?;
        }
        Ok(if search.empty.len() < search.max_empty { Branch::Empty } else { Branch::GaveUp })
    }

    /// Drops the ways that cannot be the cheapest or are too dear, and says whether the distance
    /// may yet be in range.
    fn narrow(&self, range: &DistanceRange, discs: usize, ways: &mut Vec<Way>) -> bool {
        let Bounds { least, most } = &self.bounds[discs];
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
    /// The way before any disc is placed.
    fn whole() -> Self {
        Self { open: [Some(Leg::WHOLE.index() as u8), None], paid: Count::ZERO }
    }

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
                Part::Largest(step) => {
                    way.paid += &u64::from(rules.cost(step.from, step.to)?).into()
                }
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
    let [start, goal] = &[start, goal].map(|peg| Position::tower(1, Peg::new(peg as u8)));
    let ends = Ends { start, goal };
    std::array::from_fn(|index| {
        let leg = Leg::at(index);
        [Some(ends.direct(1, leg)), ends.detour(1, leg)].into_iter().flatten().collect()
    })
}
