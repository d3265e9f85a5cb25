//! Hangman: a [`Picker`] chooses a word, and a [`Round`] judges each [`Guess`] at it.
//!
//! ```
//! use logic::hangman::Round;
//!
//! let mut round = Round::new("rocket".parse()?);
//! round.guess("r".parse()?);
//! round.guess("z".parse()?);
//! assert_eq!((round.puzzle().as_str(), round.misses().len()), ("r_____", 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod guess;
mod parts;
mod picker;
mod round;

pub use guess::{Guess, NotOneCharacter};
pub use parts::{SHIP_PARTS, parts_built};
pub use picker::Picker;
pub use round::{MISSES_TO_LOSE, Outcome, Round, Status};
