//! The screen's commands that give turtles.

use std::rc::Rc;

use super::Screen;
use crate::api::Turtle;

/// Turtles.
impl Screen {
    /// A new turtle in the middle, with its pen down.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// let mut turtle = screen.turtle();
    /// turtle.forward(100);
    /// assert_eq!(turtle.xcor(), 100.0);
    /// ```
    #[track_caller]
    pub fn turtle(&self) -> Turtle {
        Turtle::on(self, self.runtime.add_turtle())
    }

    /// Every turtle on the screen, oldest first.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// screen.turtle();
    /// screen.turtle();
    /// assert_eq!(screen.turtles().len(), 2);
    /// ```
    pub fn turtles(&self) -> Vec<Turtle> {
        let handle = |turtle| Turtle::on(self, Rc::clone(turtle));
        self.runtime.turtles.all().iter().map(handle).collect()
    }
}
