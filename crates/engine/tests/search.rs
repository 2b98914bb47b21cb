//! The textbook searches and the state graph, against slow and obvious versions.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;

use hanoi::search::{Algorithm, Fate, Search};
use hanoi::{Board, Limits, Peg, Position, Puzzle, PuzzleSpec, SolveError};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Any start, goal, rule and costs, on up to about 250 positions.
fn puzzles() -> impl Strategy<Value = Puzzle> {
    let sizes = prop_oneof![(Just(3u8), 0..=5usize), (Just(4), 1..=4usize), (5..=9u8, 1..=2usize)];
    (sizes, 0..4).prop_flat_map(|((pegs, discs), kind)| {
        let position = || prop::collection::vec((0..pegs).prop_map(Peg::new), discs);
        // A cost of 0 forbids the move.
        let costs = [1..=1u32, 0..=1, 1..=9, 0..=4][kind as usize].clone();
        let costs = prop::collection::vec(costs, usize::from(pegs * pegs));
        (position(), position(), costs).prop_map(move |(start, goal, mut costs)| {
            costs[1] = costs[1].max(1);
            let pairs = (0..pegs * pegs).map(|pair| (Peg::new(pair / pegs), Peg::new(pair % pegs)));
            let allowed = pairs.zip(costs).filter(|&((from, to), cost)| from != to && cost > 0);
            let (rule, costs): (Vec<String>, Vec<String>) = allowed
                .map(|((from, to), cost)| (format!("{from}>{to}"), format!("{from}>{to}={cost}")))
                .unzip();
            let spec = PuzzleSpec::new().discs(discs).pegs(pegs).rule(rule.join(","));
            let puzzle = spec.cost(costs.join(",")).build().unwrap();
            let puzzle = puzzle.with_start(start.into_iter().collect()).unwrap();
            puzzle.with_goal(goal.into_iter().collect()).unwrap()
        })
    })
}

fn successors(puzzle: &Puzzle, position: &Position) -> Vec<(Position, u64)> {
    let rules = puzzle.rules();
    let follow = |step| {
        let mut next = position.clone();
        next.apply(step);
        (next, rules.cost(step.from, step.to).unwrap().into())
    };
    rules.legal_moves(position).map(follow).collect()
}

fn least_cost(puzzle: &Puzzle, from: &Position) -> Option<u64> {
    let next = |position: &Position| successors(puzzle, position);
    pathfinding::prelude::dijkstra(from, next, |at| at == puzzle.goal()).map(|(_, cost)| cost)
}

fn traced(puzzle: &Puzzle, algorithm: Algorithm) -> Search {
    puzzle.trace_search(algorithm, &Limits::new()).unwrap()
}

#[derive(Clone)]
struct PaperNode {
    state: Position,
    parent: Option<Position>,
    cost: u64,
    depth: u32,
}

/// What a student writes down: each state taken with the frontier after it, and the counters.
#[derive(Debug, Default, PartialEq)]
struct Worksheet {
    steps: Vec<(Position, Vec<(Position, u64)>)>,
    expanded: u64,
    generated: u64,
    peak_frontier: u64,
}

/// Follows docs/search.md to the letter, with a list for the frontier.
fn on_paper(puzzle: &Puzzle, algorithm: Algorithm) -> Worksheet {
    let deepens = algorithm == Algorithm::IterativeDeepening;
    let mut sheet = Worksheet { peak_frontier: 1, ..Worksheet::default() };
    let mut reached_before = 0;
    for limit in 0.. {
        let root = PaperNode { state: puzzle.start().clone(), parent: None, cost: 0, depth: 0 };
        let mut reached = HashMap::from([(root.state.clone(), root.clone())]);
        let mut frontier = vec![root];
        sheet.generated += 1;
        while !frontier.is_empty() {
            let node = frontier.remove(0);
            if &node.state != puzzle.goal() && !(deepens && node.depth == limit) {
                sheet.expanded += 1;
                for (state, cost) in successors(puzzle, &node.state) {
                    if Some(&state) == node.parent.as_ref() {
                        continue;
                    }
                    sheet.generated += 1;
                    let (parent, cost) = (Some(node.state.clone()), node.cost + cost);
                    let child = PaperNode { state, parent, cost, depth: node.depth + 1 };
                    if reached.get(&child.state).is_none_or(|old| match algorithm {
                        Algorithm::UniformCost => child.cost < old.cost,
                        _ => deepens && child.depth < old.depth,
                    }) {
                        reached.insert(child.state.clone(), child.clone());
                        frontier.retain(|old| old.state != child.state);
                        frontier.push(child);
                    }
                }
            }
            match algorithm {
                Algorithm::UniformCost => frontier.sort_by_key(|node| node.cost),
                Algorithm::BreadthFirst => {}
                _ => frontier.sort_by_key(|node| std::cmp::Reverse(node.depth)),
            }
            sheet.peak_frontier = sheet.peak_frontier.max(frontier.len() as u64);
            let waiting = frontier.iter().map(|node| (node.state.clone(), node.cost)).collect();
            sheet.steps.push((node.state.clone(), waiting));
            if &node.state == puzzle.goal() {
                return sheet;
            }
        }
        if !deepens || std::mem::replace(&mut reached_before, reached.len()) == reached.len() {
            break;
        }
    }
    sheet
}

