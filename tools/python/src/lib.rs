//! Runs a Python turtle program, unchanged, on `drawing`'s turtle.
//!
//! ```no_run
//! let program = python::Program::new("snake.py");
//! let status = python::run(&program, drawing::Options::from_env());
//! ```
//!
//! Python runs the Python. The user's own interpreter is started with the `turtle` module in
//! `turtle_games/`, which sends each call here. So this crate has no drawing rules of its own.
//!
//! | File | Its job |
//! | --- | --- |
//! | `launch` | Finds a Python and starts it |
//! | `channel` | The pipes or socket between the two processes |
//! | `marshal` | Values as bytes on that channel |
//! | `server` | Answers Python's calls |
//! | `objects` | Numbers for the turtles, shapes and functions that the two sides share |
//! | `watchdog` | Ends Python at a timeout or at Ctrl+C, and notices a crash |

mod channel;
mod error;
mod launch;
mod marshal;
mod objects;
mod server;
mod watchdog;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use drawing::Options;
use drawing::listing::binding::UNWATCHED_TIME;

pub use error::{CutShort, Error};
#[doc(hidden)]
pub use launch::{Started, find};
#[doc(hidden)]
pub use watchdog::interrupt;

/// A Python program, and how to run it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Program {
    /// Its main file.
    pub path: PathBuf,
    /// What it finds in `sys.argv`, after its own name.
    pub arguments: Vec<OsString>,
    /// The Python to run it with. Without one, the usual names are tried.
    pub python: Option<PathBuf>,
    /// Goes to `random.seed` before it starts.
    pub seed: Option<u64>,
    /// How much real time it may take.
    pub timeout: Option<Duration>,
    /// How long its main loop runs timers, on its own clock, when nobody is watching.
    pub unwatched_time: Duration,
}

impl Program {
    /// The program in this file, with no arguments, seed or timeout.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            arguments: Vec::new(),
            python: None,
            seed: None,
            timeout: None,
            unwatched_time: UNWATCHED_TIME,
        }
    }
}

/// Runs a program with the user's own rights, reports any error, and gives the status to exit with.
///
/// The status is the program's own, or else 1 for a failure and 2 for wrong options.
pub fn run(program: &Program, options: Options) -> ExitCode {
    let Err(error) = try_to_run(program, options) else {
        return ExitCode::SUCCESS;
    };
    // A program that fails has already had its say.
    if !matches!(error, Error::Exited(_)) {
        let message = safe_output::text::one_line(&error.to_string(), "\u{fffd}");
        let _ = writeln!(io::stderr(), "error: {message}");
    }
    error.status().into()
}

fn try_to_run(program: &Program, mut options: Options) -> Result<(), Error> {
    // Whether a closed window ends the program is for Python to decide.
    options.outlives_window = true;
    options.on_interrupt = Some(watchdog::interrupt);
    let started = Started::new(program, &|_| {})?;
    let mut ending = Ok(None);
    // The program's ending is kept apart, so that it can't hide a picture that wasn't saved.
    drawing::run_with::<Error>(&options, |screen| {
        ending = started.run_on(screen, &mut |_| {});
        Ok(())
    })?;
    if let Some(cut_short) = ending? {
        explain(&cut_short);
    }
    Ok(())
}

fn explain(cut_short: &CutShort) {
    let advice = match cut_short {
        CutShort::TimersLeft(_) => " It was stopped there. Choose another time with --until.",
        _ => "",
    };
    let message = safe_output::text::one_line(&cut_short.to_string(), "\u{fffd}");
    let _ = writeln!(io::stderr(), "note: {message}{advice}");
}
