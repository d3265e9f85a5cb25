//! The step: what happens around everything that a program draws.

use std::panic::Location;

use super::animation::animate;
use super::{Runtime, ScreenChange, SharedTurtle, Stop};
use crate::model::Action;

/// How many calls that don't move or draw a program may make after its window has closed.
/// A few are tidying up before a save. More than this are a loop.
const MOST_CALLS_AFTER_CLOSING: u32 = 100;

impl Runtime {
    /// Carries out one action of a turtle, for the line of the program that called for it.
    ///
    /// This is the only place where a turtle is animated, and where its action leads to
    /// events being handled or the program being stopped.
    #[track_caller]
    pub fn step(&self, turtle: &SharedTurtle, action: Action) {
        self.catch_up_with_clears(turtle);
        turtle.state.borrow_mut().remember(&action);
        for part in action.parts() {
            let makes_a_frame = part.makes_a_frame();
            if let Some(speed) = self.animated_speed(turtle) {
                animate(self, &turtle.state.borrow(), &part, speed);
            }
            let scene_bytes = self.connection.edit(|scene| {
                let mut state = turtle.state.borrow_mut();
                state.apply(part, scene);
                turtle.memory.set(state.bytes());
                scene.bytes()
            });
            self.stop_if_too_large(scene_bytes, Location::caller());
            if makes_a_frame {
                self.end_frame(turtle);
            }
        }
        if !action.makes_a_frame() {
            self.stop_if_looping_unseen();
        } else if self.has_events_or_timers() && self.handles_events_between_steps() {
            self.handle_due_events();
        }
    }

    /// Carries out a change to the screen itself. It takes no time, and handles no events.
    pub fn change_screen(&self, change: ScreenChange) {
        change.apply(self);
        self.stop_if_looping_unseen();
    }

    /// Ends the program if its window has gone. A loop would otherwise draw on unseen.
    #[inline]
    pub(super) fn stop_if_closed(&self) {
        if self.connection.events.is_closed() && self.ends_with_window.get() {
            self.stop(Stop::WindowClosed);
        }
    }

    /// As `stop_if_closed`, but lets the first few calls pass.
    fn stop_if_looping_unseen(&self) {
        if self.connection.events.is_closed() {
            self.calls_after_closing
                .update(|calls| calls.saturating_add(1));
            if self.calls_after_closing.get() > MOST_CALLS_AFTER_CLOSING {
                self.stop_if_closed();
            }
        }
    }

    /// Waits out the delay that follows an animated turtle's action.
    #[inline]
    fn end_frame(&self, turtle: &SharedTurtle) {
        if self.animated_speed(turtle).is_some() {
            let delay = self.settings().delay;
            self.clock.wait_for_frame(delay);
        }
        self.stop_if_closed();
    }

    /// Clears a turtle that was already off the screen when that was last cleared.
    /// The runtime no longer holds such a turtle, so it can't be done any earlier.
    #[inline]
    fn catch_up_with_clears(&self, turtle: &SharedTurtle) {
        if turtle.clears_seen.replace(self.clears.get()) != self.clears.get() {
            let clear = |scene: &mut _| turtle.state.borrow_mut().apply(Action::Clear, scene);
            self.connection.edit(clear);
        }
    }

    fn stop_if_too_large(&self, scene_bytes: usize, caller: &Location) {
        if self.memory.is_over_limit(scene_bytes) {
            self.stop_as_too_large(caller);
        }
    }

    /// A turtle's speed, or `None` if it is not to be animated.
    #[inline]
    fn animated_speed(&self, turtle: &SharedTurtle) -> Option<f64> {
        if !self.clock.shows_animation() || self.settings().tracer != 1 {
            return None;
        }
        let speed = self.clock.speed.unwrap_or(turtle.state.borrow().pen.speed);
        (speed > 0).then_some(speed.into())
    }

    /// Whether a step is followed by any due events.
    ///
    /// With the tracer off they wait for `update`, as in Python. A handler's own steps handle
    /// none, so that one handler is finished before the next starts.
    fn handles_events_between_steps(&self) -> bool {
        self.settings().tracer != 0 && !self.handlers().is_any_running()
    }
}
