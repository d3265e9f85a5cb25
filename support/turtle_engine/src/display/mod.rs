//! Shows scenes, and reports what the user does. It knows nothing of turtles.
//!
//! A display keeps the thread that called `run`, and the program runs on another.
//! All that the two share is a [`Connection`].

mod auto;
mod backend;
mod commands;
mod connection;
mod controls;
mod error;
mod events;
#[cfg(test)]
pub(crate) mod fake;
mod interruption;
mod keys;
mod launch;
mod locking;
mod options;
mod prompt;
mod running_commands;
mod shared_scene;
mod terminal;
mod terminal_keys;
#[cfg(all(feature = "turtle", target_os = "linux"))]
mod turtle_crate;
mod window;

pub(crate) use backend::Backend;
pub(crate) use commands::KeysInUse;
pub(crate) use connection::Connection;
pub use error::Error;
pub(crate) use error::too_large;
pub(crate) use events::Event;
pub use events::{Button, Mouse};
pub(crate) use keys::fallback_key;
pub use keys::{character_of, key_name};
pub use launch::start;
pub(crate) use launch::{backend_for, run_beside};
use locking::lock;
pub use options::{Display, Options, Theme};
