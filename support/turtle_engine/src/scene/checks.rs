//! Stops a program at its own mistake, with the line that made it.

use std::fmt::Display;

use super::Point;

/// Gives the number back, or panics if it is infinite or NaN.
#[inline]
#[track_caller]
pub(crate) fn finite(number: f64) -> f64 {
    assert!(
        number.is_finite(),
        "a turtle needs a finite number, not {number}"
    );
    number
}

#[inline]
#[track_caller]
pub(crate) fn finite_point(point: Point) -> Point {
    Point::new(finite(point.x), finite(point.y))
}

/// Gives the value, or panics with the error's own message.
#[track_caller]
pub(crate) fn or_panic<T>(result: Result<T, impl Display>) -> T {
    match result {
        Ok(value) => value,
        Err(mistake) => panic!("{mistake}"),
    }
}
