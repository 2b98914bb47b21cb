//! `solve --format calls`: the recursion as an indented trace.

use std::io::{self, Write};

use hanoi::{Peg, Puzzle, Step};

use crate::output::Output;
use crate::writer::{Line, Stretch};

pub(super) const INDENT: &str = "  ";
/// Deeper calls are indented no further, or the first screen of a large puzzle would be blank.
pub(super) const DEEPEST: usize = 100;

pub(super) fn write(
    puzzle: &Puzzle,
    stretch: Stretch,
    line: &Line<'_>,
    output: &mut Output,
) -> io::Result<()> {
    let name = |peg: Peg| puzzle.pegs().name(peg);
    let mut moves_left = stretch.countdown();
    let mut trace = stretch.moves.trace();
    let mut text = Vec::new();
    while moves_left > 0
        && let Some((depth, step)) = trace.next()
    {
        text.clear();
        text.extend(INDENT.repeat(DEEPEST.min(depth as usize)).bytes());
        match step {
            Step::Move(step) => {
                moves_left -= 1;
                line.render(step, &mut text, |_, _| ());
            }
            Step::Tower { discs, from, to, spares } => {
                let pegs: Vec<&str> = [from, to].into_iter().chain(spares).map(name).collect();
                let discs = match discs.into_inner() {
                    (1, largest) => largest.to_string(),
                    (smallest, largest) => format!("{smallest}..{largest}"),
                };
                writeln!(text, "hanoi({discs}, {})", pegs.join(", "))?;
            }
            Step::Gather { discs, to } => writeln!(text, "gather({discs}, {})", name(to))?,
            Step::Scatter { discs, from } => writeln!(text, "scatter({discs}, {})", name(from))?,
            Step::Rearrange { discs } => writeln!(text, "rearrange({discs})")?,
            _ => continue,
        }
        output.write_all(&text)?;
    }
    Ok(())
}
