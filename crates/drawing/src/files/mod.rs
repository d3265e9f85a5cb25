//! Saves scenes as PNG, SVG and GIF files. It knows nothing of displays.

mod gif;
mod palette;
mod png;
mod postscript;
mod progress;
mod recorder;
mod svg;
mod target;

pub(crate) use recorder::Recorder;
pub(crate) use target::{SaveError, Target};
