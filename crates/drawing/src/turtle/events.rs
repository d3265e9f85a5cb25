//! The mouse on a turtle.

use super::Turtle;
use crate::display::{Button, Mouse};
use crate::screen::Trigger;

/// The mouse. Each handler gets the turtle, and the pointer's x and y.
impl Turtle {
    /// Calls `handler` when the turtle is clicked, in place of any earlier handler.
    pub fn onclick(&mut self, handler: impl FnMut(&mut Self, f64, f64) + 'static) {
        self.replace_handler(Mouse::Click(Button::Left), handler);
    }

    /// Calls `handler` as the mouse moves, after a click on the turtle.
    ///
    /// ```
    /// # let mut turtle = drawing::Screen::headless().turtle();
    /// turtle.ondrag(|turtle, x, y| turtle.goto(x, y));
    /// ```
    pub fn ondrag(&mut self, handler: impl FnMut(&mut Self, f64, f64) + 'static) {
        self.replace_handler(Mouse::Drag(Button::Left), handler);
    }

    /// Calls `handler` when the button comes up, after a click on the turtle.
    pub fn onrelease(&mut self, handler: impl FnMut(&mut Self, f64, f64) + 'static) {
        self.replace_handler(Mouse::Release(Button::Left), handler);
    }

    /// Adds a handler for any button's click, drag or release, beside any earlier ones.
    pub fn onmouse(
        &mut self,
        action: Mouse,
        mut handler: impl FnMut(&mut Self, f64, f64) + 'static,
    ) {
        let (trigger, mut turtle) = (Trigger::Mouse(action, Some(self.id)), self.getturtle());
        self.screen
            .bind(trigger, move |_, at| handler(&mut turtle, at.x, at.y));
    }

    /// Removes the handlers for one action of the mouse.
    pub fn offmouse(&mut self, action: Mouse) {
        self.screen.unbind(&Trigger::Mouse(action, Some(self.id)));
    }

    fn replace_handler(
        &mut self,
        action: Mouse,
        handler: impl FnMut(&mut Self, f64, f64) + 'static,
    ) {
        self.offmouse(action);
        self.onmouse(action, handler);
    }
}
