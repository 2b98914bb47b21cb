//! `hanoi search`
