//! Fits boxes to the quarters of a terminal's cells, which is all that block characters can show.
//!
//! A quarter that is partly covered may count as inked, so a narrow gap would close.
//! With each edge moved to the nearest quarter's edge, a gap as wide as a quarter always shows.

use super::blocks::{PATCH_HEIGHT, PATCH_WIDTH};
use crate::scene::Point;

const QUARTER_WIDTH: f64 = PATCH_WIDTH as f64 / 2.0;
const QUARTER_HEIGHT: f64 = PATCH_HEIGHT as f64 / 2.0;
/// Lengths that differ by less than this, in pixels, differ only by rounding.
const TOLERANCE: f64 = 1e-6;

/// The quarters for a polygon, if it is an upright rectangle that is at least as large as one.
pub(super) fn for_rectangle(corners: &[Point]) -> Option<Vec<Point>> {
    let (a, b, c, d) = match *corners {
        [a, b, c, d] => (a, b, c, d),
        [a, b, c, d, end] if (end - a).length() < TOLERANCE => (a, b, c, d),
        _ => return None,
    };
    let is_a_corner = |x, y| {
        [b, d]
            .iter()
            .any(|&it| (it - Point { x, y }).length() < TOLERANCE)
    };
    let is_upright = is_a_corner(a.x, c.y) && is_a_corner(c.x, a.y);
    let is_wide = (a.x - c.x).abs() > QUARTER_WIDTH - TOLERANCE;
    let is_tall = (a.y - c.y).abs() > QUARTER_HEIGHT - TOLERANCE;
    (is_upright && is_wide && is_tall).then(|| nearest_box(a, c))
}

/// The quarters for a step of a thin line, if it is level.
pub(super) fn for_step(from: Point, to: Point) -> Option<Vec<Point>> {
    ((from.y - to.y).abs() < TOLERANCE).then(|| nearest_box(from, to))
}

/// The corners of the box of whole quarters that is most like the box from `a` to `b`.
fn nearest_box(a: Point, b: Point) -> Vec<Point> {
    let (left, right) = nearest_span(a.x, b.x, QUARTER_WIDTH);
    let (top, bottom) = nearest_span(a.y, b.y, QUARTER_HEIGHT);
    let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
    corners.map(Point::from).into()
}

/// Rounds two ends to multiples of `unit`, but keeps at least the unit that their middle is in.
fn nearest_span(a: f64, b: f64, unit: f64) -> (f64, f64) {
    let middle = (a.midpoint(b) / unit).floor();
    let low = (a.min(b) / unit).round().min(middle);
    let high = (a.max(b) / unit).round().max(middle + 1.0);
    (low * unit, high * unit)
}
