//! The scene that a program draws on, as its display gets to see it.

use crate::scene::Scene;

#[derive(Default)]
pub(super) struct SharedScene {
    /// All that has been drawn.
    pub live: Scene,
    /// Whether viewers see `published` and not `live`, so that no half-drawn frame shows.
    is_held: bool,
    /// The scene as of the latest `publish`.
    published: Scene,
    /// Whether the display has been woken and has yet to look.
    pub is_announced: bool,
}

impl SharedScene {
    pub fn is_held(&self) -> bool {
        self.is_held
    }

    /// Starts or stops keeping changes out of sight.
    pub fn set_held(&mut self, is_held: bool) {
        self.is_held = is_held;
    }

    /// Lets the scene be seen as it now stands, even though it is held.
    pub fn publish(&mut self) {
        self.published.catch_up(&self.live);
    }

    /// The scene that a viewer should see.
    pub fn visible(&self) -> &Scene {
        if self.is_held {
            &self.published
        } else {
            &self.live
        }
    }
}
