//! Lays text out as Tk does: flush left, in a box that stands on its position.

use super::glyphs::glyph;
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

/// How far the middle of a capital is above the bottom of its box, in ems.
pub(crate) const CAPITAL_MIDDLE: f64 = 0.6;

/// One line of a text, and where it goes. The measures are in pixels.
pub(crate) struct TextLine<'a> {
    pub text: &'a str,
    /// The left end of the baseline, from the text's position.
    pub start: Point,
    pub width: f64,
}

/// The width of the longest line, in pixels.
pub(crate) fn text_width(text: &str, font: Font) -> f64 {
    let widths = text.split('\n').map(|line| width_in_ems(line, font));
    widths.fold(0.0, f64::max) * font.pixels
}

fn width_in_ems(line: &str, font: Font) -> f64 {
    let advances = line.chars().map(|character| glyph(font, character).advance);
    advances.sum()
}

/// Splits a text into lines, and places each as if the text were not turned.
pub(crate) fn lay_out(text: &Text) -> Vec<TextLine<'_>> {
    let left = -text_width(&text.string, text.font) * text.align.share();
    let line_count = text.string.split('\n').count();
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.string.split('\n')) {
        let lines_below = line_count - number;
        let baseline = (DESCENT + LINE_HEIGHT * lines_below as f64) * text.font.pixels;
        lines.push(TextLine {
            text: line,
            start: Point::new(left, baseline),
            width: text_width(line, text.font),
        });
    }
    lines
}

/// The outlines of the characters that come within `radius` of the picture's centre.
pub(crate) fn contours(text: &Text, radius: f64) -> Vec<Vec<Point>> {
    let size = text.font.pixels;
    let across = Point::new(1, 0).rotate(text.font.angle);
    let up = Point::new(-across.y, across.x);
    let to_scene = |offset: Point| text.position + across * offset.x + up * offset.y;
    let mut contours = Vec::new();
    for line in lay_out(text) {
        let mut start = line.start;
        for character in line.text.chars() {
            let glyph = glyph(text.font, character);
            if to_scene(start).length() < radius + GLYPH_REACH * size {
                for contour in &glyph.contours {
                    let points = contour.iter().map(|&ems| to_scene(start + ems * size));
                    contours.push(points.collect());
                }
            }
            start.x += glyph.advance * size;
        }
    }
    contours
}

/// The corners of the bars that underline a text and strike it out, if its font has them.
pub(crate) fn bars(text: &Text) -> Vec<[Point; 4]> {
    let font = text.font;
    let underline = font.underline.then_some(UNDERLINE_TOP);
    let overstrike = font.overstrike.then_some(OVERSTRIKE_TOP);
    let down = Point::new(0, -f64::max(BAR_THICKNESS * font.pixels, 1.0));
    let mut bars = Vec::new();
    for top in underline.into_iter().chain(overstrike) {
        for line in lay_out(text) {
            let left = line.start + Point::new(0, top * font.pixels);
            let right = left + Point::new(line.width, 0);
            let corners = [left, right, right + down, left + down];
            bars.push(corners.map(|corner| text.position + corner.rotate(font.angle)));
        }
    }
    bars
}
