//! The two commands that are too small for a crate of their own.

pub mod draw;
pub mod words;
