//! Picks a display, and runs a program beside it.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::{panic, process, thread};

use super::{Display, Error, Input, Link, Options, terminal, window};

/// A recursive drawing may go deep, and untouched stack costs nothing.
const STACK_BYTES: usize = 64 << 20;
/// What a shell reports for Ctrl+C.
const INTERRUPTED: i32 = 130;

/// Keys and clicks, if there is a window for them to come from.
pub(crate) type Inputs = Option<Receiver<Input>>;

/// Lets [`Display::Turtle`] start its helper processes, which are this same program.
///
/// [`run`](crate::run) calls it. Call it yourself, first in `main`, only if you
/// read arguments or print before you call `run`.
pub fn start() {
    #[cfg(feature = "turtle")]
    super::turtle_crate::serve_if_helper();
}

pub(crate) fn launch<T: Send>(
    options: &Options,
    link: &Arc<Link>,
    program: impl FnOnce(Inputs) -> T + Send,
) -> Result<T, Error> {
    if options.on_interrupt.is_some() {
        tidy_up_on_interrupt(options);
    }
    match options.display {
        Display::None => Ok(program(None)),
        Display::Terminal => Ok(in_terminal(options, link, program)),
        Display::Turtle => in_turtle_crate(link, program),
        Display::Window => in_window(link, program).map_err(|(why, _)| Error::NoWindow(why)),
        Display::Auto => in_window(link, program).or_else(|(why, program)| {
            if terminal::is_usable() {
                notice(&format!("No window ({why}), so the picture is drawn here."));
                return Ok(in_terminal(options, link, program));
            }
            notice(&format!("No window ({why}), so the picture is not shown."));
            Ok(program(None))
        }),
    }
}

/// The window keeps this thread, as macOS demands. On failure the program comes back unrun.
fn in_window<T: Send, P: FnOnce(Inputs) -> T + Send>(
    link: &Arc<Link>,
    program: P,
) -> Result<T, (String, P)> {
    let (sender, inputs) = mpsc::channel();
    let mut waiting = Some((program, inputs));
    let (outcome, worker) = thread::scope(|scope| {
        let mut worker = None;
        let outcome = window::run(link, sender, &mut || {
            if let Some((program, inputs)) = waiting.take() {
                let builder = thread::Builder::new().name("turtle".to_owned());
                let work = || to_the_end(link, || program(Some(inputs)));
                let spawned = builder.stack_size(STACK_BYTES).spawn_scoped(scope, work);
                worker = Some(spawned.expect("the system can start a thread"));
            }
        });
        (outcome, worker.map(|worker| worker.join()))
    });
    match (worker, waiting) {
        (Some(result), _) => Ok(result.unwrap_or_else(|cause| panic::resume_unwind(cause))),
        (None, Some((program, _))) => Err((outcome.err().unwrap_or_default(), program)),
        (None, None) => unreachable!("a program that was taken has a thread"),
    }
}

fn in_terminal<T>(options: &Options, link: &Link, program: impl FnOnce(Inputs) -> T) -> T {
    if !terminal::is_usable() {
        let result = program(None);
        terminal::print_once(link);
        return result;
    }
    tidy_up_on_interrupt(options);
    thread::scope(|scope| {
        scope.spawn(terminal::open(link));
        to_the_end(link, || program(None))
    })
}

#[cfg(feature = "turtle")]
fn in_turtle_crate<T>(link: &Link, program: impl FnOnce(Inputs) -> T) -> Result<T, Error> {
    let display = super::turtle_crate::open(link).map_err(Error::NoWindow)?;
    Ok(thread::scope(|scope| {
        scope.spawn(display);
        to_the_end(link, || program(None))
    }))
}

#[cfg(not(feature = "turtle"))]
fn in_turtle_crate<T>(_: &Link, _: impl FnOnce(Inputs) -> T) -> Result<T, Error> {
    Err(Error::NoTurtleFeature)
}

/// Runs a program, and tells the display when it is over, even by a panic.
fn to_the_end<T>(link: &Link, program: impl FnOnce() -> T) -> T {
    let result = panic::catch_unwind(panic::AssertUnwindSafe(program));
    link.control(|controls| {
        controls.finished = true;
        controls.wants_close |= result.is_err();
    });
    result.unwrap_or_else(|cause| panic::resume_unwind(cause))
}

fn tidy_up_on_interrupt(options: &Options) {
    let hook = options.on_interrupt;
    // This fails only if a handler is already there, which then keeps the job.
    let _ = ctrlc::set_handler(move || {
        hook.inspect(|hook| hook());
        terminal::restore();
        process::exit(INTERRUPTED);
    });
}

fn notice(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}
