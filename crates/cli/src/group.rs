//! A program together with all that it starts.

use std::io;
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};

/// A process group, or on Windows a job. Any thread that has a clone can end it.
#[derive(Debug, Clone)]
pub struct Group(Arc<Mutex<Box<dyn ChildWrapper>>>);

impl Group {
    pub fn spawn(command: Command) -> io::Result<Self> {
        #[cfg(unix)]
        let wrapper = process_wrap::std::ProcessGroup::leader();
        #[cfg(windows)]
        let wrapper = process_wrap::std::JobObject;
        Ok(Self(Arc::new(Mutex::new(CommandWrap::from(command).wrap(wrapper).spawn()?))))
    }

    pub fn leader(&self) -> MutexGuard<'_, Box<dyn ChildWrapper>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// How the first process ended, if it has. The wrapper's own method also waits for the others.
    pub fn status(&self) -> io::Result<Option<ExitStatus>> {
        self.leader().inner_mut().try_wait()
    }

    pub fn end(&self) {
        let mut leader = self.leader();
        // It is no error that all have ended. Without a sandbox, the leader may have left its group.
        let _ = leader.start_kill();
        let _ = leader.inner_mut().kill();
    }

    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// Removes a folder in which programs that have only just been ended may still be writing.
pub fn remove_scratch(folder: &Path) {
    for _ in 0..20 {
        if std::fs::remove_dir_all(folder).is_ok() || !folder.exists() {
            return;
        }
        std::thread::sleep(Duration::from_millis(25));
    }
}
