//! Boards, state graphs and search trees as SVG and DOT.
