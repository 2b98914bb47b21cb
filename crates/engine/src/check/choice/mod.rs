//! Splits the moves of a text into attempts, and chooses the one that counts.
//!
//! Moves come in runs, which anything else between them ends. The first moves of a run are held
//! until it is clear whether it continues the current attempt, starts another or is an aside.
//! That asks where its moves are legal, and never which attempt would solve the puzzle.

mod cues;
mod rank;
mod run;
mod suspect;

pub(super) use self::cues::Cues;
use self::rank::{is_stray, outranks, why_not};
use self::run::{CONVINCING, Decision, Held, Kept, Run, Seam, decide};
pub(super) use self::suspect::Likeness;
use self::suspect::Suspect;
use super::attempt::{Attempt, gap_note};
use super::trail::Trail;
use super::written::{Source, Written};
use super::{Checker, Verdict, judge};
use crate::Position;

/// So many moves of a run decide what it is.
const HELD: usize = 32;
/// Each run costs time in proportion to the discs, so runs times discs has this limit.
const MAX_WORK: u64 = 1 << 30;

#[derive(Debug)]
pub(super) struct Choice<'a> {
    checker: &'a Checker,
    /// The attempt that counts among those that have ended.
    chosen: Option<Attempt<'a>>,
    current: Option<Attempt<'a>>,
    run: Run,
    /// What has come since the last move.
    seam: Seam,
    cues: [Cues; 2],
    suspect: Option<Suspect>,
    tagged: bool,
    trail: Option<Trail<'a>>,
    earlier_trail: Option<Trail<'a>>,
    attempts: u64,
    /// Why the attempt after the chosen one does not count.
    passed_over: Option<(u64, &'static str)>,
    first_aside: Option<u64>,
    work: u64,
}

impl<'a> Choice<'a> {
    pub(super) fn new(checker: &'a Checker) -> Self {
        Self {
            checker,
            chosen: None,
            current: None,
            run: Run::default(),
            seam: Seam::None,
            cues: [Cues::default(); 2],
            suspect: None,
            tagged: false,
            trail: None,
            earlier_trail: None,
            attempts: 0,
            passed_over: None,
            first_aside: None,
            work: 0,
        }
    }

    /// Forgets all that came before.
    pub(super) fn forget(&mut self) {
        *self = Self { work: self.work, ..Self::new(self.checker) };
    }

    pub(super) fn blank(&mut self) {
        self.seam = self.seam.max(Seam::Blank);
    }

    pub(super) fn fence(&mut self) {
        self.settle_suspect(None);
        self.seam = self.seam.max(Seam::Restart);
    }

    pub(super) fn list(&mut self) {
        self.settle_suspect(None);
        self.seam = self.seam.max(Seam::List);
    }

    pub(super) fn tag(&mut self, opens: bool) {
        self.settle_suspect(None);
        self.close_run();
        self.end_trail();
        (self.tagged, self.seam, self.cues) = (opens, Seam::Tag, Default::default());
    }

    pub(super) fn prose(&mut self, mut cues: Cues) {
        match &mut self.suspect {
            Some(suspect) if suspect.age == 0 => suspect.age = 1,
            _ => drop(self.settle_suspect(None)),
        }
        self.seam = self.seam.max(Seam::Prose);
        cues.discs = cues.discs.or(self.cues[1].discs.filter(|_| !cues.answer));
        self.cues = [self.cues[1], cues];
    }

    pub(super) fn gap(&mut self, line: u64) {
        self.suspect = None;
        if let Some(trail) = self.trail.as_mut().filter(|trail| trail.steps > 0) {
            trail.gap.get_or_insert(line);
        }
        match &mut self.current {
            _ if self.seam >= Seam::List => {}
            _ if self.run.moves > 0 => self.hold(Held::Gap(line)),
            Some(attempt) => attempt.end_at_gap(line),
            None => {}
        }
    }

