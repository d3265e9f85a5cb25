//! The step: what happens around everything that a program draws.

use std::panic::Location;

use super::animation::animate;
use super::{Runtime, ScreenChange, SharedTurtle, Stop};
use crate::model::Action;

impl Runtime {
    /// Carries out one action of a turtle, for the line of the program that called for it.
    ///
    /// This is the only place where a turtle is animated, and where its action leads to
    /// events being handled or the program being stopped.
    #[track_caller]
    pub fn step(&self, turtle: &SharedTurtle, action: Action) {
        let caller = Location::caller();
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
            if makes_a_frame && self.animated_speed(turtle).is_some() {
                let delay = self.settings().delay;
                self.clock.wait_for_frame(delay);
            }
            self.stop_if_too_large(scene_bytes, caller);
            self.stop_if_closed();
        }
        if action.makes_a_frame() && self.handles_events_between_steps() {
            self.handle_due_events();
        }
    }

    /// Carries out a change to the screen itself. It takes no time, and handles no events.
    pub fn change_screen(&self, change: ScreenChange) {
        change.apply(self);
        self.stop_if_closed();
    }

    /// Ends the program if its window has gone. A loop would otherwise draw on unseen.
    pub(super) fn stop_if_closed(&self) {
        if self.connection.events.is_closed() && self.ends_with_window.get() {
            self.stop(Stop::WindowClosed);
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
        let own_speed = || turtle.state.borrow().pen.speed;
        let speed = self.clock.speed.unwrap_or_else(own_speed);
        let is_animated = speed > 0 && self.settings().tracer == 1 && self.clock.is_noticed();
        is_animated.then_some(speed.into())
    }

    /// Whether a step is followed by any due events.
    ///
    /// With the tracer off they wait for `update`, as in Python. A handler's own steps handle
    /// none, so that one handler is finished before the next starts.
    fn handles_events_between_steps(&self) -> bool {
        self.settings().tracer != 0 && !self.handlers().is_any_running()
    }
}
