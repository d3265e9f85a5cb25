//! Follows a program step by step, while it is paused or is being recorded as a lesson.

use std::cell::{Cell, RefCell, RefMut};
use std::panic::Location;
use std::time::{Duration, Instant};

use super::memory::MemoryShare;
use super::sources::{Sources, is_library};
use super::{Runtime, SharedTurtle, SourceLine};
use crate::files::Lesson;
use crate::scene::{Caption, Readout};

#[derive(Default)]
pub(super) struct Following {
    sources: RefCell<Sources>,
    /// The recording, and the memory that it counts for.
    lesson: RefCell<Option<(Lesson, MemoryShare)>>,
    is_recording: Cell<bool>,
    /// Whether there have been steps that will count as one when their frame is shown.
    has_unshown_steps: Cell<bool>,
    /// Whether any turtle may have changed since the last step, and not only the one that took it.
    all_may_have_changed: Cell<bool>,
    /// Whether a call is under way whose steps count as one, and the caption of the latest.
    is_in_call: Cell<bool>,
    caption_of_call: Cell<Option<(Caption, Option<usize>)>>,
}

impl Runtime {
    #[inline]
    pub fn is_followed(&self) -> bool {
        self.following.is_recording.get() || self.connection.controls.is_paused()
    }

    pub fn sources(&self) -> RefMut<'_, Sources> {
        self.following.sources.borrow_mut()
    }

    pub(super) fn start_lesson(&self) {
        let lesson = self.connection.read(Lesson::of);
        self.connection
            .edit(|scene| scene.changes.journal = Some(Vec::new()));
        self.following
            .lesson
            .replace(Some((lesson, self.memory.new_share())));
        self.following.is_recording.set(true);
    }

    pub(super) fn end_lesson(&self) -> Option<Lesson> {
        self.following.is_recording.set(false);
        self.connection.edit(|scene| scene.changes.journal = None);
        self.following.lesson.take().map(|(lesson, _)| lesson)
    }

    /// Lights a step's line in a paused window, for as long as the step is animated.
    #[cold]
    pub(super) fn before_step(&self, turtle: &SharedTurtle, caller: &Location) {
        let controls = &self.connection.controls;
        if controls.is_paused() && !controls.must_wait() {
            self.show_caption(self.caption(Some(turtle), self.own_line(caller)));
        }
    }

    /// Records a step, and waits after it if the program is paused.
    #[cold]
    pub(super) fn after_step(&self, turtle: Option<&SharedTurtle>, caller: &Location) {
        let line = self.own_line(caller);
        let index = turtle.and_then(|turtle| turtle.state.borrow().cursor_index);
        // With no line to point at, a frame that is drawn out of sight is best taken whole.
        if line.is_none() && self.settings().tracer == 0 {
            return self.following.has_unshown_steps.set(true);
        }
        let caption = self.caption(turtle, line);
        if !self.following.is_in_call.get() {
            return self.finish_step(caption, index);
        }
        let earlier = self
            .following
            .caption_of_call
            .replace(Some((caption, index)));
        if earlier.is_some_and(|(_, earlier_index)| earlier_index != index) {
            self.following.all_may_have_changed.set(true);
        }
    }

    /// Starts a call that may take several steps, as making a turtle does. To its reader they are one.
    pub fn start_call(&self) {
        self.following.is_in_call.set(self.is_followed());
    }

    #[inline]
    pub fn end_call(&self) {
        if self.following.is_in_call.take()
            && let Some((caption, index)) = self.following.caption_of_call.take()
        {
            self.finish_step(caption, index);
        }
    }

    /// Counts a frame as a step, if its own steps were passed over.
    pub(super) fn after_frame(&self) {
        self.following.all_may_have_changed.set(true);
        if self.following.has_unshown_steps.get() {
            self.finish_step(Caption::default(), None);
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
            self.show_caption(self.caption_of_first_turtle());
        }
        let start = Instant::now();
        events.wait_while(Duration::MAX, || {
            controls.must_wait() && !events.is_closed()
        });
        self.clock.leave_out(start.elapsed());
    }

    fn finish_step(&self, caption: Caption, turtle_index: Option<usize>) {
        let following = &self.following;
        let is_alone =
            !(following.has_unshown_steps.take() | following.all_may_have_changed.take());
        if let Some((lesson, memory)) = &mut *following.lesson.borrow_mut() {
            let only_turtle = turtle_index.filter(|_| is_alone);
            self.connection
                .edit(|scene| lesson.record(scene, caption.clone(), only_turtle));
            memory.set(lesson.bytes());
        }
        if self.connection.controls.is_paused() {
            self.publish();
            self.connection.controls.finish_step(caption);
            self.connection.wake();
            self.wait_while_paused();
        }
    }

    fn show_caption(&self, caption: Caption) {
        *self.connection.controls.caption() = caption;
        self.connection.wake();
    }

    /// The line that called for a step, unless that is unknown or is in this library.
    fn own_line(&self, caller: &Location) -> Option<SourceLine> {
        let is_from_rust = self.script_line.borrow().is_none();
        let place = self.source_line(caller);
        let is_ours = is_from_rust && is_library(caller.file());
        (place.line > 0 && !is_ours).then_some(place)
    }

    fn caption(&self, turtle: Option<&SharedTurtle>, line: Option<SourceLine>) -> Caption {
        Caption {
            line: line.as_ref().and_then(|line| self.sources().find(line)),
            turtle: turtle.filter(|_| line.is_some()).map(readout),
        }
    }

    /// For a program that was paused while it was taking no step.
    fn caption_of_first_turtle(&self) -> Caption {
        let turtles = self.turtles();
        let visible = turtles
            .iter()
            .find(|turtle| turtle.state.borrow().pen.visible);
        Caption {
            line: None,
            turtle: visible.map(|turtle| readout(turtle)),
        }
    }
}

fn readout(turtle: &SharedTurtle) -> Readout {
    let state = turtle.state.borrow();
    Readout {
        position: state.navigator.position,
        heading: state.navigator.heading(),
        is_down: state.pen.down,
        color: state.pen.color,
        width: state.pen.width,
    }
}
