//! Cuts a line into units, each of which may state one move.

use std::ops::Range;

use super::claims::{counts_discs, has_hole, is_denied, is_hedged, is_plan, without_asides};
use super::links::{self, Link};
use super::remarks;
use super::token::{self, Class, Noun, Sense, Token, Way, firmness};
use super::unit::{Item, Lexed, Traits, Unit};
use crate::written::Event;

/// A longer unit is running text, and has no shape worth learning.
const MAX_TOKENS: usize = 96;
/// With so many foreign words before it, a move is mentioned in running text.
const PROSE_WORDS: usize = 3;

struct Cutter<'a> {
    lexed: &'a Lexed,
    tokens: &'a [Token],
    traits: Traits,
    items: &'a mut Vec<Item>,
}

pub(super) fn split(lexed: &Lexed, traits: Traits, items: &mut Vec<Item>) {
    let before = items.len();
    let traits = Traits { is_heading: lexed.is_heading, ..traits };
    let mut cutter = Cutter { lexed, tokens: &lexed.tokens, traits, items };
    let tokens = cutter.tokens;
    let phrases = without_asides(tokens, links::phrases(tokens));
    let tuples = links::tuples(tokens);
    let tuples_lead = match (tuples.first(), phrases.first()) {
        (None, _) => false,
        (Some(_), None) => true,
        (Some(tuple), Some(phrase)) => {
            let affirmed = phrases.iter().filter(|link| !is_denied(tokens, link.range())).count();
            (tuples.len(), phrase.range().start) > (affirmed, tuple.start)
        }
    };
    match tuples_lead {
        true => cutter.by_tuples(&tuples),
        false if !phrases.is_empty() => cutter.by_phrases(&phrases),
        false => cutter.by_repetition(),
    }
    if let [Item::Unit(unit)] = &mut items[before..] {
        unit.outline = lexed.outline;
    }
}

fn foreign_words(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.is_foreign()).count()
}

