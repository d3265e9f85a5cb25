//! Finds the block character and the two colours that best stand for a patch of pixels.

use std::cmp::Reverse;

use super::pixels::{Pixel, distance};

/// How many pixels are painted across one text cell.
pub(super) const PATCH_WIDTH: usize = 4;
/// How many pixels are painted down one text cell.
pub(super) const PATCH_HEIGHT: usize = 8;

/// The block characters. An index is the sum of the inked quarters: 1 for top left,
/// 2 for top right, 4 for bottom left and 8 for bottom right.
const BLOCKS: [char; 16] = [
    ' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█',
];

/// How many of a quarter's eight pixels must be ink for it to be inked.
/// It is less than half, so that thin lines and gaps still show.
const ENOUGH_INK: usize = 3;

// Contrasts with the background, for a terminal with no colour. Black on white is 441.
/// A pixel with more contrast than this is ink.
const INK_CONTRAST: u32 = 130;
/// A full block with less contrast than this gets the light shade.
const LIGHT_CONTRAST: u32 = 275;
/// A full block with less contrast than this gets the medium shade.
const MEDIUM_CONTRAST: u32 = 325;

/// A block character and its two colours.
pub(super) struct Block {
    pub character: char,
    /// The colour of the character.
    pub ink: Pixel,
    /// The colour behind it.
    pub paper: Pixel,
}

/// Chooses the block for a patch. The paper is the commonest colour. The ink is the colour
/// that best combines being common with being unlike the paper.
pub(super) fn in_color(patch: &[Pixel]) -> Block {
    let count = |color: Pixel| patch.iter().filter(|&&pixel| pixel == color).count() as u32;
    let colors = || patch.iter().copied();
    let paper = colors()
        .min_by_key(|&color| (Reverse(count(color)), color))
        .unwrap_or(0);
    let ink = colors()
        .max_by_key(|&color| count(color).pow(2) * distance(color, paper))
        .unwrap_or(0);
    let is_ink = |pixel| distance(pixel, ink) < distance(pixel, paper);
    Block {
        character: block_character(patch, is_ink),
        ink,
        paper,
    }
}

/// Chooses the character for a patch, in a terminal with no colour. Whatever stands out
/// from the background is ink, and a full block comes in three shades.
pub(super) fn in_shades(patch: &[Pixel], background: Pixel) -> char {
    let contrast = |pixel| distance(pixel, background).isqrt();
    let character = block_character(patch, |pixel| contrast(pixel) > INK_CONTRAST);
    if character != '█' {
        return character;
    }
    match contrast(in_color(patch).paper) {
        ..LIGHT_CONTRAST => '░',
        LIGHT_CONTRAST..MEDIUM_CONTRAST => '▒',
        _ => '█',
    }
}

/// Finds the character that fills those quarters of a patch that have enough ink.
fn block_character(patch: &[Pixel], is_ink: impl Fn(Pixel) -> bool) -> char {
    let mut ink_counts = [0; 4];
    for (index, &pixel) in patch.iter().enumerate() {
        let is_right = index % PATCH_WIDTH >= PATCH_WIDTH / 2;
        let is_bottom = index / PATCH_WIDTH >= PATCH_HEIGHT / 2;
        let quarter = usize::from(is_right) + 2 * usize::from(is_bottom);
        ink_counts[quarter] += usize::from(is_ink(pixel));
    }
    let mut index = 0;
    for (quarter, count) in ink_counts.into_iter().enumerate() {
        if count >= ENOUGH_INK {
            index += 1 << quarter;
        }
    }
    BLOCKS[index]
}
