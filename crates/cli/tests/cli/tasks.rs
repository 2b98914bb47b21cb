//! `hanoi tasks`
