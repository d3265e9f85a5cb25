//! The drivers of Hangman and Wheel of Fortune, and the console that they are played at.
//! The rules of `logic` meet the boards of `drawing` in `hangman/mod.rs` and `wheel/mod.rs`.
//!
//! ```no_run
//! let settings = games::hangman::Settings::new("rocket\ncomet\n");
//! let status = games::hangman::run(&settings, drawing::Options::from_env());
//! ```
//!
//! Each game's folder has the same files:
//!
//! | File | Its job |
//! | --- | --- |
//! | `mod.rs` | The driver. It connects play to the board, and has no loop or branch. |
//! | `settings.rs` | The choices, and the files that are read before the first prompt. |
//! | `play.rs` | Asks for each move, and hands it to `logic`. It draws nothing. |
//! | `messages.rs` | What the game says. |
//! | `state.rs` | What `play` shows to the view after each change. |
//! | `view.rs` | Turns that into a picture for the board. It changes nothing. |
//!
//! Every `run` reports its own errors, and returns the status to exit with:
//! 0 if done, 1 for a problem with a file or the input, 2 for wrong usage.

mod console;
mod driver;
pub mod error;
mod graphics;
pub mod hangman;
mod interruption;
pub mod lists;
pub mod scores;
#[cfg(test)]
mod suites;
mod view;
pub mod wheel;
