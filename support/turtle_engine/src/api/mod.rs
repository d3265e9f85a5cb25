//! [`Turtle`] and [`Screen`]: methods that check their arguments and make one call to the
//! runtime. They know nothing of locks, threads or time.

mod font;
mod prompt_bar;
mod run;
mod scene_files;
mod screen;
#[cfg(test)]
mod tests;
mod turtle;

pub use self::turtle::{Stamp, Turtle};
pub use crate::runtime::{Frames, Mode};
pub use prompt_bar::PromptBar;
pub use run::{run, run_with};
pub use screen::Screen;
