//! What happens after each step while a program is paused, or is being recorded as a lesson.

use std::panic::Location;
use std::time::{Duration, Instant};

use super::stepping::TakenStep;
use super::{Runtime, SharedTurtle};
use crate::scene::Caption;

impl Runtime {
    pub fn is_paused_or_recording(&self) -> bool {
        self.stepping.is_recording() || self.connection.controls.is_paused()
    }

    /// Highlights a step's line in a paused window, for as long as the step is animated.
    pub(super) fn before_animation(&self, turtle: &SharedTurtle, caller: &Location) {
        if self.connection.controls.is_paused() {
            let line = self.captions.own_line(caller);
            self.show_caption(self.captions.of(Some(turtle), line));
        }
    }

    /// Finishes a step now, or leaves it to be finished with the rest of its frame or its call.
    pub(super) fn after_step(&self, turtle: Option<&SharedTurtle>, caller: &Location) {
        let line = self.captions.own_line(caller);
        // With no line to point at, a frame that is drawn out of sight is best taken whole.
        if line.is_none() && self.settings().tracer == 0 {
            return self.stepping.has_unshown_steps.set(true);
        }
        let step = TakenStep {
            caption: self.captions.of(turtle, line),
            turtle_index: turtle.and_then(|turtle| turtle.state.borrow().cursor_index),
        };
        self.finish_step(self.stepping.keep_if_in_call(step));
    }

    /// Runs a call that may take several steps, as making a turtle does. To its reader they are one.
    pub fn as_one_step<T>(&self, call: impl FnOnce() -> T) -> T {
        self.stepping.is_in_call.set(self.is_paused_or_recording());
        let result = call();
        self.finish_step(self.stepping.end_call());
        result
    }

    /// Ends a frame that has just been shown.
    pub(super) fn finish_frame(&self) {
        let has_line = self.captions.known_script_line().is_some();
        if self.stepping.frame_ends_with_step(has_line) {
            let caption = has_line.then(|| self.captions.latest(&self.turtles));
            self.finish_step(Some(TakenStep {
                caption: caption.unwrap_or_default(),
                turtle_index: None,
            }));
        }
        self.stepping.end_frame();
    }

    /// Records a step, if there is one, and pauses at it if the program is paused.
    pub(super) fn finish_step(&self, step: Option<TakenStep>) {
        let Some(step) = step else { return };
        let is_out_of_sight = self.settings().tracer == 0;
        self.stepping.is_inside_frame.set(is_out_of_sight);
        self.captions.story.borrow_mut().end_step();
        self.stepping
            .record(&step, self.clock.now(), &self.connection);
        if self.connection.controls.is_paused() {
            self.publish();
            self.connection.controls.count_step(step.caption);
            self.connection.wake();
            self.wait_while_paused();
        }
    }

    /// Waits while the program is paused. Its clock stands still for that time.
    pub(super) fn wait_while_paused(&self) {
        let controls = &self.connection.controls;
        let events = &self.connection.events;
        if !controls.must_wait() || events.is_closed() {
            return;
        }
        if controls.caption().is_empty() {
            self.show_caption(self.captions.latest(&self.turtles));
        }
        let start = Instant::now();
        events.wait_while(Duration::MAX, || {
            controls.must_wait() && !events.is_closed()
        });
        self.clock.leave_out(start.elapsed());
    }

    fn show_caption(&self, caption: Caption) {
        *self.connection.controls.caption() = caption;
        self.connection.wake();
    }
}