impl Cutter<'_> {
    fn unit(&mut self, range: Range<usize>, link: Option<Link>, traits: Traits) {
        let tokens = &self.tokens[range.clone()];
        let is_loose = |token: &&Token| firmness(token) > 0 && token.sense.is_mark();
        let is_kept =
            |token: &&Token| matches!(token.sense, Sense::Close | Sense::Query | Sense::Ellipsis);
        let lead =
            tokens.iter().take_while(is_loose).take_while(|it| it.sense != Sense::Ellipsis).count();
        let trail =
            tokens[lead..].iter().rev().take_while(|it| is_loose(it) && !is_kept(it)).count();
        let (start, tokens) = (range.start + lead, &tokens[lead..tokens.len() - trail]);
        if tokens.is_empty() && range.len() < self.tokens.len() {
            return;
        }
        let item = match tokens.len() {
            1..=MAX_TOKENS if tokens.iter().any(|token| !token.sense.is_mark()) => {
                let link = link.map(|link| link.since(start));
                Item::Unit(Unit::new(tokens, link, traits, self.lexed.source(tokens)))
            }
            _ => Item::Event(Event::Remark(remarks::read(tokens, traits, self.lexed.line.number))),
        };
        self.items.push(item);
    }

    /// Text before, between or after the moves of a line, if it says anything.
    fn rest(&mut self, range: Range<usize>) {
        let says = |token: &Token| {
            let joins = matches!(token.sense, Sense::And | Sense::Then | Sense::Move);
            !token.sense.is_mark() && !joins || token.sense == Sense::Ellipsis
        };
        if self.tokens[range.clone()].iter().any(says) {
            self.unit(range, None, self.traits);
        }
    }

    fn by_tuples(&mut self, tuples: &[Range<usize>]) {
        let tokens = self.tokens;
        let (head, last) = (&tokens[..tuples[0].start], tuples[tuples.len() - 1].end);
        let comment = tokens[last..].iter().position(|token| token.sense == Sense::Comment);
        // Words after the only tuple of a line say what it means.
        let is_explained = tuples.len() == 1
            && tokens.get(last).is_some_and(|next| !next.is_foreign())
            && foreign_words(head) == 0
            && !links::phrases(&tokens[last..]).is_empty();
        let tail = last..is_explained.then_some(0).or(comment).map_or(tokens.len(), |at| last + at);
        let is_labelled = head
            .iter()
            .rfind(|token| token.sense != Sense::Open)
            .is_some_and(|it| matches!(it.sense, Sense::Colon | Sense::Query | Sense::Stop));
        let mut after = tokens[tail.clone()]
            .iter()
            .skip_while(|it| matches!(it.sense, Sense::Close | Sense::Comma));
        let runs_on =
            after.next().is_some_and(Token::is_word) && foreign_words(&tokens[tail.clone()]) > 0;
        let is_in_prose = tuples.len() < 3 && (runs_on || !is_labelled && foreign_words(head) > 1);
        let traits = Traits { is_tuple: true, is_in_prose, ..self.traits };

        // A step or a disc before the only tuple of a line belongs to it.
        let is_part =
            |token: &Token| matches!(token.cue.noun, Noun::Marker | Noun::Step | Noun::Disc);
        let takes_head = tuples.len() == 1 && head.iter().any(is_part) && foreign_words(head) < 2;
        let is_prefix = tuples.len() == 1 && head.len() <= 2 && !remarks::announces(head);
        if !takes_head
            && !is_prefix
            && head
                .iter()
                .any(|token| token.is_word() && token.sense != Sense::Move || token.value.is_some())
        {
            self.rest(0..head.len());
        }
        if !takes_head && head.last().is_some_and(|token| token.sense == Sense::Open)
            || token::has(head, Sense::Ellipsis)
        {
            self.items.push(Item::Event(Event::Remark(remarks::read(
                head,
                self.traits,
                self.lexed.line.number,
            ))));
        }
        for (index, tuple) in tuples.iter().enumerate() {
            let between = tuples[index.saturating_sub(1)].end.min(tuple.start)..tuple.start;
            // A word that every tuple has is its name: `step(a, b)`.
            let is_name = between.len() <= 2 && token::values(&tokens[between.clone()]) == 0;
            if !is_name || token::has(&tokens[between.clone()], Sense::Ellipsis) {
                self.rest(between);
            }
            let is_denied = is_in_prose && is_denied(tokens, tuple.clone());
            let start = if takes_head { 0 } else { tuple.start };
            self.unit(start..tuple.end, None, Traits { is_denied, ..traits });
        }
        self.rest(tail.clone());
        self.gap_in(tail.end..tokens.len());
    }

    /// A comment says nothing, unless that moves are left out.
    fn gap_in(&mut self, range: Range<usize>) {
        let tokens = &self.tokens[range];
        let is_listed = |pair: &[Token]| {
            pair[1].sense == Sense::Ellipsis
                && matches!(pair[0].sense, Sense::Comma | Sense::Comment)
        };
        if tokens.windows(2).any(is_listed) || token::has(tokens, Sense::Omitted) {
            self.items.push(Item::Event(Event::Remark(remarks::gap(self.lexed.line.number))));
        }
    }

    fn by_phrases(&mut self, links: &[Link]) {
        let tokens = self.tokens;
        let first = links[0].range().start;
        let is_announced = remarks::announces(&tokens[..first]);
        let ends_head = |at: &usize| match tokens[*at].sense {
            Sense::Stop | Sense::Query | Sense::Ellipsis => true,
            Sense::Colon | Sense::Open if links.len() > 1 || is_announced => {
                tokens[*at].sense == Sense::Open
                    && at + 1 < first
                    && tokens[at + 1].sense == Sense::Open
                    || foreign_words(&tokens[..*at]) > 0
                        && tokens[*at].sense == Sense::Colon
                        && !is_key(tokens, *at)
                        && !(links.len() > 2
                            && at + 1 == first
                            && token::has(&tokens[at.saturating_sub(2)..*at], Sense::Colon))
            }
            _ => false,
        };
        let mut start = (0..first).rev().take(MAX_TOKENS).find(ends_head).map_or(0, |at| at + 1);
        let is_in_prose = foreign_words(&tokens[start..first]) >= PROSE_WORDS;
        start = start_like_second(tokens, links).unwrap_or(start);
        self.rest(0..start);
        // The few steps of a sentence that has a plan are all part of it.
        let has_plan = links.len() <= 3
            && !token::has(&tokens[first..links[links.len() - 1].to.max(first)], Sense::Stop)
            && links.iter().any(|&link| is_plan(tokens, start, link));
        for (index, &link) in links.iter().enumerate() {
            let span = link.range();
            let next = links.get(index + 1).map(|link| link.range().start);
            let (end, next_start) = match next {
                Some(next) => cut_between(tokens, span.end, next),
                None => (tokens.len(), tokens.len()),
            };
            let kept =
                span.end + tail_length(&tokens[span.end..end], link, tokens[link.to].class());
            start = start.max(span.start.saturating_sub(MAX_TOKENS / 2));
            let traits = Traits {
                is_in_prose: is_in_prose || token::has(&tokens[start..span.start], Sense::Means),
                is_denied: is_denied(tokens, span.clone()),
                is_garbled: is_hedged(tokens, link) || has_hole(&tokens[start..kept]),
                is_plan: has_plan || is_plan(tokens, start, link),
                ..self.traits
            };
            self.unit(start..kept, Some(link), traits);
            match next {
                Some(_) => self.rest(end..next_start),
                None => self.gap_in(span.end..end),
            }
            start = next_start;
        }
    }

    /// Without links, a line holds several moves only if it falls into like parts.
    fn by_repetition(&mut self) {
        let tokens = self.tokens;
        let is_plan = tokens.iter().any(|token| token.cue.way == Way::To) && counts_discs(tokens);
        let traits = Traits { is_denied: token::has(tokens, Sense::Not), is_plan, ..self.traits };
        let parts = (token::values(tokens) >= 4).then(|| like_parts(tokens)).flatten();
        let Some(parts) = parts else { return self.unit(0..tokens.len(), None, traits) };
        for part in parts {
            self.unit(part, None, traits);
        }
    }
}

