//! Turns a scene into pixels, text cells and file formats. It opens no file or window.

mod blocks;
mod canvas;
mod cells;
mod clip;
mod fill;
mod gif;
mod glyphs;
mod paint;
mod palette;
mod pixels;
mod stroke;
mod svg;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use canvas::Canvas;
pub(crate) use cells::{Colors, rows_of_text};
#[cfg(feature = "turtle")]
pub(crate) use clip::within_reach;
pub(crate) use gif::GifWriter;
pub(crate) use paint::{Viewport, paint};
pub(crate) use pixels::Pixels;
pub(crate) use svg::write_svg;
#[cfg(feature = "turtle")]
pub(crate) use text::contours;
pub(crate) use text::{CAPITAL_MIDDLE, text_width};
