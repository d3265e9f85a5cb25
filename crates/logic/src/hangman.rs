//! One round of Hangman.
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

use std::fmt;
use std::str::FromStr;

use crate::counting::count_letter;
use crate::letters::{characters, plain_letter, printable};
use crate::puzzle::{is_solved, make_puzzle_string, slots};
use crate::words::Word;

/// The number of wrong guesses that loses a round.
///
/// ```
/// assert_eq!(logic::hangman::MISSES_TO_LOSE, 5);
/// ```
pub const MISSES_TO_LOSE: usize = 5;

/// Exactly one character. A digit or symbol is a guess too, and always wrong.
///
/// ```
/// let guess: logic::hangman::Guess = " É ".parse()?;
/// assert_eq!(guess.to_string(), "e");
/// # Ok::<(), logic::hangman::NotOneCharacter>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess(String);

/// A guess was empty, or longer than one character.
///
/// ```
/// use logic::hangman::{Guess, NotOneCharacter};
///
/// assert!(matches!("ab".parse::<Guess>(), Err(NotOneCharacter { .. })));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a guess is exactly one character")]
#[non_exhaustive]
pub struct NotOneCharacter;

impl FromStr for Guess {
    type Err = NotOneCharacter;

    fn from_str(text: &str) -> Result<Self, NotOneCharacter> {
        let text = printable(text);
        if characters(&text).count() != 1 {
            return Err(NotOneCharacter);
        }
        Ok(Self(plain_letter(&text).map_or(text, String::from)))
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// What one guess did.
///
/// ```
/// use logic::hangman::{Outcome, Round};
///
/// assert_eq!(Round::new("noon".parse()?).guess("o".parse()?), Outcome::Hit(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It revealed this many letters.
    Hit(usize),
    /// It was wrong, and counts even if it was tried before.
    Miss,
    /// Nothing changed: the letter already shows, or the round is over.
    NoChange,
}

/// Where a round stands.
///
/// ```
/// use logic::hangman::{Round, Status};
///
/// assert_eq!(Round::new("sky".parse()?).status(), Status::Playing);
/// # Ok::<(), logic::words::BadSecret>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Letters are hidden and guesses remain.
    Playing,
    /// Every letter was found.
    Won,
    /// There were [`MISSES_TO_LOSE`] wrong guesses.
    Lost,
}

/// A secret word and the guesses made at it.
///
/// ```
/// assert_eq!(logic::hangman::Round::new("t-shirt".parse()?).puzzle(), "_-_____");
/// # Ok::<(), logic::words::BadSecret>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    word: Word,
    found: String,
    misses: Vec<Guess>,
}

impl Round {
    /// Starts a round with nothing guessed.
    ///
    /// ```
    /// assert!(logic::hangman::Round::new("sky".parse()?).misses().is_empty());
    /// # Ok::<(), logic::words::BadSecret>(())
    /// ```
    pub fn new(word: Word) -> Self {
        Self {
            word,
            found: String::new(),
            misses: Vec::new(),
        }
    }

    /// Plays one guess.
    ///
    /// ```
    /// use logic::hangman::{Outcome, Round};
    ///
    /// assert_eq!(Round::new("sky".parse()?).guess("7".parse()?), Outcome::Miss);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn guess(&mut self, guess: Guess) -> Outcome {
        let in_word = |&letter: &char| count_letter(self.word(), letter) > 0;
        match plain_letter(&guess.0).filter(in_word) {
            _ if self.status() != Status::Playing => Outcome::NoChange,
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
    ///
    /// ```
    /// use logic::hangman::{Round, Status};
    ///
    /// let mut round = Round::new("a".parse()?);
    /// round.guess("a".parse()?);
    /// assert_eq!(round.status(), Status::Won);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn status(&self) -> Status {
        if is_solved(self.word(), &self.found) {
            Status::Won
        } else if self.misses.len() >= MISSES_TO_LOSE {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// The word with an underscore for each hidden letter.
    ///
    /// ```
    /// assert_eq!(logic::hangman::Round::new("sky".parse()?).puzzle(), "___");
    /// # Ok::<(), logic::words::BadSecret>(())
    /// ```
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
    ///
    /// ```
    /// let mut round = logic::hangman::Round::new("sky".parse()?);
    /// round.guess("Z".parse()?);
    /// assert_eq!(round.misses()[0].to_string(), "z");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn misses(&self) -> &[Guess] {
        &self.misses
    }

    /// The secret word, for announcing once the round is over.
    ///
    /// ```
    /// assert_eq!(logic::hangman::Round::new("sky".parse()?).word(), "sky");
    /// # Ok::<(), logic::words::BadSecret>(())
    /// ```
    pub fn word(&self) -> &str {
        self.word.as_str()
    }
}
