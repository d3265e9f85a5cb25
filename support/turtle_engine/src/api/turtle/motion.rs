//! Moving and turning, and asking where the turtle is.

use super::Turtle;
use crate::model::Action;
use crate::scene::{Point, finite, finite_point};

/// Motion.
impl Turtle {
    /// Moves ahead.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.forward(25);
    /// turtle.forward(0.5);
    /// assert_eq!(turtle.xcor(), 25.5);
    /// ```
    #[track_caller]
    #[doc(alias = "fd")]
    pub fn forward(&mut self, distance: impl Into<f64>) {
        let target = self.state().navigator.ahead(finite(distance.into()));
        self.step(Action::MoveTo(finite_point(target)));
    }

    /// Moves back, without turning.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.backward(30);
    /// assert_eq!((turtle.xcor(), turtle.heading()), (-30.0, 0.0));
    /// ```
    #[track_caller]
    #[doc(alias = "back", alias = "bk")]
    pub fn backward(&mut self, distance: impl Into<f64>) {
        self.forward(-distance.into());
    }

    /// Turns anticlockwise.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.left(45);
    /// assert_eq!(turtle.heading(), 45.0);
    /// ```
    #[track_caller]
    #[doc(alias = "lt")]
    pub fn left(&mut self, angle: impl Into<f64>) {
        let degrees = self.state().navigator.degrees(angle.into());
        self.step(Action::Turn(finite(degrees)));
    }

    /// Turns clockwise.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.right(45);
    /// assert_eq!(turtle.heading(), 315.0);
    /// ```
    #[track_caller]
    #[doc(alias = "rt")]
    pub fn right(&mut self, angle: impl Into<f64>) {
        self.left(-angle.into());
    }

    /// Moves straight to a place, without turning.
    ///
    /// ```
    /// # use drawing::Point;
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.goto(60, 30);
    /// assert_eq!(turtle.position(), Point::new(60, 30));
    /// ```
    #[track_caller]
    pub fn goto(&mut self, x: impl Into<f64>, y: impl Into<f64>) {
        self.step(Action::MoveTo(finite_point(Point::new(x, y))));
    }

    /// As [`goto`](Self::goto), for a place that is one value: a point, a pair or a turtle.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// let mut leader = screen.turtle();
    /// leader.setposition((60, 30));
    /// turtle.setposition(&leader);
    /// assert_eq!(turtle.distance(&leader), 0.0);
    /// ```
    #[track_caller]
    #[doc(alias = "setpos")]
    pub fn setposition(&mut self, place: impl Into<Point>) {
        self.step(Action::MoveTo(finite_point(place.into())));
    }

    /// Moves sideways.
    ///
    /// ```
    /// # use drawing::Point;
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.goto(1, 2);
    /// turtle.setx(10);
    /// assert_eq!(turtle.position(), Point::new(10, 2));
    /// ```
    #[track_caller]
    pub fn setx(&mut self, x: impl Into<f64>) {
        self.goto(x, self.ycor());
    }

    /// Moves up or down.
    ///
    /// ```
    /// # use drawing::Point;
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.goto(1, 2);
    /// turtle.sety(10);
    /// assert_eq!(turtle.position(), Point::new(1, 10));
    /// ```
    #[track_caller]
    pub fn sety(&mut self, y: impl Into<f64>) {
        self.goto(self.xcor(), y);
    }

    /// Jumps to a place at once, drawing nothing. A fill ends, and begins again there.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.teleport(60, 30);
    /// assert_eq!((turtle.xcor(), screen.scene().marks().count()), (60.0, 0));
    /// ```
    #[track_caller]
    pub fn teleport(&mut self, x: impl Into<f64>, y: impl Into<f64>) {
        self.teleport_with(finite_point(Point::new(x, y)), self.filling());
    }

    /// As [`teleport`](Self::teleport), but a fill goes on across the gap, as with Python's `fill_gap`.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.fill(|turtle| {
    ///     turtle.forward(50);
    ///     turtle.teleport_in_fill(0, 50);
    /// });
    /// assert_eq!(screen.scene().marks().next().unwrap().points().len(), 3);
    /// ```
    #[track_caller]
    pub fn teleport_in_fill(&mut self, x: impl Into<f64>, y: impl Into<f64>) {
        self.teleport_with(finite_point(Point::new(x, y)), false);
    }

    /// Turns to a heading, the shorter way round.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.setheading(90);
    /// turtle.forward(10);
    /// assert_eq!(turtle.ycor(), 10.0);
    /// ```
    #[track_caller]
    #[doc(alias = "seth")]
    pub fn setheading(&mut self, heading: impl Into<f64>) {
        let degrees = self.state().navigator.turn_to(finite(heading.into()));
        self.step(Action::Turn(finite(degrees)));
    }

    /// Moves to the origin, and turns to heading 0.
    ///
    /// ```
    /// # use drawing::Point;
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.goto(60, 30);
    /// turtle.left(90);
    /// turtle.home();
    /// assert_eq!((turtle.position(), turtle.heading()), (Point::new(0, 0), 0.0));
    /// ```
    #[track_caller]
    pub fn home(&mut self) {
        self.goto(0, 0);
        self.setheading(0);
    }

