//! A place in the recursion of a puzzle's solution.

use hanoi::Count;
use hanoi::Language;
use hanoi::Limits;
use hanoi::Peg;
use hanoi::Pegs;
use hanoi::Plan;
use hanoi::Puzzle;
use hanoi::Step;
use hanoi_draw::picture::call_label;
use hanoi_draw::recursion::{Listing, carried, formulas, tree};
use hanoi_puzzle::plan::Call;
use hanoi_puzzle::plan::Cursor;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::convert::{indices, pairs, read_puzzle};
use crate::records::{Frame, RecursionView};

/// A cursor, and the program that it runs through.
#[wasm_bindgen]
pub struct Recursion {
    puzzle: Puzzle,
    plan: Plan,
    cursor: Cursor,
    listing: Option<Listing>,
}

#[wasm_bindgen]
impl Recursion {
    /// The start of the recursion, if the puzzle has a solution that takes no search.
    pub fn open(spec: &str) -> Result<Option<Recursion>, JsError> {
        let puzzle = read_puzzle(spec)?;
        let Ok(plan) = puzzle.solve_with(&Limits::new().memory(0)) else { return Ok(None) };
        Ok(Cursor::new(&plan).map(|cursor| Self { puzzle, plan, cursor, listing: None }))
    }

    /// Chooses the programming language, and gives the program's lines. Some puzzles have none.
    pub fn program(&mut self, dialect: &str) -> Result<Vec<String>, JsError> {
        let dialect = serde_json::from_value(dialect.into())?;
        self.listing = Listing::new(&self.puzzle, &self.cursor.stack()[0].step, dialect);
        Ok(self.listing.iter().flat_map(Listing::lines).map(String::from).collect())
    }

    /// The JSON `Formulas`.
    pub fn formulas(&self, language: &str) -> Result<String, JsError> {
        Ok(json!(formulas(&self.puzzle, &self.cursor.stack()[0].step, language.parse()?))
            .to_string())
    }

    /// Steps into, over or out.
    pub fn step(&mut self, stride: &str, forwards: bool) -> Result<(), JsError> {
        let step = if forwards { Cursor::forward } else { Cursor::back };
        step(&mut self.cursor, serde_json::from_value(stride.into())?);
        Ok(())
    }

    /// The moves made so far.
    pub fn made(&self) -> String {
        self.cursor.moves().to_string()
    }

    /// Goes to where this many moves are made.
    pub fn seek(&mut self, moves: &str) -> Result<(), JsError> {
        self.cursor.seek(&moves.parse()?);
        Ok(())
    }

    /// The position after this many moves.
    #[wasm_bindgen(js_name = positionAfter)]
    pub fn position_after(&self, moves: &str) -> Result<Vec<usize>, JsError> {
        Ok(indices(&self.plan.position_after(moves.parse::<Count>()?)))
    }

    /// Up to `count` of the moves that follow them.
    #[wasm_bindgen(js_name = movesAfter)]
    pub fn moves_after(&self, moves: &str, count: usize) -> Result<Vec<u8>, JsError> {
        Ok(pairs(self.plan.moves_after(moves.parse::<Count>()?).take(count)))
    }

    /// The JSON `RecursionView`.
    pub fn view(&self, language: &str) -> Result<String, JsError> {
        let (language, pegs) = (language.parse::<Language>()?, self.puzzle.pegs());
        let (stack, call) =
            (self.cursor.stack(), &self.cursor.stack()[self.cursor.stack().len() - 1]);
        let terms: Vec<_> = call.parts.iter().map(|part| language.number(&part.length)).collect();
        let sum = call.parts.iter().fold(Count::ZERO, |sum, part| &sum + &part.length);
        let terms = if terms.len() > 1 { terms.join(" + ") + " = " } else { String::new() };
        Ok(json!(RecursionView {
            stack: stack.iter().map(|call| self.frame(call)).collect(),
            tree: tree(&self.cursor, pegs),
            carried: carried(&call.step).into_inner(),
            next: next(call, pegs, language),
            sum: terms + &language.counted("count-moves", sum),
            made: self.cursor.moves(),
            total: self.plan.length().clone(),
            optimal: self.plan.optimum().optimal,
            at_start: stack.len() == 1 && call.done == 0,
            at_end: stack.len() == 1 && call.done == call.parts.len(),
        })
        .to_string())
    }

    fn frame(&self, call: &Call) -> Frame {
        let (source, target, spares): (_, _, &[Peg]) = match &call.step {
            Step::Tower { from, to, spares, .. } => (Some(from), Some(to), spares),
            Step::Gather { to, .. } => (None, Some(to), &[]),
            Step::Scatter { from, .. } => (Some(from), None, &[]),
            _ => (None, None, &[]),
        };
        Frame {
            name: call_label(&call.step, self.puzzle.pegs()).unwrap_or_default(),
            source: source.map(|peg| peg.index()),
            target: target.map(|peg| peg.index()),
            spares: spares.iter().map(|peg| peg.index()).collect(),
            line: self.listing.as_ref().and_then(|listing| listing.line_of(call)),
        }
    }
}

fn next(call: &Call, pegs: &Pegs, language: Language) -> String {
    let label = |step| call_label(step, pegs).unwrap_or_default();
    let name = label(&call.step);
    match call.parts.get(call.done).map(|part| &part.step) {
        None => language.say("page-about-to-return", &[("call", &name)]),
        Some(Step::Move(step)) => language.say(
            "page-about-to-move",
            &[
                ("call", &name),
                ("disc", &step.disc),
                ("from", &pegs.name(step.from)),
                ("to", &pegs.name(step.to)),
            ],
        ),
        Some(step) => {
            language.say("page-about-to-call", &[("call", &name), ("next", &label(step))])
        }
    }
}
