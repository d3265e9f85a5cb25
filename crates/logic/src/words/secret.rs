//! One word or phrase to be guessed.

use std::fmt;
use std::str::FromStr;

use crate::letters::{characters, on_one_line, plain_letters};

/// Text to be guessed: it has a letter, and at most `LONGEST` characters.
///
/// Parsing trims it, makes each run of spaces one, and drops control characters.
///
/// ```
/// let secret: logic::words::Secret<9> = " ice \t cream ".parse()?;
/// assert_eq!(secret.as_str(), "ice cream");
/// # Ok::<(), logic::words::BadSecret>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Secret<const LONGEST: usize>(String);

/// A Hangman secret, of up to 30 characters.
pub type Word = Secret<30>;

/// A Wheel of Fortune secret, of up to 200 characters.
pub type Phrase = Secret<200>;

/// Why some text can't be a [`Secret`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadSecret {
    /// It has no letter, so there would be nothing to guess.
    #[error("it needs at least one letter")]
    NoLetter,
    /// It has more than this many characters.
    #[error("it can have at most {0} characters")]
    TooLong(usize),
}

impl<const LONGEST: usize> Secret<LONGEST> {
    /// The secret's text, in its own case.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// How many characters it has, as a person counts them. Spaces count, and bytes don't.
    ///
    /// ```
    /// assert_eq!("café".parse::<logic::words::Word>()?.len(), 4);
    /// # Ok::<(), logic::words::BadSecret>(())
    /// ```
    #[expect(clippy::len_without_is_empty, reason = "a secret is never empty")]
    pub fn len(&self) -> usize {
        characters(&self.0).count()
    }
}

impl<const LONGEST: usize> FromStr for Secret<LONGEST> {
    type Err = BadSecret;

    /// Tidies the text first, so that stray spaces don't count towards its length.
    fn from_str(text: &str) -> Result<Self, BadSecret> {
        let tidy = on_one_line(text);
        if plain_letters(&tidy).next().is_none() {
            Err(BadSecret::NoLetter)
        } else if characters(&tidy).nth(LONGEST).is_some() {
            Err(BadSecret::TooLong(LONGEST))
        } else {
            Ok(Self(tidy))
        }
    }
}

impl<const LONGEST: usize> fmt::Display for Secret<LONGEST> {
    /// Writes the secret in full, so keep it from the players until the end.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl<const LONGEST: usize> AsRef<str> for Secret<LONGEST> {
    /// Lets a secret go to any function that takes `impl AsRef<str>`.
    fn as_ref(&self) -> &str {
        &self.0
    }
}
