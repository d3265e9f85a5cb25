//! Secret words and phrases, and lists to pick them from.
//!
//! ```
//! use logic::words::List;
//!
//! let list = List::of_words("# fruit\napple\npear\n")?;
//! assert_eq!(list.entries().len(), 2);
//! # Ok::<(), logic::words::EmptyList>(())
//! ```

use std::str::FromStr;

use rand::{Rng, RngExt};

use crate::letters::{characters, plain_letters, printable};

/// Text to be guessed: it has a letter, and at most `LONGEST` characters.
///
/// Parsing trims it, makes each run of spaces one, and drops control characters.
///
/// ```
/// let secret: logic::words::Secret<9> = " ice \t cream ".parse()?;
/// assert_eq!(secret.as_str(), "ice cream");
/// # Ok::<(), logic::words::BadSecret>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Secret<const LONGEST: usize>(String);

/// A Hangman secret, of up to 30 characters.
///
/// ```
/// assert!("t-shirt".parse::<logic::words::Word>().is_ok());
/// ```
pub type Word = Secret<30>;

/// A Wheel of Fortune secret, of up to 200 characters.
///
/// ```
/// assert!("Too hot to hoot!".parse::<logic::words::Phrase>().is_ok());
/// ```
pub type Phrase = Secret<200>;

/// Why some text can't be a [`Secret`].
///
/// ```
/// use logic::words::{BadSecret, Word};
///
/// assert_eq!("123".parse::<Word>(), Err(BadSecret::NoLetter));
/// ```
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
    ///
    /// ```
    /// assert_eq!("Mars".parse::<logic::words::Word>()?.as_str(), "Mars");
    /// # Ok::<(), logic::words::BadSecret>(())
    /// ```
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl<const LONGEST: usize> FromStr for Secret<LONGEST> {
    type Err = BadSecret;

    fn from_str(text: &str) -> Result<Self, BadSecret> {
        let mut words: Vec<String> = text.split_whitespace().map(printable).collect();
        words.retain(|word| !word.is_empty());
        let tidy = words.join(" ");
        if plain_letters(&tidy).next().is_none() {
            Err(BadSecret::NoLetter)
        } else if characters(&tidy).count() > LONGEST {
            Err(BadSecret::TooLong(LONGEST))
        } else {
            Ok(Self(tidy))
        }
    }
}

/// The usable lines of a word or phrase list. It is never empty.
///
/// ```
/// let list = logic::words::List::of_words("comet\n1969\n")?;
/// assert_eq!((list.entries().len(), list.skipped()), (1, &[2][..]));
/// # Ok::<(), logic::words::EmptyList>(())
/// ```
#[derive(Clone, Debug)]
pub struct List<T> {
    entries: Vec<T>,
    skipped: Vec<usize>,
}

/// A list had no line that could be used.
///
/// ```
/// use logic::words::{EmptyList, List};
///
/// assert!(matches!(List::of_words("# nothing"), Err(EmptyList { .. })));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the list has no usable line")]
#[non_exhaustive]
pub struct EmptyList;

impl List<Word> {
    /// Reads one word a line. A `#` at the start of a line or after a space
    /// begins a comment.
    ///
    /// ```
    /// let list = logic::words::List::of_words("ice cream # one word")?;
    /// assert_eq!(list.entries()[0].as_str(), "ice cream");
    /// # Ok::<(), logic::words::EmptyList>(())
    /// ```
    pub fn of_words(text: &str) -> Result<Self, EmptyList> {
        Self::from_lines(text.lines().map(without_comment))
    }
}

impl List<Phrase> {
    /// Reads one phrase a line. A line that starts with `#` is a comment,
    /// unless a digit follows.
    ///
    /// ```
    /// let list = logic::words::List::of_phrases("# sport\n#1 fan")?;
    /// assert_eq!(list.entries()[0].as_str(), "#1 fan");
    /// # Ok::<(), logic::words::EmptyList>(())
    /// ```
    pub fn of_phrases(text: &str) -> Result<Self, EmptyList> {
        Self::from_lines(text.lines().map(unless_commented_out))
    }
}

impl<T: FromStr> List<T> {
    fn from_lines<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Self, EmptyList> {
        let mut entries = Vec::new();
        let mut skipped = Vec::new();
        for (number, line) in (1..).zip(lines) {
            match line.parse() {
                Ok(entry) => entries.push(entry),
                Err(_) if line.trim().is_empty() => {}
                Err(_) => skipped.push(number),
            }
        }
        if entries.is_empty() {
            return Err(EmptyList);
        }
        Ok(Self { entries, skipped })
    }
}

impl<T> List<T> {
    /// Every usable line, in order.
    ///
    /// ```
    /// assert_eq!(logic::words::List::of_words("sun\n\nmoon")?.entries().len(), 2);
    /// # Ok::<(), logic::words::EmptyList>(())
    /// ```
    pub fn entries(&self) -> &[T] {
        &self.entries
    }

    /// The numbers of the lines that couldn't be used, counted from 1.
    ///
    /// ```
    /// assert_eq!(logic::words::List::of_words("sun\n\n42")?.skipped(), [3]);
    /// # Ok::<(), logic::words::EmptyList>(())
    /// ```
    pub fn skipped(&self) -> &[usize] {
        &self.skipped
    }

    /// One entry, each as likely as any other.
    ///
    /// ```
    /// use logic::rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
    ///
    /// let list = logic::words::List::of_words("sun\nmoon")?;
    /// let word = list.pick(&mut Xoshiro256PlusPlus::seed_from_u64(1));
    /// assert!(list.entries().contains(word));
    /// # Ok::<(), logic::words::EmptyList>(())
    /// ```
    pub fn pick(&self, rng: &mut impl Rng) -> &T {
        &self.entries[rng.random_range(0..self.entries.len())]
    }
}

fn without_comment(line: &str) -> &str {
    let starts_comment = |&at: &usize| at == 0 || line[..at].ends_with(char::is_whitespace);
    let mut hashes = line.match_indices('#').map(|(at, _)| at);
    &line[..hashes.find(starts_comment).unwrap_or(line.len())]
}

fn unless_commented_out(line: &str) -> &str {
    match line.trim_start().strip_prefix('#') {
        Some(rest) if !rest.starts_with(|c: char| c.is_ascii_digit()) => "",
        _ => line,
    }
}
