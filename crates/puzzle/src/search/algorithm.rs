//! The five searches, and what each promises.

use std::fmt;

use crate::puzzle::Rules;
use crate::quote::quoted;

/// Which node a search takes from its frontier next.
///
/// It reads and prints as `ucs`, `bfs`, `dfs`, `iddfs` or `astar`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// The least path cost, and the oldest of equals. A cheaper path replaces a waiting node.
    #[default]
    UniformCost,
    /// The oldest node.
    BreadthFirst,
    /// The deepest node, and the oldest of equals.
    DepthFirst,
    /// Depth-first to depth 0, 1, 2…, starting afresh each time. A shorter path to a state
    /// generates it again.
    IterativeDeepening,
    /// Like uniform cost, by path cost plus an estimate that is admissible and consistent.
    ///
    /// The estimate adds, for each disc off its goal peg, the cheapest way there if the disc were
    /// alone; and for each disc on its goal peg that a larger disc must leave or land on, the
    /// cheapest way off and back. In the classic puzzle these are 1 and 2.
    AStar,
}

impl Algorithm {
    /// Every algorithm.
    pub const ALL: &[Self] = &[
        Self::UniformCost,
        Self::BreadthFirst,
        Self::DepthFirst,
        Self::IterativeDeepening,
        Self::AStar,
    ];

    /// The short name, such as `ucs`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::UniformCost => "ucs",
            Self::BreadthFirst => "bfs",
            Self::DepthFirst => "dfs",
            Self::IterativeDeepening => "iddfs",
            Self::AStar => "astar",
        }
    }

    /// The name for a heading, such as `Uniform-cost search`.
    pub const fn title(self) -> &'static str {
        match self {
            Self::UniformCost => "Uniform-cost search",
            Self::BreadthFirst => "Breadth-first search",
            Self::DepthFirst => "Depth-first search",
            Self::IterativeDeepening => "Iterative deepening",
            Self::AStar => "A* search",
        }
    }

    /// Whether the first solution that this finds is always the cheapest under these rules.
    pub fn guarantees_optimum(self, rules: &Rules) -> bool {
        match self {
            Self::UniformCost | Self::AStar => true,
            Self::BreadthFirst | Self::IterativeDeepening => rules.uniform_cost().is_some(),
            Self::DepthFirst => false,
        }
    }

    /// Whether a state can be reached again by a path that this prefers to the first.
    pub(super) fn revisits(self, rules: &Rules) -> bool {
        match self {
            Self::UniformCost => rules.uniform_cost().is_none(),
            Self::AStar | Self::IterativeDeepening => true,
            Self::BreadthFirst | Self::DepthFirst => false,
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is no [`Algorithm`]'s.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("there is no algorithm {0}; choose ucs, bfs, dfs, iddfs or astar")]
pub struct UnknownAlgorithm(String);

impl std::str::FromStr for Algorithm {
    type Err = UnknownAlgorithm;

    fn from_str(text: &str) -> Result<Self, UnknownAlgorithm> {
        let name = text.trim().to_ascii_lowercase().replace('*', "star");
        let known = Self::ALL.iter().find(|algorithm| algorithm.name() == name);
        known.copied().ok_or_else(|| UnknownAlgorithm(quoted(text)))
    }
}
