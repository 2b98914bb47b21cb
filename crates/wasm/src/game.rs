//! The game, which never searches and so runs on the page's own thread.

use hanoi::{Language, Peg, PositionError, Puzzle, PuzzleError, PuzzleSpec};
use hanoi_draw::palette::{self, Kind};
use hanoi_puzzle::game::Answer;
use hanoi_puzzle::game::Command;
use hanoi_puzzle::game::Pace;
use hanoi_puzzle::game::Request;
use hanoi_puzzle::game::Session;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::convert::{indices, node_of, nodes_along, pairs, position, unpaired};
use crate::explore::MAX_GRAPH_NODES;
use crate::records::{self, Distance, Paint, PaintKind, Saved, State};

/// A puzzle and the session on it.
#[wasm_bindgen]
pub struct Game {
    session: Session,
    notes: Vec<String>,
}

#[wasm_bindgen]
impl Game {
    /// A game of the puzzle that a JSON `PuzzleSpec` states, if it has few enough discs.
    #[wasm_bindgen(constructor)]
    pub fn new(spec: &str, max_discs: u32, language: &str) -> Result<Self, JsError> {
        let built = serde_json::from_str::<PuzzleSpec>(spec)?.build_with_notes();
        let language = language.parse()?;
        let refusal = |error| JsError::new(&refusal(&error, max_discs, language));
        let (puzzle, notes) = built.map_err(refusal)?;
        if puzzle.discs() > max_discs {
            return Err(JsError::new(
                &language.say("page-too-many-discs", &[("most", &max_discs)]),
            ));
        }
        Ok(Self { session: Session::new(hanoi::game::Game::new(&puzzle)), notes })
    }

    /// Takes up a saved game as far as it is sound, and says what was not.
    pub fn restore(
        &mut self,
        origin: Option<Vec<u8>>,
        moves: &[u8],
        at: Option<Vec<u8>>,
        language: &str,
    ) -> Result<Option<String>, JsError> {
        let (mut game, language) = (self.session.game().clone(), language.parse::<Language>()?);
        let damage = if origin.is_some_and(|pegs| game.jump(position(&pegs)).is_err()) {
            Some(language.word("page-link-bad-origin"))
        } else {
            game.play_all(unpaired(moves)).err().map(|error| {
                let reason = error.reason.explain_in(language, game.puzzle().pegs());
                language.say("page-link-illegal", &[("number", &error.number), ("reason", &reason)])
            })
        };
        self.session = Session::new(game);
        let is_misfit = at.is_some_and(|pegs| !self.go_to(&pegs));
        Ok(damage.or_else(|| is_misfit.then(|| language.word("page-link-bad-place"))))
    }

    /// What never changes, as a JSON `Puzzle`.
    pub fn puzzle(&self) -> String {
        let puzzle = self.session.game().puzzle();
        json!(records::Puzzle {
            spec: puzzle.spec(),
            pegs: puzzle.pegs().names().to_vec(),
            discs: paints(puzzle),
            ink: css(palette::INK),
            start: indices(puzzle.start()),
            goals: puzzle.goals().map(|goal| indices(&goal)).collect(),
            goal_nodes: puzzle.goals().map(|goal| node_of(puzzle, &goal)).collect(),
            goal_peg: puzzle
                .goal()
                .tower_peg()
                .filter(|_| !puzzle.takes_any_tower())
                .map(Peg::index),
            notes: self.notes.clone(),
            positions: puzzle.positions(),
            max_graph_nodes: MAX_GRAPH_NODES,
        })
        .to_string()
    }

