//! Hides typing in a terminal whose keys we can't take ourselves, such as Git Bash's.

use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};

/// Whether echo is off by our doing. Ctrl+C restores it from another thread.
static IS_HIDDEN: AtomicBool = AtomicBool::new(false);

/// A guard that hides typing until it is dropped.
pub(super) struct HiddenTyping;

impl HiddenTyping {
    /// Gives `None` if typing can't be hidden.
    pub fn start() -> Option<Self> {
        IS_HIDDEN.store(true, Ordering::SeqCst);
        stty("-echo").then_some(Self)
    }
}

impl Drop for HiddenTyping {
    /// Shows typing again, however the prompt was left.
    fn drop(&mut self) {
        restore_echo();
    }
}

/// Shows typing again if we hid it. It is safe to call at any time.
pub(crate) fn restore_echo() {
    if IS_HIDDEN.swap(false, Ordering::SeqCst) {
        stty("echo");
    }
}

/// Only a program that comes with such a terminal can change it. Returns whether it did.
fn stty(setting: &str) -> bool {
    let status = Command::new("stty").arg(setting).status();
    status.is_ok_and(|status| status.success())
}
