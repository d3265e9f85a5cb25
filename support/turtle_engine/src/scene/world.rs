//! The turtles' coordinates, and how they map to pixels.

use super::Point;

/// How many pixels of the window's width and height lie outside the world, as in Python.
const MARGIN: u32 = 20;

/// The coordinates that turtles move in. A program may choose units other than pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct World {
    /// The place that shows in the middle of the picture.
    centre: Point,
    /// How many pixels there are to a unit, across and up.
    scale: Point,
}

impl World {
    /// The usual world: a unit is a pixel, and the origin is in the middle.
    pub const PIXELS: Self = Self {
        centre: Point { x: 0.0, y: 0.0 },
        scale: Point { x: 1.0, y: 1.0 },
    };

    /// The world between two corners, filling a picture of this size.
    pub fn spanning(lower_left: Point, upper_right: Point, (width, height): (u32, u32)) -> Self {
        let span = upper_right - lower_left;
        let usable = |side: u32| f64::from(side.saturating_sub(MARGIN).max(1));
        Self {
            centre: lower_left.lerp(upper_right, 0.5),
            scale: Point::new(usable(width) / span.x, usable(height) / span.y),
        }
    }

    /// Converts a place in units to pixels from the picture's centre.
    pub fn to_pixels(self, place: Point) -> Point {
        self.stretch(place - self.centre)
    }

    /// Converts pixels from the picture's centre to a place in units.
    pub fn to_units(self, pixel: Point) -> Point {
        self.centre + Point::new(pixel.x / self.scale.x, pixel.y / self.scale.y)
    }

    /// Converts a step in units to a step in pixels.
    pub fn stretch(self, step: Point) -> Point {
        Point::new(step.x * self.scale.x, step.y * self.scale.y)
    }
}
