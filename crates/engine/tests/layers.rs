//! The modules of `hanoi-puzzle` form layers, in the order in which its `lib.rs` declares them.

use std::fs;
use std::path::Path;

/// The code at `path`, without its comments and tests.
fn code(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| code(&entry.unwrap().path())).collect(),
        Err(_) if path.ends_with("tests.rs") || path.ends_with("testing.rs") => String::new(),
        Err(_) => {
            let text = fs::read_to_string(path).unwrap_or_default();
            let lines = text.lines().take_while(|line| *line != "mod tests {");
            lines.filter(|line| !line.trim_start().starts_with("//")).collect()
        }
    }
}

#[test]
fn a_module_imports_only_those_above_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../puzzle/src");
    let root = fs::read_to_string(source.join("lib.rs")).unwrap();
    let declared = root.lines().map(|line| line.trim_start_matches("pub ").strip_prefix("mod "));
    let modules: Vec<&str> = declared.filter_map(|it| it?.strip_suffix(';')).collect();
    assert!(modules.len() > 10);
    for (index, module) in modules.iter().enumerate() {
        let text = code(&source.join(module)) + &code(&source.join(module).with_extension("rs"));
        assert!(!text.is_empty(), "{module}");
        for path in text.split("crate::").skip(1) {
            let used = path.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            assert!(modules[..=index].contains(&used), "{module} imports {used}");
        }
    }
}
