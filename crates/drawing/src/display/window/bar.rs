//! The bar along the bottom of the window, which shows a question and its answer so far.

use crate::display::prompt::Prompt;
use crate::render::{CAPITAL_MIDDLE, Pixels, Viewport, paint_whole_marks, text_width};
use crate::scene::{Align, Color, Font, Mark, Point};

/// The bar's share of the window's height.
const SHARE: f64 = 0.08;
/// The tallest text's share of the bar's height.
const TEXT_SHARE: f64 = 0.55;

const BACKGROUND: Color = Color::rgb(0, 0, 0);
const TEXT_COLOR: Color = Color::rgb(255, 255, 255);

/// The height of a window whose picture is this high. Only a lasting bar has room of its own.
pub(super) fn window_height(picture_height: f64, prompt: &Prompt) -> f64 {
    if prompt.has_bar {
        (picture_height / (1.0 - SHARE)).round()
    } else {
        picture_height
    }
}

/// Paints the bar for a window of this size. With no prompt to show, it has no height.
pub(super) fn picture(prompt: &Prompt, (width, window_height): (usize, usize)) -> Pixels {
    if !prompt.is_shown() {
        return Pixels::default();
    }
    let height = (window_height as f64 * SHARE).round();
    let text = text_to_fit(&prompt.wording(), width as f64, height);
    let view = Viewport::actual_size((width as u32, height.max(1.0) as u32));
    let mut pixels = Pixels::filled(width, height as usize, BACKGROUND);
    paint_whole_marks(&mut pixels, view, [&text]);
    pixels
}

/// The wording, as large as a bar of this size has room for.
fn text_to_fit(wording: &str, width: f64, height: f64) -> Mark {
    let margin = height / 3.0;
    let mut font = Font::default().bold();
    let size_that_fits = (width - 2.0 * margin) / text_width(wording, font) * font.pixels;
    font.pixels = size_that_fits.clamp(0.0, height * TEXT_SHARE);
    let start = Point::new(margin - width / 2.0, -CAPITAL_MIDDLE * font.pixels);
    Mark::text(start, wording, TEXT_COLOR, Align::Left, font)
}
