//! Works out what is said about a step: the line that took it, and how its turtle stands.

use std::cell::{Cell, RefCell};
use std::panic::Location;
use std::rc::Rc;

use super::sources::{SourceLine, Sources, is_library};
use super::story::Story;
use super::turtles::{SharedTurtle, Turtles};
use crate::scene::{Caption, FileLine, Readout};

#[derive(Default)]
pub(crate) struct Captions {
    pub sources: RefCell<Sources>,
    pub story: RefCell<Story>,
    /// Whether the scene keeps the line that draws each mark.
    pub are_noted_in_scene: Cell<bool>,
    /// The line that a host's program has reached, or line 0 if that is unknown.
    /// It counts as the caller, in place of Rust's line.
    script_line: RefCell<Option<SourceLine>>,
    /// The last line that the host named, before its present one.
    earlier_script_line: RefCell<Option<SourceLine>>,
    /// The turtle and the Rust line of the latest step, for a pause that comes between steps.
    latest_step: Cell<Option<(u64, &'static Location<'static>)>>,
}

impl Captions {
    pub(super) fn note_step(&self, turtle_id: u64, caller: &'static Location<'static>) {
        self.latest_step.set(Some((turtle_id, caller)));
    }

    /// Says which line of a host's program the next calls come from, or `None` for Rust's own.
    pub fn set_script_line(&self, place: Option<SourceLine>) {
        if place.as_ref().is_none_or(|place| place.line > 0) {
            self.story.borrow_mut().has_the_line = false;
        }
        let earlier = self.script_line.replace(place);
        if earlier.as_ref().is_some_and(|earlier| earlier.line > 0) {
            self.earlier_script_line.replace(earlier);
        }
    }

    /// The line that a host's program has reached, if the scene is to keep it.
    pub fn line_to_note(&self) -> Option<SourceLine> {
        let is_wanted = self.are_noted_in_scene.get();
        is_wanted.then(|| self.script_line.borrow().clone())?
    }

    /// Where a call came from: the host's line, or else the Rust caller's.
    pub(super) fn source_line(&self, caller: &Location) -> SourceLine {
        let in_rust = || SourceLine {
            file: caller.file().into(),
            line: caller.line() as usize,
        };
        self.script_line.borrow().clone().unwrap_or_else(in_rust)
    }

    /// The line that called for a step, unless that is unknown or is in this library.
    pub(super) fn own_line(&self, caller: &Location) -> Option<SourceLine> {
        let is_from_rust = self.script_line.borrow().is_none();
        let place = self.source_line(caller);
        let is_ours = is_from_rust && is_library(caller.file());
        (place.line > 0 && !is_ours).then_some(place)
    }

    /// The line that a host's program has reached, if it is known.
    pub(super) fn known_script_line(&self) -> Option<SourceLine> {
        self.script_line.borrow().clone().filter(|it| it.line > 0)
    }

    /// The same line with its file, if that can be shown.
    pub fn shown_script_line(&self) -> Option<FileLine> {
        self.sources.borrow_mut().find(&self.known_script_line()?)
    }

    pub(super) fn of(&self, turtle: Option<&SharedTurtle>, line: Option<SourceLine>) -> Caption {
        let Some(line) = line else {
            return Caption::default();
        };
        Caption {
            line: self.sources.borrow_mut().find(&line),
            turtle: turtle.map(readout),
            ..self.story.borrow().caption()
        }
    }

    /// For a moment at which no turtle acts. It has the latest line, and the latest turtle.
    pub(super) fn latest(&self, turtles: &Turtles) -> Caption {
        let script_line = self.known_script_line();
        let script_line = script_line.or_else(|| self.earlier_script_line.borrow().clone());
        let line = script_line.or_else(|| self.own_line(self.latest_step.get()?.1));
        self.of(self.latest_turtle(turtles).as_deref(), line)
    }

    fn latest_turtle(&self, turtles: &Turtles) -> Option<Rc<SharedTurtle>> {
        let (id, _) = self.latest_step.get()?;
        let all = turtles.all();
        let index = all.binary_search_by_key(&id, |turtle| turtle.id).ok()?;
        Some(Rc::clone(&all[index]))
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
