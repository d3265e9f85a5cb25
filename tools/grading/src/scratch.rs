//! Temporary folders and students' processes, which are cleared away however the command ends.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use shared_terminal::INTERRUPTED;
use tempfile::TempDir;

/// What Ctrl+C must clear away. Nothing is added to a folder except under this lock.
static LEFTOVERS: Mutex<Leftovers> = Mutex::new(Leftovers {
    folders: Vec::new(),
    groups: Vec::new(),
});

struct Leftovers {
    folders: Vec<PathBuf>,
    groups: Vec<u32>,
}

/// A temporary folder, which is removed when this is dropped.
pub(crate) struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let mut leftovers = leftovers();
        let folder = tempfile::tempdir()?;
        leftovers.folders.push(folder.path().into());
        Ok(Self(folder))
    }

    /// The whole path of something in the folder.
    pub fn path(&self, inside: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(inside)
    }

    /// Makes an empty folder in the folder.
    pub fn create_folder(&self, inside: impl AsRef<Path>) -> io::Result<()> {
        let _leftovers = leftovers();
        fs::create_dir_all(self.path(inside))
    }

    /// Makes an empty file in the folder, and any folders on the way to it.
    pub fn create(&self, inside: impl AsRef<Path>) -> io::Result<File> {
        let _leftovers = leftovers();
        let path = self.path(inside);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        File::create(path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let mut leftovers = leftovers();
        // Removed under the lock, so that Ctrl+C can't end the process halfway through.
        let _ = fs::remove_dir_all(self.0.path());
        leftovers.folders.retain(|folder| folder != self.0.path());
    }
}

/// A process and all that it has started. They are ended when this is dropped.
pub(crate) struct ProcessGroup(u32);

impl ProcessGroup {
    /// The group of a process whose command went through [`ProcessGroup::keep_together`].
    pub fn of(process: u32) -> Self {
        leftovers().groups.push(process);
        Self(process)
    }

    /// Puts a command's process in a group of its own. Windows has no such groups.
    pub fn keep_together(_command: &mut std::process::Command) {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(_command, 0);
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        end_group(self.0);
        leftovers().groups.retain(|&group| group != self.0);
    }
}

/// Has Ctrl+C, a hang-up or `kill` clear everything away before it ends the process.
pub(crate) fn clear_away_on_interrupt() {
    shared_terminal::on_interrupt(|| {
        // Held to the end. A thread that would start more work, or report on it, waits here.
        let leftovers = leftovers();
        leftovers.groups.iter().copied().for_each(end_group);
        python::interrupt();
        for folder in &leftovers.folders {
            let _ = safe_output::file::with_retries(|| fs::remove_dir_all(folder));
        }
        safe_output::file::exit_without_drafts(INTERRUPTED);
    });
}

fn leftovers() -> MutexGuard<'static, Leftovers> {
    LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
fn end_group(process: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};

    if let Some(group) = Pid::from_raw(process.cast_signed()) {
        // This fails if none is left, as is usual.
        let _ = kill_process_group(group, Signal::KILL);
    }
}

#[cfg(not(unix))]
fn end_group(_: u32) {}
