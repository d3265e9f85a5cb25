//! Reads Python, with the user's own Python as the parser.

use std::path::{Path, PathBuf};

use super::{Code, SourceFile};

/// A Python process that reads one submission after another.
pub(crate) struct Reader(PathBuf);

impl Reader {
    /// A reader that starts this Python when it is first needed.
    pub fn new(python: &Path) -> Self {
        Self(python.into())
    }

    /// Reads one submission's Python files.
    pub fn read(&mut self, _files: &[SourceFile]) -> Code {
        Code::default()
    }
}
