//! Turns a scene into pixels or text cells. It knows nothing of time or files.

mod blocks;
mod canvas;
#[cfg(test)]
mod canvas_tests;
mod cells;
mod clip;
mod escapes;
mod fallback;
mod fill;
mod glyphs;
mod paint;
mod pixels;
mod quarters;
mod shaping;
mod snapshots;
mod stroke;
mod system_fonts;
#[cfg(test)]
mod tests;
mod text;
mod typeface;
mod viewport;

pub(crate) use canvas::Canvas;
pub(crate) use cells::rows_of_text;
pub(crate) use clip::within_reach;
pub(crate) use escapes::Colors;
pub(crate) use paint::paint_whole_marks;
pub(crate) use pixels::{Pixel, Pixels, distance, pack, unpack};
pub(crate) use text::{CAPITAL_MIDDLE, lay_out, text_width};
#[cfg(all(feature = "turtle", target_os = "linux"))]
pub(crate) use text::{bars, contours};
pub(crate) use viewport::Viewport;
