//! The tree of calls as SVG. It grows to the right, so that the moves read downwards in order.

use hanoi::{Count, Disc, Peg, Pegs, Plan, Puzzle, Step};

use super::caption::Caption;
use super::svg::{At, FONT_SIZE, GREY, Hex, PAPER, Paint, Px, Svg, text_width};
use super::words::heading_of_moves;
use super::{MAX_STILL_MOVES, Options, PictureError, Point, check_size, stretch};
use crate::palette;

/// The most levels of calls in [`Options::calls_svg`].
pub const MAX_CALL_LEVELS: usize = 16;

const BOX_HEIGHT: f64 = 24.0;
const ROW_HEIGHT: f64 = 30.0;
const COLUMN_GAP: f64 = 28.0;
const PADDING: f64 = 8.0;

/// A call as `solve --format calls` writes it, such as `hanoi(2, A, C, B)`; nothing for a move.
pub fn call_label(step: &Step, pegs: &Pegs) -> Option<String> {
    let name = |peg: &Peg| pegs.name(*peg);
    Some(match step {
        Step::Tower { discs, from, to, spares } => {
            let pegs: Vec<&str> = [from, to].into_iter().chain(spares).map(name).collect();
            let discs = match (discs.start(), discs.end()) {
                (1, largest) => largest.to_string(),
                (smallest, largest) => format!("{smallest}..{largest}"),
            };
            format!("hanoi({discs}, {})", pegs.join(", "))
        }
        Step::Gather { discs, to } => format!("gather({discs}, {})", name(to)),
        Step::Scatter { discs, from } => format!("scatter({discs}, {})", name(from)),
        Step::Rearrange { discs } => format!("rearrange({discs})"),
        _ => return None,
    })
}

/// A call or a move.
struct Node {
    label: String,
    depth: u32,
    /// For a move, its disc and its number.
    play: Option<(Disc, String)>,
    children: Vec<usize>,
}

impl Options {
    /// The calls that make the `take` moves after the first `skip` of the puzzle's `plan`, as SVG.
    pub fn calls_svg(
        self,
        puzzle: &Puzzle,
        plan: &Plan,
        skip: impl Into<Count>,
        take: impl Into<Count>,
    ) -> Result<String, PictureError> {
        // A recursion opens with a call.
        if let Some((_, Step::Move(_))) = plan.moves().trace().next() {
            return Err(PictureError::NoRecursion);
        }
        let (skipped, moves) = stretch(puzzle, plan, skip.into(), &take.into(), MAX_STILL_MOVES)?;
        let nodes = self.nodes(puzzle.pegs(), plan, skipped, moves.len())?;
        let (svg, size) = draw(&nodes);

        let heading = heading_of_moves(self.language, puzzle, plan.length());
        let mut caption = Caption::new(self, heading);
        for name in ["hanoi", "gather", "scatter", "rearrange"] {
            let occurs = nodes.iter().any(|it| it.play.is_none() && it.label.starts_with(name));
            caption.remarks(occurs.then(|| self.language.word(&format!("picture-call-{name}"))));
        }
        Ok(caption.under(&svg, size))
    }

    /// In the order in which they run. Calls that began among the skipped moves are left out.
    fn nodes(
        self,
        pegs: &Pegs,
        plan: &Plan,
        mut number: Count,
        mut moves_left: usize,
    ) -> Result<Vec<Node>, PictureError> {
        let (mut nodes, mut open) = (Vec::<Node>::new(), Vec::<usize>::new());
        let (mut shallowest, mut deepest) = (u32::MAX, 0);
        let mut trace = plan.moves_after(&number).trace();
        while moves_left > 0
            && let Some((depth, step)) = trace.next()
        {
            (shallowest, deepest) = (shallowest.min(depth), deepest.max(depth));
            check_size((deepest - shallowest) as usize, MAX_CALL_LEVELS, "levels of calls")?;
            let (label, play) = match step {
                Step::Move(step) => {
                    moves_left -= 1;
                    number += &Count::from(1);
                    let play = (step.disc, self.language.number(&number));
                    (self.language.move_line(step, pegs), Some(play))
                }
                call => (call_label(&call, pegs).unwrap_or_default(), None),
            };
            let index = nodes.len();
            open.retain(|&call| nodes[call].depth < depth);
            if let Some(&parent) = open.last() {
                nodes[parent].children.push(index);
            }
            open.push(index);
            nodes.push(Node { label, depth, play, children: Vec::new() });
        }
        Ok(nodes)
    }
}

