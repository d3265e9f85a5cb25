//! Runs a Python turtle program, unchanged, on our turtle.
//!
//! ```no_run
//! let program = python::Program::new("snake.py");
//! let status = python::run(&program, turtle_engine::Options::from_env());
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
mod program;
mod server;
mod watchdog;

use std::process::ExitCode;

use safe_output::report;
use turtle_engine::Options;

pub use error::{CutShort, Error};
pub use launch::{Started, find};
pub use program::Program;
pub use server::Moment;
pub use watchdog::interrupt;

/// Runs a program with the user's own rights, reports any error, and gives the status to exit with.
///
/// The status is the program's own, or else 1 for a failure and 2 for wrong options.
pub fn run(program: &Program, options: Options) -> ExitCode {
    let Err(error) = try_to_run(program, options) else {
        return ExitCode::SUCCESS;
    };
    // A program that fails has already had its say.
    if !matches!(error, Error::Exited(_)) {
        report::error(&error);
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
    turtle_engine::run_with::<Error>(&options, |screen| {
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
    report::note(format!("{cut_short}{advice}"));
}
