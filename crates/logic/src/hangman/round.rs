//! One round: where a guess is judged, and the round is won or lost.

use std::collections::BTreeSet;

use super::guess::Guess;
use crate::counting::count_letter;
use crate::letters::plain_letter;
use crate::puzzle::{is_solved, make_puzzle_string, slots};
use crate::words::Word;

/// The number of wrong guesses that loses a round, unless it has [other lives](Round::with_lives).
pub const MISSES_TO_LOSE: usize = 5;

/// What one guess did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// It revealed this many letters.
    Hit(usize),
    /// It was wrong, and counts even if it was tried before.
    Miss,
    /// Nothing changed: the letter already shows, or the round is over.
    NoChange,
}

/// Where a round stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// Letters are hidden and guesses remain.
    Playing,
    /// Every letter was found.
    Won,
    /// No life is left.
    Lost,
}

/// A secret word and the guesses made at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    word: Word,
    lives: usize,
    /// The letters that were guessed rightly, in lowercase and without accents.
    found: String,
    misses: Vec<Guess>,
}

impl Round {
    /// Starts a round with nothing guessed.
    pub fn new(word: Word) -> Self {
        Self::with_lives(word, MISSES_TO_LOSE)
    }

    /// Starts a round that is lost after this many wrong guesses. 0 counts as 1.
    ///
    /// ```
    /// assert_eq!(logic::hangman::Round::with_lives("sky".parse()?, 8).lives(), 8);
    /// # Ok::<(), logic::words::BadSecret>(())
    /// ```
    pub fn with_lives(word: Word, lives: usize) -> Self {
        Self {
            word,
            lives: lives.max(1),
            found: String::new(),
            misses: Vec::new(),
        }
    }

    /// Judges one guess. A wrong one costs a life every time, and a right one never does.
    ///
    /// ```
    /// use logic::hangman::{Outcome, Round};
    ///
    /// assert_eq!(Round::new("sky".parse()?).guess("7".parse()?), Outcome::Miss);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn guess(&mut self, guess: Guess) -> Outcome {
        if self.status() != Status::Playing {
            return Outcome::NoChange;
        }
        let in_word = |&letter: &char| count_letter(self.word(), letter) > 0;
        match plain_letter(guess.as_str()).filter(in_word) {
            Some(letter) if self.found.contains(letter) => Outcome::NoChange,
            Some(letter) => {
                self.found.push(letter);
                Outcome::Hit(count_letter(self.word(), letter))
            }
            None => {
                self.misses.push(guess);
                Outcome::Miss
            }
        }
    }

    /// Whether the round is won, lost or still going.
    pub fn status(&self) -> Status {
        if is_solved(self.word(), &self.found) {
            Status::Won
        } else if self.lives_left() == 0 {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// The word with an underscore for each hidden letter.
    pub fn puzzle(&self) -> String {
        make_puzzle_string(self.word(), &self.found)
    }

    /// Each character of the word, or `None` where it is hidden.
    ///
    /// ```
    /// assert_eq!(logic::hangman::Round::new("B2".parse()?).slots(), [None, Some("2")]);
    /// # Ok::<(), logic::words::BadSecret>(())
    /// ```
    pub fn slots(&self) -> Vec<Option<&str>> {
        slots(self.word(), &self.found)
    }

    /// The wrong guesses in order, repeats included.
    pub fn misses(&self) -> &[Guess] {
        &self.misses
    }

    /// Every character that was guessed, right or wrong, once each and in alphabetical order.
    ///
    /// ```
    /// let mut round = logic::hangman::Round::new("sky".parse()?);
    /// for letter in "zSaz".chars() {
    ///     round.guess(letter.into());
    /// }
    /// assert_eq!(round.guessed(), "asz");
    /// # Ok::<(), logic::words::BadSecret>(())
    /// ```
    pub fn guessed(&self) -> String {
        let mut all: BTreeSet<String> = self.found.chars().map(String::from).collect();
        all.extend(self.misses.iter().map(Guess::to_string));
        all.into_iter().collect()
    }

    /// How many lives the round began with.
    pub fn lives(&self) -> usize {
        self.lives
    }

    /// How many more wrong guesses would lose the round.
    ///
    /// ```
    /// let mut round = logic::hangman::Round::new("sky".parse()?);
    /// round.guess('z'.into());
    /// assert_eq!(round.lives_left(), 4);
    /// # Ok::<(), logic::words::BadSecret>(())
    /// ```
    pub fn lives_left(&self) -> usize {
        self.lives - self.misses.len()
    }

    /// The secret word, for announcing once the round is over.
    pub fn word(&self) -> &str {
        self.word.as_str()
    }
}
