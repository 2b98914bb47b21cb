//! The solve suite.

pub fn run() {}

pub fn baseline(_: &[&str]) {}
