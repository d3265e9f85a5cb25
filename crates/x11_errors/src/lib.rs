//! Keeps a program alive when its X server goes away.
//!
//! Xlib, which `winit` uses, then calls `exit` unless it has been given a handler, and it does
//! so too if the handler returns. So a window's loop needs a thread that can be given up.
//! No safe crate does that, so this one has all of the project's `unsafe`.

#![cfg(target_os = "linux")]

use std::ffi::c_int;
use std::sync::OnceLock;
use std::thread;

use winit::event_loop::EventLoop;
use winit::platform::x11::EventLoopExtX11;
use x11_dl::xlib::{Display, Xlib};

static ON_LOSS: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// Passes a loop to `run` on a new thread. If the server goes away, that thread calls `on_loss`
/// and then sleeps for ever.
///
/// The caller makes the loop, since Xlib is slower to start once there is a second thread.
///
/// # Panics
///
/// If the loop is not connected to an X server.
pub fn run_on_new_thread(
    events: EventLoop<()>,
    run: impl FnOnce(EventLoop<()>) + Send + 'static,
    on_loss: impl Fn() + Send + Sync + 'static,
) {
    assert!(events.is_x11(), "only an X11 loop may change threads");
    // `winit` makes one loop in a process, so this is never set twice.
    ON_LOSS.get_or_init(|| Box::new(on_loss));
    if let Ok(xlib) = Xlib::open() {
        // SAFETY: Xlib only stores the pointer, and the function has the type that it expects.
        unsafe { (xlib.XSetIOErrorHandler)(Some(handle_loss)) };
    }
    let movable = MovableLoop(events);
    thread::spawn(move || run(movable.into_inner()));
}

/// An X11 loop on its way to another thread.
struct MovableLoop(EventLoop<()>);

// SAFETY: `winit` 0.30 forbids the move because other systems tie a loop to its thread. Its X11
// loop keeps nothing in thread-local storage, holds every copy of its own `Rc`s, and has called
// `XInitThreads`. Check those three again before moving to another version of `winit`.
unsafe impl Send for MovableLoop {}

impl MovableLoop {
    /// A closure that named the field would capture the field alone, which is not `Send`.
    fn into_inner(self) -> EventLoop<()> {
        self.0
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
