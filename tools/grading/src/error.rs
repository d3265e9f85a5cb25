//! The ways that grading can fail.

use std::io;
use std::path::{Path, PathBuf};

/// Why grading couldn't be done. What is wrong with one submission is a finding, not an error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The settings contradict each other, or a pattern makes no sense.
    #[error("{0}")]
    Usage(String),
    /// One of the grader's own files can't be read, or has a mistake. The message names it.
    #[error("{0}")]
    File(String),
    /// There is Python to read, and no Python to read it with.
    #[error(transparent)]
    Python(#[from] python::Error),
    /// The results couldn't be written to this place.
    #[error("can't write {0}: {1}. {advice}", advice = safe_output::file::advice(.1))]
    Write(PathBuf, #[source] io::Error),
}

impl Error {
    pub(crate) fn unreadable(path: &Path, cause: impl std::fmt::Display) -> Self {
        Self::File(format!("can't read {}: {cause}.", path.display()))
    }

    pub(crate) fn in_file(path: &Path, cause: impl std::fmt::Display) -> Self {
        Self::File(format!("{}: {cause}", path.display()))
    }

    pub(crate) fn at_line(path: &Path, line: usize, cause: impl std::fmt::Display) -> Self {
        Self::File(format!("{}:{line}: {cause}", path.display()))
    }
}