/// Where the first of several moves starts, if it is led in as the second one is.
fn start_like_second(tokens: &[Token], links: &[Link]) -> Option<usize> {
    let [first, second, _, ..] = links else { return None };
    let (first, second) = (first.range(), second.range().start);
    let lead = &tokens[cut_between(tokens, first.end, second).1..second];
    let lead = &lead[lead.iter().take_while(|token| firmness(token) > 1).count()..];
    let start = first.start.checked_sub(lead.len())?;
    lead.iter()
        .zip(&tokens[start..])
        .all(|(a, b)| a.is_like(b) || a.is_name() && b.is_name())
        .then_some(start)
}

/// Whether the colon at `at` follows the name of a field: `"disk": 1`.
fn is_key(tokens: &[Token], at: usize) -> bool {
    at > 0 && !tokens[at - 1].is_foreign() && tokens[at - 1].is_word()
}

/// Where the unit before ends and the next one starts. What lies between is a unit of its own.
fn cut_between(tokens: &[Token], from: usize, to: usize) -> (usize, usize) {
    let between = &tokens[from..to];
    let is_joined = |at: usize| tokens.get(at).is_some_and(|token| token.sense == Sense::Join);
    let firmest = between.iter().map(firmness).max().filter(|_| !is_joined(to + 1)).unwrap_or(0);
    if firmest == 0 {
        let is_suffix = |token: &&Token| {
            matches!(token.sense, Sense::FromAfter | Sense::ToAfter)
                || token.is_word() && !token.is_spaced
        };
        let end = from + between.iter().take_while(is_suffix).count();
        let is_step = |at: &usize| matches!(tokens[*at].cue.noun, Noun::Marker | Noun::Step);
        return (end, if is_joined(to + 1) { (end..to).rfind(is_step).unwrap_or(to) } else { end });
    }
    let mut cuts = (from..to).filter(|&at| firmness(&tokens[at]) == firmest);
    let first = cuts.next().unwrap_or(from);
    let last = cuts.next_back().unwrap_or(first);
    let is_own = |token: &Token| {
        token.sense.is_arrow() || matches!(token.sense, Sense::From | Sense::To | Sense::Ellipsis)
    };
    let stands_alone = firmest > 4 || tokens[first..=last].iter().any(is_own);
    (first, if stands_alone { last + 1 } else { first + 1 })
}

