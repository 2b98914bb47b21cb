//! Where the nodes of a search tree lie: each parent over the middle of its children, and
//! subtrees as close as their outlines allow (Reingold and Tilford).

use hanoi::search::Trace;

/// The leftmost and rightmost column at each level of a subtree, relative to its root.
type Outline = Vec<(f64, f64)>;

pub(super) struct TreeLayout {
    /// Each node's column, counting from the left edge of its own tree.
    pub(super) columns: Vec<f64>,
    pub(super) trees: Vec<Tree>,
}

pub(super) struct Tree {
    pub(super) nodes: std::ops::Range<usize>,
    /// From the leftmost column to the rightmost.
    pub(super) span: f64,
    pub(super) levels: usize,
}

impl TreeLayout {
    pub(super) fn new(trace: &Trace) -> Self {
        let nodes = trace.nodes();
        let mut outlines = vec![Outline::new(); nodes.len()];
        // At first, relative to the parent's.
        let mut columns = vec![0.0; nodes.len()];
        // Children come after their parents.
        for node in (0..nodes.len()).rev() {
            let children = trace.children(node);
            let mut below = Outline::new();
            for child in children.clone() {
                columns[child] = append(&mut below, &std::mem::take(&mut outlines[child]));
            }
            let middle = below.first().map_or(0.0, |(left, right)| (left + right) / 2.0);
            children.for_each(|child| columns[child] -= middle);
            let centred = below.into_iter().map(|(left, right)| (left - middle, right - middle));
            outlines[node] = [(0.0, 0.0)].into_iter().chain(centred).collect();
        }
        let mut trees: Vec<Tree> = Vec::new();
        for (index, (node, outline)) in nodes.iter().zip(&outlines).enumerate() {
            if let (Some(parent), Some(tree)) = (node.parent, trees.last_mut()) {
                columns[index] += columns[parent];
                tree.nodes.end = index + 1;
            } else {
                let left = outline.iter().map(|level| level.0).fold(0.0, f64::min);
                let right = outline.iter().map(|level| level.1).fold(0.0, f64::max);
                columns[index] = -left;
                trees.push(Tree {
                    nodes: index..index + 1,
                    span: right - left,
                    levels: outline.len(),
                });
            }
        }
        Self { columns, trees }
    }
}

/// Sets `subtree` to the right of `row`, and gives the column of its root.
fn append(row: &mut Outline, subtree: &Outline) -> f64 {
    let needed = row.iter().zip(subtree).map(|(before, next)| before.1 + 1.0 - next.0);
    let column = needed.fold(0.0, f64::max);
    for (level, &(left, right)) in subtree.iter().enumerate() {
        match row.get_mut(level) {
            Some(extent) => extent.1 = right + column,
            None => row.push((left + column, right + column)),
        }
    }
    column
}
