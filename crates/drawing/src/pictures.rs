//! What each game's board is to show, as plain data.
//!
//! A picture has no place for a hidden letter, so a board can't give one away.

use std::ops::Range;
use std::time::Duration;

use unicode_bidi::{BidiInfo, Level, ParagraphBidiInfo};

/// One character's place in a word or phrase.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

/// Which way each of a secret's slots is read. The default is from left to right.
///
/// A Hebrew or Arabic word starts at the right, but a number in it still starts at the left.
///
/// ```
/// let order = drawing::pictures::ReadingOrder::of(["א", "ב", " ", "1", "2"]);
/// assert_eq!(order.left_to_right(0..5), [3, 4, 2, 1, 0]);
/// assert!(order.is_right_to_left(0) && !order.is_right_to_left(3));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ReadingOrder {
    /// For each slot, how many changes of direction it lies within. Unicode calls this its level.
    levels: Vec<u8>,
}

impl ReadingOrder {
    /// The order for a secret with these characters, one for each slot. It keeps none of them.
    pub fn of<'a>(characters: impl IntoIterator<Item = &'a str>) -> Self {
        // An accent has the direction of its letter, so the letter alone will do.
        let bare = |character: &str| character.chars().next().unwrap_or(' ');
        let text: String = characters.into_iter().map(bare).collect();
        let by_byte = ParagraphBidiInfo::new(&text, None).levels;
        let levels = text.char_indices().map(|(byte, _)| by_byte[byte].number());
        Self {
            levels: levels.collect(),
        }
    }

    /// The numbers of the slots in one row, in the order that they stand from the left.
    pub fn left_to_right(&self, row: Range<usize>) -> Vec<usize> {
        let levels: Vec<Level> = row.clone().map(|slot| self.level(slot)).collect();
        let places = BidiInfo::reorder_visual(&levels).into_iter();
        places.map(|place| row.start + place).collect()
    }

    /// Whether a slot is in a part that is read from the right.
    pub fn is_right_to_left(&self, slot: usize) -> bool {
        self.level(slot).is_rtl()
    }

    /// A slot's level. One that the order doesn't cover is read from the left.
    fn level(&self, slot: usize) -> Level {
        let level = self.levels.get(slot);
        level.map_or(Level::ltr(), |&level| level.into())
    }
}

/// A moment in a game of Hangman.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct HangmanPicture {
    /// The word.
    pub slots: Vec<Slot>,
    /// Which way the word is read.
    pub order: ReadingOrder,
    /// The wrong guesses.
    pub misses: Vec<String>,
    /// How many wrong guesses lose the round.
    pub lives: usize,
    /// How many of the ship's five parts are built.
    pub parts: usize,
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
pub struct WheelPicture {
    /// The phrase.
    pub slots: Vec<Slot>,
    /// Which way the phrase is read.
    pub order: ReadingOrder,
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
pub enum Wedge {
    /// A prize.
    Dollars(u8),
    /// BANKRUPT.
    Bankrupt,
}