/// How much of what follows a link belongs to its unit: words that run on, or one more value.
fn tail_length(tail: &[Token], link: Link, target: Class) -> usize {
    // "(the red disc)"
    let bracket =
        tail.iter().take(5).position(|token| token.sense == Sense::Close).map(|end| &tail[..=end]);
    let names_disc = |it: &&[Token]| {
        it[0].sense == Sense::Open && token::values(it) == 0 && foreign_words(it) == 1
    };
    if let Some(bracket) = bracket.filter(names_disc).filter(|_| link.disc.is_none()) {
        return bracket.len();
    }
    let near = &tail[..tail.len().min(MAX_TOKENS / 4)];
    let clause =
        near.iter().take_while(|token| token.is_word() && token.sense != Sense::Since).count();
    let mut values = near.iter().enumerate().filter(|(_, token)| token.value.is_some());
    let extra = values.next().filter(|&(at, token)| {
        let Token { cue, .. } = token;
        let is_disc =
            link.disc.is_none() && cue.noun == Noun::Disc && foreign_words(&near[..at]) == 0;
        let is_column = (token.class() == Class::Number
            || token.class() == Class::Capital && target == Class::Number)
            && matches!(cue.noun, Noun::None | Noun::Step)
            && values.next().is_none()
            && !token::has(near, Sense::Is);
        let is_spare = cue.way == Way::Via;
        let is_apart =
            near[..at].iter().any(|token| matches!(token.sense, Sense::Stop | Sense::Since));
        !is_apart && (is_spare || cue.way == Way::None && (is_disc || is_column))
    });
    extra.map_or(clause, |(at, _)| at + 1)
}

/// The parts of a line, if one separator cuts it into two or more that are mostly alike.
fn like_parts(tokens: &[Token]) -> Option<Vec<Range<usize>>> {
    let first = &tokens[0];
    let after = |senses: &'static [Sense]| move |at: usize| senses.contains(&tokens[at - 1].sense);
    let is_flat =
        tokens.iter().all(|token| token.class() == first.class() && token.value.is_some());
    let is_pairs = is_flat && (first.class() != Class::Number || tokens.len() > 6);
    let is_numbered = |at: usize| matches!(tokens[at..], [step, mark, ..] if step.number().is_some() && mark.sense == Sense::Close);
    let starts: [&dyn Fn(usize) -> bool; 8] = [
        &after(&[Sense::Stop]),
        &after(&[Sense::Semicolon]),
        &|at| tokens[at].sense == Sense::Open,
        &after(&[Sense::Comma]),
        &|at| is_numbered(at) || tokens[at - 1].sense == Sense::Stop,
        &|at| first.is_word() && tokens[at].word == first.word,
        &|at| tokens[at].is_spaced,
        &|at| is_pairs && at % 2 == 0,
    ];
    starts.into_iter().find_map(|starts_part| {
        let cuts: Vec<usize> = (0..=tokens.len())
            .filter(|&at| at == 0 || at == tokens.len() || starts_part(at))
            .collect();
        let parts: Vec<_> = cuts.windows(2).map(|ends| ends[0]..ends[1]).collect();
        let size = |part: &Range<usize>| {
            let part = &tokens[part.clone()];
            (token::values(part), part.iter().filter(|token| token.is_word()).count())
        };
        let usual = size(&parts[parts.len() / 2]);
        let alike = parts.iter().filter(|part| size(part) == usual).count();
        let is_most =
            alike * 3 >= parts.len() * 2 && alike >= 2 + usize::from(usual.1 > 0 || usual.0 > 3);
        ((2..=5).contains(&usual.0) && is_most).then_some(parts)
    })
}
