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
    /// This is the only place where a turtle is animated or paced, and where its action leads to
    /// events being handled, or the program being recorded, paused or stopped.
    #[track_caller]
    pub fn step(&self, turtle: &SharedTurtle, action: &Action) {
        if turtle.clears_seen != self.clears {
            self.catch_up_with_clears(turtle);
        }
        self.captions.note_step(turtle.id, Location::caller());
        turtle.state.borrow_mut().remember(action);
        self.note_drawing(turtle, action);
        if self.clock.keeps_pace() && self.animated_speed(turtle).is_none() {
            self.pace_step(turtle, action);
        }
        if let Some(parts) = action.parts() {
            for part in parts {
                self.perform(turtle, &part);
            }
        } else {
            self.perform(turtle, action);
        }
        if self.is_paused_or_recording() {
            self.after_step(Some(turtle), Location::caller());
        }
        if !action.makes_a_frame() {
            self.stop_if_looping_unseen();
        } else if self.has_events_or_timers() && self.handles_events_between_steps() {
            self.handle_due_events();
        }
    }

    fn note_drawing(&self, turtle: &SharedTurtle, action: &Action) {
        if !self.has_drawn.get() {
            let marks = turtle.state.borrow().is_marked_by(action);
            self.has_drawn
                .set(marks || (action.is_a_move() && turtle.is_a_sprite()));
        }
    }

    /// Animates and applies one action that has no parts, and waits out the delay after it.
    #[inline(always)]
    #[track_caller]
    fn perform(&self, turtle: &SharedTurtle, action: &Action) {
        let is_seen = self.clock.keeps_pace() && action.makes_a_frame();
        if is_seen && let Some(speed) = self.animated_speed(turtle) {
            self.before_animation(turtle, Location::caller());
            animate(self, &turtle.state.borrow(), action, speed);
        }
        let mut scene = self.connection.lock_scene();
        let mut state = turtle.state.borrow_mut();
        state.apply(action, &mut scene.live);
        turtle.memory.set(state.bytes());
        let scene_bytes = scene.live.bytes();
        drop(state);
        drop(scene);
        if self.memory.is_over_limit(scene_bytes) {
            self.stop_as_too_large(Location::caller());
        }
        if is_seen && self.animated_speed(turtle).is_some() {
            self.wait_for_delay();
        }
        if action.makes_a_frame() {
            self.stop_if_over();
        }
    }

    /// Carries out a change to the screen itself. It takes no time, and handles no events.
    #[track_caller]
    pub fn change_screen(&self, change: ScreenChange) {
        let is_in_picture = !matches!(change, ScreenChange::Title(_) | ScreenChange::Zoom(_));
        change.apply(self);
        if is_in_picture && self.is_paused_or_recording() {
            self.after_step(None, Location::caller());
        }
        self.stop_if_looping_unseen();
    }

    /// Whether a turtle's steps take no time, handle no events and need no line, whatever its speed.
    pub fn steps_are_instant(&self) -> bool {
        let tracer = self.settings().tracer;
        let may_animate = tracer == 1 && self.clock.keeps_pace();
        !self.is_paused_or_recording()
            && (tracer == 0 || (!may_animate && self.handlers().is_empty()))
    }

    /// Ends the program if its time is up or its window has gone. A loop would otherwise
    /// draw on unseen.
    #[inline]
    pub(super) fn stop_if_over(&self) {
        if self.connection.events.is_closed() && self.ends_with_window.get() {
            self.stop(Stop::WindowClosed);
        }
        self.stop_if_time_is_up();
    }

    #[inline]
    pub(super) fn stop_if_time_is_up(&self) {
        if self.clock.is_past_end() {
            self.stop(Stop::TimeIsUp);
        }
    }

    /// As `stop_if_over`, but lets the first few calls pass.
    fn stop_if_looping_unseen(&self) {
        if self.connection.events.is_closed() {
            self.calls_after_closing
                .update(|calls| calls.saturating_add(1));
            if self.calls_after_closing.get() > MOST_CALLS_AFTER_CLOSING {
                self.stop_if_over();
            }
        }
    }

    /// Clears a turtle that was already off the screen when that was last cleared.
    /// The runtime no longer holds such a turtle, so it can't be done any earlier.
    #[cold]
    fn catch_up_with_clears(&self, turtle: &SharedTurtle) {
        turtle.clears_seen.set(self.clears.get());
        let clear = |scene: &mut _| turtle.state.borrow_mut().apply(&Action::Clear, scene);
        self.connection.edit(clear);
    }

    /// A turtle's speed, or `None` if it is not to be animated.
    #[inline]
    fn animated_speed(&self, turtle: &SharedTurtle) -> Option<f64> {
        if self.settings().tracer != 1 {
            return None;
        }
        let controls = &self.connection.controls;
        let own_speed = turtle.state.borrow().pen.speed;
        let speed = self.clock.speed().unwrap_or(own_speed);
        controls.note_speed(speed);
        // A pause finishes the step at once, so that its line and its stroke can be seen together.
        (speed > 0 && !controls.must_wait()).then_some(speed.into())
    }

    /// Whether a step is followed by any due events.
    ///
    /// With the tracer off they wait for `update`, as in Python. A handler's own steps handle
    /// none, so that one handler is finished before the next starts.
    fn handles_events_between_steps(&self) -> bool {
        self.settings().tracer != 0 && !self.handlers().is_any_running()
    }
}
