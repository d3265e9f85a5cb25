//! How an attempt is moved, scaled and turned to lie on the model.

use turtle_engine::Point;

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

    pub fn apply(self, point: Point) -> Point {
        point.rotate(self.turn) * self.scale + self.shift
    }

    /// The one that takes each point back.
    pub fn reversed(self) -> Self {
        Self::taking(self.shift, Point::default(), -self.turn, self.scale.recip())
    }
}
