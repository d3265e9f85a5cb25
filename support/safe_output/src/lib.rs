//! Text that is safe to show, and files that are replaced whole or not at all.
//!
//! `logic` and `drawing` both need these, and neither may use the other. This
//! crate is for them alone, and can change in any release.

pub mod file;
pub mod report;
pub mod text;
