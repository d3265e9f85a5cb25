//! The turtles' coordinates, and how they map to pixels.

use super::Point;

/// Python leaves this many pixels of the window outside the world.
const MARGIN: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct World {
    /// The place that shows in the middle of the picture.
    centre: Point,
    /// Pixels to a unit, across and up.
    scale: Point,
}

impl World {
    pub const PIXELS: Self = Self {
        centre: Point { x: 0.0, y: 0.0 },
        scale: Point { x: 1.0, y: 1.0 },
    };

    /// The world between two corners, filling a picture of this size.
    pub fn spanning(lower_left: Point, upper_right: Point, (width, height): (u32, u32)) -> Self {
        let span = upper_right - lower_left;
        let room = |side: u32| f64::from(side.saturating_sub(MARGIN).max(1));
        Self {
            centre: lower_left.lerp(upper_right, 0.5),
            scale: Point::new(room(width) / span.x, room(height) / span.y),
        }
    }

    pub fn to_pixels(self, place: Point) -> Point {
        self.stretch(place - self.centre)
    }

    pub fn to_units(self, pixel: Point) -> Point {
        self.centre + Point::new(pixel.x / self.scale.x, pixel.y / self.scale.y)
    }

    /// A step in units, as a step in pixels.
    pub fn stretch(self, step: Point) -> Point {
        Point::new(step.x * self.scale.x, step.y * self.scale.y)
    }
}
