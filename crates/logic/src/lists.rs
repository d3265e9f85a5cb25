//! Word and phrase lists as teachers keep them: text, CSV, JSON and spreadsheets, with clues.
//! It needs the cargo feature `lists`.
//!
//! ```
//! use logic::lists::ListFile;
//!
//! let folder = tempfile::tempdir()?;
//! let path = folder.path().join("unit4.txt");
//! std::fs::write(&path, "1. nucleus - holds the DNA\n2. enzyme - a catalyst")?;
//! let words = ListFile::of_words(&path)?.list()?;
//! assert_eq!(words.clue_of(&"enzyme".parse()?), Some("a catalyst"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The crate `word_lists` finds the entries. This module holds them to the games' rules.

use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use word_lists::{Kind, LeftOut};
pub use word_lists::{Options, Problem};

use crate::files::{FileError, read_bytes};
use crate::words::{BadSecret, EmptyList, List, Phrase, Secret, Word, clue_to_show};

/// A list's file, whose layout has been worked out. `T` is [`Word`] or [`Phrase`].
#[derive(Clone, Debug)]
pub struct ListFile<T> {
    entries: word_lists::List,
    secrets: PhantomData<T>,
}

/// What one line of a list came to. A line of several words gives several of these.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line<T> {
    /// Its line in the file, its row in a spreadsheet, or its place in JSON, counted from 1.
    pub number: usize,
    /// The start of the text that it was read from, without control characters.
    pub text: String,
    /// Its secret, or why it has none.
    pub secret: Result<T, Skip>,
    /// A word's clue, or a phrase's category, with a gap wherever it has the secret.
    pub clue: Option<String>,
}

/// Why a line is not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Skip {
    /// It is above the list, or above a part of it.
    #[error("it is a title")]
    Title,
    /// It is a table's header.
    #[error("it names the columns")]
    Header,
    /// Its text can't be a secret.
    #[error(transparent)]
    Unusable(BadSecret),
}

/// Why a list can't be read. The message names the file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ListError {
    /// The file itself can't be read.
    #[error(transparent)]
    Unreadable(#[from] FileError),
    /// What is in it can't be made into a list.
    #[error("{0} {1}")]
    Content(PathBuf, Problem),
}

impl ListFile<Word> {
    /// Opens a list of words for Hangman.
    pub fn of_words(path: impl AsRef<Path>) -> Result<Self, ListError> {
        Self::of_words_with(path, &Options::default())
    }

    /// Opens a list of words, with options that settle how it is read.
    pub fn of_words_with(path: impl AsRef<Path>, options: &Options) -> Result<Self, ListError> {
        let kind = Kind::Words(|text| text.parse::<Word>().is_ok());
        Self::open(path.as_ref(), kind, options)
    }
}

impl ListFile<Phrase> {
    /// Opens a list of phrases for Wheel of Fortune.
    pub fn of_phrases(path: impl AsRef<Path>) -> Result<Self, ListError> {
        Self::of_phrases_with(path, &Options::default())
    }

    /// Opens a list of phrases, with options that settle how it is read.
    pub fn of_phrases_with(path: impl AsRef<Path>, options: &Options) -> Result<Self, ListError> {
        Self::open(path.as_ref(), Kind::Phrases, options)
    }
}

impl<const LONGEST: usize> ListFile<Secret<LONGEST>> {
    /// Reads the file, and puts its name on any refusal.
    fn open(path: &Path, kind: Kind, options: &Options) -> Result<Self, ListError> {
        let entries = word_lists::List::read(path, &read_bytes(path)?, kind, options);
        Ok(Self {
            entries: entries.map_err(|problem| ListError::Content(path.into(), problem))?,
            secrets: PhantomData,
        })
    }

    /// Each line that is neither blank nor a comment, in order.
    pub fn lines(&self) -> impl Iterator<Item = Line<Secret<LONGEST>>> {
        self.entries.lines().map(|line| {
            let secret: Result<Secret<LONGEST>, Skip> = match line.entry {
                Ok(entry) => entry.parse().map_err(Skip::Unusable),
                Err(LeftOut::Title) => Err(Skip::Title),
                Err(LeftOut::Header) => Err(Skip::Header),
            };
            let clue = match (line.clue, &secret) {
                (Some(clue), Ok(secret)) => clue_to_show(clue, secret.as_str()),
                _ => None,
            };
            Line {
                number: line.number,
                text: line.text,
                secret,
                clue,
            }
        })
    }

    /// The secrets and their clues. Titles and headers don't count as [skipped](List::skipped).
    pub fn list(&self) -> Result<List<Secret<LONGEST>>, EmptyList> {
        let mut list = List::empty();
        for line in self.lines() {
            match line.secret {
                Ok(secret) => list.add(secret, line.clue),
                Err(Skip::Unusable(_)) => list.skip(line.number),
                Err(_) => {}
            }
        }
        list.unless_empty()
    }

    /// How it is read, such as "a numbered list, with clues". It is `None` for a plain list.
    pub fn description(&self) -> Option<String> {
        self.entries.description()
    }
}
