//! What a list's columns, disc numbers and peg names mean, where the caller says so.

use hanoi_puzzle::quoted;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Conventions {
    pub largest_first: bool,
    pub columns: Option<Columns>,
    pub free_peg_names: bool,
}

/// What each column of a row means, read from text such as `step,from,to`.
///
/// The names are `step`, `disc`, `from`, `to`, and `_` for a column to pass over.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Columns(pub(super) Vec<Column>);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Column {
    Step,
    Disc,
    From,
    To,
    Other,
}

impl Columns {
    /// Whether each meaning comes at most once, and together they state a move.
    pub(super) fn state_a_move(&self) -> bool {
        let count = |wanted| self.0.iter().filter(|&&column| column == wanted).count();
        let [step, disc, from, to] =
            [Column::Step, Column::Disc, Column::From, Column::To].map(count);
        step.max(disc).max(from) <= 1 && to == 1 && disc + from > 0
    }
}

/// Text that does not describe the columns of a move.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ColumnsError {
    /// A name is none of the known ones.
    #[error("{0} is not a column; use step, disc, from, to, or _ for any other")]
    Unknown(String),
    /// A column that a move needs is missing, or one is named twice.
    #[error("the columns need `to` and one of `from` and `disc`, and no name twice")]
    NoMove,
}

impl std::str::FromStr for Columns {
    type Err = ColumnsError;

    fn from_str(text: &str) -> Result<Self, ColumnsError> {
        let read = |name: &str| match name.trim().to_ascii_lowercase().as_str() {
            "step" => Ok(Column::Step),
            "disc" | "disk" => Ok(Column::Disc),
            "from" => Ok(Column::From),
            "to" => Ok(Column::To),
            "_" => Ok(Column::Other),
            _ => Err(ColumnsError::Unknown(quoted(name))),
        };
        let columns = Self(text.split(',').map(read).collect::<Result<_, _>>()?);
        if columns.state_a_move() { Ok(columns) } else { Err(ColumnsError::NoMove) }
    }
}
