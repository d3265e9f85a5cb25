//! The ways that grading can fail.

use std::io;
use std::path::PathBuf;

/// Why grading couldn't be done. What is wrong with one submission is a finding, not an error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The settings contradict each other, or a pattern makes no sense.
    #[error("{0}")]
    Usage(String),
    /// There is Python to read, and no Python to read it with.
    #[error(transparent)]
    Python(#[from] python::Error),
    /// The results couldn't be written to this place.
    #[error("can't write {0}: {1}. {advice}", advice = safe_output::file::advice(.1))]
    Write(PathBuf, #[source] io::Error),
}