fn worksheet(search: &Search) -> Worksheet {
    let trace = search.trace.as_ref().unwrap();
    let entry = |id: usize| (trace.nodes()[id].state.clone(), trace.nodes()[id].path_cost);
    let steps = trace.steps().iter().zip(trace.frontiers());
    Worksheet {
        steps: steps
            .map(|(step, frontier)| (entry(step.node).0, frontier.into_iter().map(entry).collect()))
            .collect(),
        expanded: search.expanded,
        generated: search.generated,
        peak_frontier: search.peak_frontier,
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn solutions_are_legal_and_optimal_where_they_say_so(puzzle in puzzles()) {
        let optimum = least_cost(&puzzle, puzzle.start());
        prop_assert_eq!(puzzle.count().ok().and_then(|optimum| optimum.cost.to_u64()), optimum);
        for &algorithm in Algorithm::ALL {
            let search = puzzle.search(algorithm, &Limits::new()).unwrap();
            prop_assert_eq!(search.solution.is_some(), optimum.is_some());
            let Some(solution) = &search.solution else { continue };
            let (mut board, mut cost) = (Board::new(&puzzle), 0);
            for &step in &solution.moves {
                board.play_move(step).unwrap();
                cost += u64::from(puzzle.rules().cost(step.from, step.to).unwrap());
            }
            prop_assert_eq!((board.position(), cost), (puzzle.goal(), solution.cost));
            if matches!(algorithm, Algorithm::UniformCost | Algorithm::AStar) {
                prop_assert!(search.is_optimal());
            }
            prop_assert!(!search.is_optimal() || Some(cost) == optimum);
        }
    }

    #[test]
    fn the_blind_searches_match_a_run_on_paper(puzzle in puzzles()) {
        for &algorithm in Algorithm::ALL.iter().filter(|&&other| other != Algorithm::AStar) {
            prop_assert_eq!(worksheet(&traced(&puzzle, algorithm)), on_paper(&puzzle, algorithm));
        }
    }

    #[test]
    fn a_trace_accounts_for_the_whole_search(puzzle in puzzles()) {
        for &algorithm in Algorithm::ALL {
            let mut search = traced(&puzzle, algorithm);
            let trace = search.trace.take().unwrap();
            prop_assert_eq!(&search, &puzzle.search(algorithm, &Limits::new()).unwrap());
            let (nodes, steps) = (trace.nodes(), trace.steps());
            for node in nodes {
                let Some(parent) = node.parent.map(|parent| &nodes[parent]) else {
                    prop_assert_eq!((&node.state, node.depth, node.path_cost), (puzzle.start(), 0, 0));
                    continue;
                };
                let action = node.action.unwrap();
                let mut board = Board::new(&puzzle.with_start(parent.state.clone()).unwrap());
                board.play_move(action).unwrap();
                let cost = u64::from(puzzle.rules().cost(action.from, action.to).unwrap());
                prop_assert_eq!(board.position(), &node.state);
                prop_assert_eq!((node.depth, node.path_cost), (parent.depth + 1, parent.path_cost + cost));
            }
            let dropped: usize = steps.iter().map(|step| step.dropped.len()).sum();
            prop_assert_eq!((nodes.len() + dropped) as u64, search.generated);
            let expanded = nodes.iter().filter(|node| node.fate == Fate::Expanded).count();
            prop_assert_eq!(expanded as u64, search.expanded);
            for (frontier, next) in trace.frontiers().zip(&steps[1..]) {
                prop_assert!(frontier.first().is_none_or(|&first| first == next.node));
            }
            let peak = trace.frontiers().map(|frontier| frontier.len().max(1)).max();
            prop_assert_eq!(peak, Some(search.peak_frontier as usize));
            let path = trace.solution().into_iter().map(|node| nodes[node].state.clone());
            prop_assert!(path.eq(search.path()));
        }
    }

    #[test]
    fn the_estimate_is_admissible_and_no_state_is_expanded_twice(puzzle in puzzles()) {
        let trace = traced(&puzzle, Algorithm::AStar).trace.unwrap();
        for node in trace.nodes().iter().step_by(5) {
            let left = least_cost(&puzzle, &node.state);
            prop_assert!(left.is_none_or(|left| node.estimate.unwrap() <= left));
        }
        let mut taken = HashSet::new();
        prop_assert!(trace.steps().iter().all(|step| taken.insert(&trace.nodes()[step.node].state)));
    }

    #[test]
    fn the_graph_has_each_move_once(puzzle in puzzles()) {
        let graph = puzzle.state_graph(&Limits::new()).unwrap();
        let index = |position: &Position| graph.index_of(position).unwrap();
        let (mut expected, mut listed) = (Vec::new(), Vec::new());
        for (from, position) in graph.nodes().iter().enumerate() {
            let moves = successors(&puzzle, position).into_iter();
            expected.extend(moves.map(|(next, cost)| ((from, index(&next)), cost)));
        }
        for edge in graph.edges() {
            listed.push(((edge.from, edge.to), u64::from(edge.cost)));
            listed.extend(edge.back_cost.map(|cost| ((edge.to, edge.from), cost.into())));
        }
        expected.sort_unstable();
        listed.sort_unstable();
        prop_assert_eq!(&listed, &expected);
        let costs: HashMap<(usize, usize), u64> = listed.into_iter().collect();
        let cost = graph.path().windows(2).map(|pair| costs[&(pair[0], pair[1])]).sum();
        prop_assert_eq!(graph.path().last().map(|_| cost), least_cost(&puzzle, puzzle.start()));
    }
}

#[test]
fn the_classic_graph_has_its_known_size() {
    for discs in 0..=7 {
        let graph = Puzzle::classic(discs).unwrap().state_graph(&Limits::new()).unwrap();
        let nodes = 3usize.pow(discs);
        assert_eq!((graph.nodes().len(), graph.edges().len()), (nodes, 3 * (nodes - 1) / 2));
    }
}

#[test]
fn a_near_goal_is_found_in_a_space_too_large_for_a_table() {
    for (pegs, discs) in [(3, 64), (4, 64), (5, 42), (26, 25)] {
        let goal = format!("cbb{}", "a".repeat(discs - 3));
        let puzzle = PuzzleSpec::new().pegs(pegs).to(goal).build().unwrap();
        let search = puzzle.search(Algorithm::AStar, &Limits::new().memory(64 << 20)).unwrap();
        assert_eq!(puzzle.count().unwrap().cost, search.solution.unwrap().cost);
    }
}

#[test]
fn the_largest_disc_that_fits_can_move() {
    let (start, goal) = (format!("{}a", "b".repeat(63)), format!("{}c", "b".repeat(63)));
    let puzzle = PuzzleSpec::new().from(start).to(goal).build().unwrap();
    let moves =
        puzzle.search(Algorithm::UniformCost, &Limits::new()).unwrap().solution.unwrap().moves;
    assert_eq!(
        moves.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["Move disc 64 from A to C"]
    );
}

#[test]
fn a_deep_search_needs_no_stack() {
    let puzzle = PuzzleSpec::new().discs(12).rule("linear").build().unwrap();
    let search = puzzle.search(Algorithm::DepthFirst, &Limits::new()).unwrap();
    assert_eq!(search.solution.unwrap().moves.len(), 3usize.pow(12) - 1);
}

#[test]
fn a_search_that_cannot_fit_is_refused_before_it_starts() {
    let limits = Limits::new().watch(|_| panic!("the search started"));
    let scattered = PuzzleSpec::new().from("abc".repeat(10)).to("cba".repeat(10)).build();
    for puzzle in [Puzzle::classic(30).unwrap(), scattered.unwrap()] {
        for &algorithm in Algorithm::ALL {
            let refusal = puzzle.search(algorithm, &limits).unwrap_err();
            assert!(matches!(refusal, SolveError::OutOfMemory { .. } | SolveError::TooLarge(_)));
        }
    }
    let refusal = Puzzle::classic(15).unwrap().trace_search(Algorithm::UniformCost, &limits);
    assert!(matches!(refusal, Err(SolveError::TooLarge(_))));
}

#[test]
fn a_search_that_is_stopped_gives_a_true_lower_bound() {
    let puzzle = PuzzleSpec::new().pegs(4).from("abcdabcdab").to("cadbdcbcac").build().unwrap();
    let optimum = puzzle.count().unwrap().cost;
    let cancelling = Limits::new().watch(|progress| match progress.depth {
        ..8 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    });
    for algorithm in [Algorithm::UniformCost, Algorithm::BreadthFirst, Algorithm::AStar] {
        for limits in [&cancelling, &Limits::new().memory(100_000)] {
            let (SolveError::Cancelled { lower_bound, .. }
            | SolveError::OutOfMemory { lower_bound, .. }) =
                puzzle.search(algorithm, limits).unwrap_err()
            else {
                panic!("{algorithm} was refused");
            };
            assert!(lower_bound.is_some_and(|bound| !bound.is_zero() && bound <= optimum));
        }
    }
}
