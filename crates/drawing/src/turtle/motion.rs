//! Moving and turning, and asking where the turtle is.

use super::Turtle;
use crate::model::{Action, Arc, Navigator, Pen};
use crate::scene::{Point, finite, finite_point};

/// Motion.
impl Turtle {
    /// Moves ahead.
    #[track_caller]
    #[doc(alias = "fd")]
    pub fn forward(&mut self, distance: impl Into<f64>) {
        self.advance(distance.into());
    }

    /// Moves back, without turning.
    #[track_caller]
    #[doc(alias = "back", alias = "bk")]
    pub fn backward(&mut self, distance: impl Into<f64>) {
        self.advance(-distance.into());
    }

    /// Turns anticlockwise.
    #[track_caller]
    #[doc(alias = "lt")]
    pub fn left(&mut self, angle: impl Into<f64>) {
        self.turn(angle.into());
    }

    /// Turns clockwise.
    #[track_caller]
    #[doc(alias = "rt")]
    pub fn right(&mut self, angle: impl Into<f64>) {
        self.turn(-angle.into());
    }

    /// Moves straight to a place, without turning.
    #[track_caller]
    #[doc(alias = "setpos", alias = "setposition")]
    pub fn goto(&mut self, x: impl Into<f64>, y: impl Into<f64>) {
        self.go(Point::new(x, y));
    }

    /// Moves sideways.
    #[track_caller]
    pub fn setx(&mut self, x: impl Into<f64>) {
        self.goto(x, self.ycor());
    }

    /// Moves up or down.
    #[track_caller]
    pub fn sety(&mut self, y: impl Into<f64>) {
        self.goto(self.xcor(), y);
    }

    /// Jumps to a place at once, drawing nothing. A fill ends, and begins again there.
    #[track_caller]
    pub fn teleport(&mut self, x: impl Into<f64>, y: impl Into<f64>) {
        self.jump(finite_point(Point::new(x, y)), self.filling());
    }

    /// Turns to a heading, the shorter way round.
    #[track_caller]
    #[doc(alias = "seth")]
    pub fn setheading(&mut self, heading: impl Into<f64>) {
        let degrees = finite(self.navigator().turn_to(finite(heading.into())));
        self.undoably(|stage, id| stage.rotate(id, degrees));
    }

    /// Moves to the origin, and turns to heading 0.
    pub fn home(&mut self) {
        self.goto(0, 0);
        self.setheading(0);
    }

    /// Draws a circle whose centre is `radius` to the left, or to the right if negative.
    #[track_caller]
    pub fn circle(&mut self, radius: impl Into<f64>) {
        self.arc(radius, self.navigator().full_circle);
    }

    /// Draws `extent` of a circle, like Python's `circle(radius, extent)`.
    #[track_caller]
    pub fn arc(&mut self, radius: impl Into<f64>, extent: impl Into<f64>) {
        self.trace_arc(
            self.navigator()
                .arc(finite(radius.into()), finite(extent.into()), None),
        );
    }

    /// Draws an arc in straight steps, like Python's `circle(radius, extent, steps)`.
    /// `arc_in_steps(50, 360, 6)` is a hexagon.
    #[track_caller]
    pub fn arc_in_steps(&mut self, radius: impl Into<f64>, extent: impl Into<f64>, steps: u32) {
        assert!(steps > 0, "an arc needs at least one step, not 0");
        let (radius, extent) = (finite(radius.into()), finite(extent.into()));
        self.trace_arc(self.navigator().arc(radius, extent, Some(steps)));
    }

    /// Where the turtle is.
    #[doc(alias = "pos")]
    pub fn position(&self) -> Point {
        self.navigator().position
    }

    /// How far right of the origin the turtle is.
    pub fn xcor(&self) -> f64 {
        self.position().x
    }

    /// How far above the origin the turtle is.
    pub fn ycor(&self) -> f64 {
        self.position().y
    }

    /// Which way the turtle faces.
    pub fn heading(&self) -> f64 {
        self.navigator().heading()
    }

    /// The heading that would face a place, such as `(0, 0)` or `other.position()`.
    pub fn towards(&self, place: impl Into<Point>) -> f64 {
        self.navigator().heading_of(place.into() - self.position())
    }

    /// How far the turtle is from a place.
    pub fn distance(&self, place: impl Into<Point>) -> f64 {
        (place.into() - self.position()).length()
    }

    /// Measures angles so that a full circle has this many units: 360 for degrees.
    #[track_caller]
    pub fn degrees(&mut self, full_circle: impl Into<f64>) {
        let units = finite(full_circle.into());
        assert!(units > 0.0, "a full circle needs more than {units} units");
        self.state(|actor| actor.navigator.full_circle = units);
    }

    /// Measures angles in radians.
    pub fn radians(&mut self) {
        self.degrees(std::f64::consts::TAU);
    }

    pub(crate) fn navigator(&self) -> Navigator {
        self.state(|actor| actor.navigator)
    }

    pub(crate) fn trace_arc(&self, arc: Arc) {
        self.undoably(|stage, id| {
            stage.effort += arc.steps as usize;
            stage.act(id, |actor, scene| actor.turn(arc.turn / 2.0, scene));
            for _ in 0..arc.steps {
                stage.travel(id, stage.actors[id].navigator.ahead(arc.side));
                stage.act(id, |actor, scene| actor.turn(arc.turn, scene));
                stage.pause_after(id);
            }
            stage.act(id, |actor, scene| actor.turn(-arc.turn / 2.0, scene));
        });
    }

    pub(crate) fn jump(&self, target: Point, restart_fill: bool) {
        self.act(|actor, scene| {
            let pen = *actor.pen;
            actor.remember(if restart_fill {
                Action::BeginFill
            } else {
                Action::Ordinary
            });
            if restart_fill {
                actor.end_fill(scene);
            }
            actor.set_pen(Pen { down: false, ..pen }, scene);
            actor.move_to(target, scene);
            actor.set_pen(pen, scene);
            if restart_fill {
                actor.begin_fill(scene);
            }
        });
    }

    #[track_caller]
    fn advance(&self, distance: f64) {
        let distance = finite(distance);
        self.go(self.state(|actor| actor.navigator.ahead(distance)));
    }

    #[inline]
    #[track_caller]
    fn go(&self, target: Point) {
        let target = finite_point(target);
        self.undoably(|stage, id| stage.travel(id, target));
    }

    #[track_caller]
    fn turn(&self, angle: f64) {
        let degrees = finite(self.state(|actor| actor.navigator.degrees(angle)));
        self.undoably(|stage, id| stage.rotate(id, degrees));
    }
}
