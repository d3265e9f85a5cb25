//! Picks a display, and runs a program beside it.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::thread;

use super::auto::{Auto, Nowhere};
use super::interruption::tidy_up_on_interrupt;
use super::terminal::Terminal;
use super::window::Window;
use super::{Backend, Connection, Display, Error, Options};

/// The program's stack. A recursive drawing may go deep, and untouched stack costs nothing.
const STACK_BYTES: usize = 64 << 20;

/// Lets [`Display::Turtle`] start its helper processes, which are this same program.
///
/// [`run`](crate::run) calls it. Call it yourself, first in `main`, only if you
/// read arguments or print before you call `run`.
pub fn start() {
    #[cfg(all(feature = "turtle", target_os = "linux"))]
    super::turtle_crate::serve_if_helper();
}

/// The display that the options ask for.
pub(crate) fn backend_for(options: &Options) -> Result<Box<dyn Backend>, Error> {
    let on_interrupt = options.on_interrupt;
    if on_interrupt.is_some() || options.save.is_some() {
        tidy_up_on_interrupt(on_interrupt);
    }
    let terminal = Terminal { on_interrupt };
    let window = Window {
        fullscreen: options.fullscreen,
    };
    Ok(match options.display {
        Display::Auto => Box::new(Auto { window, terminal }),
        Display::Window => Box::new(window),
        Display::Terminal => Box::new(terminal),
        #[cfg(all(feature = "turtle", target_os = "linux"))]
        Display::Turtle => Box::new(super::turtle_crate::TurtleCrate),
        #[cfg(not(target_os = "linux"))]
        Display::Turtle => return Err(Error::TurtleIsForLinux),
        #[cfg(all(not(feature = "turtle"), target_os = "linux"))]
        Display::Turtle => return Err(Error::NoTurtleFeature),
        Display::None => Box::new(Nowhere),
    })
}

/// Runs a program on a thread of its own, while the display keeps this one, as macOS demands.
///
/// Every display does it this way, so a program has the same stack with each.
pub(crate) fn run_beside<T: Send>(
    backend: &mut dyn Backend,
    connection: &Arc<Connection>,
    program: impl FnOnce() -> T + Send,
) -> Result<T, Error> {
    let mut unstarted = Some(|| run_to_the_end(connection, program));
    thread::scope(|scope| {
        let mut running = None;
        backend.show(connection, &mut || {
            let builder = thread::Builder::new().name("turtle".to_owned());
            let program = unstarted.take().expect("a display starts its program once");
            let spawned = builder.stack_size(STACK_BYTES).spawn_scoped(scope, program);
            running = Some(spawned.expect("the system can start a thread"));
        })?;
        connection.detach();
        let outcome = running.expect("an open display starts its program").join();
        Ok(outcome.unwrap_or_else(|cause| panic::resume_unwind(cause)))
    })
}

/// Runs a program, and tells the display when it is over, even by a panic.
fn run_to_the_end<T>(connection: &Connection, program: impl FnOnce() -> T) -> T {
    let outcome = panic::catch_unwind(AssertUnwindSafe(program));
    connection.request(|requests| {
        requests.is_finished = true;
        requests.wants_close |= outcome.is_err();
    });
    outcome.unwrap_or_else(|cause| panic::resume_unwind(cause))
}
