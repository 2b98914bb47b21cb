//! What earlier releases made must still be made, or still open.

use std::fs;

use sha2::{Digest, Sha256};

use crate::support::{hanoi, in_repository};

/// Data sets are named by their arguments. If this fails, mend the code, not the digest.
#[test]
fn whole_runs_of_tasks_keep_their_bytes() {
    let path = format!("testdata/stored/tasks-{}.tsv", hanoi::tasks::GENERATOR);
    let table = fs::read_to_string(in_repository(&path)).unwrap();
    let runs: Vec<_> = table.lines().skip(1).map(|row| row.split_once('\t').unwrap()).collect();
    assert!(!runs.is_empty());
    for (digest, arguments) in runs {
        let written = hanoi(&format!("tasks {arguments}")).ok();
        assert_eq!(format!("{:x}", Sha256::digest(written)), digest, "hanoi tasks {arguments}");
    }
}
