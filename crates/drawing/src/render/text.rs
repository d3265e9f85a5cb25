//! Lays text out as Tk does: flush left, in a box that stands on its position.

use super::glyphs::glyph;
use crate::scene::{Font, Point, Text};

// DejaVu's measures, in ems.
const DESCENT: f64 = 0.236;
const LINE_HEIGHT: f64 = 1.164;

/// How far the middle of a capital is above the bottom of its box, in ems.
pub(crate) const CAPITAL_MIDDLE: f64 = 0.6;

pub(crate) struct TextLine<'a> {
    pub text: &'a str,
    /// The left end of the baseline, from the text's position.
    pub start: Point,
    pub width: f64,
}

/// The width of the longest line, in pixels.
pub(crate) fn text_width(text: &str, font: Font) -> f64 {
    let ems = |line: &str| line.chars().map(|c| glyph(font, c).advance).sum::<f64>();
    text.split('\n').map(ems).fold(0.0, f64::max) * font.pixels
}

pub(crate) fn lay_out(text: &Text) -> Vec<TextLine<'_>> {
    let left = -text_width(&text.string, text.font) * text.align.share();
    let lines: Vec<&str> = text.string.split('\n').collect();
    let place = |(line, below): (_, usize)| TextLine {
        text: line,
        start: Point::new(
            left,
            (DESCENT + LINE_HEIGHT * below as f64) * text.font.pixels,
        ),
        width: text_width(line, text.font),
    };
    let lines_below = (0..lines.len()).rev();
    lines.into_iter().zip(lines_below).map(place).collect()
}

/// The outlines of the characters that come within `radius` of the picture's centre.
pub(crate) fn contours(text: &Text, radius: f64) -> Vec<Vec<Point>> {
    let (font, across) = (text.font, Point::new(1, 0).rotate(text.font.angle));
    let up = Point::new(-across.y, across.x);
    let place = |offset: Point| text.position + across * offset.x + up * offset.y;
    let mut contours = Vec::new();
    for line in lay_out(text) {
        let mut pen = line.start;
        for glyph in line.text.chars().map(|character| glyph(font, character)) {
            let is_near = place(pen).length() < radius + 3.0 * font.pixels;
            for contour in glyph.contours.iter().filter(|_| is_near) {
                let points = contour.iter().map(|&ems| place(pen + ems * font.pixels));
                contours.push(points.collect());
            }
            pen.x += glyph.advance * font.pixels;
        }
    }
    contours
}