/// Each leaf has a row, and a call lies level with its middle child.
fn heights(nodes: &[Node]) -> Vec<f64> {
    let mut row = nodes.iter().filter(|node| node.children.is_empty()).count() as f64;
    let mut heights = vec![0.0; nodes.len()];
    for (index, Node { children, .. }) in nodes.iter().enumerate().rev() {
        heights[index] = match children.len() {
            0 => {
                row -= 1.0;
                (row + 0.5) * ROW_HEIGHT
            }
            count => (heights[children[(count - 1) / 2]] + heights[children[count / 2]]) / 2.0,
        };
    }
    heights
}

fn draw(nodes: &[Node]) -> (Svg, Point) {
    fn widest<'a>(texts: impl Iterator<Item = &'a String>) -> f64 {
        texts.map(|text| text_width(text, FONT_SIZE) + 2.0 * PADDING).fold(0.0, f64::max).round()
    }
    let calls = || nodes.iter().filter(|node| node.play.is_none());
    let moves = || nodes.iter().filter(|node| node.play.is_some());
    let call_width = widest(calls().map(|node| &node.label));
    let move_width = widest(moves().map(|node| &node.label));
    let tab_width = widest(nodes.iter().filter_map(|node| Some(&node.play.as_ref()?.1)));
    let first = calls().map(|node| node.depth).min().unwrap_or(0);
    let column = |depth: u32| f64::from(depth - first) * (call_width + COLUMN_GAP);
    let moves_left = calls().map(|node| column(node.depth + 1)).fold(0.0, f64::max);
    let heights = heights(nodes);
    let left = |index: usize| {
        let node = &nodes[index];
        Point::new(
            if node.play.is_some() { moves_left } else { column(node.depth) },
            heights[index],
        )
    };

    let (mut svg, mut branches) = (Svg::default(), String::new());
    for (index, node) in nodes.iter().enumerate() {
        let from = At(left(index) + Point::new(call_width, 0.0));
        for to in node.children.iter().map(|&child| left(child)) {
            branches += &format!("M{from}h{}V{}H{}", Px(COLUMN_GAP / 2.0), Px(to.y), Px(to.x));
        }
    }
    svg.path(&branches, Paint::line(GREY, 1.5));
    let plate = Paint::fill(PAPER).outlined(GREY, 1.25);
    for (index, node) in nodes.iter().enumerate() {
        let at = |x: f64| left(index) + Point::new(x, 0.0);
        let size = |width: f64| Point::new(width, BOX_HEIGHT);
        let Some((disc, number)) = &node.play else {
            svg.rect(at(call_width / 2.0), size(call_width), 4.0, plate);
            svg.text(at(call_width / 2.0), FONT_SIZE, &node.label);
            continue;
        };
        let (width, round) = (tab_width + move_width, BOX_HEIGHT / 2.0);
        svg.rect(at(width / 2.0), size(width), round, plate);
        let colour = Paint::fill(Hex(palette::by_number(*disc)));
        svg.rect(at(tab_width / 2.0), size(tab_width), round, colour);
        svg.styled_text(at(tab_width / 2.0), FONT_SIZE, r#"font-weight="bold""#, number);
        svg.styled_text(at(tab_width + PADDING), FONT_SIZE, r#"text-anchor="start""#, &node.label);
    }
    let bottom = heights.iter().fold(0.0, |lowest, y| f64::max(lowest, y + ROW_HEIGHT / 2.0));
    (svg, Point::new(moves_left + tab_width + move_width, bottom))
}
