//! Seeded puzzles to set, each with a prompt.
