//! Finds or fetches a Rust toolchain that compiles to WebAssembly.

use std::env::{self, consts::EXE_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::{execute, in_repository};

pub const TARGET: &str = "wasm32-unknown-unknown";

/// Names a folder whose `bin` holds a cargo and a rustc that have the target.
const OVERRIDE: &str = "HANOI_WASM_TOOLCHAIN";
/// The compiler and the target's library must be of one build, so both come from conda-forge.
const CONDA_PACKAGES: [&str; 2] = ["rust=1.96", "rust-std-wasm32-unknown-unknown=1.96"];

/// A cargo that can build for [`TARGET`].
pub fn cargo() -> Result<Command> {
    if let Some(folder) = env::var_os(OVERRIDE) {
        return Ok(cargo_in(Path::new(&folder)));
    }
    if has_target(Path::new("rustc")) {
        return Ok(Command::new("cargo"));
    }
    let cache = in_repository("target/wasm-toolchain");
    if !has_target(&program_in(&cache, "rustc")) {
        if execute(Command::new("rustup").args(["target", "add", TARGET])).is_ok() {
            return Ok(Command::new("cargo"));
        }
        eprintln!("rustup cannot add {TARGET}, so a toolchain is fetched with micromamba");
        execute(
            Command::new("micromamba")
                .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
                .arg(&cache)
                .args(CONDA_PACKAGES),
        )
        .with_context(|| format!("no Rust for {TARGET}: install one and set {OVERRIDE}"))?;
    }
    Ok(cargo_in(&cache))
}

fn has_target(rustc: &Path) -> bool {
    let answer = Command::new(rustc).args(["--print=target-libdir", "--target", TARGET]).output();
    answer.is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir())
}

fn cargo_in(folder: &Path) -> Command {
    let mut cargo = Command::new(program_in(folder, "cargo"));
    cargo.env("RUSTC", program_in(folder, "rustc"));
    cargo
}

fn program_in(folder: &Path, name: &str) -> PathBuf {
    folder.join("bin").join(format!("{name}{EXE_SUFFIX}"))
}
