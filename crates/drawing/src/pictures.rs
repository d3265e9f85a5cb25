//! What each game's board is to show, as plain data.
//!
//! A picture has no place for a hidden letter, so a board can't give one away.
//! Start from `default()` and set the fields.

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
    /// The wrong guesses. The ship has one part for each.
    pub misses: Vec<String>,
    /// Rounds won.
    pub score: u64,
    /// The result, once the round is over.
    pub announcement: Option<String>,
}

/// A moment in a game of Wheel of Fortune.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct WheelPicture {
    /// The phrase.
    pub slots: Vec<Slot>,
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
