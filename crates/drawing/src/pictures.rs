//! What each game's board is to show, as plain data.
//!
//! A picture has no place for a hidden letter, so a board can't give one away.
//! Start from `default()` and set the fields.

use std::time::Duration;

/// One character's place in a word or phrase.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Slot {
    /// A letter that is still secret.
    Hidden,
    /// A letter that was found.
    Found(String),
    /// A letter that was never found, shown once the round is lost.
    Missed(String),
    /// A digit or symbol, which shows from the start.
    Given(String),
    /// A gap between words.
    Space,
}

/// A moment in a game of Hangman.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct HangmanPicture {
    /// The word.
    pub slots: Vec<Slot>,
    /// The wrong guesses.
    pub misses: Vec<String>,
    /// How many wrong guesses lose the round. It is five unless set.
    pub lives: Option<usize>,
    /// How many of the ship's five parts are built. It is one for each miss unless set.
    pub parts: Option<usize>,
    /// The word's clue.
    pub clue: Option<String>,
    /// Rounds won.
    pub score: u64,
    /// The result, once the round is over.
    pub announcement: Option<String>,
    /// The best scores, once the game is over. There is room for six.
    pub best_scores: Vec<BestScore>,
}

/// One line of the best scores.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct BestScore {
    /// Whose it is.
    pub name: String,
    /// Rounds won.
    pub score: u64,
    /// Whether it is from the game that has just ended.
    pub is_new: bool,
}

/// A moment in a game of Wheel of Fortune.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct WheelPicture {
    /// The phrase.
    pub slots: Vec<Slot>,
    /// The phrase's category.
    pub category: Option<String>,
    /// The players' names. Without them, they go by their numbers.
    pub names: Vec<String>,
    /// Each player's dollars.
    pub money: Vec<i64>,
    /// Whose turn it is, from 0.
    pub player: usize,
    /// Who won. It is empty until the game is over.
    pub winners: Vec<usize>,
    /// The letters played so far.
    pub used: String,
    /// What has just happened.
    pub news: String,
    /// A smaller line above the news, for what led up to it.
    pub caption: String,
    /// How long the board waits once all this shows, so that it can be read.
    pub reading_time: Duration,
    /// Whether the wheel has a BANKRUPT wedge.
    pub has_bankrupt: bool,
    /// If set, the wheel spins to this before the rest is shown.
    pub spin: Option<Wedge>,
}

/// What the wheel can stop on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Wedge {
    /// A prize.
    Dollars(u8),
    /// BANKRUPT.
    Bankrupt,
}
