//! Where a record keeps the fields of its puzzle, and what they state.

mod field;
mod keys;
mod statement;

pub(crate) use field::{Field, scalar};
pub use keys::{Fields, UnknownField};
pub use statement::{Doubt, stated_puzzle};
pub(crate) use statement::{LOST_ZEROS, Statement};
