//! Lets a program tidy up when Ctrl+C, a hang-up or `kill` is about to end it.

use std::sync::atomic::{AtomicBool, Ordering};

/// The status that a shell reports for Ctrl+C.
pub const INTERRUPTED: i32 = 130;

static IGNORES_CTRL_C: AtomicBool = AtomicBool::new(false);

/// Leaves Ctrl+C to another process in the same terminal. Other signals still end this one.
pub fn ignore_ctrl_c() {
    IGNORES_CTRL_C.store(true, Ordering::SeqCst);
}

/// Has `end` called on another thread, in place of the usual ending. It must end the process.
///
/// If the program already has a handler for Ctrl+C, that one keeps the job.
pub fn on_interrupt(end: impl Fn() + Clone + Send + 'static) {
    let at_ctrl_c = end.clone();
    let unless_ignored = move || {
        if !IGNORES_CTRL_C.load(Ordering::SeqCst) {
            at_ctrl_c();
        }
    };
    if ctrlc::set_handler(unless_ignored).is_ok() {
        #[cfg(unix)]
        on_hang_up_or_kill(end);
    }
}

#[cfg(unix)]
fn on_hang_up_or_kill(end: impl Fn() + Send + 'static) {
    use signal_hook::consts::{SIGHUP, SIGTERM};

    let mut wanted = vec![SIGTERM];
    if !ignores_hang_ups() {
        wanted.push(SIGHUP);
    }
    // If this fails, the signals only go on doing what they usually do.
    if let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted) {
        std::thread::spawn(move || signals.forever().for_each(|_| end()));
    }
}

/// Whether the program was started by `nohup`.
///
/// Safe Rust can't ask that. But a child ignores what its parent does, so one is made to try it.
#[cfg(unix)]
fn ignores_hang_ups() -> bool {
    let mut shell = std::process::Command::new("/bin/sh");
    let ending = shell.args(["-c", "kill -HUP $$"]).status();
    ending.is_ok_and(|status| status.success())
}
