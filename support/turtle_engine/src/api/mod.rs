//! [`Turtle`] and [`Screen`]: methods that check their arguments and make one call to the
//! runtime. They know nothing of locks, threads or time.

mod font;
mod for_listings;
mod for_python;
mod prompt_bar;
mod run;
mod screen;
#[cfg(test)]
mod tests;
mod turtle;

pub use self::turtle::{Stamp, Turtle};
pub use crate::runtime::{Frames, Mode, UNWATCHED_TIME};
pub(crate) use crate::runtime::{Gesture, Trigger};
pub(crate) use for_listings::Interruption;
pub use for_python::Status;
pub use prompt_bar::PromptBar;
pub use run::{run, run_with};
pub(crate) use screen::LARGEST_SIDE;
pub use screen::Screen;
