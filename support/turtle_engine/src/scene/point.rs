//! A place in the plane, or the step from one place to another.

use std::ops::{Add, Mul, Neg, Sub};

/// A position or a vector, like Python's `Vec2D`. The y axis points up.
///
/// ```
/// use drawing::Point;
///
/// assert_eq!((Point::new(1, 2) + Point::new(2, 2)).length(), 5.0);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[doc(alias = "Vec2D")]
pub struct Point {
    /// How far right.
    pub x: f64,
    /// How far up.
    pub y: f64,
}

impl Point {
    /// A point from its coordinates, which may be integers or floats.
    pub fn new(x: impl Into<f64>, y: impl Into<f64>) -> Self {
        Self {
            x: x.into(),
            y: y.into(),
        }
    }

    /// The distance from the origin.
    pub fn length(self) -> f64 {
        self.x.hypot(self.y)
    }

    /// This vector turned anticlockwise.
    pub fn rotate(self, degrees: impl Into<f64>) -> Self {
        let (sin, cos) = degrees.into().to_radians().sin_cos();
        Self::new(self.x * cos - self.y * sin, self.y * cos + self.x * sin)
    }

    /// The dot product: how far this vector goes along `other`, if that has length 1.
    #[inline]
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The point that is `fraction` of the way to `other`.
    #[inline]
    pub fn lerp(self, other: Self, fraction: f64) -> Self {
        self + (other - self) * fraction
    }
}

impl<X: Into<f64>, Y: Into<f64>> From<(X, Y)> for Point {
    fn from((x, y): (X, Y)) -> Self {
        Self::new(x, y)
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Neg for Point {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        self * -1.0
    }
}

/// Each side of a closed outline, the last one leading back to the start.
pub fn sides(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> + Clone {
    let next = corners.iter().cycle().skip(1);
    corners.iter().copied().zip(next.copied())
}

/// Whether a side passes a point's height, to the right of it. A point is inside an outline
/// if that is true of an odd number of its sides.
pub fn passes_right_of((from, to): (Point, Point), point: Point) -> bool {
    let passes = (from.y > point.y) != (to.y > point.y);
    let share = (point.y - from.y) / (to.y - from.y);
    passes && from.lerp(to, share).x > point.x
}
