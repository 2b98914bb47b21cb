//! The sweep suite.

pub fn run() {}

pub fn baseline(_: &[&str]) {}
