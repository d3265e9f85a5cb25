//! The checks that read code and run none of it.
//!
//! Each language has a reader, which parses the files and reports facts about their functions.
//! `judge` turns those facts into verdicts, in one way for both languages.

mod facts;
mod judge;
pub(crate) mod python;
mod reach;
pub(crate) mod rust;
mod separation;
mod source;

pub(crate) use facts::{Code, Evidence, Function, Role, Use};
pub(crate) use judge::judge;
pub(crate) use source::{DEEPEST_NESTING, RawFile, SourceFile};
