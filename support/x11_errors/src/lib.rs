//! Keeps a program alive when its X server goes away.
//!
//! Xlib, which `winit` uses, then calls an error handler, and ends the process when that returns.
//! Our handler never returns, so a window's loop needs a thread that can be given up.
//! No safe crate does that, so this one has all of the project's `unsafe`.

#![cfg(target_os = "linux")]

use std::ffi::c_int;
use std::sync::OnceLock;
use std::thread;

use x11_dl::xlib::{Display, Xlib};

static ON_LOSS: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// Has `on_loss` called if the server goes away. The thread that notices then sleeps for ever.
pub fn on_lost_server(on_loss: impl Fn() + Send + Sync + 'static) {
    // `winit` makes one loop in a process, so this is never set twice.
    ON_LOSS.get_or_init(|| Box::new(on_loss));
    if let Ok(xlib) = Xlib::open() {
        // SAFETY: Xlib only stores the pointer, and the function has the type that it expects.
        unsafe { (xlib.XSetIOErrorHandler)(Some(handle_loss)) };
    }
}

/// Reports the loss, and never returns, since Xlib would then end the process.
extern "C" fn handle_loss(_: *mut Display) -> c_int {
    if let Some(on_loss) = ON_LOSS.get() {
        on_loss();
    }
    loop {
        thread::park();
    }
}
