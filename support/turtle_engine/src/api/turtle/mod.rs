//! The turtle's commands, under Python's names. Each checks its arguments, and
//! hands one action to the runtime's `step`.

mod events;
mod looks;
mod marks;
mod motion;
mod pen;

use std::cell::Ref;
use std::fmt;
use std::rc::Rc;

use super::Screen;
use crate::model::{Action, TurtleState};
use crate::runtime::SharedTurtle;
use crate::scene::Point;
pub use marks::Stamp;

/// A pen that you steer. [`Screen::turtle`] makes one.
///
/// Numbers may be integers or floats. Where Python has one function that both
/// sets and gets, the getter here starts with `get_`.
///
/// ```
/// let screen = drawing::Screen::headless();
/// let mut turtle = screen.turtle();
/// turtle.forward(100);
/// turtle.left(90);
/// assert_eq!((turtle.xcor(), turtle.heading()), (100.0, 90.0));
/// ```
///
/// Each method's example starts with such a new `screen` and `turtle`.
///
/// # Panics
/// A mistake in the program, such as an unknown colour or a number that is not
/// finite, panics with the value and the line of the call.
#[doc(alias = "RawTurtle")]
pub struct Turtle {
    screen: Screen,
    shared: Rc<SharedTurtle>,
}

/// As in Python, a clone is a new turtle in the same state.
/// For another handle on the same turtle, use [`Turtle::getturtle`].
impl Clone for Turtle {
    #[track_caller]
    fn clone(&self) -> Self {
        let copy = |scene: &mut _| self.shared.state.borrow_mut().copy(scene);
        Self::on(&self.screen, self.screen.runtime.add(copy))
    }
}

/// A turtle can stand for its position, as in `chaser.towards(&player)`.
impl From<&Turtle> for Point {
    fn from(turtle: &Turtle) -> Self {
        turtle.position()
    }
}

impl fmt::Debug for Turtle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Turtle")
            .field("position", &self.position())
            .field("heading", &self.heading())
            .field("isdown", &self.isdown())
            .finish_non_exhaustive()
    }
}

/// Handles, erasing and undoing.
impl Turtle {
    /// Another handle on this same turtle, for moving into an event handler.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// let mut same = turtle.getturtle();
    /// same.forward(10);
    /// assert_eq!(turtle.xcor(), 10.0);
    /// ```
    #[doc(alias = "getpen")]
    pub fn getturtle(&self) -> Self {
        Self::on(&self.screen, Rc::clone(&self.shared))
    }

    /// The screen that the turtle draws on.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.getscreen().bgcolor("#000080");
    /// assert_eq!(screen.get_bgcolor().to_rgb(), Some([0, 0, 128]));
    /// ```
    pub fn getscreen(&self) -> Screen {
        self.screen.clone()
    }

    /// Whether the turtle is still one of its screen's. [`Screen::clear`] removes them all.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// screen.clear();
    /// assert!(!turtle.is_on_screen());
    /// ```
    pub fn is_on_screen(&self) -> bool {
        self.state().cursor_index.is_some()
    }

    /// Erases what this turtle drew. It stays where it is.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.forward(50);
    /// turtle.clear();
    /// assert_eq!((screen.scene().marks().count(), turtle.xcor()), (0, 50.0));
    /// ```
    #[track_caller]
    pub fn clear(&mut self) {
        self.step(Action::Clear);
    }

    /// Erases what this turtle drew, and sends it home with a new pen.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.forward(50);
    /// turtle.reset();
    /// assert_eq!((screen.scene().marks().count(), turtle.xcor()), (0, 0.0));
    /// ```
    #[track_caller]
    pub fn reset(&mut self) {
        self.step(Action::Reset);
    }

    /// Takes back the turtle's last action.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.forward(50);
    /// turtle.forward(25);
    /// turtle.undo();
    /// assert_eq!(turtle.xcor(), 50.0);
    /// ```
    #[track_caller]
    pub fn undo(&mut self) {
        self.step(Action::Undo);
    }

    /// Forgets all actions, and from now on keeps this many for undoing. It starts at 1000.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.setundobuffer(1);
    /// turtle.forward(50);
    /// turtle.left(90);
    /// assert_eq!(turtle.undobufferentries(), 1);
    /// ```
    #[track_caller]
    pub fn setundobuffer(&mut self, size: usize) {
        self.step(Action::SetUndoSize(size));
    }

    /// As [`setundobuffer`](Self::setundobuffer), but the size lasts through `clear` and `reset`,
    /// like one that Python's `Turtle()` is given.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.undobuffersize(0);
    /// turtle.clear();
    /// turtle.forward(50);
    /// assert_eq!(turtle.undobufferentries(), 0);
    /// ```
    #[track_caller]
    pub fn undobuffersize(&mut self, size: usize) {
        self.shared.state.borrow_mut().first_undo_size = size;
        self.setundobuffer(size);
    }

    /// How many actions can be undone.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.circle(50);
    /// turtle.forward(10);
    /// while turtle.undobufferentries() > 0 {
    ///     turtle.undo();
    /// }
    /// assert_eq!(screen.scene().marks().count(), 0);
    /// ```
    pub fn undobufferentries(&self) -> usize {
        self.state().history.len()
    }

    pub(super) fn on(screen: &Screen, shared: Rc<SharedTurtle>) -> Self {
        let screen = screen.clone();
        Self { screen, shared }
    }

    /// Looks at the turtle.
    #[inline]
    fn state(&self) -> Ref<'_, TurtleState> {
        self.shared.state.borrow()
    }

    /// Short for the runtime's `step`, with this turtle.
    #[inline]
    #[track_caller]
    fn step(&mut self, action: Action) {
        self.screen.runtime.step(&self.shared, &action);
    }
}
