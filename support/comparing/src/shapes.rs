//! Names a closed shape, and the part of a drawing that something is in.

use turtle_engine::Point;

use crate::geometry::{Bounds, Segment, distance, sides_of};

/// A polygon with fewer corners than this is not taken for a circle.
const CORNERS_OF_A_CIRCLE: usize = 11;
/// Lengths are equal if the least is this share of the greatest.
const NEARLY: f64 = 0.9;

/// The name of the shape with these corners, if it has one.
pub(crate) fn name_of(points: &[Point]) -> Option<&'static str> {
    let corners = true_corners(points);
    let edges = Vec::from_iter(sides_of(&corners));
    let turns = Vec::from_iter(turns_between(&edges));
    let is_convex = (turns.iter().map(|it| it.abs()).sum::<f64>() - 360.0).abs() < 5.0;
    let has_equal_sides = are_equal(edges.iter().map(|it| it.length()));
    let has_right_angles = turns.iter().all(|it| (it.abs() - 90.0).abs() < 5.0);
    let has_points = turns.iter().filter(|it| it.abs() > 100.0).count() >= 5;
    let centre = Bounds::around(corners.iter().copied())?.middle();
    let is_round = are_equal(corners.iter().map(|&it| distance(it, centre)));
    match corners.len() {
        count if !is_convex => (count >= 5 && has_equal_sides && has_points).then_some("star"),
        3 => Some("triangle"),
        4 if has_right_angles && has_equal_sides => Some("square"),
        4 if has_right_angles => Some("rectangle"),
        5 => Some("pentagon"),
        6 => Some("hexagon"),
        8 => Some("octagon"),
        CORNERS_OF_A_CIRCLE.. if is_round => Some("circle"),
        _ => None,
    }
}

/// The points at which a closed path turns.
fn true_corners(points: &[Point]) -> Vec<Point> {
    let mut points = points.to_vec();
    points.dedup_by(|a, b| distance(*a, *b) < 0.5);
    if points.len() > 1 && distance(points[0], points[points.len() - 1]) < 0.5 {
        points.pop();
    }
    let edges = Vec::from_iter(sides_of(&points));
    let at_ends = turns_between(&edges).zip(&edges);
    Vec::from_iter(
        at_ends
            .filter(|(turn, _)| turn.abs() > 0.5)
            .map(|(_, edge)| edge.to),
    )
}

/// The turn to the left at the end of each edge of a closed path, in degrees.
fn turns_between(edges: &[Segment]) -> impl Iterator<Item = f64> {
    let pairs = edges.iter().zip(edges.iter().cycle().skip(1));
    pairs.map(|(edge, next)| edge.turn_to(*next))
}

fn are_equal(lengths: impl Iterator<Item = f64> + Clone) -> bool {
    lengths.clone().fold(f64::MAX, f64::min) >= NEARLY * lengths.fold(0.0, f64::max)
}

/// Where something is in a drawing, such as "at the top left". What spans the drawing is nowhere.
pub(crate) fn region_of(thing: Bounds, drawing: Bounds) -> Option<&'static str> {
    const REGIONS: [[&str; 3]; 3] = [
        ["at the bottom left", "at the bottom", "at the bottom right"],
        ["on the left", "in the middle", "on the right"],
        ["at the top left", "at the top", "at the top right"],
    ];
    let is_most_of_it = thing.size().length() >= 0.8 * drawing.size().length();
    let step = thing.middle() - drawing.middle();
    // A flat drawing has no top or bottom, and a narrow one no sides.
    let least = 0.1 * drawing.size().length();
    let third = |step: f64, size: f64| {
        let sixth = (size / 6.0).max(least);
        usize::from(step >= -sixth) + usize::from(step > sixth)
    };
    let region = REGIONS[third(step.y, drawing.size().y)][third(step.x, drawing.size().x)];
    (!is_most_of_it).then_some(region)
}
