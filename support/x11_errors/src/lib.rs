//! Keeps a program alive when its X server goes away.
//!
//! Xlib, which `winit` uses, then calls an error handler, and ends the process when that returns.
//! Our handler never returns, so a window's loop needs a thread that can be given up.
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
/// Make the loop before any second thread if you can, since Xlib is slower to start after that.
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

// SAFETY: the X11 loop of `winit` 0.30 keeps nothing in thread-local storage, and has called
// `XInitThreads`. It is the only owner of its `Rc`s, which are `calloop`'s, and of its pointers
// into libxkbcommon. Check all this again before moving to another version of `winit`.
unsafe impl Send for MovableLoop {}

impl MovableLoop {
    /// Takes the loop out. A closure that used `.0` would capture the loop alone, which is not `Send`.
    fn into_inner(self) -> EventLoop<()> {
        self.0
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
