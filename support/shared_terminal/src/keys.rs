//! Takes keys one at a time, without showing them.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crossterm::event::{self, Event, KeyEvent, KeyEventKind};

static MODE: Mutex<Mode> = Mutex::new(Mode {
    users: 0,
    has_ended: false,
    #[cfg(unix)]
    found: None,
});

pub(crate) struct Mode {
    /// How many `KeyMode`s there are.
    users: usize,
    /// Whether the program is ending, so that no other thread may change the terminal again.
    has_ended: bool,
    /// The terminal's settings as we found them, while ours are in their place.
    #[cfg(unix)]
    found: Option<rustix::termios::Termios>,
}

/// While this lasts, the terminal neither shows keys nor gathers them into lines.
///
/// Ctrl+C still interrupts, and printing is as usual.
#[derive(Debug)]
pub struct KeyMode(());

impl KeyMode {
    /// Changes the terminal on standard input.
    pub fn start() -> io::Result<Self> {
        super::watch_signals();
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

pub(crate) fn lock_mode() -> MutexGuard<'static, Mode> {
    MODE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn end_for_good() {
    let mut mode = lock_mode();
    mode.has_ended = true;
    mode.undo();
}

#[cfg(unix)]
impl Mode {
    /// Puts our settings in place, if anything needs them.
    pub fn apply(&mut self) -> io::Result<()> {
        use rustix::termios::{self, LocalModes, OptionalActions, SpecialCodeIndex};

        if self.users == 0 || self.has_ended {
            return Ok(());
        }
        let mut ours = termios::tcgetattr(io::stdin())?;
        self.found.get_or_insert_with(|| ours.clone());
        ours.local_modes -= LocalModes::ECHO | LocalModes::ICANON;
        ours.special_codes[SpecialCodeIndex::VMIN] = 1;
        ours.special_codes[SpecialCodeIndex::VTIME] = 0;
        Ok(termios::tcsetattr(
            io::stdin(),
            OptionalActions::Now,
            &ours,
        )?)
    }

    pub fn undo(&mut self) {
        use rustix::termios::{OptionalActions, tcsetattr};

        if let Some(found) = self.found.take() {
            // This fails only if the terminal has gone.
            let _ = tcsetattr(io::stdin(), OptionalActions::Now, &found);
        }
    }
}

/// A Windows console shows keys and gathers them only while a line is being read from it,
/// so there is nothing to change.
#[cfg(not(unix))]
impl Mode {
    fn apply(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn undo(&mut self) {}
}
