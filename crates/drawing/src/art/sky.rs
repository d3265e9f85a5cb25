//! The night sky and the ground that the ship stands on.

use super::brush::Brush;
use super::theme::{DIM, MIST, MOONLIGHT, NIGHT, PANEL, STARLIGHT};
use crate::Point;

/// How far the ground reaches: enough to fill a window of any shape.
const FAR: f64 = 4000.0;
const HORIZON: f64 = -166.0;
const STARS: u8 = 255;

/// Draws stars on a sunflower's spiral, which looks scattered and needs no chance.
pub(super) fn draw_stars(brush: &mut Brush, is_clear: impl Fn(Point) -> bool) {
    for star in 1..=STARS {
        let wobble = f64::from(star % 7) * 9.0;
        let place =
            Point::new(36.0 * f64::from(star).sqrt() + wobble, 0).rotate(137.5 * f64::from(star));
        if is_clear(place) {
            let color = if star % 3 == 0 { STARLIGHT } else { MIST };
            brush.dot(place, 2.0 + f64::from(star % 3 + star % 2), color);
        }
    }
}

pub(super) fn draw_moon(brush: &mut Brush) {
    let centre = Point::new(-150, 152);
    brush.dot(centre, 52.0, MOONLIGHT);
    brush.dot(centre + Point::new(12, 7), 44.0, NIGHT);
}

/// Draws the ground, `drop` below its place. The word is written on it.
pub(super) fn draw_ground(brush: &mut Brush, drop: f64) {
    let top = HORIZON - drop;
    brush.rectangle(
        Point::new(0, top - FAR / 2.0),
        Point::new(2.0 * FAR, FAR),
        PANEL,
    );
    brush.line(&[Point::new(-FAR, top), Point::new(FAR, top)], DIM, 4.0);
}
