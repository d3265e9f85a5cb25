//! Where a turtle is, which way it faces, and how it measures angles.

use crate::scene::Point;

const EAST: Point = Point { x: 1.0, y: 0.0 };
const NORTH: Point = Point { x: 0.0, y: 1.0 };

#[derive(Clone, Copy, Debug)]
pub(crate) struct Navigator {
    pub position: Point,
    /// The way that it faces, as a vector of length 1.
    pub direction: Point,
    /// How many of the turtle's angle units make a full turn.
    pub full_circle: f64,
    /// Headings go clockwise from north, instead of anticlockwise from east.
    pub logo: bool,
}

/// A circle as the regular polygon that stands in for it.
#[derive(Clone, Copy)]
pub(crate) struct ArcSteps {
    pub steps: u32,
    /// The length of each step.
    pub side: f64,
    /// Degrees to the left at each corner.
    pub turn: f64,
}

impl Navigator {
    pub fn new(logo: bool) -> Self {
        Self {
            position: Point::default(),
            direction: if logo { NORTH } else { EAST },
            full_circle: 360.0,
            logo,
        }
    }

    /// Goes back to the origin and heading 0. The angle units stay.
    pub fn reset(&mut self) {
        *self = Self {
            full_circle: self.full_circle,
            ..Self::new(self.logo)
        };
    }

    /// The place that is this far in front.
    #[inline]
    pub fn ahead(&self, distance: f64) -> Point {
        self.position + self.direction * distance
    }

    /// Turns to the left.
    pub fn turn(&mut self, degrees: f64) {
        self.direction = self.direction.rotate(degrees);
    }

    /// Converts an angle from the turtle's units to degrees.
    #[inline]
    pub fn degrees(&self, angle: f64) -> f64 {
        angle * (360.0 / self.full_circle)
    }

    /// 1 if headings grow anticlockwise, and -1 if clockwise.
    pub fn sense(&self) -> f64 {
        if self.logo { -1.0 } else { 1.0 }
    }

    pub fn heading(&self) -> f64 {
        self.heading_of(self.direction)
    }

    /// The heading that points along a vector, in the turtle's units.
    pub fn heading_of(&self, vector: Point) -> f64 {
        // Rounded, so that four right angles give 0 and not 359.99999999999994.
        let degrees = (vector.y.atan2(vector.x).to_degrees() * 1e10).round() / 1e10;
        let from_east = degrees.rem_euclid(360.0) / self.degrees(1.0);
        let north = if self.logo {
            self.full_circle / 4.0
        } else {
            0.0
        };
        self.wrap(north + self.sense() * from_east)
    }

    /// The shorter turn to a heading, in degrees to the left.
    pub fn turn_to(&self, heading: f64) -> f64 {
        let half = self.full_circle / 2.0;
        self.degrees(self.wrap((heading - self.heading()) * self.sense() + half) - half)
    }

    /// The same angle, between 0 and a full circle.
    pub fn wrap(&self, angle: f64) -> f64 {
        // Adding 0 turns -0 into 0, which prints better.
        angle.rem_euclid(self.full_circle) + 0.0
    }

    /// Splits an arc into steps: as many as Python takes, unless `steps` is given.
    pub fn arc(&self, radius: f64, extent: f64, steps: Option<u32>) -> ArcSteps {
        let for_a_circle = f64::min(11.0 + radius.abs() / 6.0, 59.0);
        let share = extent.abs() / self.full_circle;
        let steps = steps.unwrap_or(((for_a_circle * share) as u32).saturating_add(1));
        let turn = self.degrees(extent / f64::from(steps));
        ArcSteps {
            steps,
            side: 2.0 * radius.abs() * (turn / 2.0).to_radians().sin(),
            turn: if radius < 0.0 { -turn } else { turn },
        }
    }
}
