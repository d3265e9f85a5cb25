//! Makes a class's ship as large and as bold as ours, and stands it where ours stands.

use turtle_engine::is_dot;

use super::ship::{OUTLINE_WIDTH, Ship};
use crate::{Mark, Point, Text};

/// The most that a ship may measure. It is as tall as ours, and fits between the panels.
const LARGEST: Point = Point { x: 300.0, y: 335.0 };
/// The middle of the bottom edge of our ship.
const LAUNCH_PAD: Point = Point { x: 0.0, y: -160.0 };

/// Which of the parts are a left one and its right one.
const PAIRS: [(usize, usize); 2] = [(1, 2), (3, 4)];

impl Ship {
    /// The same ship, as large as the handout's and in its place, with lines as bold.
    ///
    /// ```
    /// use drawing::art::Ship;
    /// use drawing::listing::Listing;
    ///
    /// let text = "# body\nsety(9)\n# left rocket\nsetx(-5)\n# left flame\nsety(-9)";
    /// let tiny = Ship::from_listing(&Listing::new("ship.py", text))?;
    /// assert_ne!(tiny.clone().fitted(), tiny);
    /// # Ok::<(), drawing::listing::ListingError>(())
    /// ```
    #[must_use]
    pub fn fitted(mut self) -> Self {
        self.mirror_about_the_body();
        let bounds = Bounds::of(self.parts.iter().flatten());
        let size = bounds.high - bounds.low;
        let scale = f64::min(LARGEST.x / size.x, LARGEST.y / size.y);
        // A ship that is all on one spot has no size to scale.
        let scale = if scale.is_finite() { scale } else { 1.0 };
        let foot = Point::new(bounds.middle_x(), bounds.low.y);
        for mark in self.parts.iter_mut().flatten() {
            *mark = mark.moved(|point| (point - foot) * scale + LAUNCH_PAD);
            resize(mark, scale);
        }
        self
    }

    /// Brings mirrored parts back to the body. They were mirrored about the middle of the
    /// screen, which leaves them adrift if the ship was drawn somewhere else.
    fn mirror_about_the_body(&mut self) {
        let shift = Point::new(2.0 * axis_of(&self.parts[0]), 0);
        for (left, right) in PAIRS {
            let mirrored = points_of(&self.parts[left]).map(|point| Point::new(-point.x, point.y));
            if mirrored.eq(points_of(&self.parts[right])) {
                for mark in &mut self.parts[right] {
                    *mark = mark.moved(|point| point + shift);
                }
            }
        }
    }
}

/// Every corner of a part, in the order that it was drawn.
fn points_of(part: &[Mark]) -> impl Iterator<Item = Point> {
    part.iter().flat_map(Mark::points).copied()
}

/// Finds the x that a body was drawn around. It is 0 for one that is only lopsided,
/// as with a flag on one side.
fn axis_of(body: &[Mark]) -> f64 {
    let bounds = Bounds::around(points_of(body));
    let middle = bounds.middle_x();
    let width = bounds.high.x - bounds.low.x;
    let nose = Bounds::around(points_of(body).filter(|point| point.y == bounds.high.y));
    let has_nose_in_the_middle = (nose.middle_x() - middle).abs() <= width / 50.0;
    let is_far_from_the_origin = middle.abs() > width / 2.0;
    if has_nose_in_the_middle || is_far_from_the_origin {
        middle
    } else {
        0.0
    }
}

/// Scales a mark's pen or font.
fn resize(mark: &mut Mark, scale: f64) {
    match mark {
        Mark::Line(line) if is_dot(&line.points) => line.width *= scale,
        Mark::Line(line) => line.width = bold_width(line.width, scale),
        Mark::Polygon(polygon) => polygon.width = bold_width(polygon.width, scale),
        Mark::Text(text) => text.font = text.font.scaled(scale),
        _ => {}
    }
}

/// A thin pen becomes ours. A wider one paints a shape, so it keeps its proportion.
fn bold_width(width: f64, scale: f64) -> f64 {
    if width <= OUTLINE_WIDTH {
        return OUTLINE_WIDTH;
    }
    f64::max(width * scale, OUTLINE_WIDTH)
}

/// The smallest upright rectangle that holds something.
struct Bounds {
    low: Point,
    high: Point,
}

impl Bounds {
    /// The bounds of what these marks cover, wide pens and text included.
    fn of<'a>(marks: impl Iterator<Item = &'a Mark>) -> Self {
        Self::around(marks.flat_map(outer_points))
    }

    /// The bounds of the points alone.
    fn around(points: impl Iterator<Item = Point>) -> Self {
        let mut low = Point::new(f64::MAX, f64::MAX);
        let mut high = -low;
        for point in points {
            low = Point::new(low.x.min(point.x), low.y.min(point.y));
            high = Point::new(high.x.max(point.x), high.y.max(point.y));
        }
        Self { low, high }
    }

    /// The x that is halfway between the left and the right edge.
    fn middle_x(&self) -> f64 {
        self.low.x.midpoint(self.high.x)
    }
}

/// Points that reach as far as a mark does. A dot, a wide pen and text go beyond their own.
fn outer_points(mark: &Mark) -> Vec<Point> {
    match mark {
        Mark::Line(line) if is_dot(&line.points) || line.width > OUTLINE_WIDTH => {
            let reach = Point::new(line.width, line.width) * 0.5;
            let corners = |&point: &Point| [point - reach, point + reach];
            line.points.iter().flat_map(corners).collect()
        }
        Mark::Text(text) => corners_of(text).into(),
        _ => mark.points().to_vec(),
    }
}

/// About where a text's lower left and upper right corners are.
fn corners_of(text: &Text) -> [Point; 2] {
    let width = text.font.width_of(&text.string);
    let height = text.font.pixels() * text.string.split('\n').count() as f64;
    let lower_left = text.position - Point::new(width * text.align.share(), 0);
    [lower_left, lower_left + Point::new(width, height)]
}
