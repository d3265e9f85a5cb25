//! Drawing a listing from a file.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use drawing::Options;

use crate::error::finish;
use crate::stage::read_listing;

/// Draws a file of straight-line turtle code.
pub fn run(path: &Path, options: &Options) -> ExitCode {
    finish(read_listing(path).and_then(|listing| {
        drawing::run_with(options, |screen| {
            Ok(listing.draw(screen, &mut io::stdout())?)
        })
    }))
}
