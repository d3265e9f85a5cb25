//! Runs a program from its first call to its saved picture.

use std::io::{self, IsTerminal, Write};
use std::rc::Rc;
use std::sync::Arc;

use super::animation::USUAL_SPEED;
use super::replay::{Replay, read_replay};
use super::{Clock, Runtime, Stop};
use crate::display::{Backend, Connection, Error, Options, run_beside};
use crate::files::Target;

/// A program, which returns whether it succeeded.
type Program<'a> = &'a mut (dyn FnMut(&Rc<Runtime>) -> bool + Send);

/// Runs a program on a display, saves its picture, and keeps that up until it is closed.
pub(crate) fn run_program(
    backend: &mut dyn Backend,
    options: &Options,
    program: Program,
) -> Result<(), Error> {
    let setup = Setup::check(options)?;
    let connection = Arc::<Connection>::default();
    connection.set_grid(options.grid);
    run_beside(backend, &connection, || {
        let runtime = setup.new_runtime(&connection);
        let ran = run_with_handlers(&runtime, program);
        runtime.show_last_picture();
        let outcome = ran.and(runtime.save(setup.target.clone()));
        // Handlers hold the runtime, which would otherwise never be dropped.
        runtime.drop_handlers();
        match outcome {
            Ok(()) => keep_picture_up(&runtime, options),
            Err(_) => connection.close(),
        }
        outcome
    })?
}

/// The options of a run, with the files that they name.
pub(crate) struct Setup<'a> {
    pub options: &'a Options,
    pub target: Option<Target>,
    replay: Replay,
}

impl<'a> Setup<'a> {
    /// Finds any fault in those files, before anything starts.
    pub fn check(options: &'a Options) -> Result<Self, Error> {
        let target = options.save.as_deref().map(Target::check).transpose()?;
        target.iter().try_for_each(Target::check_nothing_is_lost)?;
        let replay = options.events.as_deref().map(read_replay).transpose()?;
        Ok(Self {
            options,
            target,
            replay: replay.unwrap_or_default(),
        })
    }

    pub fn new_runtime(&self, connection: &Arc<Connection>) -> Rc<Runtime> {
        let options = self.options;
        let clock = Clock::new(Arc::clone(connection), options, self.target.clone());
        let runtime = Runtime::new(clock, Arc::clone(connection));
        runtime.handlers().replay = self.replay.clone();
        let ends_with_window = !options.outlives_window;
        runtime.ending.ends_with_window.set(ends_with_window);
        let speed = options.speed.unwrap_or(USUAL_SPEED);
        connection.controls.note_speed(speed);
        if self.target.as_ref().is_some_and(Target::is_lesson) {
            runtime.stepping.start_lesson(connection, &runtime.meter);
        }
        if options.step {
            start_paused(&runtime);
        }
        Rc::new(runtime)
    }
}

fn start_paused(runtime: &Runtime) {
    if runtime.connection.has_open_window() {
        runtime.connection.controls.set_paused(true);
        runtime.stepping.pauses_at_errors.set(true);
    } else {
        let advice = "To step through it, save it as .html.";
        let _ = writeln!(
            io::stderr(),
            "Pausing needs a window, so the drawing runs on. {advice}"
        );
    }
}

/// Runs the program, and then any handlers that it left.
fn run_with_handlers(runtime: &Rc<Runtime>, program: Program) -> Result<(), Error> {
    let outcome = runtime.catch_stop(|| {
        let has_succeeded = program(runtime);
        // Nothing is left to ask about a key.
        runtime.keys.borrow_mut().asked.clear();
        runtime.share_keys_in_use();
        if !has_succeeded {
            runtime.ending.give_up_picture_if_blank();
            runtime.connection.close();
        } else if !runtime.handlers().is_empty() {
            runtime.mainloop();
        }
    });
    match outcome {
        Ok(()) | Err(Stop::WindowClosed | Stop::TimeIsUp) => Ok(()),
        Err(Stop::Failed(error)) => Err(error),
    }
}

fn keep_picture_up(runtime: &Runtime, options: &Options) {
    // Someone who has been answering in the terminal may not be looking at the window.
    let must_be_closed = runtime.connection.takes_input() && options.until.is_none();
    if must_be_closed && options.outlives_window && io::stderr().is_terminal() {
        let _ = writeln!(io::stderr(), "Close the window to finish.");
    }
    // The time may run out here too, which only ends the wait.
    let _ = runtime.catch_stop(|| runtime.mainloop());
}
