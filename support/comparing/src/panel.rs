//! One box of a comparison's picture, with the drawings fitted into it.

use turtle_engine::{Color, Mark, Point};

use crate::extent::bounds_of_image;
use crate::geometry::{Bounds, Segment, clamped};

/// The view doesn't shrink to take in what is farther from the centre than this.
const FARTHEST_SHOWN: f64 = 2000.0;
const LARGEST_SCALE: f64 = 4.0;
/// The room around the drawings, and the least width of a line in them. Both are in pixels.
const MARGIN: f64 = 20.0;
const THINNEST: f64 = 2.0;

pub(crate) struct Panel {
    pub marks: Vec<Mark>,
    /// Where it is in the picture.
    pub frame: Bounds,
    /// The drawings' place that is in its middle, and how much they are enlarged.
    centre: Point,
    pub scale: f64,
}

impl Panel {
    /// A panel in which all of `drawing` shows. Panels of one size show it alike.
    pub fn new(frame: Bounds, drawing: Bounds) -> Self {
        let [low, high] = [drawing.low, drawing.high].map(|it| clamped(it, FARTHEST_SHOWN));
        let drawing = Bounds::between(low, high).grown(1.0);
        let room = frame.grown(-MARGIN).size();
        let scale = (room.x / drawing.size().x).min(room.y / drawing.size().y);
        Self {
            marks: Vec::new(),
            frame,
            centre: drawing.middle(),
            scale: scale.min(LARGEST_SCALE),
        }
    }

    /// Where a place of the drawings is in the picture. What is too far off stays at the edge.
    pub fn fitted(&self, point: Point) -> Point {
        let place = self.frame.middle() + (point - self.centre) * self.scale;
        let Bounds { low, high } = self.frame;
        Point::new(place.x.clamp(low.x, high.x), place.y.clamp(low.y, high.y))
    }

    /// The place of the drawings that a pixel of the picture shows.
    pub fn place_at(&self, pixel: Point) -> Point {
        self.centre + (pixel - self.frame.middle()) * self.scale.recip()
    }

    /// Adds one of a drawing's marks. An image is shown by its frame.
    pub fn add_fitted(&mut self, mark: &Mark, color_of_images: Color) {
        let widest = self.frame.size().y;
        let mut mark = mark.moved(|point| self.fitted(point));
        match &mut mark {
            Mark::Line(line) => line.width = (line.width * self.scale).clamp(THINNEST, widest),
            Mark::Polygon(polygon) => polygon.width = (polygon.width * self.scale).min(widest),
            Mark::Text(text) => {
                let factor = self.scale.min(widest / text.font.pixels());
                text.font = text.font.scaled(factor);
            }
            Mark::Image(image) => {
                let frame = bounds_of_image(image, self.scale);
                mark = outline(frame, color_of_images, 2.0 * THINNEST);
            }
            _ => {}
        }
        self.marks.push(mark);
    }

    /// Adds a dashed line through some places of the drawings.
    pub fn add_dashed(&mut self, points: &[Point], color: Color, width: f64) {
        let (dash, period) = (1.5 * width, 3.5 * width);
        let mut start = 0.0;
        for step in points.windows(2) {
            let path = Segment::new(self.fitted(step[0]), self.fitted(step[1]));
            let at = |along: f64| path.from + path.direction() * along.clamp(0.0, path.length());
            while start <= path.length() {
                self.marks
                    .push(Mark::line(vec![at(start), at(start + dash)], color, width));
                start += period;
            }
            // The last dash may go on round the corner.
            let goes_on = start - period + dash > path.length();
            start -= path.length() + if goes_on { period } else { 0.0 };
        }
    }
}

/// The outline of a rectangle.
pub(crate) fn outline(bounds: Bounds, color: Color, width: f64) -> Mark {
    Mark::polygon(bounds.corners().into(), Color::NONE, color, width)
}
