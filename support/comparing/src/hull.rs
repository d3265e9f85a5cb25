//! The convex hull of a drawing: the shape of a rubber band around it.
//!
//! It is the same however the strokes are ordered, split or retraced, and however dense they are.

use turtle_engine::{Point, sides};

use crate::geometry::{Bounds, Segment, sides_of};
use crate::picture::Picture;
use crate::shown::place_of_stamp;

pub(crate) struct Hull {
    /// Anticlockwise.
    pub corners: Vec<Point>,
    pub perimeter: f64,
    /// The average place of its sides.
    pub centre: Point,
    pub bounds: Bounds,
}

impl Hull {
    /// The hull of the paths of a picture's ink, unless that is all at one place.
    pub fn of(picture: &Picture) -> Option<Self> {
        let mut points = Vec::new();
        for part in picture.inked_parts() {
            // A stamp may keep its size in a larger drawing, so only its place counts.
            match place_of_stamp(&picture.shown.marks[part.source.mark]) {
                Some(place) => points.push(place),
                None => points.extend(part.edges().iter().flat_map(|it| [it.from, it.to])),
            }
        }
        points.extend(picture.labels.iter().map(|label| label.mark.points()[0]));
        points.sort_unstable_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
        let mut corners = half_of_hull(points.iter());
        corners.extend(half_of_hull(points.iter().rev()));
        let band = || sides_of(&corners);
        let perimeter: f64 = band().map(Segment::length).sum();
        let weighted = band().map(|side| side.middle() * (side.length() / perimeter));
        let centre = weighted.fold(Point::default(), |sum, it| sum + it);
        let bounds = Bounds::around(corners.iter().copied()).filter(|_| perimeter > 1.0)?;
        Some(Self {
            corners,
            perimeter,
            centre,
            bounds,
        })
    }

    /// How much of its perimeter's square it encloses. Moving, scaling and turning keep that.
    pub fn roundness(&self) -> f64 {
        let wedge = |(from, to): (Point, Point)| cross(from - self.centre, to - self.centre);
        sides(&self.corners).map(wedge).sum::<f64>() / self.perimeter.powi(2)
    }
}

/// The lower half of the hull of some sorted points, without its last corner.
/// This is Andrew's monotone chain.
fn half_of_hull<'a>(points: impl Iterator<Item = &'a Point>) -> Vec<Point> {
    let mut corners: Vec<Point> = Vec::new();
    for &point in points {
        while let [.., before, last] = corners[..]
            && cross(last - before, point - before) <= 0.0
        {
            corners.pop();
        }
        corners.push(point);
    }
    corners.pop();
    corners
}

/// It is positive if `b` points to the left of `a`.
fn cross(a: Point, b: Point) -> f64 {
    a.x * b.y - a.y * b.x
}
