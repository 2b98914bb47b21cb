//! Splits the moves of a text into attempts, and chooses the one that counts.
//!
//! Moves come in runs, which anything else between them ends. The first moves of a run are held
//! until it is clear whether it continues the current attempt, starts another or is an aside.
//! That asks where its moves are legal, and never which attempt would solve the puzzle.

use super::attempt::{Attempt, gap_note};
use super::trail::Trail;
use super::written::{Source, Style, Written};
use super::{Checker, Verdict, judge};
use crate::Position;

/// So many moves of a run decide what it is.
const HELD: usize = 32;
/// So many legal moves from the start are no accident.
const CONVINCING: usize = 3;
/// Each run costs time in proportion to the discs, so runs times discs has this limit.
const MAX_WORK: u64 = 1 << 30;

/// What words say about the list after them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Cues {
    pub answer: bool,
    pub retry: bool,
    pub example: bool,
    pub excerpt: bool,
    pub plan: bool,
    /// The number of discs that they speak of.
    pub discs: Option<u32>,
}

impl Cues {
    pub(super) fn is_notable(self) -> bool {
        self.answer || self.retry || self.example || self.discs.is_some()
    }

    fn after(self, earlier: Self) -> Self {
        Self {
            answer: self.answer
                || earlier.answer && !self.excerpt && !self.example && self.discs.is_none(),
            retry: self.retry || earlier.retry,
            example: self.example || earlier.example && self.discs.is_none(),
            excerpt: self.excerpt || earlier.excerpt,
            plan: self.plan,
            discs: self.discs.or(earlier.discs),
        }
    }
}

/// How much a line that is no move looks like one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    None,
    /// Enough if it starts as the moves on both sides of it do.
    Faint,
    /// Enough if it starts as a move beside it does.
    Begun,
    /// Also enough if it stands between moves.
    Partial,
}

/// What parts a run from the moves before it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Seam {
    #[default]
    None,
    /// The moves are written in another way.
    Shape,
    Blank,
    /// The numbering starts again, or a block of code starts or ends.
    Restart,
    Prose,
    /// Brackets or a header open a list.
    List,
    Tag,
}

/// A line, or the part of one that a quotation needs.
#[derive(Debug, Clone)]
struct Kept {
    line: u64,
    text: Vec<u8>,
}

impl Kept {
    fn of(source: Source<'_>) -> Self {
        Self { line: source.line, text: source.excerpt().text.to_vec() }
    }

    fn source(&self) -> Source<'_> {
        Source { line: self.line, text: &self.text, at: 0 }
    }
}

#[derive(Debug)]
struct Suspect {
    likeness: Likeness,
    /// How it starts, unless it is garbled however its neighbours start.
    lead: Option<u32>,
    kept: Kept,
    last_line: u64,
    /// Whether a move comes just before it, and whether that starts as it does.
    follows: Option<bool>,
    /// The seam before it, and the lines of prose since.
    seam: Seam,
    age: u8,
}

#[derive(Debug)]
enum Held {
    Move(Written, Kept),
    Garbled(Kept),
    Gap(u64),
    Position(Option<Position>, u64),
}

/// The start of a run.
#[derive(Debug, Default)]
struct Run {
    held: Vec<Held>,
    moves: usize,
    seam: Seam,
    cues: Cues,
}

impl Run {
    fn moves(&self) -> impl Iterator<Item = &Written> + Clone {
        self.held.iter().filter_map(|held| match held {
            Held::Move(written, _) => Some(written),
            _ => None,
        })
    }

