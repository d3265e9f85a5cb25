//! Shows scenes, and reports what the user does. It knows nothing of turtles.
//!
//! A display keeps the thread that called `run`, and the program runs on another.
//! All that the two share is a [`Connection`].

mod auto;
mod commands;
mod connection;
mod controls;
mod error;
mod events;
#[cfg(test)]
pub(crate) mod fake;
mod keys;
mod launch;
mod options;
mod prompt;
mod running_commands;
mod shared_scene;
mod terminal;
#[cfg(all(feature = "turtle", target_os = "linux"))]
mod turtle_crate;
mod window;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub(crate) use commands::KeysInUse;
pub(crate) use connection::Connection;
pub use error::Error;
pub(crate) use error::too_large;
pub(crate) use events::Event;
pub use events::{Button, Mouse};
pub(crate) use keys::{character_of, fallback_key, key_name};
pub use launch::start;
pub(crate) use launch::{backend_for, run_beside};
pub use options::{Display, Options, Theme};

/// One way of showing a program's picture.
pub(crate) trait Backend {
    /// Opens the display, calls `start_program`, and shows the picture for as long as it can.
    ///
    /// It returns an error only if it can't open, and then the program has not started.
    fn show(
        &mut self,
        connection: &Arc<Connection>,
        start_program: &mut dyn FnMut(),
    ) -> Result<(), Error>;
}

/// Locks a mutex, even if another thread panicked with it. That panic has its own message.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
