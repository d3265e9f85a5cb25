//! Segments and upright rectangles.

use std::ops::Range;

use turtle_engine::{Point, sides};

/// The straight way between two points, which may be the same.
#[derive(Clone, Copy)]
pub(crate) struct Segment {
    pub from: Point,
    pub to: Point,
}

/// The distance between two points. It is quicker than `length`, which guards against
/// overflow that a picture's points are too small for.
pub(crate) fn distance(a: Point, b: Point) -> f64 {
    (a - b).dot(a - b).sqrt()
}

/// Each side of a closed shape.
pub(crate) fn sides_of(corners: &[Point]) -> impl Iterator<Item = Segment> + Clone {
    sides(corners).map(|(from, to)| Segment::new(from, to))
}

impl Segment {
    pub fn new(from: Point, to: Point) -> Self {
        Self { from, to }
    }

    pub fn length(self) -> f64 {
        distance(self.from, self.to)
    }

    /// A step of length 1 along it, or no step if it has no length.
    pub fn direction(self) -> Point {
        (self.to - self.from) * self.length().max(1e-100).recip()
    }

    /// A step of length 1 to its left.
    pub fn left(self) -> Point {
        let along = self.direction();
        Point::new(-along.y, along.x)
    }

    /// How far along it a point lies. That is negative before its start.
    pub fn along(self, point: Point) -> f64 {
        (point - self.from).dot(self.direction())
    }

    /// Its nearest point to another.
    pub fn nearest(self, point: Point) -> Point {
        // Measuring from the nearer end keeps precision when the other is very far off.
        let is_start_nearer = (point - self.middle()).dot(self.to - self.from) <= 0.0;
        let start = if is_start_nearer { self.from } else { self.to };
        let step = if is_start_nearer { self.to } else { self.from } - start;
        let share = (point - start).dot(step) / step.dot(step).max(1e-200);
        start + step * share.clamp(0.0, 1.0)
    }

    /// How far a point is from it.
    pub fn gap_to(self, point: Point) -> f64 {
        distance(self.nearest(point), point)
    }

    pub fn middle(self) -> Point {
        self.from.lerp(self.to, 0.5)
    }

    /// Whether two segments run the same way or opposite ways, to within this many degrees.
    pub fn is_within_degrees_of(self, other: Self, degrees: f64) -> bool {
        self.left().dot(other.direction()).abs() < degrees.to_radians().sin()
    }

    /// Whether two segments go roughly the same way, or opposite ways.
    pub fn runs_like(self, other: Self) -> bool {
        self.is_within_degrees_of(other, 30.0)
    }

    /// How many degrees to the left the next segment of a path turns.
    pub fn turn_to(self, next: Self) -> f64 {
        let onward = next.direction();
        f64::atan2(self.left().dot(onward), self.direction().dot(onward)).to_degrees()
    }

    /// Whether two segments run the same way or opposite ways, within 3 degrees.
    pub fn is_parallel_to(self, other: Self) -> bool {
        self.is_within_degrees_of(other, 3.0)
    }

    /// The stretch of it that another lies beside, if that one is within `slack` of it all along.
    pub fn stretch_beside(self, other: Self, slack: f64) -> Option<Range<f64>> {
        let ahead = self.direction();
        let left = Point::new(-ahead.y, ahead.x);
        let ends = [other.from - self.from, other.to - self.from];
        let [first, last] = ends.map(|end| end.dot(ahead));
        let stretch = first.min(last).max(0.0)..first.max(last).min(self.length());
        let aside = |along: f64| {
            ends[0]
                .lerp(ends[1], (along - first) / (last - first))
                .dot(left)
        };
        let is_near = |along: f64| aside(along).abs() <= slack;
        (!stretch.is_empty() && is_near(stretch.start) && is_near(stretch.end)).then_some(stretch)
    }

    pub fn bounds(self) -> Bounds {
        Bounds::between(self.from, self.to)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    pub low: Point,
    pub high: Point,
}

impl Bounds {
    pub fn at(point: Point) -> Self {
        Self {
            low: point,
            high: point,
        }
    }

    /// The square that reaches this far from a point.
    pub fn near(point: Point, reach: f64) -> Self {
        Self::at(point).grown(reach)
    }

    /// The smallest that holds both points.
    pub fn between(one: Point, other: Point) -> Self {
        Self::at(one).with(Self::at(other))
    }

    /// The smallest that holds all of the points, if there are any.
    pub fn around(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        points.into_iter().map(Self::at).reduce(Self::with)
    }

    /// The smallest that holds both.
    pub fn with(self, other: Self) -> Self {
        Self {
            low: Point::new(self.low.x.min(other.low.x), self.low.y.min(other.low.y)),
            high: Point::new(self.high.x.max(other.high.x), self.high.y.max(other.high.y)),
        }
    }

    pub fn grown(self, margin: f64) -> Self {
        let step = Point::new(margin, margin);
        Self {
            low: self.low - step,
            high: self.high + step,
        }
    }

    pub fn touches(self, other: Self) -> bool {
        let across = self.low.x <= other.high.x && other.low.x <= self.high.x;
        across && self.low.y <= other.high.y && other.low.y <= self.high.y
    }

    pub fn holds(self, other: Self) -> bool {
        self.touches(Self::at(other.low)) && self.touches(Self::at(other.high))
    }

    pub fn size(self) -> Point {
        self.high - self.low
    }

    pub fn middle(self) -> Point {
        self.low.lerp(self.high, 0.5)
    }

    pub fn corners(self) -> [Point; 4] {
        let top_left = Point::new(self.low.x, self.high.y);
        let bottom_right = Point::new(self.high.x, self.low.y);
        [self.low, top_left, self.high, bottom_right]
    }
}

/// The nearest point that is at most `limit` from the centre, across and up.
pub(crate) fn clamped(point: Point, limit: f64) -> Point {
    Point::new(point.x.clamp(-limit, limit), point.y.clamp(-limit, limit))
}
