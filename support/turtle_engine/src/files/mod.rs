//! Saves scenes as PNG, SVG and GIF files, and as a page to step through. It knows nothing of displays.

mod gif;
mod lesson;
mod palette;
mod png;
mod postscript;
mod progress;
mod recorder;
mod svg;
mod svg_reading;
mod target;

pub(crate) use lesson::{Heading, Input, Lesson, StepRecord};
pub(crate) use recorder::Recorder;
pub(crate) use svg_reading::read_svg;
pub(crate) use target::{SaveError, Target};