    /// How things stand, as a JSON `State`.
    pub fn state(&self, language: &str) -> Result<String, JsError> {
        let (session, game, message) = (&self.session, self.session.game(), self.session.message());
        let stack = |peg| game.position().stack(peg).collect::<Vec<_>>();
        Ok(json!(State {
            position: indices(game.position()),
            stacks: game.puzzle().pegs().iter().map(stack).collect(),
            origin: indices(game.origin()),
            jumped: game.origin() != game.puzzle().start(),
            played: game.moves().len(),
            ahead: game.undone().len(),
            last: game.moves().last().copied(),
            cost: game.cost().into(),
            solved: game.is_solved(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            held: session.held().map(Peg::index),
            playing: session.pace() == Pace::Playing,
            awaiting: session.awaits_solution(),
            lent: session.is_lent(),
            hint: session.hint(),
            message: message.say(language.parse()?, game.puzzle()),
            tone: message.tone(),
            left: session.here().map(distance),
            optimum: session.at_origin().map(distance),
            wasted: session.wasted(),
        })
        .to_string())
    }

    /// The player's own game, as a JSON `Saved`.
    pub fn saved(&self) -> String {
        let (own, shown) = (self.session.own_game(), self.session.game().position());
        json!(Saved {
            origin: (own.origin() != own.puzzle().start()).then(|| indices(own.origin())),
            position: indices(own.position()),
            played: own.moves().len(),
            at: (shown != own.position() && !self.session.is_lent()).then(|| indices(shown)),
        })
        .to_string()
    }

    /// The moves of that game.
    #[wasm_bindgen(js_name = savedMoves)]
    pub fn saved_moves(&self) -> Vec<u8> {
        pairs(self.session.own_game().moves().iter().copied())
    }

    /// The nodes of the graph that the moves on the board pass through.
    pub fn trail(&self) -> Vec<u32> {
        let game = self.session.game();
        nodes_along(game.puzzle(), game.origin(), game.moves().iter().copied())
    }

    /// The nodes from here to the goal, if a solution is on the slider.
    pub fn course(&self) -> Option<Vec<u32>> {
        let game = self.session.game();
        let nodes = || nodes_along(game.puzzle(), game.position(), game.undone().iter().copied());
        self.session.is_on_course().then(nodes)
    }

    /// Carries out a command, with its peg or number of moves, and says whether the board changed.
    pub fn apply(&mut self, name: &str, number: usize) -> Result<bool, JsError> {
        let command = match name {
            "press" => Command::Press(Peg::new(number.try_into()?)),
            "put back" => Command::PutBack,
            "undo" => Command::Undo,
            "redo" => Command::Redo,
            "restart" => Command::Restart,
            "seek" => Command::Seek(number),
            "hint" => Command::Hint,
            "solve" => Command::Solve,
            "play" => Command::Play,
            "pause" => Command::Pause,
            "advance" => Command::Advance(number),
            _ => return Err(JsError::new(&format!("{name} is no command"))),
        };
        Ok(self.session.apply(command).is_some())
    }

    /// Goes to a position, if it is one of the puzzle's.
    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, pegs: &[u8]) -> bool {
        self.session.apply(Command::GoTo(position(pegs))).is_some()
    }

    /// Lends the board to legal moves from a position, with so many of them played.
    pub fn show(&mut self, origin: &[u8], moves: &[u8], played: usize) {
        self.session.apply(Command::Show(position(origin), unpaired(moves).collect(), played));
    }

    /// The questions for advisers, as JSON.
    #[wasm_bindgen(js_name = takeRequests)]
    pub fn take_requests(&mut self) -> String {
        let record = |it: &Request| json!({"topic": it.topic, "position": indices(&it.position)});
        Value::from_iter(self.session.take_requests().iter().map(record)).to_string()
    }

    /// Takes in an adviser's JSON `Answer` to one of them.
    pub fn answer(
        &mut self,
        topic: &str,
        pegs: &[u8],
        answer: &str,
        moves: &[u8],
    ) -> Result<(), JsError> {
        let request =
            Request { topic: serde_json::from_value(topic.into())?, position: position(pegs) };
        let mut answer: Value = serde_json::from_str(answer)?;
        let answer = match answer["value"].take() {
            Value::Null => Err(serde_json::from_value(answer["failure"].take())?),
            advice => Ok(serde_json::from_value(advice)?),
        };
        self.session.answer(&request, answer, unpaired(moves));
        Ok(())
    }

    /// A position in the puzzle's notation.
    pub fn word(&self, pegs: &[u8]) -> String {
        self.session.game().puzzle().pegs().word(&position(pegs))
    }
}

fn distance(answer: &Answer) -> Distance {
    match answer {
        Ok(advice) => {
            Distance::Known { distance: advice.distance.clone(), optimal: advice.optimal }
        }
        Err(why) => Distance::Unknown(*why),
    }
}

/// What is wrong with a puzzle, with the page's limit and without a word of command lines.
fn refusal(error: &PuzzleError, most: u32, language: Language) -> String {
    let (key, text) = match error {
        PuzzleError::MissingDiscs => ("page-missing-discs", ""),
        PuzzleError::DiscCount(text) => ("page-bad-discs", text.as_str()),
        PuzzleError::Position { problem: PositionError::TooManyDiscs, .. } => {
            ("page-too-many-discs", "")
        }
        PuzzleError::BadPegName(text) => ("page-bad-peg-name", text.as_str()),
        PuzzleError::RepeatedPeg(text) => ("page-repeated-peg", text.as_str()),
        PuzzleError::BadRule(text) => ("page-bad-rule", text.as_str()),
        PuzzleError::BadCost(text) => ("page-bad-cost", text.as_str()),
        _ => {
            return error
                .help()
                .map_or_else(|| error.to_string(), |help| format!("{error}; {help}"));
        }
    };
    language.say(key, &[("text", &text), ("most", &most)])
}

fn paints(puzzle: &Puzzle) -> Vec<Paint> {
    let paint = |disc| {
        let kind = match Kind::of(puzzle, disc) {
            Kind::Plain => PaintKind::Plain,
            Kind::Patterned => PaintKind::Patterned,
            Kind::White => PaintKind::White,
            Kind::Grey => PaintKind::Grey,
        };
        Paint { colour: css(palette::disc_colour(puzzle, disc)), kind }
    };
    (1..=puzzle.discs()).map(paint).collect()
}

fn css([red, green, blue]: palette::Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
