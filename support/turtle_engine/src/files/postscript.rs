//! Writes pixels as Encapsulated PostScript, which is the format that Python's turtle saves.

use std::io::{self, Write};

use crate::render::{Pixels, unpack};

/// Tk centres its picture on a US Letter page, which has this size in points.
const PAGE_WIDTH: usize = 612;
const PAGE_HEIGHT: usize = 792;
/// Half an inch. It is enough for a printer, and for the narrower A4.
const MARGIN: usize = 36;
/// A screen has 96 pixels to the inch, and there are 72 points.
const POINTS_PER_PIXEL: f64 = 0.75;

/// How many pixels go on a line, since some readers refuse long ones.
const PIXELS_ON_A_LINE: usize = 32;

/// Writes a page with the picture in its middle.
pub(super) fn write_postscript(out: &mut dyn Write, pixels: &Pixels) -> io::Result<()> {
    write_header(out, pixels)?;
    for line in pixels.rows().flat_map(|row| row.chunks(PIXELS_ON_A_LINE)) {
        for &pixel in line {
            let [red, green, blue] = unpack(pixel);
            write!(out, "{red:02x}{green:02x}{blue:02x}")?;
        }
        writeln!(out)?;
    }
    writeln!(out, ">\ngrestore\nshowpage\n%%EOF")
}

/// Writes where the picture goes, and how to read its pixels.
fn write_header(out: &mut dyn Write, pixels: &Pixels) -> io::Result<()> {
    let Pixels { width, height, .. } = *pixels;
    let (across, up) = size_on_page(width, height);
    let left = (PAGE_WIDTH - across) / 2;
    let bottom = (PAGE_HEIGHT - up) / 2;
    let right = left + across;
    let top = bottom + up;
    // Without `Interpolate`, a reader that makes the picture smaller drops thin lines.
    writeln!(
        out,
        "%!PS-Adobe-3.0 EPSF-3.0
%%BoundingBox: {left} {bottom} {right} {top}
%%LanguageLevel: 2
%%EndComments
gsave
{left} {bottom} translate {across} {up} scale
/DeviceRGB setcolorspace
<< /ImageType 1 /Width {width} /Height {height} /ImageMatrix [{width} 0 0 -{height} 0 {height}]
/BitsPerComponent 8 /Decode [0 1 0 1 0 1] /Interpolate true
/DataSource currentfile /ASCIIHexDecode filter >> image"
    )
}

/// A picture's size in whole points: as on a screen, or smaller if the page has no room for that.
fn size_on_page(width: usize, height: usize) -> (usize, usize) {
    let fit = |page: usize, pixels: usize| (page - 2 * MARGIN) as f64 / pixels as f64;
    let largest_scale = f64::min(fit(PAGE_WIDTH, width), fit(PAGE_HEIGHT, height));
    let scale = POINTS_PER_PIXEL.min(largest_scale);
    let in_points = |pixels: usize| (pixels as f64 * scale).round().max(1.0) as usize;
    (in_points(width), in_points(height))
}
