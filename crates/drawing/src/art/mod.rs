//! The ship and the two games' boards, drawn with turtles. They know no rules.
//! The ship's `goto` coordinates are in `ship.rs`, and `hangman_board.rs` builds it part by part.
//!
//! A board shows whatever [picture](crate::pictures) it is given, and animates
//! the difference from the one before. This module uses only the public API, so
//! any of it could be a program of your own.

mod brush;
mod custom_ship;
mod direction;
mod fireworks;
mod fitting;
mod hangman_board;
mod hangman_text;
mod players;
mod ship;
mod sky;
mod spinner;
mod theme;
mod tiles;
mod wheel_board;
mod wrapping;

pub use hangman_board::HangmanBoard;
pub use ship::{OUTLINES, Ship};
pub use wheel_board::WheelBoard;
