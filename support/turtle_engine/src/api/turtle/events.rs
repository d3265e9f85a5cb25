//! The mouse on a turtle.

use super::Turtle;
use crate::display::{Button, Mouse};
use crate::runtime::Trigger;

/// The mouse. Each handler gets the turtle, and the pointer's x and y.
impl Turtle {
    /// Calls `handler` when the turtle is clicked, in place of any earlier handler.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.onclick(|turtle, _x, _y| turtle.left(90));
    /// ```
    pub fn onclick(&mut self, handler: impl FnMut(&mut Self, f64, f64) + 'static) {
        self.replace_handler(Mouse::Click(Button::Left), handler);
    }

    /// Calls `handler` as the mouse moves, after a click on the turtle.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.ondrag(|turtle, x, y| turtle.goto(x, y));
    /// ```
    pub fn ondrag(&mut self, handler: impl FnMut(&mut Self, f64, f64) + 'static) {
        self.replace_handler(Mouse::Drag(Button::Left), handler);
    }

    /// Calls `handler` when the button comes up, after a click on the turtle.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.onrelease(|turtle, _x, _y| turtle.dot(10));
    /// ```
    pub fn onrelease(&mut self, handler: impl FnMut(&mut Self, f64, f64) + 'static) {
        self.replace_handler(Mouse::Release(Button::Left), handler);
    }

    /// Adds a handler for any button's click, drag or release, beside any earlier ones.
    ///
    /// ```
    /// # use drawing::{Button, Mouse};
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.onmouse(Mouse::Click(Button::Right), |turtle, _x, _y| turtle.undo());
    /// ```
    pub fn onmouse(
        &mut self,
        action: Mouse,
        mut handler: impl FnMut(&mut Self, f64, f64) + 'static,
    ) {
        let trigger = Trigger::Mouse(action, Some(self.shared.id));
        let mut turtle = self.getturtle();
        let mut handlers = self.screen.runtime.handlers();
        handlers.bind(trigger, move |_, place| {
            handler(&mut turtle, place.x, place.y)
        });
    }

    /// Removes the handlers for one action of the mouse.
    ///
    /// ```
    /// # use drawing::{Button, Mouse};
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.onclick(|turtle, _x, _y| {
    ///     turtle.hideturtle();
    ///     turtle.offmouse(Mouse::Click(Button::Left));
    /// });
    /// ```
    pub fn offmouse(&mut self, action: Mouse) {
        let trigger = Trigger::Mouse(action, Some(self.shared.id));
        self.screen.runtime.handlers().unbind(&trigger);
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
