//! One list of moves, replayed under every convention that its text still leaves open.

use super::choice::Cues;
use super::replay::{Convention, DiscNumbers, Fault, PegNumbers, Replay};
use super::written::{Alias, Label, Place, Source, Style, Written};
use super::{Checker, Verdict, judge};
use crate::Position;

#[derive(Debug)]
pub(super) struct Attempt<'a> {
    checker: &'a Checker,
    /// Those that are still playing come first.
    replays: Vec<Replay<'a>>,
    playing: usize,
    evidence: Evidence,
    /// The moves written, played or not.
    pub moves: u64,
    pub first: Written,
    pub last: Written,
    pub lines: (u64, u64),
    /// The line of the first gap.
    pub gap: Option<u64>,
    pub cues: Cues,
    pub tagged: bool,
    /// Whether brackets or a header of its own open it.
    pub is_listed: bool,
    /// Whether every move may be only a mention.
    pub is_doubtful: bool,
    /// The line of the first position that does not follow from the moves, and the moves by then.
    wrong_position: Option<(u64, u64)>,
    moves_at_last_position: u64,
}

/// What the numbers in a list show about their own meaning.
#[derive(Debug, Default)]
struct Evidence {
    has_peg_numbers: bool,
    /// What the first number that only one way of counting pegs has says.
    pegs: Option<PegNumbers>,
    /// The first and the highest number of a disc, or of what may be a step.
    labels: Option<(u32, u32)>,
    /// The numbers that may be steps, and how many are one more than the number before.
    unexplained: u64,
    rises: u64,
    previous: u32,
}

/// The replay that the text settles on, or else the likeliest and what is in doubt.
type Settled = (usize, Option<String>);

impl<'a> Attempt<'a> {
    /// An attempt that will start with `first`, which is not yet played.
    pub(super) fn new(checker: &'a Checker, first: &Written, line: u64) -> Self {
        let pegs = checker.names.numbering.unwrap_or(PegNumbers::FromZero);
        let mut replays = Vec::with_capacity(2);
        replays.push(Replay::new(checker, Convention { pegs, ..Convention::default() }));
        Self {
            checker,
            replays,
            playing: 1,
            evidence: Evidence::default(),
            moves: 0,
            first: *first,
            last: *first,
            lines: (line, line),
            gap: None,
            cues: Cues::default(),
            tagged: false,
            is_listed: false,
            is_doubtful: true,
            wrong_position: None,
            moves_at_last_position: 0,
        }
    }

    pub(super) fn push(&mut self, written: &Written, source: Source<'_>) {
        self.observe(written);
        self.moves += 1;
        self.last = *written;
        self.lines.1 = source.line;
        self.is_doubtful &= written.shape.doubtful;
        let mut index = 0;
        while index < self.playing {
            match self.replays[index].play(written, source.line) {
                Ok(()) => index += 1,
                Err(fault) => self.stop(index, fault, source),
            }
        }
    }

    /// The one replay still playing, and the number of its first peg, if moves like `model` can
    /// show nothing new and need no translation. [`Attempt::catch_up`] must follow its use.
    pub(super) fn sole_replay(&mut self, model: &Written) -> Option<(&mut Replay<'a>, u32)> {
        let replay = self.replays.first_mut().filter(|_| self.playing == 1)?;
        let first_peg = match (model.from?, model.to, replay.convention.pegs) {
            (Place::Peg(_), Place::Peg(_), _) => 0,
            _ if self.evidence.pegs.is_none() => return None,
            (Place::Number(_), Place::Number(_), PegNumbers::FromZero) => 0,
            (Place::Number(_), Place::Number(_), PegNumbers::FromOne) => 1,
            _ => return None,
        };
        let is_plain = matches!(model.disc, Label::Absent | Label::Disc(_))
            && replay.convention.discs == DiscNumbers::Stated
            && !self.checker.options.largest_first;
        is_plain.then_some((replay, first_peg))
    }

