//! The textbook searches, one position at a time, and the state graph.
