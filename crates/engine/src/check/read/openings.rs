//! What a checker remembers of the first lines that it has read.
//!
//! A bare list is all [`Template`] matches but for its first line, which takes as long as fifty
//! others. The answers to one puzzle begin in very few ways.

use std::sync::OnceLock;

use super::line::Context;
use super::template::Template;

const KEPT: usize = 4;
/// A message quotes a line this short whole, wherever in it the move stands.
const MAX_LINE: usize = 64;

/// A first line that is one move and nothing else, and all that reading it left behind.
#[derive(Debug, Clone)]
pub(super) struct Opening {
    pub line: Vec<u8>,
    pub template: Template,
    pub context: Context,
}

/// Only the very same bytes are recognised, so no verdict depends on what is here.
#[derive(Debug, Clone, Default)]
pub(in crate::check) struct Openings([OnceLock<Box<Opening>>; KEPT]);

impl Openings {
    pub(super) fn find(&self, line: &[u8]) -> Option<&Opening> {
        self.0
            .iter()
            .map_while(OnceLock::get)
            .find(|known| known.line == line)
            .map(|known| &**known)
    }

    pub(super) fn keep(&self, line: &[u8], template: &Template, context: Context) {
        let free = self.0.iter().find(|place| place.get().is_none());
        if let Some(place) = free.filter(|_| line.len() <= MAX_LINE && !line.contains(&0)) {
            place.get_or_init(|| {
                Box::new(Opening { line: line.into(), template: template.clone(), context })
            });
        }
    }
}
