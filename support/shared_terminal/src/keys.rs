//! Takes keys one at a time, without showing them.

use std::io::{self, IsTerminal};
use std::time::Duration;

use crossterm::event::{self, Event, KeyEvent, KeyEventKind};

use crate::mode::lock_mode;

/// While this lasts, the terminal neither shows keys nor gathers them into lines.
///
/// Ctrl+C still interrupts, and printing is as usual.
#[derive(Debug)]
pub struct KeyMode(());

impl KeyMode {
    /// Changes the terminal on standard input.
    pub fn start() -> io::Result<Self> {
        #[cfg(unix)]
        crate::signals::watch();
        let mut mode = lock_mode();
        mode.users += 1;
        let outcome = mode.apply();
        drop(mode);
        // Made first, so that after an error its drop takes the user off again.
        let guard = Self(());
        outcome.map(|()| guard)
    }

    /// Waits this long at most for a key to go down.
    pub fn next_key(&self, timeout: Duration) -> io::Result<Option<KeyEvent>> {
        if !event::poll(timeout)? {
            return Ok(None);
        }
        Ok(match event::read()? {
            Event::Key(key) if key.kind != KeyEventKind::Release => Some(key),
            _ => None,
        })
    }
}

impl Drop for KeyMode {
    fn drop(&mut self) {
        let mut mode = lock_mode();
        mode.users -= 1;
        if mode.users == 0 {
            mode.undo();
        }
    }
}

/// Whether standard input is a terminal whose keys can be taken one at a time.
pub fn has_keys() -> bool {
    // Git Bash's window counts as a terminal, but is a pipe to Windows, and has no modes.
    #[cfg(windows)]
    if winapi_util::console::mode(winapi_util::HandleRef::stdin()).is_err() {
        return false;
    }
    io::stdin().is_terminal()
}
