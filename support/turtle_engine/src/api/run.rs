//! The two ways to start a turtle program.

use std::process;

use super::Screen;
use crate::display::{Error, Options, backend_for, start};
use crate::runtime::run_program;

/// Runs a turtle program in a window, and keeps the picture up until that is closed.
///
/// With no window it draws in the terminal, or else nowhere, and returns when
/// the program does. Environment variables change that:
///
/// | Variable | Effect |
/// | --- | --- |
/// | `TURTLE_SAVE` | Saves the picture as `.png` or `.svg`, the animation as `.gif`, or each step as `.html` |
/// | `TURTLE_SPEED` | Sets every turtle's speed, from 1 to 10, or 0 for no waiting |
/// | `TURTLE_DISPLAY` | `auto`, `window`, `terminal`, `turtle` or `none` |
/// | `TURTLE_STEP` | At `1`, the window starts paused. F1 lists its keys. |
/// | `TURTLE_GRID` | At `1`, labelled axes lie under the drawing |
/// | `TURTLE_FULLSCREEN` | At `1`, the window fills the screen until Esc is pressed |
/// | `TURTLE_THEME` | `dark` or `light`, for the examples `hangman` and `wheel_of_fortune` |
/// | `TURTLE_EVENTS` | Replays a [file](Options::events) of keys and clicks |
/// | `TURTLE_UNTIL` | Stops the program after this many seconds on its own clock |
///
/// Call it once, from the main thread. If the picture can't be shown or saved
/// as asked, the process ends with a message. The program runs on a thread of
/// its own, with 64 MiB of stack.
pub fn run(program: impl FnOnce(&Screen) + Send) {
    let result: Result<(), Error> = run_with(&Options::from_env(), |screen| {
        program(screen);
        Ok(())
    });
    if let Err(error) = result {
        safe_output::report::error(&error);
        process::exit(if error.is_usage() { 2 } else { 1 });
    }
}

/// As [`run`], with the options given and errors returned.
///
/// A program that fails has its window closed at once. Its picture is still saved, if it drew any.
///
/// ```
/// let mut options = drawing::Options::default();
/// options.display = drawing::Display::None;
/// drawing::run_with::<drawing::Error>(&options, |screen| {
///     screen.turtle().forward(100);
///     Ok(())
/// })?;
/// # Ok::<(), drawing::Error>(())
/// ```
pub fn run_with<E: From<Error> + Send>(
    options: &Options,
    program: impl FnOnce(&Screen) -> Result<(), E> + Send,
) -> Result<(), E> {
    let mut unstarted = Some(program);
    let mut outcome = Ok(());
    let shown = run_on_display(options, &mut |screen| {
        if let Some(program) = unstarted.take() {
            outcome = program(screen);
        }
        outcome.is_ok()
    });
    outcome.and(shown.map_err(E::from))
}

/// The rest of `run_with`. It is not generic, so editing a program doesn't compile it again.
fn run_on_display(
    options: &Options,
    program: &mut (dyn FnMut(&Screen) -> bool + Send),
) -> Result<(), Error> {
    start();
    let mut backend = backend_for(options)?;
    run_program(&mut *backend, options, &mut |runtime| {
        program(&Screen::on(runtime))
    })
}
