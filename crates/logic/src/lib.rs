//! The rules of Hangman and Wheel of Fortune, with no graphics, no printing and no clock.
//! A guess is judged by [`hangman::Round::guess`] in `hangman/round.rs`, and a turn at the wheel
//! by [`wheel::Game::play_move`] in `wheel/game.rs`.
//!
//! The two functions that both games stand on take plain strings:
//!
//! ```
//! use logic::{counting::count_letter, puzzle::make_puzzle_string};
//!
//! assert_eq!(make_puzzle_string("computer science", "cse"), "c_____e_ sc_e_ce");
//! assert_eq!(count_letter("computer science", 'e'), 3);
//! ```
//!
//! A game is a value. You give it moves, and ask it what has happened:
//!
//! ```
//! use logic::hangman::{Round, Status};
//!
//! let mut round = Round::new("noon".parse()?);
//! round.guess("n".parse()?);
//! round.guess("O".parse()?);
//! assert_eq!(round.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To add a rule, change the method that judges the move. If the rule has a new result, add it to
//! that game's `Outcome`, and the compiler names each message that must be written for it.
//!
//! Chance comes from a generator that you pass in, such as `logic::rand::rng()`, and only
//! [`files`] touches the disk. The cargo feature `lists` adds the module `lists`, which reads
//! CSV, spreadsheets and lists with clues.

pub mod counting;
pub mod files;
pub mod hangman;
pub mod letters;
#[cfg(feature = "lists")]
pub mod lists;
pub mod puzzle;
pub mod scores;
pub mod wheel;
pub mod words;

/// The version of `rand` whose generators this crate accepts.
pub use rand;
