//! Text that is safe to show, and files that are replaced whole or not at all.
//!
//! This crate is for the project's own crates, and can change in any release.

pub mod file;
pub mod report;
pub mod text;
