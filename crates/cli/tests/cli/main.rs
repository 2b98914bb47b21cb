//! Tests that run the built `hanoi` command.

mod check;
mod docs;
mod grade;
mod graph;
mod search;
mod support;
mod tasks;
mod web;
