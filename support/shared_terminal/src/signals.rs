//! Gives the terminal back to the shell at Ctrl+Z and Ctrl+\, and takes it again at `fg`.

use std::sync::Once;
use std::sync::atomic::Ordering;
use std::thread;

use rustix::process::{getpgrp, getsid};
use signal_hook::consts::{SIGQUIT, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::mode::{TIMES_RESUMED, lock_mode};
use super::scrolling::without_split;

/// Has the terminal restored whenever the keyboard suspends or quits the program.
pub(crate) fn watch() {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        // If this fails, the signals only go on doing what they usually do.
        if let Ok(mut signals) = Signals::new([SIGTSTP, SIGQUIT]) {
            thread::spawn(move || signals.forever().for_each(suspend_or_quit));
        }
    });
}

fn suspend_or_quit(signal: i32) {
    // With no shell above it, nothing could ever tell a suspended program to go on.
    if signal == SIGTSTP && getsid(None) == Ok(getpgrp()) {
        return;
    }
    let mut mode = lock_mode();
    mode.undo();
    // For Ctrl+Z this returns when the program is resumed. For Ctrl+\ it never does.
    without_split(|| emulate_default_handler(signal).unwrap_or(()));
    let _ = mode.apply();
    TIMES_RESUMED.fetch_add(1, Ordering::SeqCst);
}
