//! An opaque image in memory, and the rows of it that one thread paints.

use crate::scene::Color;

/// How many pixels the painter works on at once. Rows are padded to a multiple.
pub(super) const LANES: usize = 4;

/// A colour as `0x00RRGGBB`, which is the form that a window takes.
pub(crate) type Pixel = u32;

const WHITE: Pixel = 0xff_ff_ff;

/// An opaque image.
#[derive(Clone, Default)]
pub(crate) struct Pixels {
    pub width: usize,
    pub height: usize,
    /// The rows from the top, each padded to `stride` pixels.
    data: Vec<Pixel>,
}

impl Pixels {
    /// Makes an image of one colour.
    pub fn filled(width: usize, height: usize, color: Color) -> Self {
        let pixel = background_pixel(color);
        let data = vec![pixel; width.next_multiple_of(LANES) * height];
        Self {
            width,
            height,
            data,
        }
    }

    /// Makes this image a copy of `other`. Unlike `clone`, it reuses the memory that is here.
    pub fn copy_from(&mut self, other: &Self) {
        self.width = other.width;
        self.height = other.height;
        self.data.clone_from(&other.data);
    }

    /// The rows from the top, without their padding.
    pub fn rows(&self) -> impl Iterator<Item = &[Pixel]> {
        self.data
            .chunks(self.stride())
            .map(|row| &row[..self.width])
    }

    /// Splits the rows among threads: of three, the first gets rows 0, 3, 6 and so on.
    /// That gives each thread about the same amount of any figure.
    pub(super) fn split_rows(&mut self, threads: usize) -> Vec<Rows<'_>> {
        let mut parts = Vec::new();
        for first in 0..threads {
            parts.push(Rows {
                rows: Vec::new(),
                width: self.width,
                first,
                step: threads,
            });
        }
        let stride = self.stride();
        for (y, row) in self.data.chunks_mut(stride).enumerate() {
            parts[y % threads].rows.push(row);
        }
        parts
    }

    /// The length of a row with its padding.
    fn stride(&self) -> usize {
        self.width.next_multiple_of(LANES).max(LANES)
    }
}

/// The rows that one thread paints: every `step`th row of an image, starting at `first`.
pub(super) struct Rows<'a> {
    rows: Vec<&'a mut [Pixel]>,
    /// Without the padding.
    pub width: usize,
    first: usize,
    step: usize,
}

impl Rows<'_> {
    /// Picks the rows that lie between two heights. Returns each with its own y.
    pub fn between(&mut self, top: f64, bottom: f64) -> impl Iterator<Item = (f64, &mut [Pixel])> {
        let start = self.count_above(top as usize);
        let end = self.count_above((bottom + 1.0) as usize);
        // An `i32` turns into an `f64` faster than a `usize` does.
        let first = self.first as i32;
        let step = self.step as i32;
        let heights = (start as i32..).map(move |index| f64::from(index * step + first));
        let rows = self.rows[start.min(end)..end].iter_mut();
        heights.zip(rows.map(|row| &mut **row))
    }

    /// How many of these rows are above the image's row `y`.
    fn count_above(&self, y: usize) -> usize {
        let count = y.saturating_sub(self.first).div_ceil(self.step);
        count.min(self.rows.len())
    }
}

/// The pixel for a background colour. An image is opaque, so no colour gives white.
pub(super) fn background_pixel(color: Color) -> Pixel {
    color.to_rgb().map_or(WHITE, pack)
}

/// Joins red, green and blue into a pixel.
pub(crate) fn pack([red, green, blue]: [u8; 3]) -> Pixel {
    u32::from_be_bytes([0, red, green, blue])
}

/// Splits a pixel into red, green and blue.
pub(crate) fn unpack(pixel: Pixel) -> [u8; 3] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue]
}

/// Mixes `ink` into a pixel. `coverage` is how much of the pixel it covers, from 0 to 1.
pub(super) fn blend(pixel: Pixel, ink: Pixel, coverage: f32) -> Pixel {
    // Red and blue are far enough apart to be mixed in one multiplication.
    const RED_AND_BLUE: u32 = 0xff_00_ff;
    const GREEN: u32 = 0x00_ff_00;
    // Half of 256 in each channel, which makes the division round to the nearest.
    const HALVES: u32 = 0x80_80_80;
    let ink_256ths = (coverage.clamp(0.0, 1.0) * 256.0 + 0.5) as u32;
    let mix = |channels: u32| {
        let new = (ink & channels) * ink_256ths;
        let old = (pixel & channels) * (256 - ink_256ths);
        ((new + old + (HALVES & channels)) / 256) & channels
    };
    mix(RED_AND_BLUE) | mix(GREEN)
}

/// The square of how far apart two colours are.
pub(crate) fn distance(one: Pixel, other: Pixel) -> u32 {
    let channels = unpack(one).into_iter().zip(unpack(other));
    channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
