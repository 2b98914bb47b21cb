//! `hanoi web`

use anyhow::{Result, bail};

use crate::report::Status;

#[derive(Debug, clap::Args)]
#[command(hide = true)]
pub struct Args {}

pub fn run(_: &Args) -> Result<Status> {
    bail!("this build has no `web` command")
}
