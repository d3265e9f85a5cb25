//! Drawing a listing from a file.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use drawing::Options;
use drawing::listing::Listing;
use games::error::{Error, finish};
use logic::files::read_text;

/// Draws a file of straight-line turtle code.
pub fn run(path: &Path, options: &Options) -> ExitCode {
    finish(draw(path, options))
}

/// Reads the file first, so that no window opens for one that is missing.
fn draw(path: &Path, options: &Options) -> Result<(), Error> {
    let listing = Listing::new(path, read_text(path)?);
    drawing::run_with(options, |screen| {
        Ok(listing.draw(screen, &mut io::stdout())?)
    })
}
