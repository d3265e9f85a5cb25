//! What happens after each step while a program is paused, or is being recorded as a lesson.

use std::cell::{Cell, RefCell};
use std::panic::Location;
use std::time::{Duration, Instant};

use super::memory::MemoryShare;
use super::{Runtime, SharedTurtle};
use crate::files::Lesson;
use crate::scene::{Caption, Scene};

#[derive(Default)]
pub(super) struct Stepping {
    /// The recording, and the memory that it counts for.
    lesson: RefCell<Option<(Lesson, MemoryShare)>>,
    /// Whether there have been steps that will count as one when their frame is shown.
    has_unshown_steps: Cell<bool>,
    /// Whether any turtle may have changed since the last step, and not only the one that took it.
    all_may_have_changed: Cell<bool>,
    /// Whether a call is under way whose steps count as one.
    is_in_call: Cell<bool>,
    /// The latest of that call's steps.
    pending: Cell<Option<TakenStep>>,
}

/// A step that has been taken, and has yet to be recorded or paused at.
#[derive(Default)]
struct TakenStep {
    caption: Caption,
    /// The cursor of the turtle that took it.
    turtle_index: Option<usize>,
}

impl Runtime {
    #[inline]
    pub fn is_paused_or_recording(&self) -> bool {
        self.stepping.lesson.borrow().is_some() || self.connection.controls.is_paused()
    }

    pub(super) fn start_lesson(&self) {
        let lesson = self.connection.read(Lesson::of);
        let memory = self.memory.new_share();
        self.stepping.lesson.replace(Some((lesson, memory)));
        self.connection.edit(Scene::start_journal);
    }

    pub(super) fn end_lesson(&self) -> Option<Lesson> {
        self.connection.edit(Scene::end_journal);
        self.stepping.lesson.take().map(|(lesson, _)| lesson)
    }

    /// Highlights a step's line in a paused window, for as long as the step is animated.
    pub(super) fn before_animation(&self, turtle: &SharedTurtle, caller: &Location) {
        if self.connection.controls.is_paused() {
            self.show_caption(self.caption(Some(turtle), self.own_line(caller)));
        }
    }

    /// Finishes a step now, or leaves it to be finished with the rest of its frame or its call.
    #[cold]
    pub(super) fn after_step(&self, turtle: Option<&SharedTurtle>, caller: &Location) {
        let line = self.own_line(caller);
        // With no line to point at, a frame that is drawn out of sight is best taken whole.
        if line.is_none() && self.settings().tracer == 0 {
            return self.stepping.has_unshown_steps.set(true);
        }
        let turtle_index = turtle.and_then(|turtle| turtle.state.borrow().cursor_index);
        let step = TakenStep {
            caption: self.caption(turtle, line),
            turtle_index,
        };
        if !self.stepping.is_in_call.get() {
            return self.finish_step(step);
        }
        let earlier = self.stepping.pending.replace(Some(step));
        if earlier.is_some_and(|earlier| earlier.turtle_index != turtle_index) {
            self.stepping.all_may_have_changed.set(true);
        }
    }

    /// Starts a call that may take several steps, as making a turtle does. To its reader they are one.
    pub fn start_call(&self) {
        self.stepping.is_in_call.set(self.is_paused_or_recording());
    }

    #[inline]
    pub fn end_call(&self) {
        if self.stepping.is_in_call.take()
            && let Some(step) = self.stepping.pending.take()
        {
            self.finish_step(step);
        }
    }

    /// Counts a frame as a step, if its own steps were passed over.
    pub(super) fn after_frame(&self) {
        self.stepping.all_may_have_changed.set(true);
        if self.stepping.has_unshown_steps.get() {
            self.finish_step(TakenStep::default());
        }
    }

    /// Waits while the program is paused. Its clock stands still for that time.
    pub(super) fn wait_while_paused(&self) {
        let controls = &self.connection.controls;
        let events = &self.connection.events;
        if !controls.must_wait() || events.is_closed() {
            return;
        }
        if *controls.caption() == Caption::default() {
            self.show_caption(self.latest_caption());
        }
        let start = Instant::now();
        events.wait_while(Duration::MAX, || {
            controls.must_wait() && !events.is_closed()
        });
        self.clock.leave_out(start.elapsed());
    }

    fn finish_step(&self, step: TakenStep) {
        self.record(&step);
        if self.connection.controls.is_paused() {
            self.publish();
            self.connection.controls.count_step(step.caption);
            self.connection.wake();
            self.wait_while_paused();
        }
    }

    fn record(&self, step: &TakenStep) {
        let had_unshown_steps = self.stepping.has_unshown_steps.take();
        let all_may_have_changed = self.stepping.all_may_have_changed.take() || had_unshown_steps;
        let only_turtle = step.turtle_index.filter(|_| !all_may_have_changed);
        if let Some((lesson, memory)) = &mut *self.stepping.lesson.borrow_mut() {
            let caption = step.caption.clone();
            self.connection
                .edit(|scene| lesson.record(scene, caption, only_turtle));
            memory.set(lesson.bytes());
        }
    }
}
