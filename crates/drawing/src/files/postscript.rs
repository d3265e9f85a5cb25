//! Writes pixels as Encapsulated PostScript, which is the format that Python's turtle saves.

use std::io::{self, Write};

use crate::render::{Pixels, unpack};

/// How many pixels go on a line, since some readers refuse long ones.
const PIXELS_ON_A_LINE: usize = 32;

/// Writes a page with one point for each pixel.
pub(super) fn write_postscript(out: &mut dyn Write, pixels: &Pixels) -> io::Result<()> {
    let Pixels { width, height, .. } = pixels;
    let header = [
        "%!PS-Adobe-3.0 EPSF-3.0",
        &format!("%%BoundingBox: 0 0 {width} {height}"),
        &format!("/row {width} 3 mul string def"),
        &format!("{width} {height} scale"),
        &format!("{width} {height} 8 [{width} 0 0 -{height} 0 {height}]"),
        "{currentfile row readhexstring pop} false 3 colorimage",
    ];
    writeln!(out, "{}", header.join("\n"))?;
    for line in pixels.rows().flat_map(|row| row.chunks(PIXELS_ON_A_LINE)) {
        for &pixel in line {
            let [red, green, blue] = unpack(pixel);
            write!(out, "{red:02x}{green:02x}{blue:02x}")?;
        }
        writeln!(out)?;
    }
    writeln!(out, "showpage\n%%EOF")
}
