//! The state graph and the search tree for Graphviz.

use std::collections::HashSet;

use hanoi::StateGraph;
use hanoi::search::Fate;
use hanoi::search::Search;

use super::graph::path_costs;
use super::svg::{FONT_SIZE, GREY, Hex, INK, PAPER, PATH, PATH_PAPER, Px, text_width};
use super::tree::FRONTIER_PAPER;
use super::{GraphLayout, MAX_LISTED_NODES, Options, PictureError, tree_of, words};
use crate::palette;

/// The state graph in the DOT language, with each node pinned where [`GraphLayout`] puts it.
///
/// ```
/// let graph = hanoi::Puzzle::classic(2)?.state_graph(&hanoi::Limits::new())?;
/// assert!(hanoi_draw::picture::graph_dot(&graph).contains(r#""aa" -- "ba""#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn graph_dot(graph: &StateGraph) -> String {
    Options::new().graph_dot(graph)
}

impl Options {
    /// [`graph_dot`] with these options.
    pub fn graph_dot(self, graph: &StateGraph) -> String {
        let (puzzle, layout) = (graph.puzzle(), GraphLayout::new(graph));
        let words: Vec<String> =
            graph.nodes().iter().map(|node| puzzle.pegs().word(node)).collect();
        let widest = words.iter().map(|word| text_width(word, FONT_SIZE)).fold(0.0, f64::max);
        let has_costs = puzzle.rules().has_costs();
        let unit = widest + if has_costs { 150.0 } else { 80.0 };
        let names: Vec<String> = words.iter().map(|word| quoted(word)).collect();
        let on_path: HashSet<usize> = graph.path().iter().copied().collect();

        let mut dot = format!("graph hanoi {{\n  layout=neato; inputscale=72;\n{}", defaults());
        if has_costs {
            if self.has_key {
                dot += &format!("  label={};\n", quoted(&self.language.word("graph-costs")));
            }
            dot += "  edge [labeldistance=2.8, labelangle=22];\n";
        }
        for (node, (name, point)) in names.iter().zip(&layout.points).enumerate() {
            let (x, y) = (Px(point.x * unit), Px((layout.height - point.y) * unit));
            let style = if on_path.contains(&node) { solution_node() } else { String::new() };
            let is_end =
                *puzzle.start() == graph.nodes()[node] || puzzle.is_goal(&graph.nodes()[node]);
            let frame = if is_end { ", peripheries=2" } else { "" };
            dot += &format!("  {name} [label={name}, pos=\"{x},{y}!\"{style}{frame}];\n");
        }
        for (edge, paid) in graph.edges().iter().zip(path_costs(graph)) {
            let disc = edge.action.disc;
            let (colour, width) = paid.map_or((Hex(palette::by_number(disc)), 2), |_| (PATH, 6));
            let (from, to, plate) =
                (&names[edge.from], &names[edge.to], Hex(palette::by_number(disc)));
            // Only a table gives a label a background, which keeps lines from crossing it.
            let label = format!(
                r#"<table border="0" cellpadding="0" bgcolor="{plate}"><tr><td>{disc}</td></tr></table>"#
            );
            dot +=
                &format!("  {from} -- {to} [label=<{label}>, color=\"{colour}\", penwidth={width}");
            if has_costs {
                dot += &format!(", taillabel={}", edge.cost);
                dot.extend(edge.back_cost.map(|cost| format!(", headlabel={cost}")));
            }
            dot += if edge.back_cost.is_none() { ", dir=forward];\n" } else { "];\n" };
        }
        dot + "}\n"
    }
}

/// The tree of a traced search in the DOT language.
pub fn tree_dot(search: &Search) -> Result<String, PictureError> {
    Options::new().tree_dot(search)
}

impl Options {
    /// [`tree_dot`] with these options.
    pub fn tree_dot(self, search: &Search) -> Result<String, PictureError> {
        let trace = tree_of(search, MAX_LISTED_NODES)?;
        let (pegs, solution) = (search.puzzle.pegs(), trace.solution());
        let language = self.language;
        let (algorithm, finding) =
            (words::algorithm(language, search.algorithm), words::finding(language, search));
        let title = language
            .say("tree-heading-finding", &[("algorithm", &algorithm), ("finding", &finding)]);
        let title =
            if self.has_key { format!(" label={};", quoted(&title)) } else { String::new() };
        let mut dot = format!("digraph search {{\n  ordering=out;{title}\n{}", defaults());
        for (id, node) in trace.nodes().iter().enumerate() {
            let is_on_path = solution.binary_search(&id).is_ok();
            let number = words::number(node);
            let remark =
                words::fate(language, node.fate).map_or_else(String::new, |it| format!("\n{it}"));
            let style = match node.fate {
                Fate::Goal => solution_node() + ", peripheries=2",
                Fate::Frontier => {
                    format!(r#", style="filled,rounded,dashed", fillcolor="{FRONTIER_PAPER}""#)
                }
                Fate::Replaced => r#", style="filled,rounded,dotted""#.to_owned(),
                _ if is_on_path => solution_node(),
                _ => String::new(),
            };
            let label =
                format!("{number}{}\n{}{remark}", pegs.word(&node.state), words::costs(node));
            dot += &format!("  n{id} [label={}{style}];\n", quoted(&label));
            if let Some((parent, step)) = node.parent.zip(node.action) {
                let action = format!(" {} ", words::action(pegs, step));
                let style = if is_on_path {
                    format!(", color=\"{PATH}\", penwidth=4")
                } else {
                    String::new()
                };
                dot += &format!("  n{parent} -> n{id} [label={}{style}];\n", quoted(&action));
            }
        }
        Ok(dot + "}\n")
    }
}

/// Not all text lies on a plate, so Graphviz's white background stays.
fn defaults() -> String {
    let font = format!(r#"fontname=monospace, fontcolor="{INK}""#);
    format!(
        "  graph [{font}];\n  \
         node [{font}, shape=box, style=\"filled,rounded\", height=0.35, width=0.4, \
         color=\"{GREY}\", fillcolor=\"{PAPER}\"];\n  \
         edge [{font}, fontsize=11, color=\"{GREY}\"];\n"
    )
}

fn solution_node() -> String {
    format!(r#", color="{PATH}", fillcolor="{PATH_PAPER}", penwidth=3"#)
}

/// A DOT string that Graphviz shows as exactly this text.
fn quoted(text: &str) -> String {
    // Graphviz reads entities such as `&lt;` even in plain strings.
    let text = if text.contains(';') { text.replace('&', "&amp;") } else { text.to_owned() };
    format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n"))
}
