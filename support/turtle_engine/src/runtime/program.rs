//! Runs a program from its first call to its saved picture.

use std::io::{self, IsTerminal, Write};
use std::rc::Rc;
use std::sync::Arc;

use super::animation::USUAL_SPEED;
use super::replay::read_replay;
use super::{Clock, Runtime, Stop};
use crate::display::{Backend, Connection, Error, Options, run_beside};
use crate::files::Target;
use crate::scene::Scene;

/// A program, which returns whether it succeeded.
type Program<'a> = &'a mut (dyn FnMut(&Rc<Runtime>) -> bool + Send);

/// Runs a program on a display, saves its picture, and keeps that up until it is closed.
pub(crate) fn run_program(
    backend: &mut dyn Backend,
    options: &Options,
    program: Program,
) -> Result<(), Error> {
    let target = options.save.as_deref().map(Target::check).transpose()?;
    target.iter().try_for_each(Target::check_nothing_is_lost)?;
    let replay = options.events.as_deref().map(read_replay).transpose()?;
    let connection = Arc::<Connection>::default();
    run_beside(backend, &connection, || {
        let runtime = new_runtime(&connection, options, target.clone());
        runtime.handlers().replay = replay.unwrap_or_default();
        let ran = run_with_handlers(&runtime, program);
        let outcome = ran.and(save(&runtime, target));
        // Handlers hold the runtime, which would otherwise never be dropped.
        runtime.drop_handlers();
        match outcome {
            Ok(()) => keep_picture_up(&runtime, options),
            Err(_) => connection.close(),
        }
        outcome
    })?
}

fn new_runtime(
    connection: &Arc<Connection>,
    options: &Options,
    target: Option<Target>,
) -> Rc<Runtime> {
    let is_lesson = target.as_ref().is_some_and(Target::is_lesson);
    let clock = Clock::new(Arc::clone(connection), options, target);
    let runtime = Runtime::new(clock, Arc::clone(connection));
    runtime
        .ending
        .ends_with_window
        .set(!options.outlives_window);
    connection.set_grid(options.grid);
    connection
        .controls
        .note_speed(options.speed.unwrap_or(USUAL_SPEED));
    if is_lesson {
        runtime.stepping.start_lesson(connection, &runtime.meter);
    }
    if options.step {
        start_paused(connection);
    }
    Rc::new(runtime)
}

fn start_paused(connection: &Connection) {
    if connection.has_open_window() {
        connection.controls.set_paused(true);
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

fn save(runtime: &Runtime, target: Option<Target>) -> Result<(), Error> {
    if runtime.settings().tracer == 1 {
        runtime.publish();
    } else {
        runtime.set_tracer(1);
    }
    let recorder = runtime.clock.recorder.take();
    let lesson = runtime.stepping.end_lesson(&runtime.connection);
    let Some(target) = target.filter(|_| runtime.ending.keeps_picture()) else {
        return Ok(());
    };
    // Checked again, since only now is it known which files the program loads.
    target.check_nothing_is_lost()?;
    // A copy, so that the display isn't kept waiting for the scene.
    let scene = runtime.connection.read(Scene::clone);
    match (recorder, lesson) {
        (Some(recorder), _) => Ok(recorder.finish(&scene)?),
        (_, Some(lesson)) => Ok(target.save_lesson(lesson, &scene, &runtime.connection.title())?),
        (None, None) => Ok(target.save(&scene)?),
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
