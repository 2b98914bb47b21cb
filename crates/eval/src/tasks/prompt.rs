//! A task in words. Published results depend on this wording, so it must not change.
//!
//! No line may read as a move or a position, or repeating the prompt would earn a reward. That is
//! why pegs "hold" discs, no sentence lists pegs or bare numbers, and one that names two pegs
//! begins with "If".

use hanoi_puzzle::{Move, Pegs, Position, Puzzle};

/// The form has no real disc or peg in it, so an answer that only repeats it earns nothing. It does
/// not come last, where it would read as the garbled first move of an answer that follows an echo.
pub(super) const ANSWER_FORM: &str = "\
Write out every move in order, one on each line. Each line has this form, with the braces filled in:
Move disc {number} from peg {name} to peg {name}

Put your final answer, and nothing else, between <answer> and </answer> tags.";

/// The prompt for going from `start` to `goal` on the pegs and under the rules of `puzzle`.
pub(super) fn write(puzzle: &Puzzle, start: &Position, goal: &Position) -> String {
    format!("{}\n\n{ANSWER_FORM}", statement(puzzle, start, goal))
}

/// The same without the form of the answer.
pub(crate) fn statement(puzzle: &Puzzle, start: &Position, goal: &Position) -> String {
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
         There are {} pegs, each with a name. {discs} \
         Each peg's discs are listed from bottom to top.\n\n\
         Start:\n{}\nGoal:\n{}\n\
         Rules:\n{}\n\
         Reach the goal {aim}.",
        puzzle.pegs().count(),
        stacks(puzzle, start),
        aim_at(puzzle, start, goal),
        rules(puzzle),
    )
}

pub(super) fn rules(puzzle: &Puzzle) -> String {
    format!(
        "- A move takes the top disc of one peg and puts it on top of another peg.\n\
         - A disc may never be put on a smaller disc.\n{}{}",
        allowed_moves(puzzle),
        costs(puzzle),
    )
}

/// The moves in the form that a prompt asks for.
pub(super) fn answer(pegs: &Pegs, moves: impl Iterator<Item = Move>) -> String {
    let line = |Move { disc, from, to }| {
        format!("Move disc {disc} from peg {} to peg {}\n", pegs.name(from), pegs.name(to))
    };
    format!("<answer>\n{}</answer>", moves.map(line).collect::<String>())
}

pub(crate) fn stacks(puzzle: &Puzzle, position: &Position) -> String {
    let line = |peg| {
        let discs: Vec<String> = position.stack(peg).map(|disc| format!("disc {disc}")).collect();
        let contents = match discs.is_empty() {
            true => "is empty".to_owned(),
            false => format!("holds {}", discs.join(", ")),
        };
        format!("Peg {} {contents}.\n", puzzle.pegs().name(peg))
    };
    puzzle.pegs().iter().map(line).collect()
}

pub(crate) fn aim_at(puzzle: &Puzzle, start: &Position, goal: &Position) -> String {
    match start.tower_peg().map(|peg| puzzle.pegs().name(peg)) {
        _ if !puzzle.takes_any_tower() => stacks(puzzle, goal),
        Some(taken) => {
            format!("One peg holds all the discs. It may be any peg except peg {taken}.\n")
        }
        None => "One peg holds all the discs. It may be any peg.\n".to_owned(),
    }
}

fn allowed_moves(puzzle: &Puzzle) -> String {
    let (pegs, rules) = (puzzle.pegs(), puzzle.rules());
    if rules.allows_all() {
        return "- A disc may move from any peg to any other peg.\n".to_owned();
    }
    let line = |(from, to, _)| {
        let (from, to) = (pegs.name(from), pegs.name(to));
        format!("- If a disc is on peg {from}, it may go to peg {to}.\n")
    };
    rules.allowed().map(line).collect::<String>() + "- No other move between pegs is allowed.\n"
}

fn costs(puzzle: &Puzzle) -> String {
    let (pegs, rules) = (puzzle.pegs(), puzzle.rules());
    let line = |(from, to, cost)| {
        format!(
            "- If a move is from peg {} to peg {}, it costs {cost}.\n",
            pegs.name(from),
            pegs.name(to)
        )
    };
    let mut lines: String = rules.allowed().filter(|&(.., cost)| cost > 1).map(line).collect();
    if rules.has_costs() && rules.allowed().any(|(.., cost)| cost == 1) {
        lines.push_str("- Every other allowed move costs 1.\n");
    }
    lines
}
