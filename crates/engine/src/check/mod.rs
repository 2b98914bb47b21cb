//! Reads move lists as people and language models write them, and judges them.
