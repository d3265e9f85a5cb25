//! Shows and saves scenes. It knows windows, terminals and files, but no turtles.

mod controls;
mod error;
mod launch;
mod link;
mod options;
mod terminal;
#[cfg(feature = "turtle")]
mod turtle_crate;
mod window;

pub use controls::{Button, Mouse};
pub(crate) use controls::{Controls, Input, Prompt};
pub use error::Error;
pub use launch::start;
pub(crate) use launch::{Inputs, launch};
pub(crate) use link::Link;
pub use options::{Display, Options};
pub(crate) use window::key_name;
