//! Stops a terminal from showing what is typed, and makes sure that it shows it again.

use std::io;
use std::sync::Mutex;

/// Whether echo is off by our doing. Locked, since Ctrl+C restores it from another thread.
static HIDDEN: Mutex<bool> = Mutex::new(false);

/// A guard that hides typing until it is dropped.
pub(super) struct HiddenTyping;

impl HiddenTyping {
    pub fn start() -> Self {
        if let Ok(mut hidden) = HIDDEN.lock() {
            *hidden = set_echo(false).unwrap_or(false);
        }
        Self
    }
}

impl Drop for HiddenTyping {
    fn drop(&mut self) {
        restore_echo();
    }
}

pub(crate) fn restore_echo() {
    if let Ok(mut hidden) = HIDDEN.lock()
        && std::mem::take(&mut *hidden)
    {
        let _ = set_echo(true);
    }
}

/// Turns echo on or off, and says whether it was on before.
#[cfg(unix)]
fn set_echo(on: bool) -> io::Result<bool> {
    use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};

    let mut terminal = tcgetattr(io::stdin())?;
    let was_on = terminal.local_modes.contains(LocalModes::ECHO);
    terminal.local_modes.set(LocalModes::ECHO, on);
    tcsetattr(io::stdin(), OptionalActions::Now, &terminal)?;
    Ok(was_on)
}

/// Turns echo on or off, and says whether it was on before.
#[cfg(windows)]
fn set_echo(on: bool) -> io::Result<bool> {
    use winapi_util::{HandleRef, console};

    const ENABLE_ECHO_INPUT: u32 = 0x4;
    let mode = console::mode(HandleRef::stdin())?;
    let echo = if on { ENABLE_ECHO_INPUT } else { 0 };
    console::set_mode(HandleRef::stdin(), mode & !ENABLE_ECHO_INPUT | echo)?;
    Ok(mode & ENABLE_ECHO_INPUT != 0)
}
