//! Rocket-ship Hangman.
//!
//! Teaches: a driver does nothing but start a game. The rules are in
//! `crates/logic`, the pictures in `crates/drawing`, and neither knows the other.
//!
//! Exercises (make `settings` `mut` first):
//! 1. Set `settings.word = "python".parse().ok()` to choose the first word.
//! 2. Set `settings.ship` to `Some("examples/ship.py".into())`, then redraw that ship.
//! 3. Follow one guess through `crates/games/src/hangman/play.rs`.

use std::process::ExitCode;

use games::hangman::{Settings, run};

/// Plays until the player stops. The words are built in, for a folder with no `wordlist.txt`.
fn main() -> ExitCode {
    let settings = Settings::new(include_str!("../wordlist.txt"));
    run(&settings, drawing::Options::from_env())
}
