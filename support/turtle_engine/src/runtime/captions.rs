//! Works out what is said about a step: the line that took it, and how its turtle stands.

use std::cell::{Cell, RefCell, RefMut};
use std::panic::Location;

use super::sources::{Sources, is_library};
use super::{Runtime, SharedTurtle, SourceLine};
use crate::scene::{Caption, Readout};

#[derive(Default)]
pub(super) struct Captions {
    sources: RefCell<Sources>,
    /// The turtle and the Rust line of the latest step, for a pause that comes between steps.
    latest_step: Cell<Option<(u64, &'static Location<'static>)>>,
    /// The last line that a listing or Python named, before its present one.
    earlier_script_line: RefCell<Option<SourceLine>>,
}

impl Captions {
    pub fn note_step(&self, turtle_id: u64, caller: &'static Location<'static>) {
        self.latest_step.set(Some((turtle_id, caller)));
    }
}

impl Runtime {
    pub fn sources(&self) -> RefMut<'_, Sources> {
        self.captions.sources.borrow_mut()
    }

    /// Says which line of a listing or of Python the next calls come from, or `None` for Rust's.
    pub fn set_script_line(&self, place: Option<SourceLine>) {
        let earlier = self.script_line.replace(place);
        if earlier.as_ref().is_some_and(|earlier| earlier.line > 0) {
            self.captions.earlier_script_line.replace(earlier);
        }
    }

    pub(super) fn show_caption(&self, caption: Caption) {
        *self.connection.controls.caption() = caption;
        self.connection.wake();
    }

    /// The line that called for a step, unless that is unknown or is in this library.
    pub(super) fn own_line(&self, caller: &Location) -> Option<SourceLine> {
        let is_from_rust = self.script_line.borrow().is_none();
        let place = self.source_line(caller);
        let is_ours = is_from_rust && is_library(caller.file());
        (place.line > 0 && !is_ours).then_some(place)
    }

    pub(super) fn caption(
        &self,
        turtle: Option<&SharedTurtle>,
        line: Option<SourceLine>,
    ) -> Caption {
        Caption {
            line: line.as_ref().and_then(|line| self.sources().find(line)),
            turtle: turtle.filter(|_| line.is_some()).map(readout),
        }
    }

    /// For a program that was paused while it was waiting.
    pub(super) fn latest_caption(&self) -> Caption {
        let latest_step = self.captions.latest_step.get();
        let script_line = self.script_line.borrow().clone().filter(|it| it.line > 0);
        let script_line = script_line.or(self.captions.earlier_script_line.borrow().clone());
        let line = script_line.or_else(|| self.own_line(latest_step?.1));
        let turtles = self.turtles();
        let id = latest_step.map(|(id, _)| id);
        let turtle = turtles.iter().find(|turtle| Some(turtle.id) == id);
        self.caption(turtle.map(|turtle| &**turtle), line)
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
