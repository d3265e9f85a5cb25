//! What a program in another process needs of a screen, since its handlers can't be called
//! in the middle of a step.

use std::sync::Arc;
use std::time::Duration;

use super::Screen;
use crate::display::Connection;
use crate::runtime::{Asker, Gesture, Trigger, duration_of};
use crate::scene::World;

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

    pub(crate) fn end_of_main_loop(&self, usual_length: Duration) -> Duration {
        self.runtime.end_of_main_loop(usual_length)
    }

    pub(crate) fn has_timers(&self) -> bool {
        self.runtime.handlers().has_timers()
    }

    pub(crate) fn reopen(&self) {
        self.runtime.reopen();
    }

    pub(crate) fn world(&self) -> World {
        self.runtime.world()
    }

    pub(crate) fn give_up_picture_if_blank(&self) {
        self.runtime.give_up_picture_if_blank();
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

    /// Gives a key a handler, beside any that it has.
    pub(crate) fn add_key_handler(&self, trigger: Trigger, handler: impl Fn(&str) + 'static) {
        self.runtime
            .handlers()
            .bind(trigger, move |key, _| handler(key));
        self.runtime.share_keys_in_use();
    }

    pub(crate) fn unbind_key(&self, trigger: &Trigger) {
        self.runtime.unbind_key(trigger);
    }
}
