//! Groups steps as a reader of the program would, and records them for a page of steps.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use super::meter::{MemoryShare, Meter};
use crate::display::Connection;
use crate::files::{Lesson, StepRecord};
use crate::scene::{Caption, Scene};

#[derive(Default)]
pub(super) struct Stepping {
    /// The recording, and the memory that it counts for.
    lesson: RefCell<Option<(Lesson, MemoryShare)>>,
    /// Whether there have been steps that will count as one when their frame is shown.
    pub has_unshown_steps: Cell<bool>,
    /// Whether there have been steps with the tracer off since the last frame was shown.
    pub is_inside_frame: Cell<bool>,
    /// Whether an error pauses the program, as it does under `--step`.
    pub pauses_at_errors: Cell<bool>,
    /// Whether any turtle may have changed since the last step, and not only the one that took it.
    all_may_have_changed: Cell<bool>,
    /// Whether a call is under way whose steps count as one.
    pub is_in_call: Cell<bool>,
    /// The latest of that call's steps.
    pending: Cell<Option<TakenStep>>,
}

/// A step that has been taken, and has yet to be recorded or paused at.
#[derive(Default)]
pub(super) struct TakenStep {
    pub caption: Caption,
    /// The cursor of the turtle that took it.
    pub turtle_index: Option<usize>,
}

impl Stepping {
    pub fn is_recording(&self) -> bool {
        self.lesson.borrow().is_some()
    }

    pub fn start_lesson(&self, connection: &Connection, meter: &Meter) {
        let lesson = connection.read(Lesson::of);
        self.lesson.replace(Some((lesson, meter.new_share())));
        connection.edit(Scene::start_journal);
    }

    pub fn end_lesson(&self, connection: &Connection) -> Option<Lesson> {
        connection.edit(Scene::end_journal);
        self.lesson.take().map(|(lesson, _)| lesson)
    }

    /// Keeps a step for the end of its call. Outside a call, it gives the step back.
    pub fn keep_if_in_call(&self, step: TakenStep) -> Option<TakenStep> {
        if !self.is_in_call.get() {
            return Some(step);
        }
        let turtle_index = step.turtle_index;
        let earlier = self.pending.replace(Some(step));
        if earlier.is_some_and(|earlier| earlier.turtle_index != turtle_index) {
            self.all_may_have_changed.set(true);
        }
        None
    }

    /// Ends a call, and gives the one step that stands for all of its own.
    pub fn end_call(&self) -> Option<TakenStep> {
        self.is_in_call.take().then(|| self.pending.take())?
    }

    /// Whether a frame's end is a step: if its own were passed over, or it has a line to show.
    pub fn frame_ends_with_step(&self, has_line: bool) -> bool {
        self.all_may_have_changed.set(true);
        self.has_unshown_steps.get() || (has_line && self.is_inside_frame.get())
    }

    /// Notes that the picture is shown as it stands.
    pub fn end_frame(&self) {
        self.is_inside_frame.set(false);
        self.add_to_lesson(Lesson::end_frame);
    }

    pub fn record(&self, step: &TakenStep, time: Duration, connection: &Connection) {
        let had_unshown_steps = self.has_unshown_steps.take();
        let all_may_have_changed = self.all_may_have_changed.take() || had_unshown_steps;
        let only_turtle = step.turtle_index.filter(|_| !all_may_have_changed);
        self.add_to_lesson(|lesson| {
            let record = StepRecord {
                caption: step.caption.clone(),
                time,
                is_whole: !self.is_inside_frame.get(),
            };
            connection.edit(|scene| lesson.record(scene, record, only_turtle));
        });
    }

    /// Changes the recording, if there is one.
    pub fn add_to_lesson(&self, change: impl FnOnce(&mut Lesson)) {
        if let Some((lesson, memory)) = &mut *self.lesson.borrow_mut() {
            change(lesson);
            memory.set(lesson.bytes());
        }
    }
}
