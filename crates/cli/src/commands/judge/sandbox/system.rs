//! A system for which there is no sandbox.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::access::Access;
use crate::group::Group;

pub enum Cell {}

impl Cell {
    pub fn new(_: &Access, _: &Path, _: Duration) -> anyhow::Result<Self> {
        anyhow::bail!("that takes macOS, or Linux on x86-64 or ARM64")
    }

    pub fn wrapper(&self) -> &[OsString] {
        match *self {}
    }

    pub fn spawn(&self, _: Command) -> io::Result<Group> {
        match *self {}
    }
}
