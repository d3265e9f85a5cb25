//! How an attempt is moved, scaled and turned to lie on the model.

use turtle_engine::Point;

use crate::CompareOptions;

/// A turn and a scaling about the centre of the window, and then a move.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    /// In degrees, anticlockwise.
    pub turn: f64,
    pub scale: f64,
    pub shift: Point,
}

impl Placement {
    pub const UNCHANGED: Self = Self::moving(Point { x: 0.0, y: 0.0 });

    pub const fn moving(shift: Point) -> Self {
        Self {
            turn: 0.0,
            scale: 1.0,
            shift,
        }
    }

    /// The one with this turn and scale that takes one point to another.
    pub fn taking(from: Point, to: Point, turn: f64, scale: f64) -> Self {
        let shift = to - from.rotate(turn) * scale;
        Self { turn, scale, shift }
    }

    /// Whether it changes a drawing's size by more than a fit can be out by.
    pub fn scales(self) -> bool {
        (self.scale - 1.0).abs() > 0.01
    }

    /// Whether it turns a drawing by half a degree or more.
    pub fn turns(self) -> bool {
        (0.5..359.5).contains(&self.turn.rem_euclid(360.0))
    }

    pub fn apply(self, point: Point) -> Point {
        point.rotate(self.turn) * self.scale + self.shift
    }

    /// The one that takes each point back.
    pub fn reversed(self) -> Self {
        Self::taking(self.shift, Point::default(), -self.turn, self.scale.recip())
    }
}

/// The points to scale and turn two drawings about: their centres, if they may be moved.
/// If not, they can only grow and turn about the turtle's home.
pub(crate) fn pivots(centres: [Point; 2], options: &CompareOptions) -> [Point; 2] {
    centres.map(|it| {
        if options.ignore_position {
            it
        } else {
            Point::default()
        }
    })
}
