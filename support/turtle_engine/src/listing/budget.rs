//! Counts a listing's work, so that a short one can't ask for hours of it.
//!
//! Work is counted in points: one is about the cost of one corner of a line.

use std::cell::Cell;

use super::Outcome;
use super::limits::MOST_POINTS;

/// A turtle takes about as much memory as this many points.
const POINTS_A_TURTLE: usize = 50;
/// A point takes as much memory as this many pixels of a picture.
const PIXELS_A_POINT: usize = 4;

#[derive(Default)]
pub(super) struct Budget {
    points_used: Cell<usize>,
}

impl Budget {
    pub fn spend(&self, points: usize) {
        let used = self.points_used.get().saturating_add(points);
        self.points_used.set(used);
    }

    pub fn spend_on_a_turtle(&self) {
        self.spend(POINTS_A_TURTLE);
    }

    pub fn spend_on_pixels(&self, pixels: usize) {
        self.spend(pixels / PIXELS_A_POINT);
    }

    /// Gives an error once the listing has spent more than it may.
    pub fn check(&self) -> Outcome<()> {
        if self.points_used.get() <= MOST_POINTS {
            return Ok(());
        }
        Err(format!(
            "by here the listing has used over {MOST_POINTS} points, which is the limit."
        ))
    }
}
