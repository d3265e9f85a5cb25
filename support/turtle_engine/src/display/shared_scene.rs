//! The scene that a program draws on, as its display gets to see it.

use crate::scene::Scene;

#[derive(Default)]
pub(crate) struct SharedScene {
    /// All that has been drawn.
    pub live: Scene,
    /// Whether viewers see `published` and not `live`, so that no half-drawn frame shows.
    pub shows_published_only: bool,
    /// The scene as of the latest `publish`.
    published: Scene,
    /// Whether the display has been woken and has yet to look.
    pub wake_is_pending: bool,
}

impl SharedScene {
    /// Lets the scene be seen as it now stands.
    pub fn publish(&mut self) {
        self.published.catch_up(&self.live);
    }

    pub fn set_grid(&mut self, has_grid: bool) {
        self.live.has_grid = has_grid;
        self.published.has_grid = has_grid;
    }

    /// The scene that a viewer should see.
    pub fn visible(&self) -> &Scene {
        if self.shows_published_only {
            &self.published
        } else {
            &self.live
        }
    }
}
