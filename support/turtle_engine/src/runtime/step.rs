//! The step: what happens around everything that a program draws.

use std::panic::Location;
use std::rc::Rc;

use super::animation::animate;
use super::pace::time_in_tk;
use super::sources::SourceLine;
use super::{Mode, Runtime, ScreenChange, SharedTurtle, Stop};
use crate::display::Error;
use crate::model::{Action, DEFAULT_SHAPE, Navigator, TurtleState};
use crate::scene::Scene;

impl Runtime {
    /// Carries out one action of a turtle, for the line of the program that called for it.
    ///
    /// This is the only place where a turtle is animated or paced, and where its action leads to
    /// events being handled, or the program being recorded, paused or stopped.
    #[track_caller]
    pub fn step(&self, turtle: &SharedTurtle, action: &Action) {
        self.before_step(turtle, action);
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

    /// Notes an action for undoing it, and for the parts that keep count of actions.
    #[track_caller]
    fn before_step(&self, turtle: &SharedTurtle, action: &Action) {
        if self.turtles.take_missed_clear(turtle) {
            self.connection
                .edit(|scene| turtle.apply(&Action::Clear, scene));
        }
        let mut state = turtle.state.borrow_mut();
        state.remember(action);
        self.captions.note_step(turtle.id, Location::caller());
        self.ending.note_action(&state, action);
        self.meter.count_action(&state, action);
    }

    /// Counts the time of a step that is not animated, and waits if something is seen to move.
    fn pace_step(&self, turtle: &SharedTurtle, action: &Action) {
        let time = time_in_tk(action, &self.settings(), &self.turtles);
        if self.settings().tracer == 0 {
            return self.pace.count_hidden_step(turtle, action, time);
        }
        let background = self.connection.read(Scene::background);
        let wait = self
            .pace
            .wait_for_step(turtle, action, time, &self.handlers(), background);
        if let Some(time) = wait {
            self.clock.wait_for_frame(time);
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
        let scene_bytes = self.connection.edit(|scene| {
            turtle.apply(action, scene);
            scene.bytes()
        });
        if self.meter.is_over_limit(scene_bytes) {
            self.stop_as_too_large(Location::caller());
        }
        if is_seen && self.animated_speed(turtle).is_some() {
            self.wait_for_delay();
        }
        if action.makes_a_frame() {
            self.stop_if_over();
        }
    }

    /// Puts a new turtle in the middle of the screen.
    #[track_caller]
    pub fn add_turtle(&self) -> Rc<SharedTurtle> {
        let navigator = Navigator::new(self.settings().mode == Mode::Logo);
        let shape = Rc::clone(&self.settings().shapes[DEFAULT_SHAPE]);
        self.add(|scene| TurtleState::new(navigator, shape, scene))
    }

    /// Puts the turtle that `make` makes on the screen.
    #[track_caller]
    pub fn add(&self, make: impl FnOnce(&mut Scene) -> TurtleState) -> Rc<SharedTurtle> {
        let turtle = self.turtles.add(self.connection.edit(make), &self.meter);
        // A step that does nothing still counts the memory and notices a closed window.
        self.step(&turtle, &Action::Nothing);
        turtle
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

    /// Whether a turtle's steps take no real time and handle no events, whatever its speed.
    pub fn steps_are_instant(&self) -> bool {
        let tracer = self.settings().tracer;
        let may_animate = tracer == 1 && self.clock.keeps_pace_for_more_than_a_page();
        !self.connection.controls.is_paused()
            && (tracer == 0 || (!may_animate && self.handlers().is_empty()))
    }

    /// As `stop_if_over`, but lets the first few calls pass.
    fn stop_if_looping_unseen(&self) {
        if self.connection.events.is_closed() && self.ending.count_call_after_closing() {
            self.stop_if_over();
        }
    }

    fn stop_as_too_large(&self, caller: &Location) -> ! {
        let SourceLine { file, line } = self.captions.source_line(caller);
        self.ending.stop(Stop::Failed(Error::TooLarge {
            file: file.to_string(),
            line,
            megabytes: self.meter.memory_limit.get(),
        }))
    }

    /// A turtle's speed, or `None` if it is not to be animated.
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
