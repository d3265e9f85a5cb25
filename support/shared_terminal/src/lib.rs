//! The two changes that our programs make to the terminal, which they share with a shell.
//!
//! A [`KeyMode`] takes keys one at a time, and [`split_afresh`] keeps the top rows for a picture.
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
mod mode;
mod scrolling;
#[cfg(unix)]
mod signals;

pub use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
pub use interruption::{INTERRUPTED, ignore_ctrl_c, on_interrupt};
pub use keys::{KeyMode, has_keys};
pub use line::{LineEditor, Progress};
pub use mode::times_resumed;
pub use scrolling::{RESTORE_CURSOR, SAVE_CURSOR, end_split, split, write_if_split};

/// Gives the terminal back as it was found, for a program that is about to end.
pub fn restore() {
    mode::end_for_good();
    end_split();
}

/// Clears the screen, and lets only the rows from `first` to `last` scroll, counting from 1.
/// The cursor goes to the first of them.
pub fn split_afresh(first: usize, last: usize) {
    #[cfg(unix)]
    signals::watch();
    scrolling::split_afresh(first, last);
}
