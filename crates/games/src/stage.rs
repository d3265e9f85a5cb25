//! Sets up a screen and a console for a game, and joins their keyboards.

use std::path::Path;

use drawing::listing::{Listing, ListingError};
use drawing::{Options, Screen};

use crate::console::Console;
use crate::error::Error;

pub(crate) fn perform(
    mut options: Options,
    game: impl FnOnce(&Screen, &mut Console) -> Result<(), Error> + Send,
) -> Result<(), Error> {
    options.outlives_window = true;
    drawing::run_with(&options, |screen| {
        let mut console = Console::standard();
        let bar = screen.prompt_bar(console.second_keyboard());
        let mirror = bar.clone();
        console.mirror_prompts(move |prompt, secret| mirror.ask(prompt, secret));
        game(screen, &mut console).map(|()| bar.ask("Close the window to finish.", false))
    })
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
