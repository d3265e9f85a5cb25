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
//! The rules are those of `docs/lists.md`. `formats` and `lines` turn a file into a `table`.
//! Then `header`, `headings` and `columns` find its secrets, and `plausible` checks them.

mod columns;
mod error;
mod file;
mod formats;
mod header;
mod headings;
mod lines;
mod names;
mod options;
mod plausible;
mod table;

pub use error::{ListError, Problem};
pub use file::{Line, ListFile, Skip};
pub use options::Options;