    /// Draws a circle whose centre is `radius` to the left, or to the right if negative.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.circle(50);
    /// assert!(turtle.distance((0, 0)) < 0.001);
    /// ```
    #[track_caller]
    pub fn circle(&mut self, radius: impl Into<f64>) {
        let full_circle = self.state().navigator.full_circle;
        self.arc(radius, full_circle);
    }

    /// Draws `extent` of a circle, like Python's `circle(radius, extent)`.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.arc(50, 180);
    /// assert_eq!((turtle.ycor().round(), turtle.heading()), (100.0, 180.0));
    /// ```
    #[track_caller]
    pub fn arc(&mut self, radius: impl Into<f64>, extent: impl Into<f64>) {
        self.draw_arc(radius.into(), extent.into(), None);
    }

    /// Draws an arc in straight steps, like Python's `circle(radius, extent, steps)`.
    /// `arc_in_steps(50, 360, 6)` is a hexagon.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.arc_in_steps(50, 180, 1);
    /// assert_eq!(screen.scene().marks().next().unwrap().points().len(), 2);
    /// ```
    #[track_caller]
    pub fn arc_in_steps(&mut self, radius: impl Into<f64>, extent: impl Into<f64>, steps: u32) {
        assert!(steps > 0, "an arc needs at least one step, not 0");
        self.draw_arc(radius.into(), extent.into(), Some(steps));
    }

    /// How many sides [`arc`](Self::arc) would take. As in Python, a larger circle has more.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// assert_eq!(turtle.steps_of_arc(60, 360), 22);
    /// ```
    pub fn steps_of_arc(&self, radius: impl Into<f64>, extent: impl Into<f64>) -> u32 {
        let navigator = self.state().navigator;
        navigator.arc(radius.into(), extent.into(), None).steps
    }

    /// Where the turtle is.
    ///
    /// ```
    /// # use drawing::Point;
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.forward(10);
    /// assert_eq!(turtle.position(), Point::new(10, 0));
    /// ```
    #[doc(alias = "pos")]
    pub fn position(&self) -> Point {
        self.state().navigator.position
    }

    /// How far right of the origin the turtle is.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.goto(3, 4);
    /// assert_eq!(turtle.xcor(), 3.0);
    /// ```
    pub fn xcor(&self) -> f64 {
        self.position().x
    }

    /// How far above the origin the turtle is.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.goto(3, 4);
    /// assert_eq!(turtle.ycor(), 4.0);
    /// ```
    pub fn ycor(&self) -> f64 {
        self.position().y
    }

    /// Which way the turtle faces.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.left(400);
    /// assert_eq!(turtle.heading(), 40.0);
    /// ```
    pub fn heading(&self) -> f64 {
        self.state().navigator.heading()
    }

    /// The heading that would face a place, such as `(0, 0)` or another turtle, as in `&other`.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.goto(10, 10);
    /// assert_eq!(turtle.towards((0, 0)), 225.0);
    /// ```
    pub fn towards(&self, place: impl Into<Point>) -> f64 {
        let way = place.into() - self.position();
        self.state().navigator.heading_of(way)
    }

    /// How far the turtle is from a place.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// assert_eq!(turtle.distance((30, 40)), 50.0);
    /// ```
    pub fn distance(&self, place: impl Into<Point>) -> f64 {
        (place.into() - self.position()).length()
    }

    /// Measures angles so that a full circle has this many units: 360 for degrees.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.left(90);
    /// turtle.degrees(400);
    /// assert_eq!(turtle.heading(), 100.0);
    /// ```
    #[track_caller]
    pub fn degrees(&mut self, full_circle: impl Into<f64>) {
        let units = finite(full_circle.into());
        assert!(units > 0.0, "a full circle needs more than {units} units");
        self.step(Action::SetFullCircle(units));
    }

    /// The setting of [`degrees`](Self::degrees): how many units make a full circle.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// assert_eq!(turtle.get_degrees(), 360.0);
    /// ```
    pub fn get_degrees(&self) -> f64 {
        self.state().navigator.full_circle
    }

    /// Measures angles in radians.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.left(180);
    /// turtle.radians();
    /// assert_eq!(turtle.heading(), std::f64::consts::PI);
    /// ```
    #[track_caller]
    pub fn radians(&mut self) {
        self.degrees(std::f64::consts::TAU);
    }

    /// Teleports. A fill goes on across the gap, unless `splits_fill` ends it and starts anew.
    #[track_caller]
    fn teleport_with(&mut self, target: Point, splits_fill: bool) {
        self.step(Action::Teleport {
            target,
            splits_fill,
        });
    }

    /// Draws an arc in this many steps, or else in as many as Python would take.
    #[track_caller]
    fn draw_arc(&mut self, radius: f64, extent: f64, steps: Option<u32>) {
        let navigator = self.state().navigator;
        let arc = navigator.arc(finite(radius), finite(extent), steps);
        self.step(Action::Arc(arc));
    }
}
