//! Wheel of Fortune: a [`Wheel`] chooses a spin, and a [`Game`] is told its value.
//!
//! ```
//! use logic::wheel::{Game, Prize, Rules};
//!
//! let mut game = Game::new("too hot to hoot".parse()?, Rules::default());
//! game.play("t", Prize::new(4).unwrap())?;
//! assert_eq!(game.puzzle(), "t__ __t t_ ___t");
//! assert_eq!(game.money(), [16]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod game;
mod rules;
mod spin;
mod turn;

pub use game::Game;
pub use rules::{Rules, VOWEL_PRICE};
pub use spin::{BadSpin, Prize, Spin, Wheel};
pub use turn::{Move, Outcome, Refusal};
