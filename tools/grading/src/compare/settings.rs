//! What `compare` is asked to do.

use std::path::PathBuf;
use std::time::Duration;

use drawing::CompareOptions;

/// How to run and compare two files. Start from `default()` and set the fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// What to overlook.
    pub options: CompareOptions,
    /// Where to save a picture of the differences.
    pub save: Option<PathBuf>,
    /// The Python to use. Without one, the usual names are tried.
    pub python: Option<PathBuf>,
    /// Goes to `random.seed` in both programs.
    pub seed: u64,
    /// How much real time each program may take.
    pub timeout: Duration,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            options: CompareOptions::default(),
            save: None,
            python: None,
            seed: 0,
            timeout: Duration::from_secs(30),
        }
    }
}
