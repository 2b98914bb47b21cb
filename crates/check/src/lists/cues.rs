//! Marks each value with what the words next to it say.

use super::names::Names;
use super::tidy::{REACH, tidy};
use super::token::{Class, Cue, Noun, Sense, Token, Value, Way};

/// Drops what is only layout, and marks the values that are left.
pub(super) fn mark(tokens: &mut Vec<Token>, names: &Names) {
    tidy(tokens, names);
    let mut taken = None;
    for at in 0..tokens.len() {
        if tokens[at].value.is_some() {
            tokens[at].cue = look_back(tokens, at, taken);
            taken = look_ahead(tokens, at);
        }
    }
    settle_arrows(tokens);
    settle_on(tokens);
}

/// `taken` is a noun that belongs to the value before.
fn look_back(tokens: &[Token], at: usize, taken: Option<usize>) -> Cue {
    let mut cue = Cue::default();
    if matches!(tokens[at].value, Some(Value::Size(_))) {
        cue.noun = Noun::Disc;
    }
    let is_place =
        matches!(tokens[at].value, Some(Value::Side(_) | Value::Role(_) | Value::Name(_)));
    let opens_tuple = matches!(tokens[at + 1..], [comma, next, ..] if comma.sense == Sense::Comma && next.value.is_some());
    let mut has_colon = false;
    for (index, token) in tokens[..at].iter().enumerate().rev().take(REACH) {
        let is_free = cue.noun == Noun::None;
        match token.sense {
            _ if token.value.is_some() || Some(index) == taken => break,
            // A word before a tuple is about all of it.
            Sense::Open if opens_tuple => break,
            Sense::Filler | Sense::OrdinalMark | Sense::Open | Sense::Dot => {}
            Sense::Colon => has_colon = true,
            // An unknown word for a peg: "to Site C".
            Sense::Other
                if index + 1 == at
                    && tokens[at].class() == Class::Capital
                    && index > 0
                    && matches!(tokens[index - 1].sense, Sense::From | Sense::To) => {}
            Sense::Peg | Sense::Pile if is_free => cue.noun = Noun::Peg,
            Sense::Disc if is_free && is_place => break,
            Sense::Disc if is_free => cue.noun = Noun::Disc,
            Sense::Disc if cue.noun == Noun::Disc => {}
            Sense::Peg | Sense::Pile if cue.noun == Noun::Peg => {}
            sense => {
                let is_number = tokens[at].number().is_some();
                match sense {
                    Sense::Step if is_free && is_number => cue.noun = Noun::Step,
                    Sense::Unit | Sense::Total if is_free && has_colon && is_number => {
                        cue.noun = Noun::Amount;
                    }
                    Sense::Slash
                        if is_number && index > 0 && tokens[index - 1].number().is_some() =>
                    {
                        cue.noun = Noun::Amount
                    }
                    Sense::Dash if is_number && labels_arrow(tokens, at) => {
                        (cue.noun, cue.noun_follows) = (Noun::Disc, true)
                    }
                    Sense::From => cue.way = Way::From,
                    Sense::To => cue.way = Way::To,
                    Sense::Via => cue.way = Way::Via,
                    Sense::On => cue.way = Way::On,
                    Sense::Arrow | Sense::Join => (cue.way, cue.is_by_arrow) = (Way::To, true),
                    Sense::BackArrow => (cue.way, cue.is_by_arrow) = (Way::From, true),
                    _ => {}
                }
                break;
            }
        }
    }
    cue
}

/// Whether a whole move follows, so that a number before it can only be its own: `Move disc 1`.
fn opens_sentence(tokens: &[Token]) -> bool {
    let is_lead = |token: &&Token| {
        token.value.is_none() && matches!(token.sense, Sense::Dash | Sense::Move | Sense::Filler)
    };
    let rest = &tokens[tokens.iter().take_while(is_lead).count()..];
    matches!(rest, [disc, number, ..] if disc.sense == Sense::Disc && disc.is_spaced && number.number().is_some())
}

/// `A --1--> B`
fn labels_arrow(tokens: &[Token], at: usize) -> bool {
    matches!(tokens[at.saturating_sub(2)..], [from, dash, label, arrow, ..]
        if at > 1 && from.value.is_some() && dash.sense == Sense::Dash && !label.is_spaced && arrow.sense == Sense::Arrow && !arrow.is_spaced)
}

