//! The escape sequences that set the colours of a terminal's text.

use super::pixels::{Pixel, distance, pack, unpack};

/// Puts the terminal's own colours back.
pub(super) const RESET_COLORS: &str = "\x1b[0m";

/// Where the 6 by 6 by 6 cube of indexed colours starts. Those before it vary by theme.
const FIRST_IN_CUBE: u8 = 16;
/// The six values that red, green and blue each take in the cube.
const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
/// Where the indexed greys start, after the cube.
const FIRST_GREY: u8 = 232;

/// Which colours a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Colors {
    None,
    /// The 256 that nearly every terminal has.
    Indexed,
    /// Any mix of red, green and blue.
    Full,
}

/// The sequence that makes the text after it `ink` on `paper`.
pub(super) fn set_colors(ink: Pixel, paper: Pixel, colors: Colors) -> String {
    let ink = color_code(ink, colors);
    let paper = color_code(paper, colors);
    format!("\x1b[38;{ink};48;{paper}m")
}

/// The part of a sequence that names a colour, or the nearest one that the terminal has.
fn color_code(pixel: Pixel, colors: Colors) -> String {
    if colors == Colors::Full {
        let [red, green, blue] = unpack(pixel);
        return format!("2;{red};{green};{blue}");
    }
    let indices = FIRST_IN_CUBE..=u8::MAX;
    let nearest = indices.min_by_key(|&index| distance(indexed_color(index), pixel));
    format!("5;{}", nearest.unwrap_or(FIRST_IN_CUBE))
}

/// The colour that a terminal shows for an index in the cube or among the greys.
fn indexed_color(index: u8) -> Pixel {
    if index >= FIRST_GREY {
        // The greys run from 8 to 238.
        let level = 8 + 10 * (index - FIRST_GREY);
        return pack([level; 3]);
    }
    // Written in base 6, the place in the cube has a digit each for red, green and blue.
    let place = usize::from(index - FIRST_IN_CUBE);
    let digits = [place / 36, place / 6 % 6, place % 6];
    pack(digits.map(|digit| CUBE_LEVELS[digit]))
}
