//! What a program in another process needs of a screen, since its handlers can't be called
//! in the middle of a step.

use std::sync::Arc;
use std::time::Duration;

use super::Screen;
use crate::display::Connection;
use crate::runtime::{Asker, Gesture, Trigger, duration_of};

/// How a program stands after a call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Status {
    /// Whether a turtle's steps now take no time and handle no events, so none need be waited for.
    pub steps_are_instant: bool,
    /// Whether the call reached a point at which handlers are to run.
    pub events_are_due: bool,
    /// Whether there is a window or a terminal to take keys.
    pub takes_input: bool,
    /// Whether the window has been closed.
    pub is_closed: bool,
    /// How many seconds the program's clock is ahead of real time.
    pub seconds_ahead: f64,
}

impl Screen {
    /// From now on, events wait for `handle_next_event`, and the terminal is left to `ask`.
    pub(crate) fn hand_over(&self, ask: Asker) {
        self.runtime.handlers().are_deferred = true;
        self.runtime.terminal_asker.replace(Some(ask));
    }

    /// Ends `hand_over`, and drops the handlers, whose program has gone.
    pub(crate) fn take_back(&self) {
        *self.runtime.handlers() = Default::default();
        self.runtime.share_keys_in_use();
        self.runtime.terminal_asker.take();
        self.set_script_line(None);
    }

    pub(crate) fn status(&self) -> Status {
        Status {
            steps_are_instant: self.runtime.steps_are_instant(),
            events_are_due: std::mem::take(&mut self.runtime.handlers().are_due),
            takes_input: self.runtime.connection.takes_input(),
            is_closed: self.runtime.connection.events.is_closed(),
            seconds_ahead: self.runtime.clock.seconds_ahead(),
        }
    }

    pub(crate) fn connection(&self) -> Arc<Connection> {
        Arc::clone(&self.runtime.connection)
    }

    /// As `wait`, but it handles no events.
    pub(crate) fn sleep(&self, seconds: f64) {
        self.runtime.sleep(duration_of(seconds));
    }

    pub(crate) fn end_of_main_loop(&self) -> Duration {
        self.runtime.end_of_main_loop()
    }

    pub(crate) fn wait_for_event(&self, end: Duration, longest: Duration) -> bool {
        self.runtime.wait_for_event(end, longest)
    }

    pub(crate) fn handle_next_event(&self, under_way: &mut Gesture) -> bool {
        self.runtime.handle_next_event(under_way)
    }

    /// As `ontimer`, but for any time, even none.
    pub(crate) fn call_after(&self, seconds: f64, call: impl FnOnce() + 'static) {
        self.runtime.set_timer(duration_of(seconds), call);
    }

    /// Removes the handler for a key going down, or for any key.
    pub(crate) fn offkeypress(&self, key: Option<String>) {
        let trigger = key.map_or(Trigger::AnyKey, Trigger::KeyDown);
        self.runtime.unbind_key(&trigger);
    }

    pub(crate) fn offkeyrelease(&self, key: String) {
        self.runtime.unbind_key(&Trigger::KeyUp(key));
    }
}
