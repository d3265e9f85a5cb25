//! The games' window, and the drawings that they load from files. It plays nothing.

use std::path::Path;

use drawing::art::Ship;
use drawing::listing::{Listing, ListingError};
use drawing::{PromptBar, Screen};

use crate::error::Error;

const LAST_PICTURE_SECONDS: u8 = 6;

/// Gives the window a bar for typing. `on_line` gets each line that is typed there.
pub(crate) fn add_bar(screen: &Screen, on_line: impl Fn(String) + Send + 'static) -> PromptBar {
    screen.prompt_bar(on_line)
}

/// A function that shows a prompt in the bar, given its text and whether its answer is secret.
pub(crate) fn prompt_mirror(bar: &PromptBar) -> impl Fn(&str, bool) + use<> {
    let bar = bar.clone();
    move |prompt, secret| bar.ask(prompt, secret)
}

/// An ending that closes the window once its last picture has been read.
pub(crate) fn close_window_soon(screen: &Screen, bar: &PromptBar) {
    // Only a window has a bar. A terminal keeps its picture, so it needs no wait.
    if bar.is_shown() {
        bar.ask("Thanks for playing.", false);
        screen.wait(LAST_PICTURE_SECONDS);
    }
    screen.bye();
}

/// An ending that leaves the last picture up until the players close it.
pub(crate) fn leave_window_open(_: &Screen, bar: &PromptBar) {
    bar.ask("Close the window to finish.", false);
}

/// The ship that a listing draws, or the handout's if there is no listing.
pub(crate) fn load_ship(listing: Option<&Path>) -> Result<Ship, Error> {
    match listing {
        Some(path) => Ok(Ship::from_listing(&read_listing(path)?)?.fitted()),
        None => Ok(Ship::default()),
    }
}

pub(crate) fn read_listing(path: &Path) -> Result<Listing, Error> {
    Ok(Listing::new(path, logic::files::read_text(path)?))
}

impl From<drawing::Error> for Error {
    fn from(error: drawing::Error) -> Self {
        Self::Picture(error.to_string(), error.is_usage())
    }
}

impl From<ListingError> for Error {
    fn from(error: ListingError) -> Self {
        Self::Picture(error.to_string(), false)
    }
}
