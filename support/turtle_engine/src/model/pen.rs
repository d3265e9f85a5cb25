//! How a turtle draws, and how it looks.

use crate::scene::{Color, Matrix, finite};

/// With `ResizeMode::Auto`, a pen wider than this makes the shape grow in proportion.
const WIDTH_FOR_NORMAL_SIZE: f64 = 5.0;

/// All of a turtle's pen and shape settings, for putting back later.
/// The default is the pen of a new turtle.
///
/// ```
/// # let mut turtle = drawing::Screen::headless().turtle();
/// let saved = turtle.get_pen();
/// turtle.pensize(9);
/// turtle.pen(saved);
/// assert_eq!(turtle.get_pensize(), 1.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pen {
    /// Whether moving draws.
    pub down: bool,
    /// Whether the turtle is shown.
    pub visible: bool,
    /// The colour of lines, text and the shape's outline.
    pub color: Color,
    /// The colour of fills, and of the shape.
    pub fill: Color,
    /// The width of lines.
    pub width: f64,
    /// From 1, the slowest, to 10; or 0 for no animation.
    pub speed: u8,
    /// What decides the size of the shape.
    pub resize: ResizeMode,
    /// How much the shape is stretched: across it, and along it.
    pub stretch: (f64, f64),
    /// How much the shape is slanted, as the tangent of the angle.
    pub shear: f64,
    /// How far the shape is turned from the heading, in radians clockwise.
    pub tilt: f64,
    /// The width of the shape's outline.
    pub outline: f64,
}

/// What decides the size of a turtle's shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ResizeMode {
    /// Nothing: it is drawn as it was registered.
    #[default]
    NoResize,
    /// It grows with the pen.
    Auto,
    /// Its stretch, shear and tilt.
    User,
}

/// Python's names for speeds. [`Turtle::speed`](crate::Turtle::speed) takes these or numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Speed {
    /// No animation at all.
    Fastest = 0,
    /// Speed 10.
    Fast = 10,
    /// Speed 6.
    Normal = 6,
    /// Speed 3, which a turtle starts with.
    #[default]
    Slow = 3,
    /// Speed 1.
    Slowest = 1,
}

impl From<Speed> for f64 {
    fn from(speed: Speed) -> f64 {
        (speed as u8).into()
    }
}

impl Default for Pen {
    fn default() -> Self {
        Self::NEW
    }
}

impl Pen {
    /// The pen that a turtle starts with.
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

    /// Panics at a setting that no turtle can have. A program can set the fields to anything.
    #[track_caller]
    pub(crate) fn check(&self) {
        let (across, along) = self.stretch;
        for number in [across, along, self.shear, self.tilt, self.outline] {
            finite(number);
        }
        let Self { width, speed, .. } = *self;
        assert!(finite(width) >= 0.0, "a pen can't be {width} wide");
        assert!(speed <= 10, "a speed is from 0 to 10, not {speed}");
    }

    /// Whether a line begun with one pen can be continued with the other.
    pub(crate) fn draws_like(&self, other: &Self) -> bool {
        self.down == other.down && self.color == other.color && self.width == other.width
    }

    /// Rounds a speed and sets it. As in Python, any outside 1 to 10 means no animation.
    pub fn set_speed(&mut self, speed: f64) {
        let in_range = 0.5 < speed && speed < 10.5;
        self.speed = if in_range {
            speed.round_ties_even() as u8
        } else {
            0
        };
    }

    /// The matrix that stretches a shape, then shears it, then tilts it.
    pub(crate) fn matrix(&self) -> Matrix {
        let (across, along) = self.stretch;
        let (sin, cos) = self.tilt.sin_cos();
        let sheared = self.shear * along;
        [
            across * cos,
            sheared * cos + along * sin,
            -across * sin,
            along * cos - sheared * sin,
        ]
    }

    /// Sets the stretch, shear and tilt that give this matrix. Its determinant must not be 0.
    pub(crate) fn set_matrix(&mut self, [a, b, c, d]: Matrix) {
        let across = a.hypot(c);
        let determinant = a * d - b * c;
        self.stretch = (across, determinant / across);
        self.shear = (a * b + c * d) / determinant;
        self.tilt = (-c).atan2(a).rem_euclid(std::f64::consts::TAU);
    }

    /// Works out how to draw a shape. As in Python, a compound one ignores the resize mode.
    /// Returns the matrix for its corners, and the width of its outline.
    pub(crate) fn matrix_and_outline_width(&self, is_compound: bool) -> (Matrix, f64) {
        let scaling = |factor| [factor, 0.0, 0.0, factor];
        match self.resize {
            ResizeMode::NoResize if !is_compound => (scaling(1.0), 1.0),
            ResizeMode::Auto if !is_compound => {
                let factor = f64::max(1.0, self.width / WIDTH_FOR_NORMAL_SIZE);
                (scaling(factor), self.width)
            }
            _ => (self.matrix(), self.outline),
        }
    }
}
