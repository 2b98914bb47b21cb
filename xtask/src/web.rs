//! Builds the web page.

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> anyhow::Result<()> {
    crate::execute(
        std::process::Command::new("cargo").arg("build").current_dir(crate::in_repository("")),
    )
}
