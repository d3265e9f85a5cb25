//! Hangman and Wheel of Fortune: `logic`'s rules, played at a console and shown by `drawing`.
//!
//! ```no_run
//! let settings = games::hangman::Settings::new("rocket\ncomet\n");
//! let status = games::hangman::run(&settings, drawing::Options::from_env());
//! ```
//!
//! Each game has the same parts. `play` asks and answers, and knows of no
//! picture. `view` turns the game's state into a picture, and changes nothing.
//! The game's own module only connects the two.
//!
//! Every `run` reports its own errors, and returns the status to exit with:
//! 0 if done, 1 for a problem with a file or the input, 2 for wrong usage.

mod console;
pub mod draw;
mod driver;
mod error;
mod graphics;
pub mod hangman;
mod interruption;
mod lists;
pub mod scores;
#[cfg(test)]
mod suites;
mod view;
pub mod wheel;
pub mod words;
