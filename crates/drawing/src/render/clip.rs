//! Cuts away what lies so far off that arithmetic on it would go wrong.

use std::borrow::Cow;

use crate::scene::{Point, sides};

/// In pixels from the centre. SVG viewers fail not far beyond this.
const REACH: f64 = 1e6;

/// The same line or polygon, with its far-off parts moved onto a distant square.
pub(crate) fn within_reach(points: &[Point], closed: bool) -> Cow<'_, [Point]> {
    if points
        .iter()
        .all(|p| p.x.abs() <= REACH && p.y.abs() <= REACH)
    {
        return points.into();
    }
    let mut points = points.to_vec();
    points.retain(|point| point.x.is_finite() && point.y.is_finite());
    // One cut serves all four sides, with an exact quarter turn between them.
    for _ in 0..4 {
        let cut = cut_off_right(&points, closed).into_iter();
        points = cut.map(|point| Point::new(-point.y, point.x)).collect();
    }
    points.into()
}

fn cut_off_right(points: &[Point], closed: bool) -> Vec<Point> {
    let mut kept = Vec::new();
    for (number, (from, to)) in (1..).zip(sides(points)) {
        let is_drawn = closed || number < points.len();
        match (from.x <= REACH, to.x <= REACH) {
            (true, false) if is_drawn => kept.extend([from, crossing(from, to)]),
            (true, _) => kept.push(from),
            (false, true) if is_drawn => kept.push(crossing(to, from)),
            (false, _) => {}
        }
    }
    kept
}

fn crossing(inside: Point, outside: Point) -> Point {
    // Halved, so that the difference of two huge numbers can't overflow.
    let half_step = outside * 0.5 - inside * 0.5;
    let near = if inside.x.abs() < outside.x {
        inside
    } else {
        outside
    };
    Point::new(REACH, near.y + (REACH - near.x) / half_step.x * half_step.y)
}
