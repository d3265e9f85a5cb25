//! A class's own spaceship, read from a listing.

use super::ship::Ship;
use super::theme::WHITE;
use crate::listing::{Listing, ListingError};
use crate::{Color, Mark, Point};

/// How far from the origin a ship can reach without running into the board's text.
const ROOM: Point = Point { x: 150.0, y: 175.0 };

impl Ship {
    /// Reads a ship from turtle code.
    ///
    /// Its comments split it into [parts](Listing::ship_parts). A ship that is
    /// too large is scaled down, and dark outlines are lightened.
    pub fn from_listing(listing: &Listing) -> Result<Self, ListingError> {
        let mut parts = listing.ship_parts()?;
        for part in &mut parts {
            show_against_the_night(part);
        }
        shrink_to_fit(&mut parts);
        Ok(Self { parts })
    }
}

/// Turns dark lines white, unless a fill shows them up. A pen starts out as black as the sky.
fn show_against_the_night(part: &mut [Mark]) {
    let is_bright_fill = |mark: &Mark| matches!(mark, Mark::Polygon(shape) if !is_dark(shape.fill));
    if part.iter().any(is_bright_fill) {
        return;
    }
    for mark in part {
        match mark {
            Mark::Polygon(polygon) => polygon.outline = WHITE,
            Mark::Line(line) if is_dark(line.color) => {
                line.color = WHITE;
                line.width = line.width.max(3.0);
            }
            Mark::Text(text) if is_dark(text.color) => text.color = WHITE,
            _ => {}
        }
    }
}

/// Whether red, green and blue are all so low that the colour is lost against the night.
fn is_dark(color: Color) -> bool {
    color
        .to_rgb()
        .is_some_and(|channels| channels.iter().all(|&channel| channel < 0x90))
}

/// Scales the ship down about the origin until it is within `ROOM`. A smaller one is left alone.
fn shrink_to_fit(parts: &mut [Vec<Mark>; 5]) {
    let points = parts.iter().flatten().flat_map(Mark::points);
    let excess = points.fold(1.0, |most, p| {
        f64::max(p.x.abs() / ROOM.x, p.y.abs() / ROOM.y).max(most)
    });
    for mark in parts.iter_mut().flatten() {
        *mark = mark.moved(|point| point * excess.recip());
        match mark {
            Mark::Line(line) => line.width /= excess,
            Mark::Polygon(polygon) => polygon.width /= excess,
            Mark::Text(text) => text.font = text.font.scaled(excess.recip()),
            _ => {}
        }
    }
}
