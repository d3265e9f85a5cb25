//! Keeps a painted scene from frame to frame, so that only what has changed is painted again.

use super::paint::{paint, paint_backdrop, paint_whole_marks};
use super::pixels::Pixels;
use super::snapshots::Snapshots;
use super::viewport::Viewport;
use crate::scene::{Bookmark, CoveredShape, MarkId, Scene, Stack};

/// How many marks are painted between two reports of progress.
const MARKS_PER_REPORT: usize = 2048;

/// Paints one scene again and again as it changes.
#[derive(Default)]
pub(crate) struct Canvas {
    /// The view of the latest frame.
    view: Option<Viewport>,
    has_grid: bool,
    /// The backdrop, every mark and every covered turtle, as far as `drawn`.
    painted: Pixels,
    /// How much of the scene is in `painted`.
    drawn: Bookmark,
    /// The turtles that are in `painted`. While they stand still, nothing is painted again.
    covered: Vec<CoveredShape>,
    /// Earlier states of `painted`, to start from when a mark in it changes.
    snapshots: Snapshots,
    /// `painted` with the other turtles on top.
    frame: Pixels,
}

impl Canvas {
    /// Paints what has changed since the last call. Returns the image, with the turtles on it.
    pub fn frame(&mut self, scene: &Scene, view: Viewport) -> &mut Pixels {
        self.frame_with_progress(scene, view, &mut |_| {})
    }

    /// Does what `frame` does, and tells `progress` how much is done, from 0 to 1.
    pub fn frame_with_progress(
        &mut self,
        scene: &Scene,
        view: Viewport,
        progress: &mut dyn FnMut(f64),
    ) -> &mut Pixels {
        let stack = Stack::of(scene);
        self.drop_what_changed(&stack, view);
        let added = stack.between(self.drawn, MarkId::MAX);
        for (number, batch) in added.chunks(MARKS_PER_REPORT).enumerate() {
            progress((number * MARKS_PER_REPORT) as f64 / added.len() as f64);
            paint(&mut self.painted, view, batch);
        }
        self.drawn = scene.bookmark();
        self.covered = stack.covered;
        self.frame.copy_from(&self.painted);
        paint_whole_marks(&mut self.frame, view, &stack.overlay);
        &mut self.frame
    }

    /// Leaves in `painted` and the snapshots only what is still right.
    fn drop_what_changed(&mut self, stack: &Stack, view: Viewport) {
        let scene = stack.scene;
        let changed_turtle = stack.lowest_change_from(&self.covered);
        // A turtle above all that is painted is only an addition. Any other is like an erasure.
        let erased_turtle = changed_turtle.filter(|&mark| mark < self.drawn.mark);
        let edits = [scene.edited_since(self.drawn), erased_turtle];
        if self.view != Some(view) || self.has_grid != scene.has_grid {
            self.has_grid = scene.has_grid;
            self.view = Some(view);
            self.go_back_to(0, true, stack, view);
        } else if let Some(mark) = edits.into_iter().flatten().min() {
            let has_erased = erased_turtle.is_some() || scene.erased_since(self.drawn);
            self.go_back_to(mark, has_erased, stack, view);
        }
        self.snapshots.drop_incomplete(scene, self.drawn);
        if let Some(mark) = changed_turtle {
            self.snapshots.drop_above(mark);
        }
    }

    /// Leaves in `painted` only the backdrop and what lies below `mark`.
    fn go_back_to(&mut self, mark: MarkId, has_erased: bool, stack: &Stack, view: Viewport) {
        if mark == 0 {
            // No mark has the id 0. It stands for the backdrop, which is in every snapshot.
            self.snapshots = Snapshots::default();
            self.painted = paint_backdrop(stack.scene, view);
        } else {
            let below = self.snapshots.image_below(mark, has_erased, stack, view);
            self.painted.copy_from(below);
        }
        self.drawn.mark = mark;
        self.drawn.points = 0;
    }

    #[cfg(test)]
    pub(super) fn snapshot_count(&self) -> usize {
        self.snapshots.count()
    }
}
