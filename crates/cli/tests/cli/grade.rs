//! `hanoi grade`
