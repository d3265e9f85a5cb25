//! Lays text out as Tk does: flush left, in a box that stands on its position.

use super::shaping::{Shaped, shape};
use crate::scene::{Font, Point, Text};

/// How far DejaVu's baseline is above the bottom of its box, in ems. An em is the font's size.
const DESCENT: f64 = 0.236;
/// How far apart DejaVu's baselines are, in ems.
const LINE_HEIGHT: f64 = 1.164;
/// No part of a character is further than this from where it starts, in ems.
const GLYPH_REACH: f64 = 3.0;
/// How far above the baseline the top of an underline is, in ems.
const UNDERLINE_TOP: f64 = -0.02;
/// The same for the line through struck-out text.
const OVERSTRIKE_TOP: f64 = 0.26;
/// How thick those lines are, in ems.
const BAR_THICKNESS: f64 = 0.05;

/// Tk puts a tab stop after every so many widths of the digit 0.
pub(super) const DIGITS_IN_A_TAB: usize = 8;

/// How far the middle of a capital is above the bottom of its box, in ems.
pub(crate) const CAPITAL_MIDDLE: f64 = 0.6;

/// A part of a text that has no tab or line end, and where it goes. The measures are in pixels.
pub(crate) struct TextPiece<'a> {
    pub text: &'a str,
    /// The left end of the baseline, from the text's position.
    pub start: Point,
    pub width: f64,
    shaped: Shaped,
}

/// The width of the longest line, in pixels.
pub(crate) fn text_width(text: &str, font: Font) -> f64 {
    right_end(&pieces_of(text, font))
}

/// Splits a text into pieces, and places each as if the text were not turned.
pub(crate) fn lay_out(text: &Text) -> Vec<TextPiece<'_>> {
    let mut pieces = pieces_of(&text.string, text.font);
    let to_the_left = right_end(&pieces) * text.align.share();
    for piece in &mut pieces {
        piece.start.x -= to_the_left;
    }
    pieces
}

fn right_end(pieces: &[TextPiece]) -> f64 {
    let ends = pieces.iter().map(|piece| piece.start.x + piece.width);
    ends.fold(0.0, f64::max)
}

/// Splits text at its line ends and tabs, and places the pieces from its lower left corner.
fn pieces_of(text: &str, font: Font) -> Vec<TextPiece<'_>> {
    let line_count = text.split('\n').count();
    let mut pieces = Vec::new();
    for (number, line) in (1..).zip(text.split('\n')) {
        let baseline = DESCENT + LINE_HEIGHT * (line_count - number) as f64;
        let mut end = None;
        for text in line.split('\t') {
            let left = end.map_or(0.0, |end| next_tab_stop(end, font));
            let shaped = shape(text, font);
            end = Some(left + shaped.width);
            pieces.push(TextPiece {
                text,
                start: Point::new(left, baseline) * font.pixels,
                width: shaped.width * font.pixels,
                shaped,
            });
        }
    }
    pieces
}

/// The first tab stop to the right of `x`. Both are in ems from the start of the line.
fn next_tab_stop(x: f64, font: Font) -> f64 {
    let spacing = DIGITS_IN_A_TAB as f64 * shape("0", font).width;
    ((x / spacing).floor() + 1.0) * spacing
}

/// The outlines of the characters that come within `radius` of the picture's centre.
pub(crate) fn contours(text: &Text, radius: f64) -> Vec<Vec<Point>> {
    let size = text.font.pixels;
    let across = Point::new(1, 0).rotate(text.font.angle);
    let up = Point::new(-across.y, across.x);
    let to_scene = |offset: Point| text.position + across * offset.x + up * offset.y;
    let mut contours = Vec::new();
    for piece in lay_out(text) {
        for (glyph, place) in &piece.shaped.glyphs {
            let start = piece.start + *place * size;
            if to_scene(start).length() < radius + GLYPH_REACH * size {
                for contour in &glyph.contours {
                    let points = contour.iter().map(|&ems| to_scene(start + ems * size));
                    contours.push(points.collect());
                }
            }
        }
    }
    contours
}

/// The corners of the bars that underline a text and strike it out, if its font has them.
/// As in Tk, they don't cross a tab.
pub(crate) fn bars(text: &Text) -> Vec<[Point; 4]> {
    let font = text.font;
    let underline = font.underline.then_some(UNDERLINE_TOP);
    let overstrike = font.overstrike.then_some(OVERSTRIKE_TOP);
    let down = Point::new(0, -f64::max(BAR_THICKNESS * font.pixels, 1.0));
    let mut bars = Vec::new();
    for top in underline.into_iter().chain(overstrike) {
        for piece in lay_out(text) {
            let left = piece.start + Point::new(0, top * font.pixels);
            let right = left + Point::new(piece.width, 0);
            let corners = [left, right, right + down, left + down];
            bars.push(corners.map(|corner| text.position + corner.rotate(font.angle)));
        }
    }
    bars
}
