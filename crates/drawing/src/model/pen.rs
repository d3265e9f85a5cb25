//! How a turtle draws, and how it looks.

use crate::scene::{Color, Matrix};

/// All of a turtle's pen and shape settings, for putting back later.
///
/// ```
/// # let mut turtle = drawing::Screen::headless().turtle();
/// let saved = turtle.get_pen();
/// turtle.pensize(9);
/// turtle.pen(saved);
/// assert_eq!(turtle.get_pensize(), 1.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub(crate) down: bool,
    pub(crate) visible: bool,
    pub(crate) color: Color,
    pub(crate) fill: Color,
    pub(crate) width: f64,
    pub(crate) speed: u8,
    pub(crate) resize: ResizeMode,
    /// Across the shape, and along it.
    pub(crate) stretch: (f64, f64),
    pub(crate) shear: f64,
    /// Radians, clockwise.
    pub(crate) tilt: f64,
    pub(crate) outline: f64,
}

/// What decides the size of a turtle's shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResizeMode {
    /// Nothing: it is drawn as it was registered.
    NoResize,
    /// It grows with the pen.
    Auto,
    /// Its stretch, shear and tilt.
    User,
}

/// Python's names for speeds. [`Turtle::speed`](crate::Turtle::speed) takes these or numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    /// No animation at all.
    Fastest = 0,
    /// Speed 10.
    Fast = 10,
    /// Speed 6.
    Normal = 6,
    /// Speed 3, which a turtle starts with.
    Slow = 3,
    /// Speed 1.
    Slowest = 1,
}

impl From<Speed> for f64 {
    fn from(speed: Speed) -> f64 {
        (speed as u8).into()
    }
}

impl Pen {
    pub(crate) const NEW: Self = Self {
        down: true,
        visible: true,
        color: Color::BLACK,
        fill: Color::BLACK,
        width: 1.0,
        speed: Speed::Slow as u8,
        resize: ResizeMode::NoResize,
        stretch: (1.0, 1.0),
        shear: 0.0,
        tilt: 0.0,
        outline: 1.0,
    };

    /// Whether a line begun with one pen can be continued with the other.
    pub(crate) fn draws_like(&self, other: &Self) -> bool {
        (self.down, self.color, self.width) == (other.down, other.color, other.width)
    }

    /// As in Python, anything that doesn't round to 1 to 10 means no animation.
    pub(crate) fn set_speed(&mut self, speed: f64) {
        let in_range = 0.5 < speed && speed < 10.5;
        self.speed = if in_range {
            speed.round_ties_even() as u8
        } else {
            0
        };
    }

    /// Stretch, then shear, then tilt.
    pub(crate) fn matrix(&self) -> Matrix {
        let ((across, along), (sin, cos)) = (self.stretch, self.tilt.sin_cos());
        let sheared = self.shear * along;
        [
            across * cos,
            sheared * cos + along * sin,
            -across * sin,
            along * cos - sheared * sin,
        ]
    }

    /// Splits a matrix that is not singular into stretch, shear and tilt.
    pub(crate) fn set_matrix(&mut self, [a, b, c, d]: Matrix) {
        let (across, determinant) = (a.hypot(c), a * d - b * c);
        self.stretch = (across, determinant / across);
        self.shear = (a * b + c * d) / determinant;
        self.tilt = (-c).atan2(a).rem_euclid(std::f64::consts::TAU);
    }

    /// The matrix and the outline's width that a shape is drawn with.
    pub(crate) fn shaping(&self, is_compound: bool) -> (Matrix, f64) {
        let scaling = |factor| [factor, 0.0, 0.0, factor];
        match self.resize {
            ResizeMode::NoResize if !is_compound => (scaling(1.0), 1.0),
            ResizeMode::Auto if !is_compound => {
                (scaling(f64::max(1.0, self.width / 5.0)), self.width)
            }
            _ => (self.matrix(), self.outline),
        }
    }
}
