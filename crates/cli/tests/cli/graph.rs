//! `hanoi graph`
