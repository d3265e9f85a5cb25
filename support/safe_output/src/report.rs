//! Tells the user of a problem, on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use crate::text::one_line;

/// Prints `error: ` and the message.
pub fn error(message: impl Display) {
    print_line("error", message);
}

/// Prints `warning: ` and the message.
pub fn warning(message: impl Display) {
    print_line("warning", message);
}

/// Prints `note: ` and the message.
pub fn note(message: impl Display) {
    print_line("note", message);
}

/// Keeps a message to one plain line, since a file's name in it could hold anything.
fn print_line(label: &str, message: impl Display) {
    let line = one_line(&message.to_string(), "\u{fffd}");
    // If standard error is closed, there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "{label}: {line}");
}
