//! What a game does when it is ended before its score is saved.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering};

use crate::console::restore_echo;

/// Shared, since Ctrl+C is handled on another thread.
static UNSAVED_POINTS: AtomicU64 = AtomicU64::new(0);

pub(crate) fn note_unsaved_points(points: u64) {
    UNSAVED_POINTS.store(points, Ordering::SeqCst);
}

/// Is called when Ctrl+C or a signal is about to end the program.
pub(crate) fn tidy_up() {
    restore_echo();
    // The cursor is still after a prompt.
    if io::stderr().is_terminal() {
        let _ = writeln!(io::stderr());
    }
    if let Some(warning) = unsaved_warning(UNSAVED_POINTS.load(Ordering::SeqCst)) {
        let _ = writeln!(io::stderr(), "{warning}");
    }
}

/// Says how many points were lost, if any were.
pub(crate) fn unsaved_warning(points: u64) -> Option<String> {
    match points {
        0 => None,
        1 => Some("Your 1 point was not saved.".to_owned()),
        _ => Some(format!("Your {points} points were not saved.")),
    }
}
