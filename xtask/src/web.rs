//! Builds the web page: the engine as WebAssembly, its JavaScript glue, and then the one file.

mod sources;

use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::toolchain::{self, WEB};
use crate::{execute, in_repository, notices};

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// Build the page that `hanoi web` writes
#[derive(clap::Args)]
pub struct Args {
    /// Write the page here [default: crates/cli/assets/hanoi.html]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Build nothing, and fail unless that page was built from the present sources
    #[arg(long)]
    check: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let page = match &args.output {
        Some(path) => path::absolute(path)?,
        None => in_repository("crates/cli/assets/hanoi.html"),
    };
    let digest = sources::digest()?;
    if args.check { check(&page, &digest) } else { build(&page, &digest) }
}

fn check(page: &Path, digest: &str) -> Result<()> {
    let text = fs::read_to_string(page).with_context(|| format!("cannot read {page:?}"))?;
    ensure!(
        text.contains(digest),
        "the web page is older than the code in it: run `cargo xtask web`, and commit the page"
    );
    Ok(())
}

fn build(page: &Path, digest: &str) -> Result<()> {
    let web = in_repository("web");
    Bindgen::new()
        .input_path(compile_engine()?)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(web.join("generated"))?;
    fs::write(web.join("generated/notices.txt"), notices::of(&notices::PAGE)?)?;
    if !web.join("node_modules").exists() {
        execute(Command::new(NPM).args(["ci", "--ignore-scripts"]).current_dir(&web))?;
    }
    execute(Command::new("node").arg("build.js").arg(page).arg(digest).current_dir(&web))
}

/// Compiles the bindings, and gives the path of the module.
fn compile_engine() -> Result<PathBuf> {
    // This may be another compiler than the workspace's, so it gets a folder of its own.
    let folder = in_repository("target/wasm");
    execute(
        toolchain::cargo(&[WEB])?
            .args(["build", "--package", "hanoi-wasm", "--profile", "web", "--target", WEB])
            .arg("--target-dir")
            .arg(&folder)
            .env("CARGO_ENCODED_RUSTFLAGS", path_remappings()?.join("\x1f")),
    )?;
    Ok(folder.join(WEB).join("web/hanoi_wasm.wasm"))
}

/// Panic messages name source files, and must not say where this machine keeps them.
fn path_remappings() -> Result<Vec<String>> {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let cargo_home = cargo_home.context("cannot find cargo's folder; set CARGO_HOME")?;
    // Each registry's sources lie in a folder that is named after its host.
    let registries = cargo_home.join("registry/src").read_dir().into_iter().flatten().flatten();
    let folders = [in_repository("").canonicalize()?, cargo_home]
        .into_iter()
        .chain(registries.map(|entry| entry.path()));
    Ok(folders.map(|folder| format!("--remap-path-prefix={}=", folder.display())).collect())
}