    fn play(&self, attempt: &mut Attempt<'_>, skipped: usize) {
        for held in &self.held[skipped..] {
            match held {
                Held::Move(written, kept) => attempt.push(written, kept.source()),
                Held::Garbled(kept) => attempt.garbled(kept.source()),
                Held::Gap(line) => attempt.end_at_gap(*line),
                Held::Position(position, line) => attempt.compare(position.as_ref(), *line),
            }
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Decision {
    Continue,
    Restart,
    Aside,
}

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

    /// Notes a line that may be a garbled move. It is [`prose`](Self::prose) as well.
    pub(super) fn suspect(&mut self, likeness: Likeness, lead: u32, source: Source<'_>) {
        let is_adjacent =
            self.seam == Seam::None || self.seam == Seam::Blank && likeness > Likeness::Faint;
        let follows = self.last().filter(|_| is_adjacent).map(|last| last.lead == lead);
        if let Some(earlier) = self
            .suspect
            .as_mut()
            .filter(|earlier| earlier.lead == Some(lead) && likeness > Likeness::None)
        {
            // Of several in a row, the first is the one to report.
            (earlier.age, earlier.last_line) = (0, source.line);
            return;
        }
        self.settle_suspect(None);
        if likeness > Likeness::Faint || likeness == Likeness::Faint && follows == Some(true) {
            let (kept, seam) = (Kept::of(source), self.seam);
            self.suspect = Some(Suspect {
                likeness,
                lead: Some(lead),
                last_line: source.line,
                kept,
                follows,
                seam,
                age: 0,
            });
        }
    }

    /// Reports the suspect line if it belongs to the list before it. If it rather opens the
    /// list that `next` goes on with, returns it.
    fn settle_suspect(&mut self, next: Option<(&Written, u64)>) -> Option<Kept> {
        let suspect = self.suspect.take()?;
        let spacing = 1 + u64::from(suspect.seam == Seam::Blank);
        let next = next
            .filter(|&(next, line)| line <= suspect.last_line + spacing && !next.shape.doubtful);
        let precedes = next.map(|(next, _)| suspect.lead.is_none_or(|lead| lead == next.lead));
        let is_inside = match (suspect.likeness, suspect.follows, precedes) {
            (Likeness::Faint, follows, _) => follows == Some(true) && precedes == Some(true),
            (Likeness::Partial, Some(_), Some(_))
            | (_, Some(true), _)
            | (_, Some(_), Some(true)) => true,
            (_, None, Some(true)) => return Some(suspect.kept),
            _ => false,
        };
        if is_inside {
            self.garbled_here(suspect.kept);
            if next.is_some() {
                self.seam = suspect.seam;
            }
        }
        None
    }

    pub(super) fn garbled(&mut self, source: Source<'_>) {
        if self.seam <= Seam::Blank && self.last().is_some() {
            self.garbled_here(Kept::of(source));
        } else if self.suspect.is_none() {
            let (kept, seam) = (Kept::of(source), self.seam);
            self.suspect = Some(Suspect {
                likeness: Likeness::Partial,
                lead: None,
                last_line: source.line,
                kept,
                follows: None,
                seam,
                age: 1,
            });
        }
    }

    fn garbled_here(&mut self, kept: Kept) {
        match &mut self.current {
            _ if self.run.moves > 0 => self.hold(Held::Garbled(kept)),
            Some(attempt) => attempt.garbled(kept.source()),
            None => {}
        }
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

    fn last(&self) -> Option<&Written> {
        self.run.moves().last().or(self.current.as_ref().map(|attempt| &attempt.last))
    }

    #[inline(always)]
    pub(super) fn push(&mut self, written: &Written, source: Source<'_>) {
        match &mut self.current {
            Some(attempt)
                if self.seam == Seam::None
                    && self.run.moves == 0
                    && self.suspect.is_none()
                    && attempt.last.shape == written.shape
                    && written.step != Some(1) =>
            {
                attempt.push(written, source);
            }
            _ => self.push_at_seam(written, source),
        }
    }

    #[inline(never)]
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

fn decide(run: &Run, echoes: bool, current: &mut Attempt<'_>, fresh: &Attempt<'_>) -> Decision {
    let (seam, cues, length) = (run.seam, run.cues, run.moves);
    let (shape, before) = (fresh.first.shape, current.last.shape);
    let is_announced = seam >= Seam::List || cues.retry;
    if seam == Seam::Tag || cues.answer && seam >= Seam::Prose && (length > 1 || !shape.doubtful) {
        return Decision::Restart;
    }
    if echoes && length == 1 && !cues.retry {
        return Decision::Continue;
    }
    let from_start = fresh.furthest().legal as usize;
    let skipped = usize::from(echoes);
    let onward = match current.fit(run.moves().skip(skipped)) {
        0 => 0,
        fit => fit + skipped,
    };
    let has_ended = current.is_at_goal();
    let is_vaguer = !shape.has_disc && before.has_disc && shape.style == Style::Phrase
        || !shape.has_source && before.has_source
        || shape.heading && !before.heading
        || shape.alias.is_some() && before.alias.is_none();
    // Bare numbers between sentences are a picture of the board, or a count.
    let is_foreign = shape.style != before.style
        && before.style == Style::Phrase
        && fresh.first.to.is_number()
        && (before.has_disc || !current.last.to.is_number());
    let is_minor = shape.doubtful && !before.doubtful || is_vaguer || is_foreign;
    let is_false_start = current.furthest().legal == 0 && current.moves <= 2
        || current.is_doubtful && !shape.doubtful && seam >= Seam::Blank;

    if is_false_start && from_start > onward
        || is_stray(current) && seam >= Seam::Blank && onward == 0
    {
        return Decision::Restart;
    }
    if is_announced && !(shape.doubtful && length == 1) {
        let goes_on = onward > from_start && !has_ended;
        return if goes_on { Decision::Continue } else { Decision::Restart };
    }
    let is_whole = from_start == length && length as u64 >= current.moves;
    let is_parted = has_ended && !(is_minor && length == 1) || is_whole || seam == Seam::Restart;
    if from_start > onward && (from_start >= CONVINCING || is_parted && seam > Seam::Shape) {
        return Decision::Restart;
    }
    if onward > 0
        && !(is_minor && (has_ended || is_foreign && length == 1) || is_vaguer && shape.doubtful)
    {
        return Decision::Continue;
    }
    match () {
        () if length <= 2
            && is_minor
            && (seam > Seam::Shape || is_vaguer || is_foreign || has_ended) =>
        {
            Decision::Aside
        }
        () if has_ended && seam >= Seam::Restart => Decision::Restart,
        () => Decision::Continue,
    }
}

/// Whether these moves are only mentions, or a line of a plan.
fn is_stray(attempt: &Attempt<'_>) -> bool {
    let furthest = attempt.furthest();
    let is_lone = attempt.moves == 1 && !furthest.is_at_goal();
    attempt.is_doubtful && !attempt.tagged && (furthest.legal == 0 || is_lone)
        || is_lone && furthest.legal == 0 && attempt.cues.plan && !attempt.tagged
}

/// Why a later attempt does not replace an earlier one, if it does not.
fn why_not(later: &Attempt<'_>, earlier: &Attempt<'_>) -> Option<&'static str> {
    let (new, old) = (later.furthest(), earlier.furthest());
    let is_announced = later.tagged || later.cues.answer || later.cues.retry;
    let is_shorter = later.moves < earlier.moves;
    let agrees = new.opening().zip(old.opening()).all(|(new, old)| new == old);
    let repeats = agrees && !new.is_stopped() && new.legal < old.legal;
    let is_quoted = later.cues.excerpt || later.is_doubtful || later.moves == 1;
    let is_fragment =
        new.legal == 0 && (is_quoted || later.moves * 2 <= earlier.moves && !later.is_listed);
    Some(match () {
        () if earlier.tagged && !later.tagged => "is outside the answer tags",
        () if earlier.is_example() => return None,
        () if later.is_example() => "is an example for fewer discs",
        () if repeats && later.gap.is_some() => "is an abridged recap",
        () if is_announced || !is_shorter => return None,
        () if repeats && is_quoted || later.is_doubtful || is_fragment => "only quotes some moves",
        () => return None,
    })
}

/// Whether positions count, though the text has moves too.
fn outranks(trail: &Trail<'_>, moves: &Attempt<'_>) -> bool {
    let covers = trail.lines.0 <= moves.lines.0 && moves.lines.1 <= trail.lines.1;
    let are_the_same_text = trail.is_words
        && trail.is_unbroken
        && covers
        && moves.first.shape.style != Style::Phrase
        && trail.steps + 1 == moves.moves;
    are_the_same_text
        || trail.tagged && !moves.tagged
        || (moves.is_doubtful || moves.is_example()) && trail.steps > moves.moves
}
