//! Why a program couldn't be run, or didn't end well.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

/// What a shell reports for Ctrl+C.
pub(crate) const INTERRUPTED: i32 = 130;

const HOW_TO_GET_PYTHON: &str = if cfg!(windows) {
    "Install it from python.org or with `winget install Python.Python.3.13`"
} else if cfg!(target_os = "macos") {
    "Install it from python.org or with `brew install python`"
} else {
    "Install it from python.org or with your package manager, as in `sudo apt install python3`"
};

/// Why a program couldn't be run, or didn't end well. The message says what to do.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The program's file can't be read.
    #[error("can't read {0}: {1}. Check the name and the current folder.")]
    Unreadable(PathBuf, #[source] io::Error),
    /// None of the usual names is a Python that is new enough.
    #[error("found no Python 3.9 or later. {HOW_TO_GET_PYTHON}, or name one with --python PATH.")]
    NoPython,
    /// The Python that was named didn't start, for this reason.
    #[error("can't use {0} as Python: {1}. It must be Python 3.9 or later. {HOW_TO_GET_PYTHON}.")]
    BadPython(PathBuf, String),
    /// This program was started to serve a Python, and can't reach it.
    #[error("can't reach Python: {0}. This command is for the package turtle_games to start.")]
    NoChannel(#[source] io::Error),
    /// The program ended with this status, which is not 0.
    #[error("the program ended with status {0}.")]
    Exited(i32),
    /// Python ended with no status, as the system describes.
    #[error("Python crashed or was killed ({0}).")]
    Crashed(String),
    /// The program was stopped after this much real time.
    #[error("the program was still running after {} s, and was stopped.", .0.as_secs_f64())]
    TimedOut(Duration),
    /// The program was being watched, and its source was saved while it ran.
    #[error("the program has been changed, so it was stopped.")]
    Outdated,
    /// The picture couldn't be shown or saved.
    #[error(transparent)]
    Picture(#[from] turtle_engine::Error),
}

/// Why a program that ended with status 0 may not have drawn all that it meant to.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CutShort {
    /// Nobody was watching, and it had timers left after this long.
    #[error("the program was still drawing, or had timers to come, after {} s on its own clock.", .0.as_secs())]
    TimersLeft(Duration),
    /// It used the window that it had closed, at this file and line.
    #[error(
        "{0} uses the window after bye() has closed it, so turtle.Terminator ends the program there."
    )]
    DrewAfterBye(String),
    /// Nobody was watching, and it drew after its main loop.
    #[error(
        "the program draws after done() or exitonclick(), where Python's window is already closed."
    )]
    DrewAfterMainLoop,
    /// Nobody was watching, and it ended with timers but no main loop to run them.
    #[error("the program ends before its timers have run. End it with done().")]
    NoMainLoop,
}

impl Error {
    /// The status to exit with.
    pub(crate) fn status(&self) -> u8 {
        match self {
            // Windows has larger statuses, and none of them may turn into 0.
            Self::Exited(status) => u8::try_from(*status).unwrap_or(1),
            Self::Picture(error) if error.is_usage() => 2,
            _ => 1,
        }
    }
}

impl CutShort {
    /// Tells the user, in a note.
    pub(crate) fn explain(&self) {
        let advice = match self {
            Self::TimersLeft(_) => " It was stopped there. Choose another time with --until.",
            _ => "",
        };
        safe_output::report::note(format!("{self}{advice}"));
    }
}
