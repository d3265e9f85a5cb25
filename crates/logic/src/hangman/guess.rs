//! Reads one guess in Hangman. `round.rs` judges it.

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

    /// The form that is matched against the word: `e` for `É`.
    pub(super) fn as_str(&self) -> &str {
        &self.plain
    }
}

impl From<char> for Guess {
    /// A space or a control character becomes `\u{fffd}`, which can be shown, and is always wrong.
    fn from(character: char) -> Self {
        let parsed = character.to_string().parse();
        parsed.unwrap_or_else(|_| Self::from(char::REPLACEMENT_CHARACTER))
    }
}

/// A guess was empty, or longer than one character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a guess is exactly one character")]
#[non_exhaustive]
pub struct NotOneCharacter;

impl FromStr for Guess {
    type Err = NotOneCharacter;

    /// Reads what a player typed. Spaces around it and control characters don't count.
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
    /// Writes the plain form, without any accent.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.plain)
    }
}

impl PartialEq for Guess {
    /// Compares only the plain forms, so `e` equals `é`.
    fn eq(&self, other: &Self) -> bool {
        self.plain == other.plain
    }
}

impl Hash for Guess {
    /// Leaves the accent out, since equal guesses must have equal hashes.
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.plain.hash(state);
    }
}

impl Ord for Guess {
    /// Orders the plain forms by their Unicode numbers, which is alphabetical for a to z.
    fn cmp(&self, other: &Self) -> Ordering {
        self.plain.cmp(&other.plain)
    }
}

impl PartialOrd for Guess {
    /// Any two guesses can be ordered, so this is never `None`.
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
