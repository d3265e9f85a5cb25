//! An opaque image in memory, and the share of it that one thread paints.

use crate::scene::Color;

/// How many pixels the painter works on at once. Rows are padded to a multiple.
pub(super) const LANES: usize = 4;

/// `0x00RRGGBB`, which is what a window takes.
pub(crate) type Pixel = u32;

#[derive(Clone, Default)]
pub(crate) struct Pixels {
    pub width: usize,
    pub height: usize,
    data: Vec<Pixel>,
}

impl Pixels {
    pub fn filled(width: usize, height: usize, color: Color) -> Self {
        let pixel = background_pixel(color);
        let data = vec![pixel; width.next_multiple_of(LANES) * height];
        Self {
            width,
            height,
            data,
        }
    }

    /// As `clone`, but into the memory that is already here.
    pub fn copy_from(&mut self, other: &Self) {
        (self.width, self.height) = (other.width, other.height);
        self.data.clone_from(&other.data);
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Pixel]> {
        self.data
            .chunks(self.stride())
            .map(|row| &row[..self.width])
    }

    /// Deals the rows out like cards, so that each share gets a like amount of any figure.
    pub(super) fn deal(&mut self, shares: usize) -> Vec<Rows<'_>> {
        let empty = |first| Rows {
            rows: Vec::new(),
            first,
            step: shares,
        };
        let mut hands: Vec<Rows> = (0..shares).map(empty).collect();
        let stride = self.stride();
        for (y, row) in self.data.chunks_mut(stride).enumerate() {
            hands[y % shares].rows.push(row);
        }
        hands
    }

    fn stride(&self) -> usize {
        self.width.next_multiple_of(LANES).max(LANES)
    }
}

/// Every `step`th row of an image, starting at `first`.
pub(super) struct Rows<'a> {
    rows: Vec<&'a mut [Pixel]>,
    first: usize,
    step: usize,
}

impl Rows<'_> {
    /// Those of the rows that reach between two heights, each with its own height.
    pub fn between(&mut self, top: f64, bottom: f64) -> impl Iterator<Item = (f64, &mut [Pixel])> {
        let (first, step, count) = (self.first, self.step, self.rows.len());
        let index = |y: usize| y.saturating_sub(first).div_ceil(step).min(count);
        let (start, end) = (index(top as usize), index((bottom + 1.0) as usize));
        let rows = self.rows[start.min(end)..end].iter_mut();
        let heights = (start as i32..).map(move |n| f64::from(n * step as i32 + first as i32));
        heights.zip(rows.map(|row| &mut **row))
    }
}

/// An image is opaque, so a background of no colour is white.
pub(super) fn background_pixel(color: Color) -> Pixel {
    color.to_rgb().map_or(0xff_ff_ff, pack)
}

pub(crate) fn pack([red, green, blue]: [u8; 3]) -> Pixel {
    u32::from_be_bytes([0, red, green, blue])
}

pub(crate) fn unpack(pixel: Pixel) -> [u8; 3] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue]
}

/// Lays `ink` over a pixel that it covers this much of, from 0 to 1.
pub(super) fn blend(pixel: Pixel, ink: Pixel, coverage: f32) -> Pixel {
    let share = (coverage.clamp(0.0, 1.0) * 256.0 + 0.5) as u32;
    // Red and blue are far enough apart to be mixed in one multiplication.
    let mix = |mask: u32| {
        let sum = (ink & mask) * share + (pixel & mask) * (256 - share) + (0x80_80_80 & mask);
        (sum >> 8) & mask
    };
    mix(0xff_00_ff) | mix(0x00_ff_00)
}

/// The square of how far apart two colours are.
pub(crate) fn distance(one: Pixel, other: Pixel) -> u32 {
    let channels = unpack(one).into_iter().zip(unpack(other));
    channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
