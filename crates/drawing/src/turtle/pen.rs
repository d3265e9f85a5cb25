//! The pen: up or down, its size, its colours and its speed.

use super::Turtle;
use crate::model::Pen;
use crate::scene::{Color, IntoColor, finite};

/// The pen.
impl Turtle {
    /// Lifts the pen, so that moving draws nothing.
    #[doc(alias = "pu", alias = "up")]
    pub fn penup(&mut self) {
        self.change_pen_if_new(|pen| pen.down = false);
    }

    /// Lowers the pen, so that moving draws.
    #[doc(alias = "pd", alias = "down")]
    pub fn pendown(&mut self) {
        self.change_pen_if_new(|pen| pen.down = true);
    }

    /// Whether the pen is down.
    pub fn isdown(&self) -> bool {
        self.get_pen().down
    }

    /// Sets the width of lines, in pixels.
    #[track_caller]
    #[doc(alias = "width")]
    pub fn pensize(&mut self, width: impl Into<f64>) {
        let width = finite(width.into());
        assert!(width >= 0.0, "a pen can't be {width} wide");
        self.change_pen(|pen| pen.width = width);
    }

    /// The width of lines.
    pub fn get_pensize(&self) -> f64 {
        self.get_pen().width
    }

    /// Sets the colour of lines and text: `"tomato"`, `"#ff6347"` or `(1.0, 0.4, 0.3)`.
    #[track_caller]
    pub fn pencolor(&mut self, color: impl IntoColor) {
        self.set_pen_color(self.screen.resolve(color));
    }

    /// The colour of lines and text.
    pub fn get_pencolor(&self) -> Color {
        self.get_pen().color
    }

    /// Sets the colour of fills.
    #[track_caller]
    pub fn fillcolor(&mut self, color: impl IntoColor) {
        self.set_fill_color(self.screen.resolve(color));
    }

    /// The colour of fills.
    pub fn get_fillcolor(&self) -> Color {
        self.get_pen().fill
    }

    /// Sets the pen and the fill to one colour.
    #[track_caller]
    pub fn color(&mut self, color: impl IntoColor) {
        let color = self.screen.resolve(color);
        self.colors(color, color);
    }

    /// Sets the pen's colour and the fill's, like Python's `color(pen, fill)`.
    #[track_caller]
    pub fn colors(&mut self, pen: impl IntoColor, fill: impl IntoColor) {
        let colors = (self.screen.resolve(pen), self.screen.resolve(fill));
        self.change_pen(|pen| (pen.color, pen.fill) = colors);
    }

    /// Sets the speed: from 1, the slowest, to 10, or a [`Speed`](crate::Speed).
    /// At 0, or any other number, the turtle never waits.
    #[track_caller]
    pub fn speed(&mut self, speed: impl Into<f64>) {
        let speed = finite(speed.into());
        self.change_pen(|pen| pen.set_speed(speed));
    }

    /// The speed, from 0 to 10.
    pub fn get_speed(&self) -> u8 {
        self.get_pen().speed
    }

    /// Puts back settings that came from [`get_pen`](Self::get_pen).
    pub fn pen(&mut self, pen: Pen) {
        self.undoably(|stage, id| stage.act(id, |actor, scene| actor.set_pen(pen, scene)));
    }

    /// All of the pen's and the shape's settings.
    pub fn get_pen(&self) -> Pen {
        self.state(|actor| *actor.pen)
    }

    pub(crate) fn change_pen(&mut self, change: impl FnOnce(&mut Pen)) {
        let mut pen = self.get_pen();
        change(&mut pen);
        self.pen(pen);
    }

    fn set_pen_color(&mut self, color: Color) {
        self.change_pen_if_new(|pen| pen.color = color);
    }

    fn set_fill_color(&mut self, color: Color) {
        self.change_pen_if_new(|pen| pen.fill = color);
    }

    /// For the calls that Python doesn't count as an action when they change nothing.
    fn change_pen_if_new(&mut self, change: impl FnOnce(&mut Pen)) {
        let (old, mut new) = (self.get_pen(), self.get_pen());
        change(&mut new);
        let names = |pen: Pen| (pen.color.name(), pen.fill.name());
        if new != old || names(new) != names(old) {
            self.pen(new);
        }
    }
}
