//! Ends a program in the middle of a call, by unwinding it as Python's `Terminator` does.

use std::panic::{self, AssertUnwindSafe, Location};
use std::rc::Rc;

use super::Runtime;
use crate::display::Error;

/// Why a program is being ended.
pub(crate) enum Stop {
    /// Its window has gone, which is no error.
    WindowClosed,
    /// Its clock has passed the time that it was to run until, which is no error either.
    TimeIsUp,
    /// It has passed a limit.
    Failed(Error),
}

/// A line of a program's source.
#[derive(Clone)]
pub(crate) struct SourceLine {
    pub file: Rc<str>,
    pub line: usize,
}

impl Runtime {
    /// Runs some of a program, and says so if it was stopped. A panic passes through.
    pub fn catch_stop<T>(&self, work: impl FnOnce() -> T) -> Result<T, Stop> {
        let handlers_running = self.handlers().running.len();
        self.catch_stop_depth.set(self.catch_stop_depth.get() + 1);
        let outcome = panic::catch_unwind(AssertUnwindSafe(work));
        self.catch_stop_depth.set(self.catch_stop_depth.get() - 1);
        // Any handler that was unwound is running no longer.
        let running = &mut self.handlers().running;
        running.truncate(handlers_running);
        outcome.map_err(|cause| match cause.downcast() {
            Ok(stop) => *stop,
            Err(cause) => panic::resume_unwind(cause),
        })
    }

    /// Unwinds to the nearest `catch_stop`. A headless screen has none, so there it panics.
    #[cold]
    pub fn stop(&self, stop: Stop) -> ! {
        match stop {
            Stop::Failed(error) if self.catch_stop_depth.get() == 0 => panic!("{error}"),
            stop => panic::resume_unwind(Box::new(stop)),
        }
    }

    #[cold]
    pub(super) fn stop_as_too_large(&self, caller: &Location) -> ! {
        let SourceLine { file, line } = self.source_line(caller);
        self.stop(Stop::Failed(Error::TooLarge {
            file: file.to_string(),
            line,
            megabytes: self.memory.limit.get(),
        }))
    }

    /// Where a call came from: a listing's line, or else the Rust caller's.
    pub(super) fn source_line(&self, caller: &Location) -> SourceLine {
        let in_rust = || SourceLine {
            file: caller.file().into(),
            line: caller.line() as usize,
        };
        self.script_line.borrow().clone().unwrap_or_else(in_rust)
    }
}
