//! Drawing a listing from a file.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use drawing::Options;

use crate::error::{Error, finish};
use crate::graphics::read_listing;

/// Draws a file of straight-line turtle code.
pub fn run(path: &Path, options: &Options) -> ExitCode {
    finish(draw(path, options))
}

fn draw(path: &Path, options: &Options) -> Result<(), Error> {
    let listing = read_listing(path)?;
    drawing::run_with(options, |screen| {
        Ok(listing.draw(screen, &mut io::stdout())?)
    })
}
