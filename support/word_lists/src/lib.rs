//! Turns a teacher's list into its entries and their clues, or refuses it and says what to do.
//! It knows no game's rules.
//!
//! ```
//! use word_lists::{Kind, List, Options};
//!
//! let file = b"1. nucleus - holds the DNA\n2. enzyme - a catalyst";
//! let kind = Kind::Words(|text| text.len() <= 30);
//! let list = List::read("unit4.txt".as_ref(), file, kind, &Options::default())?;
//! let last = list.lines().last().unwrap();
//! assert_eq!((last.entry, last.clue), (Ok("enzyme"), Some("a catalyst")));
//! # Ok::<(), word_lists::Problem>(())
//! ```
//!
//! The rules are those of `docs/lists.md`. `list` takes a file through these steps:
//!
//! 1. `formats` and `lines` turn it into a `table` of rows and cells.
//! 2. `header` and `headings` mark the rows that are not entries.
//! 3. `columns` chooses the entries' column, and the clues'.
//! 4. `plausible` refuses the list if what comes out still looks wrong.
//!
//! Programs reach it through `logic::lists`. This crate can change in any release.

mod columns;
mod formats;
mod header;
mod headings;
mod lines;
mod list;
mod names;
mod options;
mod plausible;
mod problem;
mod table;

pub use list::{LeftOut, Line, List};
pub use options::{Kind, Options};
pub use problem::Problem;