/// Adds what follows the value, and returns the noun that it takes from there.
fn look_ahead(tokens: &mut [Token], at: usize) -> Option<usize> {
    let (mut cue, mut taken, mut is_tied) = (tokens[at].cue, None, false);
    let is_number = tokens[at].number().is_some();
    let is_ordinal = at > 0 && tokens[at - 1].sense == Sense::OrdinalMark;
    if is_number && cue.way == Way::None && matches!(cue.noun, Noun::None | Noun::Step) {
        let leads = at == 0 || tokens[at - 1].sense == Sense::Move && at == 1;
        let is_inner = tokens.get(at + 2).is_some_and(|next| {
            matches!(next.sense, Sense::Disc | Sense::Step) || at > 0 && !tokens[at - 1].is_word()
        });
        match tokens.get(at + 1).map(|token| token.sense) {
            Some(Sense::Stop | Sense::Dot) if leads || is_inner || cue.noun == Noun::Step => {
                tokens[at + 1].sense = Sense::Dot;
                let is_decimal =
                    tokens.get(at + 2).is_some_and(|it| it.number().is_some() && !it.is_spaced);
                let is_ordinal = !leads && tokens[at - 1].is_word();
                if cue.noun == Noun::None
                    && !is_decimal
                    && !is_ordinal
                    && (leads || tokens[at].is_spaced)
                {
                    cue.noun = Noun::Marker;
                }
            }
            Some(Sense::Colon | Sense::Close | Sense::Comma) if leads && cue.noun == Noun::None => {
                let is_row = tokens[at + 1].sense == Sense::Comma
                    && !tokens.iter().take(REACH).any(Token::is_word);
                cue.noun = if is_row { Noun::None } else { Noun::Marker };
            }
            _ if at == 0 && opens_sentence(&tokens[1..]) => cue.noun = Noun::Marker,
            _ => {}
        }
    }
    let mut is_count = false;
    for (index, token) in tokens.iter().enumerate().skip(at + 1).take(REACH) {
        is_tied |= !token.is_spaced && index == at + 1;
        let has_own = tokens.get(index + 1).is_some_and(|next| next.value.is_some());
        let is_free = cue.noun == Noun::None && (is_tied || !has_own);
        let noun = match token.sense {
            _ if token.value.is_some() && !matches!(token.sense, Sense::Size(_)) => break,
            Sense::Filler | Sense::Size(_) | Sense::Dot => continue,
            Sense::Counter => {
                (is_count, is_tied) = (!is_ordinal, true);
                continue;
            }
            Sense::Disc if is_free && is_count => Noun::Discs,
            Sense::Disc
                if is_free && (is_tied || tokens[at].sense != Sense::Value || is_number) =>
            {
                Noun::Disc
            }
            Sense::Discs if !has_own || cue.noun == Noun::None => Noun::Discs,
            Sense::Peg | Sense::Pile if is_free && !has_own => Noun::Peg,
            Sense::Step if is_free && is_number => Noun::Step,
            Sense::Unit if is_free && is_number => {
                [Noun::Amount, Noun::Step][usize::from(is_ordinal)]
            }
            Sense::Move if is_free && is_number && index + 1 == tokens.len() && token.is_spaced => {
                Noun::Amount
            }
            Sense::FromAfter if !cue.is_by_arrow => {
                cue.way = Way::From;
                break;
            }
            Sense::ToAfter if cue.way == Way::None && cue.noun != Noun::Disc => {
                cue.way = Way::To;
                continue;
            }
            _ => break,
        };
        (cue.noun, cue.noun_follows, taken) = (noun, true, Some(index));
    }
    tokens[at].cue = cue;
    taken
}

/// An arrow points at a target only if no other target follows at once, and `B <- A` has one too.
fn settle_arrows(tokens: &mut [Token]) {
    let mut last: Option<usize> = None;
    for at in 0..tokens.len() {
        let (cue, true) = (tokens[at].cue, tokens[at].value.is_some()) else { continue };
        if let Some(last) = last.replace(at).filter(|last| at - last < REACH) {
            let is_close = tokens[last + 1..at].iter().all(|token| {
                token.sense.is_arrow()
                    || matches!(token.sense, Sense::To | Sense::Peg | Sense::Filler)
            });
            let earlier = &mut tokens[last].cue;
            match cue.way {
                Way::From if cue.is_by_arrow => {
                    (earlier.way, earlier.is_by_arrow) = (Way::To, true)
                }
                Way::To if earlier.is_by_arrow && is_close => {
                    (earlier.way, earlier.is_by_arrow) = (Way::None, false);
                }
                _ => {}
            }
        }
    }
}

/// "Put it on B" names a target, where "it is on B" and "the disc on A goes to B" do not.
fn settle_on(tokens: &mut [Token]) {
    let (mut is_moving, mut candidate) = (false, None::<usize>);
    for at in 0..=tokens.len() {
        let ends = |token: &Token| match (token.sense, &tokens[at + 1..]) {
            (Sense::Stop | Sense::Semicolon, _) => true,
            (Sense::Comma | Sense::Then, [verb, next, ..]) => {
                verb.sense == Sense::Move && !next.is_foreign()
            }
            _ => false,
        };
        let Some(token) = tokens.get(at).copied().filter(|token| !ends(token)) else {
            if let Some(target) = candidate.take() {
                tokens[target].cue.way = Way::To;
            }
            is_moving = false;
            continue;
        };
        match (token.sense, token.cue.way) {
            (_, Way::To) if token.cue.noun != Noun::Disc => (is_moving, candidate) = (false, None),
            (_, Way::On) if is_moving => {
                let is_peg = |at: usize| tokens[at].cue.noun != Noun::Disc;
                candidate = candidate.filter(|&at| is_peg(at)).or(Some(at));
            }
            (Sense::Move, _) | (_, Way::From) => is_moving = true,
            (Sense::Is | Sense::Since, _) => is_moving = false,
            _ => {}
        }
    }
}
