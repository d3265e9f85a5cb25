//! Shows that a slow save is alive.

use std::fmt::Arguments;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::time::{Duration, Instant};

const QUIET_START: Duration = Duration::from_secs(1);
const INTERVAL: Duration = Duration::from_millis(100);

/// One line on a terminal, which is wiped when this is dropped.
pub(super) struct Progress {
    label: String,
    /// When to write next. Never, if nobody is there to read it.
    due: Option<Instant>,
    width: usize,
}

impl Progress {
    pub fn new(path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Self {
            label: format!("Saving {}:", name.escape_debug()),
            due: io::stderr()
                .is_terminal()
                .then(|| Instant::now() + QUIET_START),
            width: 0,
        }
    }

    pub fn report(&mut self, done: Arguments) {
        if self.due.is_some_and(|due| Instant::now() >= due) {
            let line = format!("{} {done}", self.label);
            self.width = self.width.max(line.len());
            self.due = Some(Instant::now() + INTERVAL);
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
