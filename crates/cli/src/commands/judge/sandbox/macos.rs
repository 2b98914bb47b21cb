//! The system's own sandbox, through `sandbox-exec`.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::access::{Access, MAX_FILE_BYTES, MAX_OPEN_FILES};
use crate::group::Group;

const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-fork process-exec file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow sysctl-read)
(deny sysctl-read (sysctl-name-prefix "kern.proc"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/") (subpath "/dev/fd"))
(allow file-write-data (literal "/dev/null") (subpath "/dev/fd"))
(allow file-read* file-write* file-map-executable (subpath (param "OWN")))
(deny syscall-unix (syscall-number SYS_setsid SYS_setpgid))
"#;

pub struct Cell(Vec<OsString>);

impl Cell {
    pub fn new(access: &Access, folder: &Path, _: Duration) -> Result<Self> {
        let mut words = vec![OsString::from("/usr/bin/sandbox-exec")];
        // A path goes in as a parameter, so that none of it is read as a rule.
        let mut define = |name: &str, path: &Path| {
            let mut definition = OsString::from(format!("-D{name}="));
            definition.push(path);
            words.push(definition);
        };
        define("OWN", folder);
        let mut profile = PROFILE.to_owned();
        let readable = access.readable.iter().map(|path| ("subpath", path));
        let paths = readable.chain(access.listable.iter().map(|path| ("literal", path)));
        for (index, (filter, path)) in paths.enumerate() {
            define(&format!("P{index}"), path);
            profile += &format!(
                "(allow file-read* file-map-executable ({filter} (param \"P{index}\")))\n"
            );
        }
        let limits =
            format!("ulimit -c 0 -n {MAX_OPEN_FILES} -f {} && exec \"$@\"", MAX_FILE_BYTES / 1024);
        words.extend(["-p", &profile, "/bin/bash", "-c", &limits, "bash"].map(OsString::from));
        let mut trial = Command::new(&words[0]);
        trial.args(&words[1..]).arg("/usr/bin/true").current_dir(folder).stdin(Stdio::null());
        let trial = trial.output().context("sandbox-exec does not start")?;
        ensure!(
            trial.status.success(),
            "sandbox-exec fails: {}",
            String::from_utf8_lossy(&trial.stderr).trim()
        );
        Ok(Self(words))
    }

    /// The words that go before a command's own.
    pub fn wrapper(&self) -> &[OsString] {
        &self.0
    }

    pub fn spawn(&self, command: Command) -> io::Result<Group> {
        Group::spawn(command)
    }
}
