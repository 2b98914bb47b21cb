//! A task in words. Published results depend on this wording, so it must not change.

use crate::puzzle::{Position, Puzzle};

/// The form has no real disc or peg in it, so an answer that only repeats it earns nothing.
const ANSWER_FORM: &str = "\
Put your final answer between <answer> and </answer> tags. Write out every move in order, one \
on each line, and nothing else. Each line has this form, with the braces filled in:
Move disc {number} from peg {name} to peg {name}";

/// The prompt for going from `start` to `goal` on the pegs and under the rules of `puzzle`.
pub(super) fn write(puzzle: &Puzzle, start: &Position, goal: &Position) -> String {
    let names = puzzle.pegs().names();
    let discs = match puzzle.discs() {
        0 => "There are no discs.".to_owned(),
        1 => "There is one disc, numbered 1.".to_owned(),
        discs => format!(
            "There are {discs} discs, numbered by size: disc 1 is the smallest and disc {discs} \
             is the largest."
        ),
    };
    let aim = match puzzle.rules().has_costs() {
        true => "at the least possible total cost",
        false => "in the fewest possible moves",
    };
    format!(
        "Solve this Tower of Hanoi puzzle.\n\n\
         There are {} pegs, named {}. {discs} Each peg's discs are listed from bottom to top.\n\n\
         Start:\n{}\nGoal:\n{}\n\
         Rules:\n\
         - A move takes the top disc of one peg and puts it on top of another peg.\n\
         - A disc may never be put on a smaller disc.\n\
         {}{}\n\
         Reach the goal {aim}.\n\n{ANSWER_FORM}",
        names.len(),
        list(names, "and"),
        stacks(puzzle, start),
        stacks(puzzle, goal),
        allowed_moves(puzzle),
        costs(puzzle),
    )
}

fn stacks(puzzle: &Puzzle, position: &Position) -> String {
    let line = |peg| {
        let discs: Vec<String> = position.stack(peg).map(|disc| disc.to_string()).collect();
        let discs = if discs.is_empty() { "empty".to_owned() } else { discs.join(", ") };
        format!("Peg {}: {discs}\n", puzzle.pegs().name(peg))
    };
    puzzle.pegs().iter().map(line).collect()
}

fn allowed_moves(puzzle: &Puzzle) -> String {
    let (pegs, rules) = (puzzle.pegs(), puzzle.rules());
    if rules.allows_all() {
        return "- A disc may move from any peg to any other peg.\n".to_owned();
    }
    let line = |from| {
        let targets = pegs.iter().filter(|&to| rules.allows(from, to));
        let targets: Vec<String> = targets.map(|to| format!("peg {}", pegs.name(to))).collect();
        let from = pegs.name(from);
        match targets.is_empty() {
            true => format!("- No disc may leave peg {from}.\n"),
            false => {
                format!("- From peg {from}, a disc may go only to {}.\n", list(&targets, "or"))
            }
        }
    };
    pegs.iter().map(line).collect()
}

fn costs(puzzle: &Puzzle) -> String {
    let (pegs, rules) = (puzzle.pegs(), puzzle.rules());
    let line = |(from, to, cost)| {
        format!("- A move from peg {} to peg {} costs {cost}.\n", pegs.name(from), pegs.name(to))
    };
    let mut lines: String = rules.allowed().filter(|&(.., cost)| cost > 1).map(line).collect();
    if rules.has_costs() && rules.allowed().any(|(.., cost)| cost == 1) {
        lines.push_str("- Every other move costs 1.\n");
    }
    lines
}

/// `A, B and C`
fn list(items: &[String], conjunction: &str) -> String {
    match items {
        [before @ .., last] if !before.is_empty() => {
            format!("{} {conjunction} {last}", before.join(", "))
        }
        _ => items.concat(),
    }
}
