//! What the grader is asked to do.

use std::path::PathBuf;

use crate::findings::CheckId;
use crate::output::Format;

/// What to check, and how to report it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The most lines that a function may have.
    pub max_lines: usize,
    /// The checks to make, or none for all.
    pub only: Vec<CheckId>,
    /// Patterns, as in a `.gitignore`, for files and folders to skip.
    pub exclude: Vec<String>,
    /// Whether to run each Python game, with the user's own rights.
    pub play: bool,
    /// The Python to use. Without one, the usual names are tried.
    pub python: Option<PathBuf>,
    /// How [`run`](crate::run) prints the results.
    pub format: Format,
    /// Where [`run`](crate::run) writes the report page.
    pub report: Option<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            max_lines: 30,
            only: Vec::new(),
            exclude: Vec::new(),
            play: false,
            python: None,
            format: Format::Text,
            report: None,
        }
    }
}
