//! Wheel of Fortune.
//!
//! Teaches: options as data. The handout's challenge problems are fields of one
//! struct, and the same loop plays every mix of them.
//!
//! Exercises (make `settings` `mut` first):
//! 1. Set `settings.rules = logic::wheel::Rules::TV` for three players and BANKRUPT.
//! 2. Write a file of phrases, one a line, and name it in `settings.phrases`.
//! 3. Make y a vowel, in `crates/logic/src/wheel/game.rs`. Which tests notice?

use std::process::ExitCode;

use games::wheel::{Settings, run};

/// Plays one puzzle. The default settings are the handout's base game.
fn main() -> ExitCode {
    let settings = Settings::default();
    run(&settings, drawing::Options::from_env())
}
