//! The fireworks for a win.

use super::brush::Brush;
use super::theme::{CORAL, CYAN, GOLD, GREEN, ORANGE};
use crate::{Color, Point};

pub(super) const FIREWORKS_SECONDS: f64 = 2.6;

/// Where each one bursts, in the order that they go up. They keep clear of the board's text.
const BURSTS: [((i32, i32), Color); 5] = [
    ((-112, 100), GOLD),
    ((112, 112), CORAL),
    ((-104, -42), CYAN),
    ((108, -30), GREEN),
    ((0, 48), ORANGE),
];
const LAUNCH_PAD: Point = Point { x: 0.0, y: -160.0 };
const RADIUS: f64 = 60.0;
const RAYS: u8 = 12;
/// The share of the show that one takes to climb, and then to burst.
const CLIMB: f64 = 0.2;
const BURST: f64 = 0.32;

/// Draws the show at a time from 0 to 1. At the end, all of them hang in the sky.
pub(super) fn draw_fireworks(brush: &mut Brush, time: f64) {
    let gap = (1.0 - CLIMB - BURST) / (BURSTS.len() - 1) as f64;
    for (place, (centre, color)) in BURSTS.into_iter().enumerate() {
        let age = time - place as f64 * gap;
        if age >= CLIMB {
            let fraction = f64::min((age - CLIMB) / BURST, 1.0);
            draw_burst(brush, centre.into(), color, fraction);
        } else if age > 0.0 {
            draw_climb(brush, centre.into(), color, age / CLIMB);
        }
    }
}

/// A spark with a tail, on its way up.
fn draw_climb(brush: &mut Brush, centre: Point, color: Color, fraction: f64) {
    for step in (0..5).map(f64::from) {
        let along = (fraction - 0.05 * step).max(0.0);
        let place = LAUNCH_PAD + (centre - LAUNCH_PAD) * along;
        brush.dot(place, 14.0 - 2.0 * step, color);
    }
}

/// Rays of sparks, which fly out fast and then slow down.
fn draw_burst(brush: &mut Brush, centre: Point, color: Color, fraction: f64) {
    let reach = RADIUS * (1.0 - (1.0 - fraction).powi(3));
    for ray in 0..RAYS {
        let tip = Point::new(reach, 0).rotate(360.0 * f64::from(ray) / f64::from(RAYS));
        for (along, size) in [(0.35, 6.0), (0.56, 9.0), (0.78, 11.0), (1.0, 14.0)] {
            brush.dot(centre + tip * along, size, color);
        }
    }
}
