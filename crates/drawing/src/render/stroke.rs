//! Paints pen strokes: all that lies within a radius of a straight step.
//!
//! Each step is painted by itself, so a line looks the same whether it was
//! painted whole or as it grew.

use super::pixels::{Pixel, Rows, blend};
use crate::scene::Point;

/// One straight step of the pen, in image pixels.
pub(super) struct Stroke {
    from: Point,
    to: Point,
    length: f64,
    /// Of length 1, along the step.
    ahead: Point,
    /// How far from the step a pixel's centre can be, and still get some ink.
    reach: f64,
    /// Whether the step before has already painted the round end at `from`.
    joined: bool,
}

impl Stroke {
    pub fn new(from: Point, to: Point, radius: f64, joined: bool) -> Self {
        let length = (to - from).length();
        let ahead = if length > 1e-9 {
            (to - from) * length.recip()
        } else {
            Point::new(1, 0)
        };
        Self {
            from,
            to,
            length,
            ahead,
            reach: radius + 0.5,
            joined,
        }
    }

    pub fn paint(&self, rows: &mut Rows, ink: Pixel) {
        let Self {
            from,
            to,
            ahead,
            reach,
            ..
        } = *self;
        let (left, right) = (from.x.min(to.x) - reach, from.x.max(to.x) + reach);
        // A level step gets a slight slope, so that it can be divided by.
        let rise = if ahead.y.abs() < 1e-9 { 1e-9 } else { ahead.y };
        let (slope, half_width) = (ahead.x / rise, reach / rise.abs());
        for (y, row) in rows.between(from.y.min(to.y) - reach, from.y.max(to.y) + reach) {
            let down = y + 0.5 - from.y;
            let middle = from.x + down * slope;
            let start = ((middle - half_width).max(left) + 0.5) as usize;
            let end = (((middle + half_width).min(right) + 0.5) as usize).min(row.len());
            for x in start..end {
                row[x] = blend(row[x], ink, self.coverage(x as f64 + 0.5 - from.x, down));
            }
        }
    }

    fn coverage(&self, right: f64, down: f64) -> f32 {
        let along = right * self.ahead.x + down * self.ahead.y;
        let across = right * self.ahead.y - down * self.ahead.x;
        let within = |gap: f64| (self.reach - (across * across + gap * gap).sqrt()).clamp(0.0, 1.0);
        let wanted = within(along - along.clamp(0.0, self.length));
        let already = if self.joined && along < self.reach {
            within(along).min(0.999)
        } else {
            0.0
        };
        ((wanted - already) / (1.0 - already)) as f32
    }
}
