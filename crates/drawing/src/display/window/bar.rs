//! The bar along the bottom of the window, which shows a question and its answer so far.

use crate::display::Controls;
use crate::render::{CAPITAL_MIDDLE, Pixels, Viewport, paint, text_width};
use crate::scene::{Align, Color, Font, Mark, Point};

/// The bar's share of the window's height.
const SHARE: f64 = 0.08;
/// The end of a long answer is the part being typed.
const CHARACTERS_SHOWN: usize = 60;

const PAPER: Color = Color::rgb(0, 0, 0);
const INK: Color = Color::rgb(255, 255, 255);

/// The height of a window that has this much picture.
pub(super) fn with_room(height: f64, controls: &Controls) -> f64 {
    if controls.on_line.is_some() {
        (height / (1.0 - SHARE)).round()
    } else {
        height
    }
}

/// The bar, which may have no height, and whether it has room of its own.
pub(super) fn picture(controls: &Controls, (width, height): (usize, usize)) -> (Pixels, bool) {
    let docked = controls.on_line.is_some();
    if !docked && controls.prompt.is_none() {
        return (Pixels::default(), false);
    }
    let height = (height as f64 * SHARE).round();
    let mut pixels = Pixels::filled(width, height as usize, PAPER);
    let (text, margin) = (wording(controls), height / 3.0);
    let mut font = Font::default().bold();
    let widest = (width as f64 - 2.0 * margin) / text_width(&text, font) * font.pixels;
    font.pixels = widest.clamp(0.0, height * 0.55);
    let start = Point::new(margin - width as f64 / 2.0, -CAPITAL_MIDDLE * font.pixels);
    let view = Viewport::actual_size((width as u32, height.max(1.0) as u32));
    paint(
        &mut pixels,
        view,
        &[(&Mark::text(start, &text, INK, Align::Left, font), 0)],
    );
    (pixels, docked)
}

fn wording(controls: &Controls) -> String {
    let Some(prompt) = &controls.prompt else {
        return String::new();
    };
    let scrolled_off = controls
        .typed
        .chars()
        .count()
        .saturating_sub(CHARACTERS_SHOWN);
    let typed = controls.typed.chars().skip(scrolled_off);
    let shown: String = typed.map(|c| if prompt.secret { '•' } else { c }).collect();
    format!("{} {shown}▏", prompt.text.trim_end().replace('\n', " "))
}
