//! `hanoi web`
