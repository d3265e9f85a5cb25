//! Keeps a painted scene from frame to frame, so that only what has changed is painted again.

use super::paint::{paint, paint_backdrop, paint_whole_marks};
use super::pixels::Pixels;
use super::snapshots::Snapshots;
use super::viewport::Viewport;
use crate::scene::{Bookmark, MarkId, Scene};

/// How many marks are painted between two reports of progress.
const MARKS_PER_REPORT: usize = 2048;

/// Paints one scene again and again as it changes.
#[derive(Default)]
pub(crate) struct Canvas {
    /// The view of the latest frame.
    view: Option<Viewport>,
    /// The backdrop and every mark, as far as `drawn`.
    painted: Pixels,
    /// How much of the scene is in `painted`.
    drawn: Bookmark,
    /// Earlier states of `painted`, to start from when a mark in it changes.
    snapshots: Snapshots,
    /// `painted` with the turtles on top.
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
        if self.view != Some(view) {
            self.view = Some(view);
            self.go_back_to(0, scene, view);
        } else if let Some(mark) = scene.edited_since(self.drawn) {
            self.go_back_to(mark, scene, view);
        }
        self.snapshots.drop_incomplete(scene, self.drawn);
        let added: Vec<_> = scene.added_since(self.drawn).collect();
        for (number, batch) in added.chunks(MARKS_PER_REPORT).enumerate() {
            progress((number * MARKS_PER_REPORT) as f64 / added.len() as f64);
            paint(&mut self.painted, view, batch);
        }
        self.drawn = scene.bookmark();
        self.frame.copy_from(&self.painted);
        paint_whole_marks(&mut self.frame, view, &scene.overlay());
        &mut self.frame
    }

    /// Leaves in `painted` only the backdrop and the marks below `mark`.
    fn go_back_to(&mut self, mark: MarkId, scene: &Scene, view: Viewport) {
        if mark == 0 {
            // No mark has the id 0. It stands for the backdrop, which is in every snapshot.
            self.snapshots = Snapshots::default();
            self.painted = paint_backdrop(scene, view);
        } else {
            let has_erased = scene.erased_since(self.drawn);
            let below = self.snapshots.image_below(mark, has_erased, scene, view);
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
