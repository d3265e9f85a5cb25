//! Restates a scene in what the `turtle` crate can draw: plain lines and convex fills.
//!
//! Each order is a line of text for the helper process: `VERB COLOUR WIDTH X Y X Y ...`.
//!
//! | Verb | Its points |
//! | --- | --- |
//! | `clear` | The size of the window |
//! | `line` | The places that the pen visits. Only this verb uses the width. |
//! | `fill` | The corners of a convex polygon |
//! | `cursor` | The turtle's position, and then its direction |

use super::convex::convex_pieces;
use crate::render::{bars, contours, within_reach};
use crate::scene::{Bookmark, Color, Line, Mark, Point, Scene, Text, closed, is_dot};

/// The shortest step in a character's outline, as a fraction of the font's size. Shorter
/// ones are dropped, since the crate draws only a few thousand steps a second.
const SHORTEST_TEXT_STEP: f64 = 0.07;
/// The width of a character's outline, as a fraction of the font's size.
const TEXT_LINE_WIDTH: f64 = 1.0 / 16.0;

/// The widest line, in pixels, whose square ends are too small to notice.
const WIDEST_PLAIN_LINE: f64 = 4.0;
/// A disc is a polygon with a corner for each pixel of its width, within these limits.
const FEWEST_DISC_CORNERS: u32 = 4;
const MOST_DISC_CORNERS: u32 = 32;

/// Writes the orders that bring the window up to date. `drawn` is how much of the scene
/// it shows already, or `None` before the first orders.
pub(super) fn since(scene: &Scene, drawn: Option<Bookmark>) -> String {
    let mut orders = Orders::default();
    let radius = Point::from(scene.size()).length();
    let mut from = drawn.unwrap_or_default();
    if drawn.is_none() || scene.erased_since(from) {
        // The crate can't erase one mark, so everything is drawn again.
        orders.start_afresh(scene, radius);
        from = Bookmark::default();
    } else if let Some(mark) = scene.edited_since(from) {
        from.mark = mark;
        from.points = 0;
    }
    for (mark, points_drawn) in scene.added_in(from.mark.., from) {
        orders.mark(mark, points_drawn, radius);
    }
    // The crate has one turtle, which stands for the first visible one.
    if let Some(cursor) = scene.cursors.iter().find(|cursor| cursor.visible) {
        let position = scene.backdrop.world.to_pixels(cursor.position);
        let direction = scene.backdrop.world.stretch(cursor.direction);
        orders.add("cursor", Color::BLACK, &[position, direction], 0.0);
    }
    orders.text
}

/// The orders that have been written so far.
#[derive(Default)]
struct Orders {
    text: String,
}

impl Orders {
    fn start_afresh(&mut self, scene: &Scene, radius: f64) {
        let [red, green, blue] = scene.background().to_rgb().unwrap_or([255; 3]);
        let background = Color::rgb(red, green, blue);
        self.add("clear", background, &[scene.size().into()], 0.0);
        for mark in scene.backdrop_marks() {
            self.mark(&mark, 0, radius);
        }
    }

    /// Adds one order, unless it has no colour or no points.
    fn add(&mut self, verb: &str, color: Color, points: &[Point], width: f64) {
        if color == Color::NONE || points.is_empty() {
            return;
        }
        self.text += &format!("{verb} {color} {width}");
        for point in points {
            self.text += &format!(" {} {}", point.x, point.y);
        }
        self.text.push('\n');
    }

    /// Adds the orders for a mark. Text further than `radius` from the centre is left out.
    fn mark(&mut self, mark: &Mark, points_drawn: usize, radius: f64) {
        match mark {
            Mark::Line(line) => self.line(line, points_drawn),
            Mark::Polygon(polygon) => {
                for piece in convex_pieces(&within_reach(&polygon.points, true)) {
                    self.add("fill", polygon.fill, &piece, 0.0);
                }
                self.line(&polygon.edge(), 0);
            }
            Mark::Text(text) => self.characters(text, radius),
            // The crate has no way to show pixels.
            Mark::Image(_) => {}
        }
    }

    /// Adds the outlines of a text's characters as lines, since the crate can't write.
    fn characters(&mut self, text: &Text, radius: f64) {
        let shortest_step = text.font.pixels * SHORTEST_TEXT_STEP;
        let width = (text.font.pixels * TEXT_LINE_WIDTH).max(1.0);
        for mut contour in contours(text, radius) {
            contour.dedup_by(|a, b| (*a - *b).length() < shortest_step);
            self.add("line", text.color, &closed(&contour), width);
        }
        for bar in bars(text) {
            self.add("fill", text.color, &within_reach(&bar, true), 0.0);
        }
    }

    /// Adds a line, from the last of the points that are already drawn. The crate's lines
    /// have square ends, so a wide one also gets a disc at each point.
    fn line(&mut self, line: &Line, points_drawn: usize) {
        let points = within_reach(&line.points[points_drawn.saturating_sub(1)..], false);
        if is_dot(&points) {
            if let Some(&centre) = points.first() {
                self.disc(centre, line.width, line.color);
            }
            return;
        }
        if line.width > WIDEST_PLAIN_LINE {
            for &centre in points.iter() {
                self.disc(centre, line.width, line.color);
            }
        }
        self.add("line", line.color, &points, line.width.max(1.0));
    }

    fn disc(&mut self, centre: Point, width: f64, color: Color) {
        let count = (width as u32).clamp(FEWEST_DISC_CORNERS, MOST_DISC_CORNERS);
        let mut corners = Vec::new();
        for number in 0..count {
            let degrees = f64::from(number * 360) / f64::from(count);
            corners.push(centre + Point::new(width / 2.0, 0).rotate(degrees));
        }
        self.add("fill", color, &corners, 0.0);
    }
}
