//! What a player can ask for, and what can come of it.

use std::str::FromStr;

use crate::letters::{characters, plain_letter, plain_letters, printable};

/// What a turn did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A consonant was found.
    #[non_exhaustive]
    Earned {
        /// The consonant.
        letter: char,
        /// How many times it occurs.
        count: usize,
        /// What the player gained.
        dollars: i64,
    },
    /// A vowel was found.
    #[non_exhaustive]
    Bought {
        /// The vowel.
        letter: char,
        /// How many times it occurs.
        count: usize,
        /// What the player paid.
        dollars: i64,
    },
    /// This letter is not in the puzzle, and the turn passed.
    Absent(char),
    /// The whole phrase was given correctly.
    Solved,
    /// The whole phrase was given wrongly, and the turn passed.
    WrongSolution,
    /// The player lost this many dollars, and the turn passed.
    Bankrupt(i64),
}

/// Why an answer was not played. The game is unchanged, so ask again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// It was empty, a digit or a symbol.
    #[error("that is not a letter")]
    NotALetter,
    /// It was more than one character, without a leading `!`.
    #[error("that is more than one letter")]
    SeveralLetters,
    /// This letter was played before, rightly or wrongly.
    #[error("{0} has already been guessed")]
    Repeated(char),
    /// Debt is not allowed, and the player can't pay for this vowel.
    #[error("there isn't enough money for the vowel {0}")]
    CannotPay(char),
    /// The puzzle is solved.
    #[error("the game is over")]
    GameOver,
}

/// What a player does with a turn. Parsing reads a letter, or `!` and the whole phrase.
///
/// ```
/// use logic::wheel::Move;
///
/// assert_eq!("!go on".parse(), Ok(Move::Solve("go on".into())));
/// assert_eq!(Move::from('t'), Move::Letter('t'));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Guesses a consonant, or buys a vowel. Case and accents don't matter.
    Letter(char),
    /// Tries the whole phrase. Case, accents, spacing and punctuation don't matter.
    Solve(String),
}

impl From<char> for Move {
    /// Takes any character. The game refuses it later if it is not a letter.
    fn from(letter: char) -> Self {
        Self::Letter(letter)
    }
}

impl FromStr for Move {
    type Err = Refusal;

    /// Reads what a player typed. A `!` with no letter after it is no attempt to solve.
    fn from_str(answer: &str) -> Result<Self, Refusal> {
        let answer = printable(answer);
        let attempt = answer.strip_prefix('!');
        if let Some(phrase) = attempt.filter(|phrase| plain_letters(phrase).next().is_some()) {
            return Ok(Self::Solve(phrase.to_owned()));
        }
        let mut letters = plain_letters(&answer);
        match (letters.next(), characters(&answer).count()) {
            (None, _) => Err(Refusal::NotALetter),
            (Some(letter), 1) => Ok(Self::Letter(letter)),
            (Some(_), _) => Err(Refusal::SeveralLetters),
        }
    }
}

/// A phrase without its case, accents, spacing and punctuation. Digits stay.
pub(super) fn essence(phrase: &str) -> String {
    let digit = |character: &str| character.chars().find(|c| c.is_numeric());
    characters(phrase)
        .filter_map(|character| plain_letter(character).or_else(|| digit(character)))
        .collect()
}
