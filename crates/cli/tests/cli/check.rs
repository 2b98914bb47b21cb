//! `hanoi check`
