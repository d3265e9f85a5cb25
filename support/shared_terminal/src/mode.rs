//! The terminal's settings for keys: ours, and those that we found.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub(crate) static TIMES_RESUMED: AtomicU64 = AtomicU64::new(0);
static MODE: Mutex<Mode> = Mutex::new(Mode {
    users: 0,
    has_ended: false,
    #[cfg(unix)]
    found: None,
});

pub(crate) struct Mode {
    /// How many `KeyMode`s there are.
    pub users: usize,
    /// Whether the program is ending, so that no other thread may change the terminal again.
    has_ended: bool,
    /// The terminal's settings as we found them, while ours are in their place.
    #[cfg(unix)]
    found: Option<rustix::termios::Termios>,
}

/// How often the program has gone on after Ctrl+Z. Each time, the shell has written over it.
pub fn times_resumed() -> u64 {
    TIMES_RESUMED.load(Ordering::SeqCst)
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
    pub fn apply(&mut self) -> io::Result<()> {
        Ok(())
    }

    pub fn undo(&mut self) {}
}
