//! Fills, dots, stamps, text and recorded polygons.

use std::fmt::Display;
use std::rc::Rc;

use super::Turtle;
use crate::model::Action;
use crate::scene::{Align, Color, Font, IntoColor, Mark, MarkId, Point, finite};

/// Names a stamp, for [`Turtle::clearstamp`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stamp(MarkId);

/// A stamp's number, which is all that Python has of one.
impl From<Stamp> for u64 {
    fn from(stamp: Stamp) -> Self {
        stamp.0
    }
}

impl From<u64> for Stamp {
    fn from(number: u64) -> Self {
        Self(number)
    }
}

/// Fills, dots, stamps and text.
impl Turtle {
    /// Starts a fill. Every move until [`end_fill`](Self::end_fill) adds a corner.
    ///
    /// ```
    /// # use drawing::Mark;
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.begin_fill();
    /// turtle.circle(50);
    /// turtle.end_fill();
    /// assert!(matches!(screen.scene().marks().next(), Some(Mark::Polygon(_))));
    /// ```
    #[track_caller]
    pub fn begin_fill(&mut self) {
        self.step(Action::BeginFill);
    }

    /// Fills the shape, under its outline, in the fill colour of this moment.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.begin_fill();
    /// turtle.circle(50);
    /// turtle.fillcolor("gold");
    /// turtle.end_fill();
    /// assert!(!turtle.filling());
    /// ```
    #[track_caller]
    pub fn end_fill(&mut self) {
        self.step(Action::EndFill);
    }

    /// Fills whatever `draw` outlines, like Python's `with fill():`.
    ///
    /// ```
    /// # use drawing::Mark;
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.fill(|turtle| turtle.circle(50));
    /// assert!(matches!(screen.scene().marks().next(), Some(Mark::Polygon(_))));
    /// ```
    #[track_caller]
    pub fn fill(&mut self, draw: impl FnOnce(&mut Self)) {
        self.begin_fill();
        draw(self);
        self.end_fill();
    }

    /// Whether a fill has begun and not ended.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.begin_fill();
    /// assert!(turtle.filling());
    /// ```
    pub fn filling(&self) -> bool {
        self.state().marks.fill.is_some()
    }

    /// Draws a dot this wide in the pen's colour. At 0 it is a little wider than the pen.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.dot(20);
    /// assert_eq!(screen.scene().marks().count(), 1);
    /// ```
    #[track_caller]
    pub fn dot(&mut self, diameter: impl Into<f64>) {
        self.dot_in(diameter, self.get_pencolor());
    }

    /// Draws a dot in a colour of its own, like Python's `dot(size, color)`.
    ///
    /// ```
    /// # use drawing::Color;
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.dot_in(20, "blue");
    /// assert_eq!(turtle.get_pencolor(), Color::rgb(0, 0, 0));
    /// ```
    #[track_caller]
    pub fn dot_in(&mut self, diameter: impl Into<f64>, color: impl IntoColor) {
        let diameter = finite(diameter.into());
        assert!(diameter >= 0.0, "a dot can't be {diameter} wide");
        self.put_dot(diameter, self.screen.checked_color(color));
    }

    /// Leaves a copy of the turtle's shape.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.stamp();
    /// assert_eq!(screen.scene().marks().count(), 1);
    /// ```
    #[track_caller]
    pub fn stamp(&mut self) -> Stamp {
        let id = self.screen.runtime.reserve_mark();
        self.step(Action::Stamp(id));
        Stamp(id)
    }

    /// Removes one of this turtle's stamps.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// let stamp = turtle.stamp();
    /// turtle.clearstamp(stamp);
    /// assert_eq!(screen.scene().marks().count(), 0);
    /// ```
    #[track_caller]
    pub fn clearstamp(&mut self, stamp: Stamp) {
        self.step(Action::ClearStamps(Rc::new([stamp.0])));
    }

    /// Removes the first `count` stamps, or the last if it is negative, or all for `None`.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// for _ in 0..5 {
    ///     turtle.stamp();
    /// }
    /// turtle.clearstamps(-2);
    /// assert_eq!(screen.scene().marks().count(), 3);
    /// ```
    #[track_caller]
    pub fn clearstamps(&mut self, count: impl Into<Option<i32>>) {
        let state = self.state();
        let stamps = state.marks.stamps.keys().copied();
        let chosen = match count.into() {
            None => stamps.collect(),
            Some(first @ 0..) => stamps.take(first as usize).collect(),
            Some(last) => stamps.rev().take(last.unsigned_abs() as usize).collect(),
        };
        drop(state);
        self.step(Action::ClearStamps(chosen));
    }