    pub(super) fn position(
        &mut self,
        position: Option<Position>,
        is_word: bool,
        source: Source<'_>,
    ) {
        match &mut self.current {
            _ if is_word && self.checker.puzzle.discs() <= 3 || self.seam >= Seam::List => {}
            _ if self.run.moves > 0 => self.hold(Held::Position(position.clone(), source.line)),
            Some(attempt) => attempt.compare(position.as_ref(), source.line),
            None => {}
        }
        let restarts =
            |trail: &Trail<'_>| position.as_ref().is_some_and(|at| trail.is_restarted_by(at));
        match &mut self.trail {
            Some(trail) if !restarts(trail) => trail.push(position, source),
            _ => {
                self.end_trail();
                self.trail =
                    position.and_then(|at| Trail::begin(self.checker, &at, is_word, source));
            }
        }
    }

    fn end_trail(&mut self) {
        let Some(mut trail) = self.trail.take().filter(|trail| trail.steps > 0) else { return };
        trail.tagged = self.tagged;
        let outranks = |earlier: &Trail<'_>| {
            let is_less = trail.replay.legal < earlier.replay.legal
                && (trail.gap.is_some() || trail.steps == 1);
            earlier.tagged && !trail.tagged || is_less
        };
        if !self.earlier_trail.as_ref().is_some_and(outranks) {
            self.earlier_trail = Some(trail);
        }
    }

    /// Whether the line before this one is a move that numbers its disc.
    pub(super) fn names_discs(&self) -> bool {
        self.seam == Seam::None && self.last().is_some_and(|last| last.shape.has_disc)
    }

    fn last(&self) -> Option<&Written> {
        self.run.moves().last().or(self.current.as_ref().map(|attempt| &attempt.last))
    }

    /// The current attempt, if nothing stands between it and a move of this shape.
    #[inline]
    pub(super) fn going_on(&mut self, written: &Written) -> Option<&mut Attempt<'a>> {
        let is_clear = self.seam == Seam::None && self.run.moves == 0 && self.suspect.is_none();
        self.current.as_mut().filter(|attempt| is_clear && attempt.last.shape == written.shape)
    }

    pub(super) fn push(&mut self, written: &Written, source: Source<'_>) {
        match self.going_on(written) {
            Some(attempt) if written.step != Some(1) => attempt.push(written, source),
            _ => self.push_at_seam(written, source),
        }
    }

    fn push_at_seam(&mut self, written: &Written, source: Source<'_>) {
        let opener = self.settle_suspect(Some((written, source.line)));
        let mut seam = std::mem::take(&mut self.seam);
        let [earlier, later] = std::mem::take(&mut self.cues);
        if let Some(last) = self.last() {
            let is_alike = last.shape == written.shape;
            seam = match (last.step, written.step) {
                (Some(last), Some(step))
                    if is_alike && seam < Seam::Tag && last.checked_add(1) == Some(step) =>
                {
                    Seam::None
                }
                (Some(2..), Some(1)) => seam.max(Seam::Restart),
                _ if !is_alike => seam.max(Seam::Shape),
                _ => seam,
            };
            // An empty line parts two lists only once the first has ended.
            if seam == Seam::Blank && is_alike && !self.has_ended() {
                seam = Seam::None;
            }
        }
        if seam > Seam::None || self.last().is_none() {
            self.close_run();
            (self.run.seam, self.run.cues) = (seam, later.after(earlier));
            if self.current.is_none() {
                self.current = Some(self.begin(written, source.line));
                if let (Some(attempt), Some(opener)) = (&mut self.current, opener) {
                    attempt.garbled(opener.source());
                }
            } else {
                self.run.held.extend(opener.map(Held::Garbled));
                return self.hold(Held::Move(*written, Kept::of(source)));
            }
        }
        match &mut self.current {
            Some(attempt) if self.run.moves == 0 => attempt.push(written, source),
            _ => self.hold(Held::Move(*written, Kept::of(source))),
        }
    }

    fn has_ended(&mut self) -> bool {
        if self.run.moves >= CONVINCING {
            self.close_run();
        }
        self.run.moves == 0
            && self.spend()
            && self.current.as_ref().is_some_and(Attempt::is_at_goal)
    }

    /// Accounts for work on a whole board, and says whether the limit allows it.
    fn spend(&mut self) -> bool {
        const FREE: u32 = 1000;
        self.work += u64::from(self.checker.puzzle.discs().saturating_sub(FREE));
        self.work <= MAX_WORK
    }

    fn hold(&mut self, held: Held) {
        self.run.moves += usize::from(matches!(held, Held::Move(..)));
        self.run.held.push(held);
        if self.run.held.len() >= HELD {
            self.close_run();
        }
    }

    fn begin(&self, first: &Written, line: u64) -> Attempt<'a> {
        let mut attempt = Attempt::new(self.checker, first, line);
        (attempt.cues, attempt.tagged) = (self.run.cues, self.tagged);
        attempt.is_listed = self.run.seam == Seam::List;
        attempt
    }

    fn close_run(&mut self) {
        let first = self.run.held.iter().find_map(|held| match held {
            Held::Move(written, kept) => Some((*written, kept.line)),
            _ => None,
        });
        if let Some((first, line)) = first
            && self.spend()
            && let Some(mut current) = self.current.take()
        {
            let mut fresh = self.begin(&first, line);
            self.run.play(&mut fresh, 0);
            let echoes = matches!(self.run.held[0], Held::Move(..)) && first.echoes(&current.last);
            match decide(&self.run, echoes, &mut current, &fresh) {
                Decision::Continue => self.run.play(&mut current, usize::from(echoes)),
                Decision::Restart => self.end_attempt(std::mem::replace(&mut current, fresh)),
                Decision::Aside => self.first_aside = self.first_aside.or(Some(line)),
            }
            self.current = Some(current);
        }
        self.run.held.clear();
        self.run.moves = 0;
    }

    fn end_attempt(&mut self, attempt: Attempt<'a>) {
        if is_stray(&attempt) {
            return;
        }
        self.attempts += 1;
        match self.chosen.as_ref().and_then(|chosen| why_not(&attempt, chosen)) {
            Some(why) => self.passed_over = Some((attempt.lines.0, why)),
            None => (self.chosen, self.passed_over) = (Some(attempt), None),
        }
    }

    /// The verdict on the attempt that counts, if there is one.
    pub(super) fn finish(mut self, is_json: bool) -> Option<Verdict> {
        self.settle_suspect(None);
        self.close_run();
        self.end_trail();
        if let Some(attempt) = self.current.take() {
            self.end_attempt(attempt);
        }
        if self.work > MAX_WORK {
            let cause = "the text has too many separate runs of moves for a puzzle of this size";
            return Some(judge::unreadable(self.checker, vec![cause.into()]));
        }
        let wins =
            |trail: &Trail<'_>| self.chosen.as_ref().is_none_or(|moves| outranks(trail, moves));
        if let Some(trail) = self.earlier_trail.take().filter(wins) {
            let mut notes = vec!["the list is read as positions".to_owned()];
            notes.extend(trail.gap.filter(|_| !trail.replay.is_stopped()).map(gap_note));
            return Some(judge::replayed(trail.replay, notes));
        }

        let attempt = self.chosen?;
        let lines = match attempt.lines {
            (first, last) if first == last => format!("line {first}"),
            (first, last) => format!("lines {first} to {last}"),
        };
        let mut notes = Vec::new();
        if attempt.is_example() && attempt.cues.example {
            let cause = format!("the only moves, on {lines}, are an example for fewer discs");
            return Some(judge::unreadable(self.checker, vec![cause]));
        }
        if self.attempts > 1 {
            let why = match self.passed_over {
                _ if attempt.tagged => "it is in answer tags".into(),
                Some((line, why)) => format!("the one on line {line} {why}"),
                None => "it is the last".into(),
            };
            notes.push(format!("of {} lists, the one on {lines} counts: {why}", self.attempts));
        }
        if let Some(line) = self.first_aside.filter(|&line| line >= attempt.lines.0) {
            notes.push(format!("the move on line {line} is read as a remark, and not played"));
        }
        Some(attempt.verdict(is_json, notes))
    }
}
