//! Writes pixels in the PNG format.

use std::io::{self, Write};

use png::ColorType;

use crate::render::{Pixels, unpack};
use crate::scene::Bitmap;

/// Writes a painted scene, which is opaque.
pub(super) fn write_pixels(out: impl Write, pixels: &Pixels) -> io::Result<()> {
    let mut colors = Vec::with_capacity(pixels.width * pixels.height);
    for row in pixels.rows() {
        colors.extend(row.iter().copied().map(unpack));
    }
    let bytes = colors.as_flattened();
    write(out, (pixels.width, pixels.height), ColorType::Rgb, bytes)
}

/// Writes a loaded picture, which may be partly clear.
pub(super) fn write_bitmap(out: impl Write, bitmap: &Bitmap) -> io::Result<()> {
    let bytes = bitmap.pixels.as_flattened();
    write(out, (bitmap.width, bitmap.height), ColorType::Rgba, bytes)
}

fn write(
    out: impl Write,
    (width, height): (usize, usize),
    kind: ColorType,
    bytes: &[u8],
) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, width as u32, height as u32);
    encoder.set_color(kind);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(bytes)?;
    Ok(writer.finish()?)
}
