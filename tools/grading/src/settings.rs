//! What the grader is asked to do.

use std::path::PathBuf;

use crate::output::Format;

/// What to check, and how to report it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Settings {
    /// An assignment's file, or `hangman` or `wheel`. Without one it is `hangman`.
    pub assignment: Option<PathBuf>,
    /// The most lines that a function may have, in place of the assignment's limit.
    pub max_lines: Option<usize>,
    /// The ids of the checks to make, or none for all.
    pub only: Vec<String>,
    /// The id of the one student to mark.
    pub student: Option<String>,
    /// Patterns, as in a `.gitignore`, for files and folders to skip.
    pub exclude: Vec<String>,
    /// Whether to run the students' Python, with the user's own rights.
    pub play: bool,
    /// The Python to use. Without one, the usual names are tried.
    pub python: Option<PathBuf>,
    /// The file of the grader's decisions.
    pub decisions: Option<PathBuf>,
    /// How [`run`](crate::run) prints the results.
    pub format: Format,
    /// Where [`run`](crate::run) writes the report page.
    pub report: Option<PathBuf>,
    /// The gradebook that [`run`](crate::run) fills.
    pub upload: Option<Upload>,
}

/// A course site's gradebook, and where it goes once the marks are in it.
#[derive(Clone, Debug)]
pub struct Upload {
    /// The file that the site exported.
    pub export: PathBuf,
    /// The file to write.
    pub output: PathBuf,
    /// The assignment's column, if the assignment's title doesn't name it.
    pub column: Option<String>,
    /// Whether marks are scaled to what that column is out of.
    pub scale: bool,
}
