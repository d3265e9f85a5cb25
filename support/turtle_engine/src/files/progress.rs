//! Shows how far a slow save has got.

use std::fmt::Arguments;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::time::{Duration, Instant};

/// How long to wait before the first report, so that a quick save prints nothing.
const QUIET_START: Duration = Duration::from_secs(1);
/// The least time between two reports.
const INTERVAL: Duration = Duration::from_millis(100);

/// A line of progress on the terminal. It is erased when this is dropped.
pub(super) struct Progress {
    label: String,
    /// When the next report may be written. It is `None` if standard error is not a terminal.
    due: Option<Instant>,
    /// The length of the longest line so far, which is how much there is to erase.
    width: usize,
}

impl Progress {
    pub fn new(path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_terminal = io::stderr().is_terminal();
        Self {
            label: format!("Saving {}:", name.escape_debug()),
            due: is_terminal.then(|| Instant::now() + QUIET_START),
            width: 0,
        }
    }

    /// Writes how much is done over the previous report, if a new one is due.
    pub fn report(&mut self, done: Arguments) {
        if self.due.is_some_and(|due| Instant::now() >= due) {
            let line = format!("{} {done}", self.label);
            self.width = self.width.max(line.len());
            self.due = Some(Instant::now() + INTERVAL);
            // The save goes on even if the report can't be written.
            let _ = write!(io::stderr(), "\r{line}");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.width > 0 {
            let _ = write!(io::stderr(), "\r{}\r", " ".repeat(self.width));
        }
    }
}
