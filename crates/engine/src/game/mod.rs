//! A game in progress: history, undo, redo and hints, for every front end.
