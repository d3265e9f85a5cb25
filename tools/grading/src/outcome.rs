//! How `grade` and `compare` both end: with results or an error, and a status.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// The status when a check is not met, or two pictures differ.
pub(crate) const FOUND_A_FAULT: u8 = 3;

/// Prints the results.
pub(crate) fn print(results: &str) -> io::Result<()> {
    match io::stdout().write_all(results.as_bytes()) {
        // A reader such as `head` has seen all that it wants.
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// Prints an error, and gives the status to exit with.
pub(crate) fn fail(error: impl Display, is_usage: bool) -> ExitCode {
    safe_output::report::error(error);
    ExitCode::from(if is_usage { 2 } else { 1 })
}
