//! Follows symbolic links one at a time.

use std::path::{Path, PathBuf};

/// Links can form a circle.
const MAX_LINKS: usize = 40;

/// `path`, and then each path that a link leads to. The last need not exist.
pub fn chain(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MAX_LINKS)
}
