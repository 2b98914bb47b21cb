//! Users' text, made safe to show in a message.

const MAX_QUOTED_CHARS: usize = 60;

/// Whether `c` would steer a terminal or reorder the text around it, or is barred from XML.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// `text` with its control characters escaped, so that it stays text on a terminal.
///
/// ```
/// assert_eq!(hanoi::printable("A\x1b[2J\n"), r"A\u{1b}[2J\n");
/// ```
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unprintable(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// `text` as messages quote it: [`printable`], cut short if long, and in single quotes.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED_CHARS) {
        Some((end, _)) => format!("'{}…'", printable(&text[..end])),
        None => format!("'{}'", printable(text)),
    }
}
