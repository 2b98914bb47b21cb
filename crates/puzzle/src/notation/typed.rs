//! A position as people and their programs write it, put into the notation's own punctuation.

use unicode_normalization::UnicodeNormalization;

use crate::puzzle::Pegs;

const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];
const INVISIBLE: [char; 3] = ['\u{feff}', '\u{200b}', '\u{2060}'];
const BETWEEN_CELLS: [char; 4] = [',', ';', '\t', '、'];

/// The lines that say something, each with its number: no comment, code fence or empty row.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_padding = |line: &str| {
        ["#", "//", "```", "sep="].iter().any(|mark| line.starts_with(mark))
            || line.chars().all(|c| c.is_whitespace() || BETWEEN_CELLS.contains(&c))
    };
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let lines = lines.map(|line| {
        [" #", " //"]
            .iter()
            .fold(line, |line, mark| line.split_once(mark).map_or(line, |it| it.0))
            .trim()
    });
    (1..).zip(lines).filter(move |(_, line)| !is_padding(line))
}

/// `text` as a word with commas, or as stacks with brackets or bars.
pub(super) fn tidy(text: &str, pegs: &Pegs) -> String {
    let mut plain = String::with_capacity(text.len());
    for (_, line) in lines(text) {
        let kept = line.nfkc().filter(|c| !QUOTES.contains(c) && !INVISIBLE.contains(c));
        plain.extend(kept.map(|c| match c {
            '(' => '[',
            ')' => ']',
            other => other,
        }));
        plain.push('\n');
    }
    // A data frame writes 3 as 3.0.
    let cells = plain
        .trim()
        .trim_end_matches('.')
        .split_inclusive(|c: char| c != '.' && !c.is_alphanumeric());
    let plain: String = cells.flat_map(without_point).collect();
    let starts_with_disc =
        plain.split([',', ';', '/', ' ']).find(|cell| !cell.is_empty()).is_some_and(|cell| {
            cell.parse::<u32>().is_ok() && (pegs.find(cell).is_none() || plain.contains(','))
        });
    if let Some(stacks) = named_stacks(&plain, pegs) {
        return stacks;
    }
    if plain.contains('|') || plain.matches('[').nth(1).is_some() {
        return plain.replace(BETWEEN_CELLS, ",").trim_end_matches(',').to_owned();
    }
    if starts_with_disc && plain.contains([';', '/']) {
        return plain.replace([';', '/'], "|");
    }
    let inside = plain.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(&plain);
    let rows = inside.lines().map(|row| row.trim().trim_end_matches(BETWEEN_CELLS));
    let rows: Vec<&str> = rows.filter(|row| !row.is_empty()).collect();
    let has_cells = !pegs.have_short_names() || inside.contains(BETWEEN_CELLS);
    let word = rows.join(if has_cells { "," } else { "" });
    // Beside another separator, a tab is only padding.
    let cells = word.split(|c| c != '\t' && BETWEEN_CELLS.contains(&c)).map(str::trim);
    cells.collect::<Vec<_>>().join(",").replace('\t', ",")
}

/// `A: 3 2, C: 1` or `{A: [3, 2], B: [], C: [1]}` as stacks with bars.
fn named_stacks(text: &str, pegs: &Pegs) -> Option<String> {
    let mut stacks: Vec<Option<String>> = vec![None; pegs.count()];
    let mut parts = text.split([':', '=']).peekable();
    let mut peg: Option<usize> = None;
    while let Some(part) = parts.next() {
        let words = part.split(|c: char| c.is_whitespace() || "[]{},;|".contains(c));
        let mut words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let next = parts.peek().map(|_| pegs.find(words.pop()?));
        words.pop_if(|word| ["peg", "rod", "tower"].contains(&&*word.to_lowercase()));
        let is_understood = match peg {
            Some(index) => stacks[index].replace(words.join(",")).is_none(),
            None => words.is_empty() && next.is_some(),
        };
        peg = match next {
            _ if !is_understood => return None,
            Some(next) => Some(next?.index()),
            None => None,
        };
    }
    Some(stacks.into_iter().map(Option::unwrap_or_default).collect::<Vec<_>>().join("|"))
}

/// A cell with what ends it, in two parts that leave out a final `.0`.
fn without_point(cell: &str) -> [&str; 2] {
    let parts = cell.split_once(".0").filter(|(_, end)| !end.starts_with(char::is_alphanumeric));
    parts.map_or([cell, ""], Into::into)
}

/// A line above the position or a label before it, with the number of that line.
pub(super) fn title<'t>(text: &'t str, pegs: &Pegs) -> Option<(usize, &'t str)> {
    let mut lines = lines(text);
    let (number, first) = lines.next()?;
    let title = lines.next().map(|_| first).or(first.split_once([':', '=']).map(|it| it.0))?;
    is_title(title, pegs).then_some((number, title))
}

/// Whether `text` has several numbers that are no pegs, and otherwise only pegs.
pub(super) fn lists_discs(text: &str, pegs: &Pegs) -> bool {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut others = words.filter(|word| pegs.find(word).is_none());
    others.clone().count() > 1 && others.all(|word| word.parse::<u32>().is_ok())
}

/// Whether most of the words on `line` are made of neither pegs nor discs.
fn is_title(line: &str, pegs: &Pegs) -> bool {
    let is_peg = |word: &str| pegs.find(word).is_some();
    let is_foreign = |word: &&str| {
        let letters = word.split_inclusive(|_| true);
        !is_peg(word) && letters.filter(|letter| !is_peg(letter)).count() * 2 > word.chars().count()
    };
    let words = line.split(|c: char| !c.is_alphanumeric());
    let words = words.filter(|word| word.contains(char::is_alphabetic));
    words.clone().filter(is_foreign).count() * 2 > words.count()
}
