//! Reads word and phrase lists as teachers keep them. It needs the cargo feature `lists`.
//!
//! ```
//! use logic::lists::ListFile;
//!
//! let folder = tempfile::tempdir()?;
//! let path = folder.path().join("unit4.txt");
//! std::fs::write(&path, "1. nucleus - holds the DNA\n2. enzyme - a catalyst")?;
//! let words = ListFile::of_words(&path)?.list()?;
//! assert_eq!(words.entries()[1].as_str(), "enzyme");
//! assert_eq!(words.clue(1), Some("a catalyst"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A file is first turned into text. Then all of its lines decide on one layout, and each
//! line is read by that.
//!
//! | File | Its job |
//! | --- | --- |
//! | `source`, `json`, `anki`, `spreadsheet`, `workbook_size`, `reflow` | Any kind of file as lines of text |
//! | `markers`, `separators`, `split` | How the lines come apart into cells |
//! | `rows` | The lines, taken apart |
//! | `titles`, `sections`, `columns`, `names` | Which rows and cells are not secrets |
//! | `layout` | Those decisions together, and each row read by them |

mod anki;
mod columns;
mod error;
mod json;
mod layout;
mod markers;
mod names;
mod reflow;
mod rows;
mod sections;
mod separators;
mod source;
mod split;
mod spreadsheet;
mod titles;
mod workbook_size;

use std::marker::PhantomData;
use std::path::Path;
use std::str::FromStr;

use crate::files::read_bytes;
use crate::letters::on_one_line;
use crate::words::{BadSecret, EmptyList, List, Phrase, Word};
pub use error::{ListError, Problem};
use layout::Layout;
use source::Source;

/// Phrases have commas and dashes of their own, so their lists are read with more caution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ListKind {
    Words,
    Phrases,
}

/// A list's file, whose layout has been worked out. `T` is [`Word`] or [`Phrase`].
#[derive(Clone, Debug)]
pub struct ListFile<T> {
    source: Source,
    layout: Layout,
    secrets: PhantomData<T>,
}

/// What one line of a list came to. A line of several words gives several of these.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line<T> {
    /// Its line in the file, its row in a spreadsheet, or its place in JSON, counted from 1.
    pub number: usize,
    /// The text that it was read from.
    pub text: String,
    /// Its secret, or why it has none.
    pub secret: Result<T, Skip>,
    /// A word's clue, or a phrase's category.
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
    /// It stands between the numbered or bulleted lines.
    #[error("it has no number or bullet, as the entries do")]
    Unmarked,
    /// Its text can't be a secret.
    #[error(transparent)]
    Unusable(BadSecret),
}

impl ListFile<Word> {
    /// Opens a list of words for Hangman.
    pub fn of_words(path: impl AsRef<Path>) -> Result<Self, ListError> {
        Self::open(path.as_ref(), ListKind::Words)
    }
}

impl ListFile<Phrase> {
    /// Opens a list of phrases for Wheel of Fortune.
    pub fn of_phrases(path: impl AsRef<Path>) -> Result<Self, ListError> {
        Self::open(path.as_ref(), ListKind::Phrases)
    }
}

impl<T: FromStr<Err = BadSecret>> ListFile<T> {
    fn open(path: &Path, kind: ListKind) -> Result<Self, ListError> {
        let in_file = |problem| ListError::Content(path.into(), problem);
        let source = Source::of(&read_bytes(path)?, path, kind).map_err(in_file)?;
        Ok(Self {
            layout: Layout::of(&source, kind).map_err(in_file)?,
            source,
            secrets: PhantomData,
        })
    }

    /// Each line that is neither blank nor a comment, in order.
    pub fn lines(&self) -> impl Iterator<Item = Line<T>> {
        self.layout.read(&self.source.text).map(|line| Line {
            number: line.number,
            text: line.text,
            secret: line
                .secret
                .and_then(|text| text.parse().map_err(Skip::Unusable)),
            clue: line
                .clue
                .map(|clue| on_one_line(&clue))
                .filter(|clue| !clue.is_empty()),
        })
    }

    /// The secrets and their clues. Titles and headers don't count as [skipped](List::skipped).
    pub fn list(&self) -> Result<List<T>, EmptyList> {
        let mut list = List::empty();
        for line in self.lines() {
            match line.secret {
                Ok(secret) => list.add(secret, &line.clue.unwrap_or_default()),
                Err(Skip::Unusable(_)) => list.skip(line.number),
                Err(_) => {}
            }
        }
        list.unless_empty()
    }

    /// How it is read, such as "a numbered list, with clues". It is `None` for a plain list.
    pub fn description(&self) -> Option<String> {
        let mut parts = self.layout.description(self.source.format.as_deref());
        if let Some(encoding) = self.source.encoding {
            parts.push(format!("in the encoding {encoding}"));
        }
        let is_plain = parts == [layout::PLAIN];
        (!is_plain).then(|| parts.join(", "))
    }

    /// What may have been read wrongly, and what to do about it. It is `None` if nothing is in doubt.
    pub fn doubt(&self) -> Option<&str> {
        self.source
            .doubt
            .as_deref()
            .or(self.layout.doubt.as_deref())
    }
}
