//! A Python program, and how to run it.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use turtle_engine::host::UNWATCHED_TIME;

/// What Python is to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A file, as `python game.py` does.
    File,
    /// A module, as `python -m pytest` does.
    Module,
    /// The commands that are typed at `>>>`.
    Prompt,
}

/// A Python program, and how to run it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Program {
    /// Whether it is a file, a module or the prompt.
    pub kind: Kind,
    /// Its main file, or a module's name.
    pub path: PathBuf,
    /// What it finds in `sys.argv`, after its own name.
    pub arguments: Vec<OsString>,
    /// The Python to run it with. Without one, the usual names are tried.
    pub python: Option<PathBuf>,
    /// Flags for that Python itself, such as `-S`.
    pub python_flags: Vec<String>,
    /// Goes to `random.seed` before it starts.
    pub seed: Option<u64>,
    /// How much real time it may take.
    pub timeout: Option<Duration>,
    /// How long its main loop runs timers, on its own clock, when nobody is watching.
    pub unwatched_time: Duration,
    /// Whether to run it again each time that one of its files is saved.
    pub reruns: bool,
}

impl Program {
    /// The program in this file, with no arguments, seed or timeout.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self {
            kind: Kind::File,
            path: path.into(),
            arguments: Vec::new(),
            python: None,
            python_flags: Vec::new(),
            seed: None,
            timeout: None,
            unwatched_time: UNWATCHED_TIME,
            reruns: false,
        }
    }
}
