//! Keeps a program alive when its X server goes away.
//!
//! Xlib, which `winit` uses, then calls `exit` unless it has been given a handler, and it does
//! so too if the handler returns. No safe crate sets one, so this has the project's only `unsafe`.

#![cfg(target_os = "linux")]

use std::ffi::c_int;
use std::sync::OnceLock;
use std::thread;

use x11_dl::xlib::{Display, Xlib};

static ON_LOSS: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// Has `on_loss` called if the server goes away. The thread that was using it then sleeps for
/// ever, so it must not be the main one. Only the first call counts.
pub fn on_lost_server(on_loss: impl Fn() + Send + Sync + 'static) {
    ON_LOSS.get_or_init(|| Box::new(on_loss));
    if let Ok(xlib) = Xlib::open() {
        // SAFETY: Xlib only stores the pointer, and the function has the type that it expects.
        unsafe { (xlib.XSetIOErrorHandler)(Some(handle_loss)) };
    }
}

extern "C" fn handle_loss(_: *mut Display) -> c_int {
    if let Some(on_loss) = ON_LOSS.get() {
        on_loss();
    }
    loop {
        thread::park();
    }
}
