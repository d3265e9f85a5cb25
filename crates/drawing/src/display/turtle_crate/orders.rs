//! Restates a scene in what the `turtle` crate can draw: plain lines and convex fills.

use super::convex::convex_pieces;
use crate::render::{contours, within_reach};
use crate::scene::{Bookmark, Color, Line, Mark, Point, Scene, Text, closed, is_dot};

/// The crate takes a few thousand steps a second, so text is drawn with few.
const SHORTEST_TEXT_STEP: f64 = 0.07;

/// The orders that bring a picture from `drawn` up to date.
pub(super) fn since(scene: &Scene, drawn: Option<Bookmark>) -> String {
    let mut orders = Orders(String::new());
    let mut from = drawn.unwrap_or_default();
    if drawn.is_none_or(|drawn| scene.erased_since(drawn)) {
        let (width, height) = scene.size();
        orders.add(
            "clear",
            scene.background(),
            &[Point::new(width, height)],
            0.0,
        );
        from = Bookmark::default();
    } else if let Some(mark) = scene.reworked_since(from) {
        (from.mark, from.points) = (mark, 0);
    }
    let radius = Point::from(scene.size()).length();
    scene
        .added_since(from)
        .for_each(|(mark, done)| orders.mark(mark, done, radius));
    if let Some(cursor) = scene.cursors.iter().find(|cursor| cursor.visible) {
        let (world, color) = (scene.backdrop.world, Color::BLACK);
        let pose = [
            world.to_pixels(cursor.position),
            world.stretch(cursor.direction),
        ];
        orders.add("cursor", color, &pose, 0.0);
    }
    orders.0
}

struct Orders(String);

impl Orders {
    fn add(&mut self, verb: &str, color: Color, points: &[Point], width: f64) {
        if color != Color::NONE && !points.is_empty() {
            let numbers = points
                .iter()
                .map(|point| format!(" {} {}", point.x, point.y));
            self.0 += &format!("{verb} {color} {width}{}\n", numbers.collect::<String>());
        }
    }

    fn mark(&mut self, mark: &Mark, done: usize, radius: f64) {
        match mark {
            Mark::Line(line) => self.line(line, done),
            Mark::Polygon(polygon) => {
                for piece in convex_pieces(&within_reach(&polygon.points, true)) {
                    self.add("fill", polygon.fill, &piece, 0.0);
                }
                self.line(&polygon.edge(), 0);
            }
            Mark::Text(text) => self.text(text, radius),
            // The crate has no way to show pixels.
            Mark::Image(_) => {}
        }
    }

    fn text(&mut self, text: &Text, radius: f64) {
        let size = text.font.pixels;
        for mut contour in contours(text, radius) {
            contour.dedup_by(|a, b| (*a - *b).length() < size * SHORTEST_TEXT_STEP);
            self.add(
                "line",
                text.color,
                &closed(&contour),
                (size / 16.0).max(1.0),
            );
        }
    }

    /// The crate's lines have square ends, so a wide one gets a disc at each point.
    fn line(&mut self, line: &Line, done: usize) {
        let Line { color, width, .. } = *line;
        let points = within_reach(&line.points[done.saturating_sub(1)..], false);
        let discs = match is_dot(&points) {
            true => &points[..points.len().min(1)],
            false if width > 4.0 => &points[..],
            false => &[],
        };
        let corners = (width as u32).clamp(4, 32);
        for &centre in discs {
            let spoke =
                |n| Point::new(width / 2.0, 0).rotate(f64::from(n * 360) / f64::from(corners));
            let disc: Vec<Point> = (0..corners).map(|n| centre + spoke(n)).collect();
            self.add("fill", color, &disc, 0.0);
        }
        if !is_dot(&points) {
            self.add("line", color, &points, width.max(1.0));
        }
    }
}