    /// Counts moves that went straight to the sole replay.
    pub(super) fn catch_up(&mut self, moves: u64, highest_disc: u32, last: Written, line: u64) {
        (self.moves, self.last, self.lines.1) = (self.moves + moves, last, line);
        if let Some((_, highest)) = &mut self.evidence.labels {
            *highest = highest_disc.max(*highest);
        }
    }

    fn stop(&mut self, index: usize, fault: Fault, source: Source<'_>) {
        self.replays[index].stop(fault, source);
        self.playing -= 1;
        self.replays.swap(index, self.playing);
    }

    pub(super) fn garbled(&mut self, source: Source<'_>) {
        self.lines = (self.lines.0.min(source.line), self.lines.1.max(source.line));
        while self.playing > 0 {
            self.stop(0, Fault::Garbled, source);
        }
    }

    pub(super) fn end_at_gap(&mut self, line: u64) {
        self.gap.get_or_insert(line);
        self.playing = 0;
    }

    /// Compares the first position shown after a move with the board.
    pub(super) fn compare(&mut self, position: Option<&Position>, line: u64) {
        let is_first =
            std::mem::replace(&mut self.moves_at_last_position, self.moves) != self.moves;
        let mut playing =
            self.replays[..self.playing].iter().filter(|replay| !is_hint(replay)).peekable();
        if is_first
            && position != Some(self.checker.puzzle.start())
            && playing.peek().is_some()
            && !playing.any(|replay| Some(replay.position()) == position)
        {
            self.wrong_position.get_or_insert((line, self.moves));
        }
    }

    #[inline(always)]
    fn observe(&mut self, written: &Written) {
        if self.evidence.pegs.is_none()
            && (written.to.is_number() || written.from.is_some_and(Place::is_number))
        {
            self.observe_pegs(written);
        }
        let Some(number) = written.disc.number() else { return };
        match &mut self.evidence.labels {
            Some((_, highest)) => *highest = number.max(*highest),
            None => self.first_label(number),
        }
        if matches!(written.disc, Label::StepOrDisc(_)) && self.gap.is_none() {
            if self.evidence.unexplained == 0 {
                self.fork(|c| {
                    (c.discs == DiscNumbers::Stated).then_some(Convention { steps: true, ..c })
                });
            }
            let evidence = &mut self.evidence;
            evidence.rises +=
                u64::from(evidence.unexplained > 0 && number == evidence.previous.wrapping_add(1));
            evidence.unexplained += 1;
            evidence.previous = number;
        }
    }

    fn observe_pegs(&mut self, written: &Written) {
        let names = &self.checker.names;
        if !std::mem::replace(&mut self.evidence.has_peg_numbers, true) {
            // The names of pegs are not open to doubt, except in the triples that JSON has.
            if names.numbering.is_some() && !is_triple(written) {
                self.evidence.pegs = names.numbering;
                return;
            }
            let stated = self.replays[0].convention.pegs;
            for pegs in [PegNumbers::FromZero, PegNumbers::FromOne] {
                self.fork(|c| {
                    (c.pegs == stated && pegs != stated).then_some(Convention { pegs, ..c })
                });
            }
        }
        let shows = |place| match place {
            Place::Number(0) => Some(PegNumbers::FromZero),
            Place::Number(number) if number as usize == names.count => Some(PegNumbers::FromOne),
            Place::Number(number) if number as usize > names.count => {
                names.numbered(number, PegNumbers::Names).map(|_| PegNumbers::Names)
            }
            _ => None,
        };
        self.evidence.pegs = written.from.and_then(shows).or(shows(written.to));
    }

    #[cold]
    fn first_label(&mut self, number: u32) {
        self.evidence.labels = Some((number, number));
        let discs = if number == 0 { DiscNumbers::FromZero } else { DiscNumbers::Reversed };
        self.fork(|convention| Some(Convention { discs, ..convention }));
    }

