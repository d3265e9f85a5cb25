//! Estimates how long marks take to paint, so that a listing can be refused before that starts.
//!
//! Times are in nanoseconds on one core, and are only rough.

use super::{Mark, Point, Scene, sides};

/// A row of a fill that has more edges than this is not smoothed. They are too close to tell apart.
pub(crate) const MOST_SMOOTHED_EDGES: usize = 1000;

const STROKE_ROW: f64 = 12.0;
const STROKE_PIXEL: f64 = 2.0;
const FILL_PIXEL: f64 = 2.0;
/// For each row that an edge crosses.
const SMOOTHED_EDGE: f64 = 200.0;
const PLAIN_EDGE: f64 = 5.0;
const IMAGE_PIXEL: f64 = 6.0;
/// About how many edges of one character a row crosses.
const EDGES_OF_A_CHARACTER: f64 = 4.0;

/// How far past the picture's corners a line must reach, for its soft edge to be out of sight.
const SOFT_EDGE: f64 = 2.0;

impl Scene {
    /// About how many nanoseconds one core would take to paint all of the marks.
    pub(crate) fn paint_time(&self) -> f64 {
        let size = self.size().into();
        self.marks().map(|mark| mark.paint_time(size)).sum()
    }
}

impl Mark {
    /// Whether the mark is a line so wide that it covers a whole picture with this corner.
    pub(crate) fn covers_all(&self, corner: Point) -> bool {
        let Self::Line(line) = self else {
            return false;
        };
        let radius = line.width / 2.0 - SOFT_EDGE;
        // Nearly every line fails this first test, which is the quickest.
        let is_wide = radius > corner.x.abs();
        let is_seen = line.color.to_rgb().is_some();
        is_wide && is_seen && line.points[0].length() + corner.length() < radius
    }

    /// How long it takes to paint on a picture of this size.
    fn paint_time(&self, size: Point) -> f64 {
        match self {
            // It hides all earlier marks, so at most one such is painted. That is too little to count.
            _ if self.covers_all(size * 0.5) => 0.0,
            Self::Line(line) => {
                let steps = line.points.windows(2);
                let time = |step: &[Point]| stroke_time(step[0], step[1], line.width, size);
                steps.map(time).sum()
            }
            Self::Polygon(polygon) => {
                let edge = |(from, to)| stroke_time(from, to, polygon.width, size);
                let outline = sides(&polygon.points).filter(|_| polygon.outline.to_rgb().is_some());
                fill_time(&polygon.points, size) + outline.map(edge).sum::<f64>()
            }
            Self::Text(text) => {
                let height = text.font.pixels.min(size.y);
                let characters = text.string.len() as f64;
                let area = f64::min(characters * height * height, size.x * size.y);
                let in_sight = characters.min(size.x * size.y / height.max(1.0));
                area * FILL_PIXEL + in_sight * height * EDGES_OF_A_CHARACTER * SMOOTHED_EDGE
            }
            Self::Image(image) => {
                (image.bitmap.pixels.len() as f64).min(size.x * size.y) * IMAGE_PIXEL
            }
        }
    }
}

fn stroke_time(from: Point, to: Point, width: f64, size: Point) -> f64 {
    let span = span_within([from, to], width / 2.0, size);
    let area = f64::min(span.x * span.y, (span.x + span.y) * width.max(1.0));
    span.y * STROKE_ROW + area * STROKE_PIXEL
}

fn fill_time(corners: &[Point], size: Point) -> f64 {
    let span = span_within(corners.iter().copied(), 0.0, size);
    let rows_of = |(from, to)| span_within([from, to], 0.0, size).y;
    let crossings: f64 = sides(corners).map(rows_of).sum();
    let smoothed = crossings.min(span.y * MOST_SMOOTHED_EDGES as f64);
    span.x * span.y * FILL_PIXEL + smoothed * SMOOTHED_EDGE + crossings * PLAIN_EDGE
}

/// The size of the box around some points and their margin, as far as it is in the picture.
fn span_within(points: impl IntoIterator<Item = Point>, margin: f64, size: Point) -> Point {
    let mut low = size;
    let mut high = -size;
    for point in points {
        low = Point::new(low.x.min(point.x - margin), low.y.min(point.y - margin));
        high = Point::new(high.x.max(point.x + margin), high.y.max(point.y + margin));
    }
    let length =
        |low: f64, high: f64, side: f64| (high.min(side / 2.0) - low.max(-side / 2.0)).max(0.0);
    Point::new(length(low.x, high.x, size.x), length(low.y, high.y, size.y))
}
