//! The distances that tasks may have.

use std::fmt;

use hanoi_puzzle::Count;
use hanoi_puzzle::quoted;

/// A range of optimal distances, with both ends included. The default is 1 or more.
///
/// ```
/// use hanoi::tasks::DistanceRange;
///
/// assert_eq!("5..9".parse(), Ok(DistanceRange::between(5, 9)));
/// assert_eq!("7".parse(), Ok(DistanceRange::between(7, 7)));
/// assert_eq!("..9".parse(), Ok(DistanceRange::between(1, 9)));
/// assert_eq!("5..".parse(), Ok(DistanceRange::at_least(5)));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DistanceRange {
    pub(super) least: Count,
    pub(super) most: Option<Count>,
}

impl DistanceRange {
    /// From `least` to `most`.
    pub fn between(least: impl Into<Count>, most: impl Into<Count>) -> Self {
        Self { least: least.into(), most: Some(most.into()) }
    }

    /// `least` or more.
    pub fn at_least(least: impl Into<Count>) -> Self {
        Self { least: least.into(), most: None }
    }

    pub(super) fn ends_before(&self, distance: &Count) -> bool {
        self.most.as_ref().is_some_and(|most| most < distance)
    }

    pub(super) fn contains(&self, distance: &Count) -> bool {
        self.least <= *distance && !self.ends_before(distance)
    }

    /// How far `distance` lies outside the range.
    pub(super) fn gap(&self, distance: &Count) -> Count {
        let over = self.most.as_ref().and_then(|most| distance.checked_sub(most));
        over.unwrap_or_else(|| self.least.saturating_sub(distance))
    }
}

impl Default for DistanceRange {
    fn default() -> Self {
        Self::at_least(1)
    }
}

/// Prints `7`, `5..9` or `5..`.
impl fmt::Display for DistanceRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.most {
            Some(most) if *most == self.least => write!(f, "{most}"),
            Some(most) => write!(f, "{}..{most}", self.least),
            None => write!(f, "{}..", self.least),
        }
    }
}

/// Text that is not a range of distances.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0} {1}")]
pub struct ParseRangeError(String, &'static str);

/// Reads `7`, `5..9` (or `5..=9`), `5..` or `..9`.
impl std::str::FromStr for DistanceRange {
    type Err = ParseRangeError;

    fn from_str(text: &str) -> Result<Self, ParseRangeError> {
        let error = |problem| ParseRangeError(quoted(text), problem);
        let malformed = || error("is no distance or range; write 7, 5..9, 5.. or ..9");
        let read_end = |end: &str| {
            let number = (!end.trim().is_empty()).then(|| end.parse::<Count>());
            number.transpose().map_err(|_| malformed())
        };
        let Some((least, most)) = text.split_once("..=").or_else(|| text.split_once("..")) else {
            let only = read_end(text)?.ok_or_else(malformed)?;
            return Ok(Self::between(&only, &only));
        };
        let range = Self { least: read_end(least)?.unwrap_or(1.into()), most: read_end(most)? };
        match range.ends_before(&range.least) {
            true => Err(error("ends before it begins")),
            false => Ok(range),
        }
    }
}
