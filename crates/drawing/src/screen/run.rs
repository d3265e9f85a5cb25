//! Runs a turtle program from its first call to its saved picture.

use std::io::{self, IsTerminal, Write};
use std::panic::{self, AssertUnwindSafe};
use std::process;
use std::sync::Arc;

use super::{Clock, Screen};
use crate::display::{Error, Link, Options, launch, start};
use crate::files::{Recorder, Target};

/// Unwinds a program whose window has gone, as Python's `Terminator` does.
pub(super) struct WindowClosed;

/// Runs a turtle program in a window, and keeps the picture up until that is closed.
///
/// With no window it draws in the terminal, or else nowhere, and returns when
/// the program does. Three environment variables change that:
///
/// | Variable | Effect |
/// | --- | --- |
/// | `TURTLE_SAVE` | Saves the picture as `.png` or `.svg`, or the animation as `.gif` |
/// | `TURTLE_SPEED` | Sets every turtle's speed, from 1 to 10, or 0 for no waiting |
/// | `TURTLE_DISPLAY` | `auto`, `window`, `terminal`, `turtle` or `none` |
///
/// Call it once, from the main thread. If the picture can't be shown or saved
/// as asked, the process ends with a message.
pub fn run(program: impl FnOnce(&Screen) + Send) {
    let result: Result<(), Error> = run_with(&Options::from_env(), |screen| {
        program(screen);
        Ok(())
    });
    if let Err(error) = result {
        let _ = writeln!(io::stderr(), "error: {error}");
        process::exit(if error.is_usage() { 2 } else { 1 });
    }
}

/// As [`run`], with the options given and errors returned.
///
/// A program that fails has its window closed at once, and its picture still saved.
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
    let (mut program, mut outcome) = (Some(program), Ok(()));
    let shown = host(options, &mut |screen| {
        outcome = program.take().map_or(Ok(()), |program| program(screen));
        outcome.is_ok()
    });
    outcome.and(shown.map_err(E::from))
}

/// Not generic, so that editing a program doesn't compile the displays again.
fn host(options: &Options, program: &mut (dyn FnMut(&Screen) -> bool + Send)) -> Result<(), Error> {
    start();
    let target = options.save.as_deref().map(Target::check).transpose()?;
    let link = Arc::new(Link::default());
    launch(options, &link, |inputs| {
        let recorder = target
            .clone()
            .filter(Target::is_animated)
            .map(Recorder::new);
        let screen = Screen::new(
            Arc::clone(&link),
            inputs,
            Clock::new(options.speed, recorder),
        );
        screen.stage().ends_with_window = !options.outlives_window;
        until_closed(|| perform(&screen, program));
        let saved = screen.save_to(target);
        screen.stay_up(saved.is_ok(), options.outlives_window);
        saved
    })?
}

fn perform(screen: &Screen, program: impl FnOnce(&Screen) -> bool) {
    if !program(screen) {
        screen.bye();
    } else if !screen.0.handlers.borrow().is_empty() {
        screen.mainloop();
    }
}

fn until_closed(program: impl FnOnce()) {
    if let Err(cause) = panic::catch_unwind(AssertUnwindSafe(program))
        && !cause.is::<WindowClosed>()
    {
        panic::resume_unwind(cause);
    }
}

impl Screen {
    fn save_to(&self, target: Option<Target>) -> Result<(), Error> {
        self.tracer(1);
        let mut stage = self.stage();
        match (stage.clock.recorder.take(), target) {
            _ if stage.spoiled => Ok(()),
            (Some(recorder), _) => Ok(recorder.finish(&self.scene())?),
            (None, Some(target)) => Ok(target.save(&self.scene())?),
            (None, None) => Ok(()),
        }
    }

    fn stay_up(&self, all_is_well: bool, used_the_terminal: bool) {
        // Handlers hold the screen, which would otherwise never be dropped.
        self.0.handlers.take();
        if !all_is_well {
            return self.bye();
        }
        let has_window = self.0.inputs.is_some() && !self.0.link.is_closed();
        if has_window && used_the_terminal && io::stderr().is_terminal() {
            let _ = writeln!(io::stderr(), "Close the window to finish.");
        }
        self.mainloop();
    }
}
