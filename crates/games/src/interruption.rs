//! What a game does when it is ended before its score is saved.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering};

use crate::console::restore_echo;
use crate::error::unsaved_warning;

/// Shared, since Ctrl+C is handled on another thread.
static UNSAVED_POINTS: AtomicU64 = AtomicU64::new(0);

/// Remembers how many points would be lost if the program ended now.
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
