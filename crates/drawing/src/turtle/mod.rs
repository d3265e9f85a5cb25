//! The turtle's commands, under Python's names. Each checks its arguments,
//! and has the model carry it out at the screen's pace.

mod events;
mod looks;
mod marks;
mod motion;
mod pen;

use crate::model::{Action, Actor, History};
use crate::scene::Scene;
use crate::screen::{Screen, Stage};
pub use marks::Stamp;

/// A pen that you steer. [`Screen::turtle`] makes one.
///
/// Numbers may be integers or floats. Where Python has one function that both
/// sets and gets, the getter here starts with `get_`.
///
/// ```
/// # let screen = drawing::Screen::headless();
/// let mut turtle = screen.turtle();
/// turtle.forward(100);
/// turtle.left(90);
/// assert_eq!((turtle.xcor(), turtle.heading()), (100.0, 90.0));
/// ```
///
/// # Panics
/// A mistake in the program, such as an unknown colour or a number that is not
/// finite, panics with the value and the line of the call.
#[doc(alias = "RawTurtle")]
pub struct Turtle {
    screen: Screen,
    id: usize,
}

/// Turtles.
impl Screen {
    /// A new turtle in the middle, with its pen down.
    pub fn turtle(&self) -> Turtle {
        let id = self.stage().add_turtle();
        self.handle(id)
    }

    /// Every turtle on the screen, oldest first.
    pub fn turtles(&self) -> Vec<Turtle> {
        let stage = self.stage();
        let present = (0..stage.actors.len()).filter(|&id| !stage.actors[id].retired);
        present.map(|id| self.handle(id)).collect()
    }

    fn handle(&self, id: usize) -> Turtle {
        let screen = self.clone();
        Turtle { screen, id }
    }
}

/// As in Python, a clone is a new turtle in the same state.
/// For another handle on the same turtle, use [`Turtle::getturtle`].
impl Clone for Turtle {
    fn clone(&self) -> Self {
        let id = self.screen.stage().add_twin(self.id);
        self.screen.handle(id)
    }
}

/// Erasing and undoing.
impl Turtle {
    /// Another handle on this same turtle, for moving into an event handler.
    #[doc(alias = "getpen")]
    pub fn getturtle(&self) -> Self {
        self.screen.handle(self.id)
    }

    /// The screen that the turtle draws on.
    pub fn getscreen(&self) -> Screen {
        self.screen.clone()
    }

    /// Erases what this turtle drew. It stays where it is.
    pub fn clear(&mut self) {
        self.act(Actor::clear);
    }

    /// Erases what this turtle drew, and sends it home with a new pen.
    pub fn reset(&mut self) {
        self.act(Actor::reset);
    }

    /// Takes back the turtle's last action.
    pub fn undo(&mut self) {
        self.perform(|stage, id| stage.undo(id));
    }

    /// Forgets all actions, and from now on keeps this many for undoing. It starts at 1000.
    pub fn setundobuffer(&mut self, size: usize) {
        self.state(|actor| actor.history = History::new(size));
    }

    /// How many actions can be undone.
    pub fn undobufferentries(&self) -> usize {
        self.state(|actor| actor.history.len())
    }

    /// Reads or changes what doesn't show in the scene.
    pub(crate) fn state<T>(&self, access: impl FnOnce(&mut Actor) -> T) -> T {
        access(&mut self.screen.stage().actors[self.id])
    }

    /// An action of one step that takes no time to show.
    pub(crate) fn act<T>(&self, step: impl FnOnce(&mut Actor, &mut Scene) -> T) -> T {
        self.perform(|stage, id| stage.act(id, step))
    }

    /// An action that one `undo` takes back, however many steps it has.
    #[inline]
    fn undoably(&self, steps: impl FnOnce(&mut Stage, usize)) {
        self.perform(|stage, id| {
            stage.actors[id].remember(Action::Ordinary);
            steps(stage, id);
        });
    }

    /// Every action comes through here, and is followed by its delay and any events.
    #[inline]
    fn perform<T>(&self, steps: impl FnOnce(&mut Stage, usize) -> T) -> T {
        let mut stage = self.screen.stage();
        let result = steps(&mut stage, self.id);
        let paused = stage.pause_after(self.id);
        if paused || stage.link.is_closed() {
            drop(stage);
            self.screen.settle();
        }
        result
    }
}
