//! The sky, by night or by day, and the ground that the ship stands on.

use super::brush::Brush;
use super::theme::{CREAM, GOLD, NAVY, PALE_BLUE, Palette, WHITE};
use crate::{Point, Theme};

/// How far the ground reaches: enough to fill a window of any shape.
const FAR: f64 = 4000.0;
const HORIZON: f64 = -166.0;
const STARS: u8 = 255;

/// Where the moon or the sun is.
const HIGH_UP: Point = Point {
    x: -150.0,
    y: 152.0,
};

/// `is_clear` says where a star would not be mistaken for part of a letter.
pub(super) fn draw_sky(brush: &mut Brush, theme: Theme, is_clear: impl Fn(Point) -> bool) {
    if theme == Theme::Light {
        brush.dot(HIGH_UP, 56.0, CREAM);
        brush.dot(HIGH_UP, 42.0, GOLD);
    } else {
        draw_stars(brush, is_clear);
        brush.dot(HIGH_UP, 52.0, CREAM);
        brush.dot(HIGH_UP + Point::new(12, 7), 44.0, NAVY);
    }
}

/// Draws stars on a sunflower's spiral, which looks scattered and needs no chance.
fn draw_stars(brush: &mut Brush, is_clear: impl Fn(Point) -> bool) {
    for star in 1..=STARS {
        let wobble = f64::from(star % 7) * 9.0;
        let place =
            Point::new(36.0 * f64::from(star).sqrt() + wobble, 0).rotate(137.5 * f64::from(star));
        if is_clear(place) {
            let color = if star % 3 == 0 { WHITE } else { PALE_BLUE };
            brush.dot(place, 2.0 + f64::from(star % 3 + star % 2), color);
        }
    }
}

/// Draws the ground, `drop` below its place. The word is written on it.
pub(super) fn draw_ground(brush: &mut Brush, palette: &Palette, drop: f64) {
    let top = HORIZON - drop;
    let size = Point::new(2.0 * FAR, FAR);
    brush.rectangle(Point::new(0, top - FAR / 2.0), size, palette.panel);
    let horizon = [Point::new(-FAR, top), Point::new(FAR, top)];
    brush.line(&horizon, palette.faint, 4.0);
}
