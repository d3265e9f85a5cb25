//! Chooses the 255 colours that one GIF frame may use.
//!
//! The commonest colours are kept exactly. A quantiser that averages them would
//! leave blotches where a changed patch meets the frame before it.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::render::{Pixel, distance, pack, unpack};

const SIZE: usize = 255;

/// An even spread, so that a rare colour always has a fair match.
const LEVELS: [u8; 5] = [0, 64, 128, 192, 255];

pub(super) struct Palette {
    colors: Vec<Pixel>,
    nearest: HashMap<Pixel, u8>,
}

impl Palette {
    pub fn of(pixels: impl Iterator<Item = Pixel>) -> Self {
        let mut counts: HashMap<Pixel, usize> = HashMap::new();
        pixels.for_each(|pixel| *counts.entry(pixel).or_default() += 1);
        let mut colors: Vec<Pixel> = counts.keys().copied().collect();
        colors.sort_by_cached_key(|color| (Reverse(counts[color]), *color));
        if colors.len() > SIZE {
            colors.truncate(SIZE - LEVELS.len().pow(3));
            let spread = LEVELS.map(|r| LEVELS.map(|g| LEVELS.map(|b| pack([r, g, b]))));
            colors.extend(spread.as_flattened().as_flattened());
        }
        let nearest = HashMap::new();
        Self { colors, nearest }
    }

    pub fn index(&mut self, pixel: Pixel) -> u8 {
        let search = || {
            (0..)
                .zip(&self.colors)
                .min_by_key(|&(_, &c)| distance(c, pixel))
        };
        let entry = self.nearest.entry(pixel);
        *entry.or_insert_with(|| search().map_or(0, |(index, _): (u16, _)| index as u8))
    }

    /// The index after the last colour, which means "as in the frame before".
    pub fn transparent(&self) -> u8 {
        self.colors.len() as u8
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.colors
            .iter()
            .chain(&[0])
            .flat_map(|&c| unpack(c))
            .collect()
    }
}
