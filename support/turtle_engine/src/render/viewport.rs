//! Converts between a scene's coordinates and an image's.
//!
//! A scene has its origin in the middle, and y points up. An image has its origin
//! at the top left, and y points down.

use crate::scene::Point;

/// The size of an image, and how a scene is placed on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    pub width: usize,
    pub height: usize,
    /// How many image pixels there are to a scene pixel.
    pub scale: f64,
    /// Whether the image will become text cells. If so, text is left out and lines are thicker.
    pub for_terminal: bool,
}

impl Viewport {
    /// The largest view of a whole scene, in the middle of an image. Both are given by size.
    pub fn fit((scene_width, scene_height): (u32, u32), (width, height): (usize, usize)) -> Self {
        let width = width.max(1);
        let height = height.max(1);
        let scale_across = width as f64 / f64::from(scene_width);
        let scale_down = height as f64 / f64::from(scene_height);
        Self {
            width,
            height,
            scale: scale_across.min(scale_down),
            for_terminal: false,
        }
    }

    /// The view with one image pixel for each pixel of a scene of this size.
    pub fn actual_size((width, height): (u32, u32)) -> Self {
        Self::fit((width, height), (width as usize, height as usize))
    }

    /// Finds where a point of the scene is on the image. Whole coordinates land in the
    /// middle of a pixel, which keeps thin lines sharp.
    pub fn to_image(self, point: Point) -> Point {
        self.centre() + Point::new(point.x + 0.5, 0.5 - point.y) * self.scale
    }

    /// Finds where a point of the image is in the scene.
    pub fn to_scene(self, pixel: Point) -> Point {
        let offset = (pixel - self.centre()) * self.scale.recip();
        Point::new(offset.x - 0.5, 0.5 - offset.y)
    }

    fn centre(self) -> Point {
        Point::new((self.width / 2) as f64, (self.height / 2) as f64)
    }
}
