//! Chooses the 255 colours that one GIF frame may use.
//!
//! The commonest colours are kept exactly. Averaging similar colours would
//! leave blotches where a changed patch meets the frame before it.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::render::{Pixel, distance, pack, unpack};

/// The most colours in a palette. A frame has 256 indices, and one means transparent.
const MOST_COLORS: usize = 255;

/// Evenly spaced values of red, green and blue. When there are too many colours, every mix
/// of these is in the palette, so that a rare colour always has a fair match.
const LEVELS: [u8; 5] = [0, 64, 128, 192, 255];

/// The colours of one frame.
pub(super) struct Palette {
    colors: Vec<Pixel>,
    /// The answers that `index` has given, so that each colour is searched for only once.
    known_indices: HashMap<Pixel, u8>,
}

impl Palette {
    /// Chooses the colours for these pixels.
    pub fn of(pixels: impl Iterator<Item = Pixel>) -> Self {
        let mut counts: HashMap<Pixel, usize> = HashMap::new();
        for pixel in pixels {
            *counts.entry(pixel).or_default() += 1;
        }
        let mut colors: Vec<Pixel> = counts.keys().copied().collect();
        // The commonest come first. Ties go by value, so that every run gives the same file.
        colors.sort_by_cached_key(|color| (Reverse(counts[color]), *color));
        if colors.len() > MOST_COLORS {
            let mixes = mixes_of_levels();
            colors.truncate(MOST_COLORS - mixes.len());
            colors.extend(mixes);
        }
        Self {
            colors,
            known_indices: HashMap::new(),
        }
    }

    /// Finds the index of the colour that is nearest to a pixel.
    pub fn index(&mut self, pixel: Pixel) -> u8 {
        let entry = self.known_indices.entry(pixel);
        *entry.or_insert_with(|| nearest_index(&self.colors, pixel))
    }

    /// The index after the last colour, which means "as in the frame before".
    pub fn transparent(&self) -> u8 {
        self.colors.len() as u8
    }

    /// The palette as a GIF stores it: red, green and blue for each index.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for &color in &self.colors {
            bytes.extend(unpack(color));
        }
        // The transparent index needs a colour too, though it is never shown.
        bytes.extend([0, 0, 0]);
        bytes
    }
}

/// Every colour whose red, green and blue are among the `LEVELS`.
fn mixes_of_levels() -> Vec<Pixel> {
    let mut mixes = Vec::new();
    for red in LEVELS {
        for green in LEVELS {
            for blue in LEVELS {
                mixes.push(pack([red, green, blue]));
            }
        }
    }
    mixes
}

fn nearest_index(colors: &[Pixel], pixel: Pixel) -> u8 {
    let nearest = (0..colors.len()).min_by_key(|&index| distance(colors[index], pixel));
    nearest.unwrap_or(0) as u8
}