    /// Adds a copy of each replay for which `vary` gives another convention.
    fn fork(&mut self, vary: impl Fn(Convention) -> Option<Convention>) {
        let copy = |(index, replay): (usize, &Replay<'a>)| {
            let mut copy =
                vary(replay.convention).map(|convention| (convention, replay.clone()))?;
            copy.1.convention = copy.0;
            Some((index < self.playing, copy.1))
        };
        let copies: Vec<_> = self.replays.iter().enumerate().filter_map(copy).collect();
        for (is_playing, replay) in copies {
            self.replays.insert(if is_playing { self.playing } else { self.replays.len() }, replay);
            self.playing += usize::from(is_playing);
        }
    }

    /// How many of these moves could be played next.
    pub(super) fn fit<'w>(&mut self, moves: impl Iterator<Item = &'w Written> + Clone) -> usize {
        let playing = self.replays[..self.playing].iter_mut().filter(|replay| !is_hint(replay));
        playing.map(|replay| replay.fit(moves.clone())).max().unwrap_or(0)
    }

    /// The replay that has come furthest.
    pub(super) fn furthest(&self) -> &Replay<'a> {
        let meant = self.replays.iter().filter(|replay| !is_hint(replay));
        meant.max_by_key(|replay| replay.legal).unwrap_or(&self.replays[0])
    }

    pub(super) fn is_at_goal(&self) -> bool {
        let furthest = self.furthest();
        !furthest.is_stopped() && furthest.is_at_goal()
    }

    /// Whether it is introduced as a solution for fewer discs, and keeps to those.
    pub(super) fn is_example(&self) -> bool {
        let discs = self.checker.puzzle.discs();
        let most = match self.cues.discs {
            _ if self.cues.answer || self.tagged => return false,
            Some(stated) => stated,
            None if self.cues.example => discs.saturating_sub(1),
            None => return false,
        };
        let written = self.evidence.labels.filter(|_| self.evidence.unexplained == 0);
        let played = self.furthest().opening().map(|step| step.disc).max();
        let fewest_moves = 1u64.checked_shl(most).unwrap_or(u64::MAX);
        most < discs
            && written.map_or(self.moves < fewest_moves, |(_, highest)| highest <= most)
            && played.unwrap_or(0) <= most
    }

    fn find(&self, convention: Convention) -> Option<usize> {
        self.replays.iter().position(|replay| replay.convention == convention)
    }

    fn settle(&self, is_json: bool, notes: &mut Vec<String>) -> Settled {
        let (names, evidence) = (&self.checker.names, &self.evidence);
        let (first, highest) = evidence.labels.unwrap_or((1, 0));
        let mut convention = Convention::default();
        let mut doubts = Vec::new();

        let stated = names.numbering;
        convention.pegs = match (evidence.pegs, stated) {
            _ if !evidence.has_peg_numbers => stated.unwrap_or(PegNumbers::FromZero),
            (shown, _) if is_json && is_triple(&self.first) => {
                shown.unwrap_or(PegNumbers::FromZero)
            }
            (Some(PegNumbers::FromZero), Some(PegNumbers::FromOne)) => PegNumbers::FromZero,
            (_, Some(pegs)) | (Some(pegs), None) => pegs,
            (None, None) => {
                let [from_zero, from_one] = [0, 1].map(|first| {
                    (first..first + names.count)
                        .map(|n| n.to_string())
                        .collect::<Vec<_>>()
                        .join(",")
                });
                let doubt = format!(
                    "the list does not show whether it counts pegs from 0 or from 1; \
                     --pegs {from_zero} or --pegs {from_one} settles it"
                );
                doubts.push(((Some(PegNumbers::FromOne), false), doubt));
                PegNumbers::FromZero
            }
        };
        if evidence.has_peg_numbers && Some(convention.pegs) != stated && doubts.is_empty() {
            let first = u8::from(convention.pegs == PegNumbers::FromOne);
            notes.push(format!("the list counts pegs from {first}"));
        }

        if matches!(self.first.disc, Label::StepOrDisc(_)) && evidence.unexplained > 0 {
            let only_rises = evidence.rises + 1 == evidence.unexplained && first <= 1;
            let mostly_rises =
                evidence.rises * 4 >= (evidence.unexplained - 1) * 3 && evidence.rises > 0;
            convention.steps = mostly_rises && (highest > names.discs || first == 0);
            if only_rises && !convention.steps {
                let doubt = "the first number of each move may be its step or its disc; \
                             --columns step,from,to or --columns disc,from,to settles it";
                doubts.push(((None, true), doubt.into()));
            } else {
                let meaning = if convention.steps { "step" } else { "disc" };
                notes.push(format!("the first number of each move is read as its {meaning}"));
            }
        }
        if first == 0 && !convention.steps && highest < names.discs && self.moves > 1 {
            convention.discs = DiscNumbers::FromZero;
            notes.push("the list counts discs from 0".into());
        }

        // A doubt that makes no difference is no doubt.
        let index = self.find(convention).unwrap_or(0);
        let outcome = |index: usize| {
            let replay = &self.replays[index];
            (replay.legal, replay.is_stopped(), replay.position())
        };
        let matters = |((pegs, steps), _): &((Option<PegNumbers>, bool), String)| {
            let other = Convention {
                pegs: pegs.unwrap_or(convention.pegs),
                steps: *steps || convention.steps,
                ..convention
            };
            self.find(other).is_some_and(|other| outcome(other) != outcome(index))
        };
        (index, doubts.into_iter().find(matters).map(|(_, doubt)| doubt))
    }

    pub(super) fn verdict(mut self, is_json: bool, mut notes: Vec<String>) -> Verdict {
        let (index, doubt) = self.settle(is_json, &mut notes);
        if let Some(doubt) = doubt {
            notes.insert(0, doubt);
            return judge::unreadable(self.checker, notes);
        }
        notes.extend(self.first.shape.alias.map(|alias| self.alias_note(alias)));
        let replay = &self.replays[index];
        let reversed = Convention { discs: DiscNumbers::Reversed, ..replay.convention };
        if let Some(hint) = self.find(reversed).map(|index| &self.replays[index])
            && replay.is_stopped()
            && !hint.is_stopped()
            && (hint.is_at_goal() || hint.legal >= 3)
        {
            notes.push(
                match self.checker.options.largest_first {
                    false => {
                        "the list would work if disc 1 were the largest; --largest-first says so"
                    }
                    true => {
                        "the list would work if disc 1 were the smallest, without --largest-first"
                    }
                }
                .into(),
            );
        }
        if let Some(Fault::NoSuchPeg(Place::Unknown(_))) = replay.fault {
            notes.push("if the list has other names for the pegs, --pegs X,Y,Z gives them".into());
        }
        notes.extend(self.wrong_position.map(|(line, moves)| {
            format!(
                "the position on line {line} is not the one after move {moves}; the moves decide"
            )
        }));
        notes.extend(self.gap.filter(|_| !replay.is_stopped()).map(gap_note));
        judge::replayed(self.replays.swap_remove(index), notes)
    }

    fn alias_note(&self, alias: Alias) -> String {
        let pegs = self.checker.puzzle.pegs();
        match alias {
            Alias::Letter | Alias::Side => {
                let kind = if alias == Alias::Letter { "letter" } else { "place" };
                format!(
                    "the list names pegs by {kind}, read in the order {}",
                    pegs.names().join(", ")
                )
            }
            Alias::Role => {
                let [source, target] = [0, 2]
                    .map(|role| self.checker.names.role(role).map_or("?", |peg| pegs.name(peg)));
                format!("the list's source is read as peg {source}, and its target as peg {target}")
            }
        }
    }
}

pub(super) fn gap_note(line: u64) -> String {
    format!("the replay ends at the gap on line {line}")
}

fn is_hint(replay: &Replay<'_>) -> bool {
    replay.convention.discs == DiscNumbers::Reversed
}

fn is_triple(written: &Written) -> bool {
    written.shape.style == Style::Tuple && written.shape.has_disc
}
