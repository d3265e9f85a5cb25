//! The picture's size and background.

use super::{Bitmap, Color, World};

/// What lies behind the marks.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Backdrop {
    pub size: (u32, u32),
    pub color: Color,
    pub picture: Option<Bitmap>,
    pub world: World,
}

impl Default for Backdrop {
    fn default() -> Self {
        Self {
            size: (800, 600),
            color: Color::WHITE,
            picture: None,
            world: World::PIXELS,
        }
    }
}
