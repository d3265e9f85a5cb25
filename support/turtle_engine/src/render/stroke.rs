//! Paints pen strokes: all that lies within a radius of a straight step.
//!
//! Nearly all of a big drawing's time is spent here, so four pixels are worked
//! out at once. Each step is painted by itself, so a line looks the same
//! whether it was painted whole or as it grew.

use std::ops::Range;

use wide::{f32x4, i32x4};

use super::pixels::{LANES, Pixel, Rows};
use crate::scene::Point;

/// A length too small to divide by.
const TINY: f64 = 1e-9;

/// A coverage just short of full, so that what is left uncovered can be divided by.
const ALMOST_FULL: f32 = 0.999;

/// One straight step of the pen, in image pixels.
pub(super) struct Stroke {
    from: Point,
    to: Point,
    /// The direction of the step, as a vector of length 1.
    ahead: Point,
    /// How far from the step a pixel's centre can be, and still get some ink.
    reach: f64,
    /// Whether the step before has already painted the round end at `from`.
    is_joined: bool,
}

impl Stroke {
    pub fn new(from: Point, to: Point, radius: f64, is_joined: bool) -> Self {
        let step = to - from;
        let length = step.dot(step).sqrt();
        let ahead = if length > TINY {
            step * length.recip()
        } else {
            Point::new(1, 0)
        };
        Self {
            from,
            to,
            ahead,
            reach: radius + 0.5,
            is_joined,
        }
    }

    /// Paints the stroke row by row, visiting only the pixels that are near it.
    pub fn paint(&self, rows: &mut Rows, ink: Pixel) {
        let Some(columns) = Columns::between(self.from.x, self.to.x, self.reach, rows.width) else {
            return;
        };
        let top = self.from.y.min(self.to.y) - self.reach;
        let bottom = self.from.y.max(self.to.y) + self.reach;
        // A level step gets a slight rise, so that it can be divided by.
        let is_level = self.ahead.y.abs() < TINY;
        let rise = if is_level { TINY } else { self.ahead.y };
        let x_per_y = self.ahead.x / rise;
        let half_width = self.reach / rise.abs();
        for (y, row) in rows.between(top, bottom) {
            let middle = self.from.x + (y + 0.5 - self.from.y) * x_per_y;
            let (groups, _) = row.as_chunks_mut::<LANES>();
            for number in columns.groups(middle - half_width, middle + half_width) {
                let group = &mut groups[number as usize];
                // Skip pixels that have the ink's colour already. In a dense figure, most do.
                if *group != [ink; LANES] {
                    let x = f64::from(number * LANES as i32);
                    let coverage = self.coverage(Point::new(x + 0.5, y + 0.5));
                    *group = blend_group(*group, ink, coverage);
                }
            }
        }
    }

    /// How much ink goes on the pixel at `centre` and the three to its right, from 0 to 1.
    fn coverage(&self, centre: Point) -> f32x4 {
        let sideways = Point::new(self.ahead.y, -self.ahead.x);
        let across = distances(centre - self.from, sideways);
        let past_start = distances(centre - self.from, self.ahead);
        let past_end = distances(centre - self.to, self.ahead);
        // This is 0 for a pixel beside the step, and grows beyond either end.
        let beyond_ends = past_start.fast_min(f32x4::ZERO) + past_end.fast_max(f32x4::ZERO);
        let wanted = self.coverage_at(across, beyond_ends);
        if !self.is_joined {
            return wanted;
        }
        // Add only what the step before left out, or the joint's soft edge would be inked twice.
        let round_end = self.coverage_at(across, past_start);
        let already = round_end.fast_min(f32x4::splat(ALMOST_FULL));
        (wanted - already).fast_max(f32x4::ZERO) / (1.0 - already)
    }

    /// How much ink goes on four pixels that are this far from the pen, from 0 to 1.
    fn coverage_at(&self, across: f32x4, along: f32x4) -> f32x4 {
        let distance = (across * across + along * along).sqrt();
        let coverage = self.reach as f32 - distance;
        coverage.fast_max(f32x4::ZERO).fast_min(f32x4::ONE)
    }
}

/// How far in a direction the pixel at `offset` is, and the three to its right.
fn distances(offset: Point, direction: Point) -> f32x4 {
    let from_first = f32x4::from([0.0, 1.0, 2.0, 3.0]) * direction.x as f32;
    from_first + offset.dot(direction) as f32
}

/// The columns of the image that a stroke can reach.
struct Columns {
    left: f32x4,
    right: f32x4,
}

impl Columns {
    /// Those within reach of all between two x's, unless none is in an image this wide.
    fn between(one: f64, other: f64, reach: f64, width: usize) -> Option<Self> {
        let left = f64::max(one.min(other) - reach, 0.0);
        let right = f64::min(one.max(other) + reach, width as f64 - 0.5);
        (left <= right).then(|| Self {
            left: f32x4::splat(left as f32),
            right: f32x4::splat(right as f32),
        })
    }

    /// The numbers of the groups of `LANES` pixels that these columns have between two x's.
    fn groups(&self, start: f64, end: f64) -> Range<i32> {
        // Every row of every stroke comes by here, so both ends at once save a tenth of the time.
        let ends = f32x4::from([start as f32, end as f32, 0.0, 0.0]);
        let ends = ends.fast_max(self.left).fast_min(self.right) * (1.0 / LANES as f32);
        let [first, last, ..] = ends.fast_trunc_int().to_array();
        first..last + 1
    }
}

/// Mixes `ink` into four pixels, each by its own coverage.
fn blend_group(group: [Pixel; LANES], ink: Pixel, coverage: f32x4) -> [Pixel; LANES] {
    let pixels = i32x4::from(group.map(Pixel::cast_signed));
    let mix_channel = |shift: u32| {
        let old = ((pixels >> shift) & i32x4::splat(0xff)).round_float();
        let new = f32::from((ink >> shift) as u8);
        (old + (new - old) * coverage).fast_round_int() << shift
    };
    let red = mix_channel(16);
    let green = mix_channel(8);
    let blue = mix_channel(0);
    (red | green | blue).to_array().map(i32::cast_unsigned)
}
