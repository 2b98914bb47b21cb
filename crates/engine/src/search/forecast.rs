//! Refuses, before it starts, a search that has to cover too much.

use super::estimate::Routes;
use super::explorer::too_many_rounds;
use super::reached::{HASHED_BYTES, Reached};
use super::trace::too_long;
use super::{Algorithm, MAX_DEEPENING_NODES, MAX_TRACE_NODES};
use crate::limits::{Limits, SolveError};
use crate::puzzle::{Position, Puzzle};

pub(super) fn check(
    puzzle: &Puzzle,
    algorithm: Algorithm,
    traced: bool,
    limits: &Limits,
) -> Result<(), SolveError> {
    let rules = puzzle.rules();
    let Some(smaller) = puzzle.start().largest_difference(puzzle.goal()).checked_sub(1) else {
        return Ok(());
    };
    // To take a tower apart or build one, a search wanders through the positions of the discs
    // above its base. Spare pegs with costs or an estimate can cut that short, as can dead ends.
    let is_tower = |position: &Position| position.tower_height() > smaller;
    let is_blind = algorithm != Algorithm::AStar && rules.uniform_cost().is_some();
    let wanders = match rules.pegs() {
        3 => is_tower(puzzle.start()) || is_tower(puzzle.goal()),
        _ => is_tower(puzzle.start()) && is_tower(puzzle.goal()) && is_blind,
    };
    if !wanders || !Routes::new(rules).join_all_pegs() {
        return Ok(());
    }
    let positions = |discs| Position::total(discs, rules.pegs()).unwrap_or(u64::MAX);
    if traced && positions(smaller) > MAX_TRACE_NODES as u64 {
        return Err(too_long());
    }
    // On three pegs, 2^(smaller − 1) rounds or more each cover the discs above the lowest two.
    let deepening_nodes = 6u64.saturating_pow(smaller.saturating_sub(1));
    if algorithm == Algorithm::IterativeDeepening
        && (positions(smaller) > MAX_DEEPENING_NODES
            || rules.pegs() == 3 && deepening_nodes > MAX_DEEPENING_NODES)
    {
        return Err(too_many_rounds());
    }
    let slot_bytes = Reached::slot_bytes(algorithm.revisits(rules));
    let as_table = positions(puzzle.discs()).saturating_mul(slot_bytes);
    let hashed = positions(smaller).saturating_mul(HASHED_BYTES);
    if as_table.min(hashed) > limits.memory {
        return Err(SolveError::OutOfMemory { limit: limits.memory, lower_bound: None });
    }
    Ok(())
}
