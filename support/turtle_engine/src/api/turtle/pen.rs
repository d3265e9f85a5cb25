//! The pen: up or down, its size, its colours and its speed.

use std::rc::Rc;

use super::Turtle;
use crate::model::{Action, Pen};
use crate::scene::{Color, IntoColor, finite};

/// The pen.
impl Turtle {
    /// Lifts the pen, so that moving draws nothing.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.penup();
    /// turtle.forward(50);
    /// assert_eq!(screen.scene().marks().count(), 0);
    /// ```
    #[track_caller]
    #[doc(alias = "pu", alias = "up")]
    pub fn penup(&mut self) {
        self.change_pen_if_new(|pen| pen.down = false);
    }

    /// Lowers the pen, so that moving draws.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.penup();
    /// turtle.pendown();
    /// turtle.forward(50);
    /// assert_eq!(screen.scene().marks().count(), 1);
    /// ```
    #[track_caller]
    #[doc(alias = "pd", alias = "down")]
    pub fn pendown(&mut self) {
        self.change_pen_if_new(|pen| pen.down = true);
    }

    /// Whether the pen is down.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// assert!(turtle.isdown());
    /// ```
    pub fn isdown(&self) -> bool {
        self.get_pen().down
    }

    /// Sets the width of lines, in pixels.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.pensize(2.5);
    /// assert_eq!(turtle.get_pensize(), 2.5);
    /// ```
    #[track_caller]
    #[doc(alias = "width")]
    pub fn pensize(&mut self, width: impl Into<f64>) {
        let width = finite(width.into());
        assert!(width >= 0.0, "a pen can't be {width} wide");
        self.change_pen(|pen| pen.width = width);
    }

    /// The width of lines.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// assert_eq!(turtle.get_pensize(), 1.0);
    /// ```
    pub fn get_pensize(&self) -> f64 {
        self.get_pen().width
    }

    /// Sets the colour of lines and text: `"tomato"`, `"#ff6347"` or `(1.0, 0.4, 0.3)`.
    ///
    /// ```
    /// # use drawing::Color;
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.pencolor("tomato");
    /// assert_eq!(turtle.get_pencolor(), Color::rgb(255, 99, 71));
    /// ```
    #[track_caller]
    pub fn pencolor(&mut self, color: impl IntoColor) {
        let color = self.screen.checked_color(color);
        self.change_pen_if_new(|pen| pen.color = color);
    }

    /// The colour of lines and text.
    ///
    /// ```
    /// # use drawing::Color;
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// assert_eq!(turtle.get_pencolor(), Color::rgb(0, 0, 0));
    /// ```
    pub fn get_pencolor(&self) -> Color {
        self.get_pen().color
    }

    /// Sets the colour of fills.
    ///
    /// ```
    /// # use drawing::Color;
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.fillcolor((1.0, 0.0, 1.0));
    /// assert_eq!(turtle.get_fillcolor(), Color::rgb(255, 0, 255));
    /// ```
    #[track_caller]
    pub fn fillcolor(&mut self, color: impl IntoColor) {
        let color = self.screen.checked_color(color);
        self.change_pen_if_new(|pen| pen.fill = color);
    }

    /// The colour of fills.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// assert_eq!(turtle.get_fillcolor().to_string(), "#000000");
    /// ```
    pub fn get_fillcolor(&self) -> Color {
        self.get_pen().fill
    }

    /// Sets the pen and the fill to one colour.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.color("navy");
    /// assert_eq!(turtle.get_pencolor(), turtle.get_fillcolor());
    /// ```
    #[track_caller]
    pub fn color(&mut self, color: impl IntoColor) {
        let color = self.screen.checked_color(color);
        self.colors(color, color);
    }

    /// Sets the pen's colour and the fill's, like Python's `color(pen, fill)`.
    ///
    /// ```
    /// # use drawing::Color;
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.colors("red", "blue");
    /// assert_eq!(turtle.get_fillcolor(), Color::rgb(0, 0, 255));
    /// ```
    #[track_caller]
    pub fn colors(&mut self, pen: impl IntoColor, fill: impl IntoColor) {
        let pen_color = self.screen.checked_color(pen);
        let fill_color = self.screen.checked_color(fill);
        self.change_pen(|pen| {
            pen.color = pen_color;
            pen.fill = fill_color;
        });
    }

    /// Sets the speed: from 1, the slowest, to 10, or a [`Speed`](crate::Speed).
    /// At 0, or any other number, the turtle never waits.
    ///
    /// ```
    /// # use drawing::Speed;
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.speed(Speed::Fast);
    /// assert_eq!(turtle.get_speed(), 10);
    /// ```
    #[track_caller]
    pub fn speed(&mut self, speed: impl Into<f64>) {
        let speed = finite(speed.into());
        self.change_pen(|pen| pen.set_speed(speed));
    }

    /// The speed, from 0 to 10.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// assert_eq!(turtle.get_speed(), 3);
    /// ```
    pub fn get_speed(&self) -> u8 {
        self.get_pen().speed
    }

    /// Puts back settings that came from [`get_pen`](Self::get_pen).
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// let saved = turtle.get_pen();
    /// turtle.pensize(9);
    /// turtle.pen(saved);
    /// assert_eq!(turtle.get_pensize(), 1.0);
    /// ```
    #[track_caller]
    pub fn pen(&mut self, pen: Pen) {
        pen.check();
        self.step(Action::SetPen(Rc::new(pen)));
    }

    /// All of the pen's and the shape's settings.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.pensize(9);
    /// let mut other = screen.turtle();
    /// other.pen(turtle.get_pen());
    /// assert_eq!(other.get_pensize(), 9.0);
    /// ```
    pub fn get_pen(&self) -> Pen {
        *self.state().pen
    }

    #[track_caller]
    pub(super) fn change_pen(&mut self, change: impl FnOnce(&mut Pen)) {
        let mut pen = self.get_pen();
        change(&mut pen);
        self.step(Action::SetPen(Rc::new(pen)));
    }

    /// Changes the pen, for the calls that in Python leave nothing to undo if it is already so.
    #[track_caller]
    fn change_pen_if_new(&mut self, change: impl FnOnce(&mut Pen)) {
        let old = self.get_pen();
        let mut new = old;
        change(&mut new);
        // Colours that look the same are equal, but a program can still read their names back.
        let names = |pen: Pen| (pen.color.name(), pen.fill.name());
        if new == old && names(new) == names(old) {
            self.step(Action::Nothing);
        } else {
            self.step(Action::SetPen(Rc::new(new)));
        }
    }
}
