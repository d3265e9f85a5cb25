//! One guess in Hangman.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use crate::letters::{characters, plain_letter, printable};

/// Exactly one character. A digit or symbol is a guess too, and always wrong.
///
/// Two guesses are equal if they reveal the same letters, as `e` and `É` do.
///
/// ```
/// let guess: logic::hangman::Guess = " É ".parse()?;
/// assert_eq!(guess.to_string(), "e");
/// # Ok::<(), logic::hangman::NotOneCharacter>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Guess {
    plain: String,
    accented: String,
}

impl Guess {
    /// The character in lowercase, with any accent that it was typed with.
    ///
    /// ```
    /// assert_eq!(logic::hangman::Guess::from('Ü').with_accent(), "ü");
    /// ```
    pub fn with_accent(&self) -> &str {
        &self.accented
    }

    pub(super) fn as_str(&self) -> &str {
        &self.plain
    }
}

/// A space or a control character becomes `\u{fffd}`, which can be shown, and is always wrong.
impl From<char> for Guess {
    fn from(character: char) -> Self {
        let parsed = character.to_string().parse();
        parsed.unwrap_or_else(|_| Self::from(char::REPLACEMENT_CHARACTER))
    }
}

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
        let Some(letter) = plain_letter(&text) else {
            return Ok(Self {
                plain: text.clone(),
                accented: text,
            });
        };
        let plain = letter.to_string();
        let lowercase = text.to_lowercase();
        let is_built_on_letter = lowercase.nfd().next() == Some(letter);
        let accented = if is_built_on_letter {
            lowercase.nfc().collect()
        } else {
            plain.clone()
        };
        Ok(Self { plain, accented })
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.plain)
    }
}

impl PartialEq for Guess {
    fn eq(&self, other: &Self) -> bool {
        self.plain == other.plain
    }
}

impl Hash for Guess {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.plain.hash(state);
    }
}

impl Ord for Guess {
    fn cmp(&self, other: &Self) -> Ordering {
        self.plain.cmp(&other.plain)
    }
}

impl PartialOrd for Guess {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
