//! Rules and costs as text.

use crate::puzzle::PuzzleError;
use crate::puzzle::{Peg, Pegs, Rules};
use crate::quote::quoted;

const RULE_NAMES: [&str; 5] = ["classic", "linear", "cyclic", "star", "none"];

fn named_rule(name: &str, pegs: usize) -> Option<Rules> {
    Some(match name.to_ascii_lowercase().as_str() {
        "classic" => Rules::allowing(pegs, |_, _| true),
        "linear" => Rules::allowing(pegs, |from, to| from.index().abs_diff(to.index()) == 1),
        "cyclic" => Rules::allowing(pegs, |from, to| (from.index() + 1) % pegs == to.index()),
        "star" => Rules::allowing(pegs, |from, to| from.index() == 0 || to.index() == 0),
        "none" => Rules::allowing(pegs, |_, _| false),
        _ => return None,
    })
}

/// Reads a rule's name, or its moves: `A>B,B>C`.
pub(super) fn read_rule(text: &str, pegs: &Pegs) -> Result<Rules, PuzzleError> {
    if let Some(rules) = named_rule(text.trim(), pegs.count()) {
        return Ok(rules);
    }
    let read_item = |item| read_move(item, pegs, || PuzzleError::BadRule(quoted(item)));
    let allowed = items(text).map(read_item).collect::<Result<Vec<_>, _>>()?;
    if allowed.is_empty() {
        return Err(PuzzleError::BadRule(quoted(text)));
    }
    Ok(Rules::allowing(pegs.count(), |from, to| allowed.contains(&(from, to))))
}

/// Reads `A>C=5,C>A=2` into `rules`.
pub(super) fn read_costs(text: &str, pegs: &Pegs, rules: &mut Rules) -> Result<(), PuzzleError> {
    let mut priced = Vec::new();
    for item in items(text) {
        let malformed = || PuzzleError::BadCost(quoted(item));
        let (step, cost) = item.rsplit_once('=').ok_or_else(malformed)?;
        let cost: u32 = cost.trim().parse().ok().filter(|&cost| cost > 0).ok_or_else(malformed)?;
        let (from, to) = read_move(step, pegs, malformed)?;
        match rules.cost(from, to) {
            None => return Err(PuzzleError::ForbiddenCost(quoted(item))),
            Some(earlier) if earlier != cost && priced.contains(&(from, to)) => {
                return Err(PuzzleError::RepeatedCost(quoted(item)));
            }
            Some(_) => rules.set_cost(from, to, cost),
        }
        priced.push((from, to));
    }
    Ok(())
}

/// The rule's name, or else its moves.
pub(super) fn write_rule(rules: &Rules, pegs: &Pegs) -> String {
    let unpriced = Rules::allowing(pegs.count(), |from, to| rules.allows(from, to));
    let mut names = RULE_NAMES.into_iter();
    match names.find(|name| named_rule(name, pegs.count()).as_ref() == Some(&unpriced)) {
        Some(name) => name.to_owned(),
        None => join(rules.allowed().map(|(from, to, _)| write_move(from, to, pegs))),
    }
}

/// The costs other than 1, if there are any.
pub(super) fn write_costs(rules: &Rules, pegs: &Pegs) -> Option<String> {
    let dear = rules.allowed().filter(|&(_, _, cost)| cost > 1);
    let items = dear.map(|(from, to, cost)| format!("{}={cost}", write_move(from, to, pegs)));
    rules.has_costs().then(|| join(items))
}

fn write_move(from: Peg, to: Peg, pegs: &Pegs) -> String {
    format!("{}>{}", pegs.name(from), pegs.name(to))
}

fn join(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(",")
}

fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(',').map(str::trim).filter(|item| !item.is_empty())
}

/// Reads `A>B` or `A->B`. A name may itself hold `>`, so each one is tried as the arrow.
fn read_move(
    text: &str,
    pegs: &Pegs,
    malformed: impl Fn() -> PuzzleError,
) -> Result<(Peg, Peg), PuzzleError> {
    let mut unknown = None;
    for (arrow, _) in text.match_indices('>').take(crate::puzzle::MAX_NAME_CHARS + 1) {
        let (source, target) = (&text[..arrow], &text[arrow + 1..]);
        let bare_source = source.strip_suffix('-').unwrap_or(source);
        match (pegs.find(source).or_else(|| pegs.find(bare_source)), pegs.find(target)) {
            (Some(from), Some(to)) if from == to => return Err(PuzzleError::SamePeg(quoted(text))),
            (Some(from), Some(to)) => return Ok((from, to)),
            (None, _) => unknown = unknown.or(Some(bare_source)),
            (_, None) => unknown = unknown.or(Some(target)),
        }
    }
    Err(
        match unknown
            .filter(|name| !name.trim().is_empty() && !name.contains('>') && !name.ends_with('<'))
        {
            Some(name) => PuzzleError::UnknownPeg(pegs.unknown(name), quoted(text)),
            None => malformed(),
        },
    )
}
