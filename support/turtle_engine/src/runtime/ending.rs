//! How a program ends: whether it is stopped in the middle of a call, and its picture saved.
//!
//! A program is stopped by unwinding it, as Python's `Terminator` does.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

use crate::display::Error;
use crate::model::{Action, TurtleState};

/// How many calls that don't move or draw a program may make after its window has closed.
/// A few are tidying up before a save. More than this are a loop.
const MOST_CALLS_AFTER_CLOSING: u32 = 100;

/// Why a program is being ended.
pub(crate) enum Stop {
    /// Its window has gone, which is no error.
    WindowClosed,
    /// Its clock has passed the time that it was to run until, which is no error either.
    TimeIsUp,
    /// It has passed a limit.
    Failed(Error),
}

#[derive(Default)]
pub(crate) struct Ending {
    /// Whether drawing on a closed window ends the program.
    pub(super) ends_with_window: Cell<bool>,
    /// How many calls that draw nothing there have been since the window was closed.
    pub(super) calls_after_closing: Cell<u32>,
    /// How many calls of `catch` are under way.
    catchers: Cell<usize>,
    /// Whether any turtle has made a mark, or any sprite has moved.
    has_drawn: Cell<bool>,
    /// Set when a picture is too incomplete to replace a saved one.
    pub(super) is_given_up: Cell<bool>,
    /// Set when the program failed before it drew anything.
    pub(super) has_failed_blank: Cell<bool>,
}

impl Ending {
    /// Runs some of a program, and says so if it was stopped. A panic passes through.
    pub(super) fn catch<T>(&self, work: impl FnOnce() -> T) -> Result<T, Stop> {
        self.catchers.update(|count| count + 1);
        let outcome = panic::catch_unwind(AssertUnwindSafe(work));
        self.catchers.update(|count| count - 1);
        outcome.map_err(|cause| match cause.downcast() {
            Ok(stop) => *stop,
            Err(cause) => panic::resume_unwind(cause),
        })
    }

    /// Unwinds to the nearest `catch`. A headless screen has none, so there it panics.
    pub fn stop(&self, stop: Stop) -> ! {
        match stop {
            Stop::Failed(error) if self.catchers.get() == 0 => panic!("{error}"),
            stop => panic::resume_unwind(Box::new(stop)),
        }
    }

    /// Counts a call that is made after the window has closed. Returns whether they are a loop.
    pub(super) fn count_call_after_closing(&self) -> bool {
        let calls = &self.calls_after_closing;
        calls.update(|calls| calls.saturating_add(1));
        calls.get() > MOST_CALLS_AFTER_CLOSING
    }

    /// Notes whether an action leaves something that is worth saving.
    pub(super) fn note_action(&self, turtle: &TurtleState, action: &Action) {
        let draws = || turtle.is_marked_by(action) || (action.is_a_move() && turtle.is_a_sprite());
        self.has_drawn.update(|has| has || draws());
    }

    /// Says that the picture is not to be saved, so that it replaces no good one.
    pub fn give_up_picture(&self) {
        self.is_given_up.set(true);
    }

    /// Keeps a program that failed before it drew from replacing a good picture with a blank one.
    pub fn give_up_picture_if_blank(&self) {
        self.has_failed_blank.set(!self.has_drawn.get());
    }
}
