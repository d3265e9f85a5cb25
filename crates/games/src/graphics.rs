//! The games' window, and the ship that Hangman loads from a file. It plays nothing.

use std::path::Path;

use drawing::art::Ship;
use drawing::listing::{Listing, ListingError};
use drawing::{Options, PromptBar, Screen};

use crate::error::Error;

const LAST_PICTURE_SECONDS: u8 = 6;

/// What becomes of the window once a game is over.
pub(crate) type Ending = fn(&Screen, &PromptBar);

/// A function that shows a prompt in the window, given its text and whether its answer is secret.
type ShowPrompt = Box<dyn Fn(&str, bool)>;

/// Opens a window with a bar for typing, runs `program` in it, and then runs `ending`.
///
/// `on_line` gets each line that is typed in the bar. What `program` returns is kept to the end.
pub(crate) fn run_in_window<T>(
    options: &Options,
    on_line: impl Fn(String) + Send + 'static,
    ending: Ending,
    program: impl FnOnce(&Screen, ShowPrompt) -> Result<T, Error> + Send,
) -> Result<(), Error> {
    drawing::run_with(options, |screen| {
        let bar = screen.prompt_bar(on_line);
        let same_bar = bar.clone();
        let show_prompt = move |prompt: &str, secret| same_bar.ask(prompt, secret);
        let _kept = program(screen, Box::new(show_prompt))?;
        ending(screen, &bar);
        Ok(())
    })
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
pub(crate) fn load_ship(path: Option<&Path>) -> Result<Ship, Error> {
    let Some(path) = path else {
        return Ok(Ship::default());
    };
    let listing = Listing::new(path, logic::files::read_text(path)?);
    Ok(Ship::from_listing(&listing)?.fitted())
}

impl From<drawing::Error> for Error {
    /// Keeps only the message and who is at fault, so that play needs no type of `drawing`.
    fn from(error: drawing::Error) -> Self {
        Self::Picture(error.to_string(), error.is_usage())
    }
}

impl From<ListingError> for Error {
    /// A mistake in a listing is a problem with a file, and never wrong usage.
    fn from(error: ListingError) -> Self {
        Self::Picture(error.to_string(), false)
    }
}
