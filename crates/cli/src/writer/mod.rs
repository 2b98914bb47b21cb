//! Writes a solution as text.
