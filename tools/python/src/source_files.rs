//! Notices when one of a program's files has been saved.
//!
//! It looks the few files up by name, again and again. That works for an editor that saves by
//! renaming, and on a network drive, where the system tells of no change.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

/// When a file was written, and its length. A file that is not there has none.
type Stamp = Option<(SystemTime, u64)>;

/// The files, each as it was when the run began or first read it. Its copies share one list.
#[derive(Clone, Default)]
pub(crate) struct SourceFiles(Arc<Mutex<HashMap<PathBuf, Stamp>>>);

impl SourceFiles {
    /// Adds a file that no run has read yet.
    pub fn add(&self, path: &Path) {
        self.stamps().insert(path.into(), stamp_of(path));
    }

    /// Adds a file that a run has read, if it is Python. A game's scores must not count.
    pub fn add_loaded(&self, path: &Path, run_began: SystemTime) {
        if path.extension().is_some_and(|ending| ending == "py") {
            // We hear of a file after it is read, so the run may have missed a save made since it
            // began. Such a file gets no stamp, which makes it count as changed.
            let stamp = || stamp_of(path).filter(|(written, _)| *written < run_began);
            self.stamps().entry(path.into()).or_insert_with(stamp);
        }
    }

    pub fn have_changed(&self) -> bool {
        let stamps = self.stamps();
        stamps.iter().any(|(path, stamp)| stamp_of(path) != *stamp)
    }

    /// Takes the files as they now are for the ones to compare with.
    pub fn accept_changes(&self) {
        for (path, stamp) in self.stamps().iter_mut() {
            *stamp = stamp_of(path);
        }
    }

    fn stamps(&self) -> MutexGuard<'_, HashMap<PathBuf, Stamp>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn stamp_of(path: &Path) -> Stamp {
    let facts = fs::metadata(path).ok()?;
    Some((facts.modified().ok()?, facts.len()))
}
