//! Estimates where a text or an image is. Only the painter knows letters' shapes.

use turtle_engine::{Image, Mark, Point, Text};

use crate::geometry::Bounds;

/// About how wide a letter is, as a share of the font's size.
const LETTER_WIDTH: f64 = 0.55;

/// The rectangle around a text or an image.
pub(crate) fn bounds_of_label(mark: &Mark) -> Option<Bounds> {
    match mark {
        Mark::Text(text) => Bounds::around(spots_in(text).chain([text.position])),
        Mark::Image(image) => Some(bounds_of_image(image, 1.0)),
        _ => None,
    }
}

/// The rectangle around an image, if it were shown this many times as large.
pub(crate) fn bounds_of_image(image: &Image, scale: f64) -> Bounds {
    let corner = image.top_left() * scale;
    Bounds::between(image.position + corner, image.position - corner)
}

/// Spots all over a text's box, whose size is estimated.
pub(crate) fn spots_in(text: &Text) -> impl Iterator<Item = Point> {
    let lengths = text.string.lines().map(|line| line.chars().count());
    let letters = lengths.max().unwrap_or(0);
    let width = letters as f64 * LETTER_WIDTH * text.font.pixels();
    let height = text.string.lines().count() as f64 * text.font.pixels();
    let low = Point::new(-width * text.align.share(), 0);
    let high = low + Point::new(width, height);
    grid(Bounds { low, high }).map(|step| text.position + step.rotate(text.font.angle()))
}

/// Nine spots inside a rectangle.
pub(crate) fn grid(bounds: Bounds) -> impl Iterator<Item = Point> {
    const SHARES: [f64; 3] = [0.1, 0.5, 0.9];
    let size = bounds.size();
    let row =
        move |up: f64| SHARES.map(|across| bounds.low + Point::new(size.x * across, size.y * up));
    SHARES.into_iter().flat_map(row)
}
