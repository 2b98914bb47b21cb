//! Reading and writing puzzles and positions.

mod error;
pub(crate) mod json;
mod keys;
mod position;
mod quote;
mod record;
mod rule;
mod spec;
mod statement;
mod typed;

pub use error::{PositionError, PuzzleError, UnknownPeg};
pub use keys::{Fields, UnknownField};
pub(crate) use position::is_colors;
pub(crate) use quote::is_unprintable;
pub use quote::{printable, quoted};
pub(crate) use record::{Field, scalar};
pub(crate) use spec::ANY;
pub use spec::PuzzleSpec;
pub use statement::Doubt;
pub(crate) use statement::{LOST_ZEROS, Statement};
