//! Finds the block character and the two colours that best stand for a patch of pixels.

use std::cmp::Reverse;

use super::pixels::{Pixel, distance};

/// The pixels that are painted for one text cell, across and down.
pub(super) const PATCH: (usize, usize) = (4, 8);

/// By which quarters are inked: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
const QUARTERS: [char; 16] = [
    ' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█',
];

/// Of a quarter's eight pixels. Less than half, so that thin lines and gaps survive.
const ENOUGH_INK: usize = 3;

pub(super) struct Block {
    pub character: char,
    pub ink: Pixel,
    pub paper: Pixel,
}

/// The paper is the commonest colour, and the ink the one that would be missed most.
pub(super) fn in_color(patch: &[Pixel]) -> Block {
    let count = |color: Pixel| patch.iter().filter(|&&pixel| pixel == color).count() as u32;
    let colors = || patch.iter().copied();
    let paper = colors()
        .min_by_key(|&color| (Reverse(count(color)), color))
        .unwrap_or(0);
    let ink = colors()
        .max_by_key(|&color| count(color).pow(2) * distance(color, paper))
        .unwrap_or(0);
    let character = quarters(patch, |pixel| distance(pixel, ink) < distance(pixel, paper));
    Block {
        character,
        ink,
        paper,
    }
}

/// With no colour, whatever stands out from the background is inked, in three shades.
pub(super) fn in_shades(patch: &[Pixel], background: Pixel) -> char {
    let contrast = |pixel| distance(pixel, background).isqrt();
    match (
        quarters(patch, |pixel| contrast(pixel) > 130),
        contrast(in_color(patch).paper),
    ) {
        ('█', ..275) => '░',
        ('█', ..325) => '▒',
        (character, _) => character,
    }
}

fn quarters(patch: &[Pixel], is_ink: impl Fn(Pixel) -> bool) -> char {
    let mut inked = [0; 4];
    for (index, &pixel) in patch.iter().enumerate() {
        let (x, y) = (index % PATCH.0, index / PATCH.0);
        inked[x * 2 / PATCH.0 + y * 2 / PATCH.1 * 2] += usize::from(is_ink(pixel));
    }
    let bits = (0..4).filter(|&quarter| inked[quarter] >= ENOUGH_INK);
    QUARTERS[bits.map(|quarter| 1 << quarter).sum::<usize>()]
}