    /// Writes at the turtle, in the pen's colour and the default [`Font`].
    ///
    /// ```
    /// # use drawing::Mark;
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.write(6 * 7);
    /// let scene = screen.scene();
    /// assert!(matches!(scene.marks().next(), Some(Mark::Text(text)) if text.string == "42"));
    /// ```
    #[track_caller]
    pub fn write(&mut self, text: impl Display) {
        self.write_with(text, Align::Left, Font::default());
    }

    /// Writes with an alignment and a font. The text stands on the turtle's position.
    ///
    /// ```
    /// # use drawing::{Align, Font};
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.write_with("Game over", Align::Center, Font::new("Arial", 24).bold());
    /// assert_eq!(screen.scene().marks().count(), 1);
    /// ```
    #[track_caller]
    pub fn write_with(&mut self, text: impl Display, align: Align, font: Font) {
        self.step(Action::Put(self.text_here(&text.to_string(), align, font)));
    }

    /// Writes, and then moves to the text's right end, like Python's `move=True`.
    ///
    /// ```
    /// # use drawing::{Align, Font};
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// let font = Font::new("Arial", 24);
    /// turtle.write_and_move("Score: ", Align::Left, font);
    /// assert_eq!(turtle.xcor(), font.width_of("Score: "));
    /// ```
    #[track_caller]
    pub fn write_and_move(&mut self, text: impl Display, align: Align, font: Font) {
        let text = text.to_string();
        let world = self.screen.runtime.world();
        let to_right_end = Point::new(font.width_of(&text) * (1.0 - align.share()), 0);
        let end = world.to_units(world.to_pixels(self.position()) + to_right_end);
        let mark = self.text_here(&text, align, font);
        self.step(Action::PutAndMoveTo(mark, Point::new(end.x, self.ycor())));
    }

    /// Puts a copy of a mark on top of the picture, at once and as this turtle's own.
    ///
    /// The mark can come from any [`Scene`](crate::Scene), so a figure can be drawn once on
    /// a headless screen and then shown anywhere. The turtle doesn't move. It panics if a line
    /// has been edited to have fewer than two points, or a negative width.
    ///
    /// ```
    /// # use drawing::{Point, Screen};
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// let scrap = Screen::headless();
    /// scrap.turtle().circle(20);
    /// for mark in scrap.scene().marks() {
    ///     turtle.paste(&mark.moved(|point| point + Point::new(100, 0)));
    /// }
    /// assert_eq!(screen.scene().marks().next().unwrap().points()[0], Point::new(100, 0));
    /// ```
    #[track_caller]
    pub fn paste(&mut self, mark: &Mark) {
        self.step(Action::Put(Rc::new(mark.checked())));
    }

    /// Starts recording corners, with the turtle's position as the first.
    ///
    /// ```
    /// # use drawing::Point;
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.begin_poly();
    /// turtle.goto(3, 4);
    /// assert_eq!(turtle.get_poly(), Some(vec![Point::new(0, 0), Point::new(3, 4)]));
    /// ```
    #[track_caller]
    pub fn begin_poly(&mut self) {
        self.step(Action::BeginPoly);
    }

    /// Stops recording corners.
    ///
    /// ```
    /// # use drawing::Point;
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.begin_poly();
    /// turtle.end_poly();
    /// turtle.goto(3, 4);
    /// assert_eq!(turtle.get_poly(), Some(vec![Point::new(0, 0)]));
    /// ```
    #[track_caller]
    pub fn end_poly(&mut self) {
        self.step(Action::EndPoly);
    }

    /// Records the corners that `draw` visits, like Python's `with poly():`.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.poly(|turtle| turtle.arc_in_steps(20, 360, 5));
    /// assert_eq!(turtle.get_poly().unwrap().len(), 6);
    /// ```
    #[track_caller]
    pub fn poly(&mut self, draw: impl FnOnce(&mut Self)) {
        self.begin_poly();
        draw(self);
        self.end_poly();
    }

    /// The corners last recorded, ready for [`Shape::polygon`](crate::Shape::polygon).
    ///
    /// ```
    /// # use drawing::Shape;
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.poly(|turtle| turtle.arc_in_steps(20, 360, 5));
    /// screen.register_shape("pentagon", Shape::polygon(turtle.get_poly().unwrap()));
    /// turtle.shape("pentagon");
    /// ```
    pub fn get_poly(&self) -> Option<Vec<Point>> {
        self.state().marks.polygon.clone()
    }

    #[track_caller]
    fn put_dot(&mut self, mut diameter: f64, color: Color) {
        if diameter == 0.0 {
            let pen_width = self.get_pensize();
            diameter = pen_width + pen_width.max(4.0);
        }
        self.step(Action::Dot(diameter, color));
    }

    /// Text that stands at the turtle, in the pen's colour.
    fn text_here(&self, text: &str, align: Align, font: Font) -> Rc<Mark> {
        let place = self.screen.runtime.world().to_pixels(self.position());
        Rc::new(Mark::text(place, text, self.get_pencolor(), align, font))
    }
}
