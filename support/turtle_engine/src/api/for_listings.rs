//! What a listing needs of a screen and a turtle beyond their public methods.

use std::rc::Rc;
use std::sync::Arc;

use super::{Screen, Turtle};
use crate::display::{Error, too_large};
use crate::runtime::{SourceLine, Stop};
use crate::scene::{Mark, MarkId, Scene};

/// The limit that a program was stopped at.
pub(crate) enum Interruption {
    TimeIsUp,
    TooLarge { line: usize, message: String },
}

impl Screen {
    /// Says which line of a listing the next calls come from, or `None` for Rust's own.
    pub(crate) fn set_script_line(&self, place: Option<(&Rc<str>, usize)>) {
        let source = |(file, line)| SourceLine {
            file: Rc::clone(file),
            line,
        };
        self.runtime.set_script_line(place.map(source));
    }

    /// Gives a listing's text, to show beside its steps.
    pub(crate) fn set_script_text(&self, file: &Rc<str>, text: &Arc<String>) {
        self.runtime.sources().add(file, text);
    }

    /// Runs one of a script's calls, which is paused at and recorded as one step.
    pub(crate) fn as_one_step<T>(&self, call: impl FnOnce() -> T) -> T {
        self.runtime.start_call();
        let result = call();
        self.runtime.end_call();
        result
    }

    /// Runs `draw`, and returns why if it is stopped at a limit.
    pub(crate) fn catch_interruption<T>(
        &self,
        draw: impl FnOnce() -> T,
    ) -> Result<T, Interruption> {
        self.runtime.catch_stop(draw).map_err(|stop| match stop {
            Stop::TimeIsUp => Interruption::TimeIsUp,
            Stop::Failed(Error::TooLarge {
                line, megabytes, ..
            }) => {
                let message = too_large(megabytes);
                Interruption::TooLarge { line, message }
            }
            other => self.runtime.stop(other),
        })
    }

    /// Says that the picture is not to be saved, so that it replaces no good one.
    pub(crate) fn give_up_picture(&self) {
        self.runtime.is_incomplete.set(true);
    }

    /// Ends every turtle's line. Returns an id below those of all later marks.
    pub(crate) fn start_section(&self) -> MarkId {
        self.runtime.connection.edit(|scene| {
            let id = scene.reserve();
            for turtle in self.runtime.turtles().iter() {
                turtle.state.borrow_mut().marks.start_line(scene);
            }
            id
        })
    }

    pub(crate) fn has_shape(&self, name: &str) -> bool {
        self.runtime.settings().shapes.contains_key(name)
    }

    pub(crate) fn turtle_count(&self) -> usize {
        self.runtime.turtles().len()
    }

    /// How many points there are in all of the marks.
    pub(crate) fn point_count(&self) -> usize {
        let points = |mark: &Mark| mark.points().len();
        let connection = &self.runtime.connection;
        connection.read(|scene| scene.marks().map(points).sum())
    }

    /// About how many seconds one core would take to paint the picture.
    pub(crate) fn seconds_to_paint(&self) -> f64 {
        self.runtime.connection.read(Scene::seconds_to_paint)
    }

    /// How many pixels the background picture has.
    pub(crate) fn background_pixels(&self) -> usize {
        let picture = self
            .runtime
            .connection
            .read(|scene| scene.backdrop.picture.clone());
        picture.map_or(0, |bitmap| bitmap.pixels.len())
    }
}

impl Turtle {
    /// As `setundobuffer`, but the size lasts through `clear`, like one given to `Turtle()`.
    pub(crate) fn set_first_undo_size(&mut self, size: usize) {
        self.shared.state.borrow_mut().first_undo_size = size;
        self.setundobuffer(size);
    }
}
