//! Runs a Python turtle program, unchanged, on our turtle.
//!
//! ```no_run
//! let program = python::Program::new("snake.py");
//! let status = python::run(&program, turtle_engine::Options::from_env());
//! ```
//!
//! Python runs the Python. The user's own interpreter is started with the `turtle` module in
//! `turtle_games/`, which sends each call here. So this crate has no drawing rules of its own.
//! Where pip has installed that package, Python starts this program, and the rest is the same.
//!
//! | File | Its job |
//! | --- | --- |
//! | `launch` | Finds a Python and starts it |
//! | `package` | The Python modules that it is given |
//! | `serving` | Draws for a Python that has started this program |
//! | `channel` | The pipes or socket between the two processes |
//! | `marshal` | Values as bytes on that channel |
//! | `server` | Answers Python's calls |
//! | `story` | Passes on its lines, calls, variables and text |
//! | `watching`, `source_files` | Runs a program again each time that it is saved |
//! | `marks` | The picture as values, for a test to look at |
//! | `objects` | Numbers for the turtles, shapes and functions that the two sides share |
//! | `watchdog` | Ends Python at a timeout or at Ctrl+C, and notices a crash |

mod channel;
mod error;
mod launch;
mod marks;
mod marshal;
mod objects;
mod package;
mod program;
mod server;
mod serving;
mod source_files;
mod story;
mod watchdog;
mod watching;

use std::process::ExitCode;

use safe_output::report;
use turtle_engine::Options;

pub use error::{CutShort, Error};
pub use launch::{Started, find};
pub use program::{Kind, Program};
pub use server::Moment;
pub use serving::serve;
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
    if program.kind == Kind::Prompt {
        shared_terminal::ignore_ctrl_c();
    }
    if program.reruns {
        return watching::watch(program, &options);
    }
    let started = Started::new(program, &|_| {})?;
    let mut ending = Ok(None);
    // The program's ending is kept apart, so that it can't hide a picture that wasn't saved.
    turtle_engine::run_with::<Error>(&options, |screen| {
        ending = started.run_on(screen, &mut |_| {});
        Ok(())
    })?;
    // Tests and typed commands go on drawing after `done()` as a matter of course.
    if let Some(cut_short) = ending?.filter(|_| program.kind == Kind::File) {
        cut_short.explain();
    }
    Ok(())
}
