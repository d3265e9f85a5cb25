//! What a game of Hangman shows of itself.

use logic::hangman::Round;
use logic::scores::{Entry, Table};

/// Where a game stands.
pub(crate) struct State {
    pub round: Round,
    pub clue: Option<String>,
    pub score: u64,
    /// The player's entry and the whole table, once the game is over.
    pub saved: Option<(Entry, Table)>,
}
