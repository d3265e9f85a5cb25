//! Keeps a painted scene, so that a frame costs what has changed and no more.

use super::paint::{Viewport, paint};
use super::pixels::Pixels;
use crate::scene::{Bookmark, Mark, MarkId, Scene};

/// Marks painted between two reports of progress.
const BATCH: usize = 2048;

#[derive(Default)]
pub(crate) struct Canvas {
    view: Option<Viewport>,
    /// The backdrop and every mark, as of `drawn`.
    whole: Pixels,
    drawn: Bookmark,
    /// The backdrop and the marks below this id. A fill or an animation reworks
    /// the top of the stack again and again, and starts from here each time.
    settled: Option<(MarkId, Pixels)>,
    /// `whole` with the turtles on top.
    frame: Pixels,
}

impl Canvas {
    pub fn frame(&mut self, scene: &Scene, view: Viewport) -> &mut Pixels {
        self.frame_with_progress(scene, view, &mut |_| {})
    }

    /// As `frame`, and tells `progress` how much is done, from 0 to 1.
    pub fn frame_with_progress(
        &mut self,
        scene: &Scene,
        view: Viewport,
        progress: &mut dyn FnMut(f64),
    ) -> &mut Pixels {
        if self.view.replace(view) != Some(view) {
            self.go_back_to(0, scene, view);
        } else if let Some(mark) = scene.reworked_since(self.drawn) {
            self.go_back_to(mark, scene, view);
        }
        // After an erasure, the top of the stack can be among the settled marks.
        self.settled
            .take_if(|(end, _)| scene.added_below(*end, self.drawn));
        let added: Vec<_> = scene.added_since(self.drawn).collect();
        for (number, batch) in added.chunks(BATCH).enumerate() {
            progress((number * BATCH) as f64 / added.len() as f64);
            paint(&mut self.whole, view, batch);
        }
        self.drawn = scene.bookmark();
        self.frame.copy_from(&self.whole);
        paint_whole(&mut self.frame, view, scene.overlay().iter());
        &mut self.frame
    }

    /// Leaves in `whole` only the marks below `mark`.
    fn go_back_to(&mut self, mark: MarkId, scene: &Scene, view: Viewport) {
        let usable = self
            .settled
            .take()
            .filter(|(end, _)| mark > 0 && *end <= mark);
        let (end, mut settled) = usable.unwrap_or_else(|| (0, backdrop(scene, view)));
        paint_whole(&mut settled, view, scene.marks_in(end..mark));
        self.whole.copy_from(&settled);
        self.settled = Some((mark, settled));
        (self.drawn.mark, self.drawn.points) = (mark, 0);
    }
}

fn backdrop(scene: &Scene, view: Viewport) -> Pixels {
    let mut pixels = Pixels::filled(view.width, view.height, scene.background());
    paint_whole(&mut pixels, view, scene.backdrop.picture_mark().iter());
    pixels
}

fn paint_whole<'a>(pixels: &mut Pixels, view: Viewport, marks: impl Iterator<Item = &'a Mark>) {
    paint(
        pixels,
        view,
        &marks.map(|mark| (mark, 0)).collect::<Vec<_>>(),
    );
}
