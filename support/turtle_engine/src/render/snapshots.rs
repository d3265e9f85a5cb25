//! Images of the lower part of a scene, to start from when a mark above them changes.
//!
//! Paint can't be taken off an image. To change a mark, the canvas takes a snapshot
//! from below that mark, and paints the marks above the snapshot again.
//!
//! A fill, or an animation that clears and redraws, changes higher and higher marks.
//! One snapshot that moves up with it is enough. A run of undos changes lower and
//! lower marks. It needs several snapshots: close together near the top, where the
//! next undos will be, and far apart lower down.

use super::paint::{paint, paint_backdrop};
use super::pixels::Pixels;
use super::viewport::Viewport;
use crate::scene::{Bookmark, MarkId, Scene, Stack};

/// The most snapshots that are kept. Each takes as much memory as a frame.
pub(super) const MOST_SNAPSHOTS: usize = 6;

/// How many ids below an erased mark to take snapshots, ready for further undos.
const UNDO_DISTANCES: [MarkId; 4] = [65_536, 4096, 256, 16];

/// An image of the backdrop and of every mark and covered turtle below the id `end`.
#[derive(Clone)]
struct Snapshot {
    end: MarkId,
    pixels: Pixels,
}

impl Snapshot {
    fn of_backdrop(scene: &Scene, view: Viewport) -> Self {
        Self {
            end: 0,
            pixels: paint_backdrop(scene, view),
        }
    }

    /// Paints further marks onto the image, so that it holds all those below `end`.
    fn advance_to(&mut self, end: MarkId, stack: &Stack, view: Viewport) {
        let marks = stack.between(Bookmark::below(self.end), end);
        paint(&mut self.pixels, view, &marks);
        self.end = end;
    }
}

/// The snapshots of one scene, lowest first. There are none until a painted mark changes.
#[derive(Default)]
pub(super) struct Snapshots(Vec<Snapshot>);

impl Snapshots {
    /// Brings the snapshots up to date after a change to `mark`. `has_erased` says whether
    /// anything was erased. Returns an image of everything below `mark`.
    pub fn image_below(
        &mut self,
        mark: MarkId,
        has_erased: bool,
        stack: &Stack,
        view: Viewport,
    ) -> &Pixels {
        let is_moving_up = self.0.last().is_some_and(|highest| highest.end <= mark);
        self.drop_above(mark);
        let mut highest = if has_erased && !is_moving_up {
            self.prepare_for_undos(mark, stack, view)
        } else {
            let highest = self.0.pop();
            highest.unwrap_or_else(|| Snapshot::of_backdrop(stack.scene, view))
        };
        highest.advance_to(mark, stack, view);
        &self.keep(highest).pixels
    }

    /// Drops the snapshots that hold `mark`, or anything above it.
    pub fn drop_above(&mut self, mark: MarkId) {
        self.0.retain(|snapshot| snapshot.end <= mark);
    }

    /// Drops the snapshots that lack something drawn since `drawn`. That happens when
    /// the top marks are erased, and the line that was below them then grows.
    pub fn drop_incomplete(&mut self, scene: &Scene, drawn: Bookmark) {
        self.0
            .retain(|snapshot| !scene.added_below(snapshot.end, drawn));
    }

    /// Paints upwards from the highest snapshot, and keeps a new one at each of the
    /// `UNDO_DISTANCES` below `mark`. Returns a spare copy of the highest, to paint on from.
    fn prepare_for_undos(&mut self, mark: MarkId, stack: &Stack, view: Viewport) -> Snapshot {
        let scene = stack.scene;
        let highest = self.0.last().cloned();
        let mut spare = highest.unwrap_or_else(|| Snapshot::of_backdrop(scene, view));
        for distance in UNDO_DISTANCES {
            let end = mark.saturating_sub(distance);
            let adds_marks = spare.end < end && scene.marks_in(spare.end..end).next().is_some();
            if adds_marks {
                spare.advance_to(end, stack, view);
                self.keep(spare.clone());
            }
        }
        spare
    }

    /// Adds a snapshot above the others, and drops the lowest if there is no room.
    /// Returns the one that was added.
    fn keep(&mut self, snapshot: Snapshot) -> &Snapshot {
        if self.0.len() == MOST_SNAPSHOTS {
            self.0.remove(0);
        }
        self.0.push(snapshot);
        &self.0[self.0.len() - 1]
    }

    #[cfg(test)]
    pub fn count(&self) -> usize {
        self.0.len()
    }
}
