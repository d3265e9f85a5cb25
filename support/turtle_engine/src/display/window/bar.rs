//! The bar along the bottom of the window, which shows a question and its answer so far.

use unicode_bidi::{BidiClass, bidi_class};

use super::sheet::{LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK};
use crate::display::prompt::Prompt;
use crate::render::{CAPITAL_MIDDLE, Pixels, Viewport, paint_whole_marks, text_width};
use crate::scene::{Align, Color, Font, Mark, Point};

/// The bar's share of the window's height.
const SHARE: f64 = 0.08;
/// The tallest text's share of the bar's height.
const TEXT_SHARE: f64 = 0.55;

/// How a prompt's wording shows where the next letter will go.
const CARET: char = '▏';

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
    let wording = with_caret_after_its_letter(&prompt.wording());
    let text = text_to_fit(&wording, width as f64, height);
    let view = Viewport::actual_size((width as u32, height.max(1.0) as u32));
    let mut pixels = Pixels::filled(width, height as usize, BACKGROUND);
    paint_whole_marks(&mut pixels, view, [&text]);
    pixels
}

/// Gives the caret the direction of the letter before it. Otherwise it would take the question's,
/// and stand at the wrong end of a Hebrew answer to an English question.
fn with_caret_after_its_letter(wording: &str) -> String {
    let Some((before, after)) = wording.rsplit_once(CARET) else {
        return wording.to_owned();
    };
    let mark_for = |character| match bidi_class(character) {
        BidiClass::L => Some(LEFT_TO_RIGHT_MARK),
        BidiClass::R | BidiClass::AL => Some(RIGHT_TO_LEFT_MARK),
        _ => None,
    };
    let mark = before.chars().rev().find_map(mark_for);
    let mark = mark.unwrap_or(LEFT_TO_RIGHT_MARK);
    format!("{before}{CARET}{mark}{after}")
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

#[cfg(test)]
mod tests {
    use unicode_bidi::ParagraphBidiInfo;

    use super::*;

    #[test]
    fn the_caret_is_where_the_next_letter_will_go() {
        for (wording, from_the_left) in [
            ("Name? ab▏", "Name? ab▏"),
            ("Name? אב▏", "Name? ▏בא"),
            ("שם? ab▏", "ab▏ ?םש"),
            ("שם? ▏", "▏ ?םש"),
        ] {
            let text = with_caret_after_its_letter(wording);
            let seen = ParagraphBidiInfo::new(&text, None).reorder_line(0..text.len());
            let seen = seen.replace([LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK], "");
            assert_eq!(seen, from_the_left);
        }
    }
}
