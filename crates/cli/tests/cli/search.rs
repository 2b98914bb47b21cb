//! `hanoi search`

use serde_json::{Value, json};

use crate::support::hanoi;

#[test]
fn json_has_the_path_and_the_counters() {
    let search = hanoi("search 3 --format json").json();
    assert_eq!([&search["length"], &search["cost"], &search["optimal"]], ["7", "7", "proven"]);
    assert_eq!([&search["expanded"], &search["generated"], &search["peak_frontier"]], [24, 48, 8]);
    assert_eq!(search["moves"], hanoi("solve 3 --format json").json());
    assert_eq!(search["path"], json!(["aaa", "caa", "cba", "bba", "bbc", "abc", "acc", "ccc"]));
    assert_eq!(search.get("nodes"), None);
}

#[test]
fn every_traced_node_follows_from_its_parent() {
    let search = hanoi("search 3 --pegs 4 --cost A>D=5 --trace --format json").json();
    let nodes = search["nodes"].as_array().unwrap();
    let root = ["id", "state", "parent", "action", "path_cost", "depth"].map(|key| &nodes[0][key]);
    assert_eq!(json!(root), json!([0, "aaa", null, null, 0, 0]));
    let whole = |value: &Value| value.as_u64().unwrap() as usize;
    for node in &nodes[1..] {
        let parent = &nodes[whole(&node["parent"])];
        let [disc, from, to] = [0, 1, 2].map(|index| whole(&node["action"][index]));
        let mut word = parent["state"].as_str().unwrap().as_bytes().to_vec();
        assert_eq!(std::mem::replace(&mut word[disc - 1], b"abcd"[to]), b"abcd"[from]);
        assert_eq!(node["state"].as_str().unwrap().as_bytes(), word);
        let cost = if (from, to) == (0, 3) { 5 } else { 1 };
        assert_eq!(whole(&node["path_cost"]), whole(&parent["path_cost"]) + cost);
        assert_eq!(whole(&node["depth"]), whole(&parent["depth"]) + 1);
    }
}

#[test]
fn only_a_guaranteed_optimum_is_called_optimal() {
    let guarantees = [
        ("ucs", true, true),
        ("astar", true, true),
        ("bfs", true, false),
        ("iddfs", true, false),
        ("dfs", false, false),
    ];
    for (algorithm, without_costs, with_costs) in guarantees {
        for (costs, is_guaranteed) in [("", without_costs), ("--cost A>C=5", with_costs)] {
            let command = format!("search 2 --algorithm {algorithm} {costs}");
            for format in ["text", "svg", "dot"] {
                let printed = hanoi(&format!("{command} --format {format}")).ok();
                assert_eq!(printed.contains("optimal"), is_guaranteed, "{printed}");
            }
            let optimal = &hanoi(&format!("{command} --format json")).json()["optimal"];
            assert_eq!(*optimal, json!(is_guaranteed.then_some("proven")));
        }
    }
}

#[test]
fn a_search_that_finds_nothing_shows_its_work_and_says_no() {
    for algorithm in ["ucs", "bfs", "dfs", "iddfs", "astar"] {
        let outcome = hanoi(&format!("search 2 --rule A>C --algorithm {algorithm} --format json"));
        assert!(outcome.status == 1 && outcome.stderr.contains("no solution"), "{outcome:?}");
        let search: Value = serde_json::from_str(&outcome.stdout).unwrap();
        assert!(search["cost"].is_null() && search["expanded"].as_u64() >= Some(1));
    }
}

#[test]
fn what_is_too_large_names_a_command_that_can_answer() {
    for arguments in ["30", "1000", "20 --pegs 4", "20 --algorithm iddfs", "14 --memory 1M"] {
        hanoi(&format!("search {arguments}")).refused("`hanoi count`");
    }
    hanoi("search 14 --trace").refused("without a trace");
    hanoi("search 11 --trace").refused("--format json");
    hanoi("search 8 --format svg").refused("the limit is 2,500");
    hanoi("search 9 --format tree --trace").refused("the limit is 10,000");
    hanoi("search 14 --pegs 4 --algorithm astar --memory 2M").refused("the optimum is at least");
    hanoi("search 3 --algorithm greedy").refused("astar");
}
