//! Paints pen strokes: all that lies within a radius of a straight step.
//!
//! Nearly all of a big drawing's time is spent here, so four pixels are worked
//! out at once. Each step is painted by itself, so a line looks the same
//! whether it was painted whole or as it grew.

use wide::{f32x4, i32x4};

use super::pixels::{LANES, Pixel, Rows};
use crate::scene::Point;

/// One straight step of the pen, in image pixels.
pub(super) struct Stroke {
    from: Point,
    to: Point,
    /// Of length 1, along the step.
    ahead: Point,
    /// How far from the step a pixel's centre can be, and still get some ink.
    reach: f64,
    /// Whether the step before has already painted the round end at `from`.
    joined: bool,
}

impl Stroke {
    pub fn new(from: Point, to: Point, radius: f64, joined: bool) -> Self {
        let step = to - from;
        let length = step.dot(step).sqrt();
        let ahead = if length > 1e-9 {
            step * length.recip()
        } else {
            Point::new(1, 0)
        };
        Self {
            from,
            to,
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
            let (groups, middle) = (row.as_chunks_mut().0, from.x + (y + 0.5 - from.y) * slope);
            let first = group_at((middle - half_width).max(left));
            let last = group_at((middle + half_width).min(right));
            for (number, group) in groups.iter_mut().enumerate().take(last + 1).skip(first) {
                // Ink on the same ink changes nothing, and dense figures are mostly that.
                if *group != [ink; LANES] {
                    let centre = Point::new(f64::from((number * LANES) as i32) + 0.5, y + 0.5);
                    *group = blend(*group, ink, self.coverage(centre));
                }
            }
        }
    }

    /// How much ink goes on the pixel at `centre` and the three to its right, from 0 to 1.
    fn coverage(&self, centre: Point) -> f32x4 {
        let distances = |origin: Point, direction: Point| {
            let each_pixel = f32x4::from([0.0, 1.0, 2.0, 3.0]) * direction.x as f32;
            each_pixel + (centre - origin).dot(direction) as f32
        };
        let past_start = distances(self.from, self.ahead);
        let past_end = distances(self.to, self.ahead);
        let across = distances(self.from, Point::new(self.ahead.y, -self.ahead.x));
        let ink_at = |along: f32x4| {
            let distance = (across * across + along * along).sqrt();
            (self.reach as f32 - distance)
                .fast_max(f32x4::ZERO)
                .fast_min(f32x4::ONE)
        };
        let wanted = ink_at(past_start.fast_min(f32x4::ZERO) + past_end.fast_max(f32x4::ZERO));
        if !self.joined {
            return wanted;
        }
        // Only topped up, or each joint's soft edge would be inked twice.
        let already = ink_at(past_start).fast_min(f32x4::splat(0.999));
        (wanted - already).fast_max(f32x4::ZERO) / (1.0 - already)
    }
}

fn group_at(x: f64) -> usize {
    (x as i32).max(0) as usize / LANES
}

fn blend(group: [Pixel; LANES], ink: Pixel, coverage: f32x4) -> [Pixel; LANES] {
    let pixels = i32x4::from(group.map(Pixel::cast_signed));
    let channel = |shift: u32| {
        let old = ((pixels >> shift) & i32x4::splat(0xff)).round_float();
        let new = f32::from((ink >> shift) as u8);
        (old + (new - old) * coverage).fast_round_int() << shift
    };
    (channel(16) | channel(8) | channel(0))
        .to_array()
        .map(i32::cast_unsigned)
}
