//! The two changes that our programs make to the terminal, which they share with a shell.
//!
//! A [`KeyMode`] takes keys one at a time, and a [`split`] keeps the top rows for a picture.
//! Both are undone at Ctrl+Z and Ctrl+\, and by [`restore`]. A [`LineEditor`] turns keys into an answer.
//!
//! ```no_run
//! let keys = shared_terminal::KeyMode::start()?;
//! let key = keys.next_key(std::time::Duration::from_secs(1))?;
//! # Ok::<(), std::io::Error>(())
//! ```

mod interruption;
mod keys;
mod line;
mod scrolling;
#[cfg(unix)]
mod signals;

use std::sync::atomic::{AtomicU64, Ordering};

pub use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
pub use interruption::{INTERRUPTED, on_interrupt};
pub use keys::{KeyMode, has_keys};
pub use line::{LineEditor, Progress};
pub use scrolling::{RESTORE_CURSOR, SAVE_CURSOR, end_split, split, split_afresh, write_if_split};

static TIMES_RESUMED: AtomicU64 = AtomicU64::new(0);

/// Gives the terminal back as it was found, for a program that is about to end.
pub fn restore() {
    keys::end_for_good();
    end_split();
}

/// How often the program has gone on after Ctrl+Z. Each time, the shell has written over it.
pub fn times_resumed() -> u64 {
    TIMES_RESUMED.load(Ordering::SeqCst)
}

/// Has the terminal restored whenever the keyboard suspends or quits the program.
fn watch_signals() {
    #[cfg(unix)]
    signals::watch();
}
