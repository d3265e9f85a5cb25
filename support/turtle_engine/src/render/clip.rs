//! Cuts away what lies so far off that arithmetic on it would go wrong.

use std::borrow::Cow;

use crate::scene::{Point, sides};

/// How far from the centre a point may be, in pixels. SVG viewers fail not far beyond this.
const REACH: f64 = 1e6;

/// Cuts a line, or a `closed` polygon, to the square that extends `REACH` from the centre.
/// Returns the same points, without copying them, if they are all inside it.
pub(crate) fn within_reach(points: &[Point], closed: bool) -> Cow<'_, [Point]> {
    let is_inside = |point: &Point| point.x.abs() <= REACH && point.y.abs() <= REACH;
    if points.iter().all(is_inside) {
        return Cow::Borrowed(points);
    }
    let mut points = points.to_vec();
    points.retain(|point| point.x.is_finite() && point.y.is_finite());
    // Cut the right side and make an exact quarter turn, once for each side of the square.
    for _ in 0..4 {
        points = cut_off_right(&points, closed);
        for point in &mut points {
            *point = Point::new(-point.y, point.x);
        }
    }
    Cow::Owned(points)
}

/// Replaces each part that is right of `REACH` with the points where it leaves and returns.
fn cut_off_right(points: &[Point], closed: bool) -> Vec<Point> {
    let mut kept = Vec::new();
    for (number, (from, to)) in (1..).zip(sides(points)) {
        // Only a polygon has the last side, which leads back to the start.
        let is_drawn = closed || number < points.len();
        let starts_inside = from.x <= REACH;
        let ends_inside = to.x <= REACH;
        if starts_inside {
            kept.push(from);
        }
        if is_drawn && starts_inside && !ends_inside {
            kept.push(crossing(from, to));
        } else if is_drawn && !starts_inside && ends_inside {
            kept.push(crossing(to, from));
        }
    }
    kept
}

/// Finds where the step between two points crosses the square's right side.
fn crossing(inside: Point, outside: Point) -> Point {
    // The step is halved, so that the difference of two huge numbers can't overflow.
    let half_step = outside * 0.5 - inside * 0.5;
    // Measuring from the nearer point loses less precision.
    let near = if inside.x.abs() < outside.x {
        inside
    } else {
        outside
    };
    Point::new(REACH, near.y + (REACH - near.x) / half_step.x * half_step.y)
}
