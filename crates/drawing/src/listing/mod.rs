//! Draws straight-line Python turtle code, such as the ship in the Hangman handout.
//!
//! ```
//! use drawing::{Screen, listing::Listing};
//!
//! let listing = Listing::new("ship.py", "ship.goto(0,175)\nprint(ship.ycor())");
//! let mut printed = Vec::new();
//! listing.draw(&Screen::headless(), &mut printed)?;
//! assert_eq!(printed, b"175.0\n");
//! # Ok::<(), drawing::listing::ListingError>(())
//! ```

mod arguments;
mod functions;
mod interpreter;
mod lexer;
mod limits;
mod parser;
mod strings;
mod value;

use std::io::Write;
use std::path::PathBuf;

use crate::screen::Screen;
use interpreter::Interpreter;
use parser::{Parser, Statement};

/// Turtle calls with no loops, functions or arithmetic.
#[derive(Clone, Debug)]
pub struct Listing {
    path: PathBuf,
    text: String,
}

/// A mistake in a listing. The message gives the file, the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{path}{}: {cause}", line.map(|line| format!(":{line}")).unwrap_or_default())]
pub struct ListingError {
    path: PathBuf,
    line: Option<usize>,
    cause: String,
}

/// A result whose error is the cause of a mistake, without its place.
type Outcome<T> = Result<T, String>;

impl Listing {
    /// `path` is only for naming in errors.
    pub fn new(path: impl Into<PathBuf>, text: impl Into<String>) -> Self {
        let (path, text) = (path.into(), text.into());
        Self { path, text }
    }

    /// Carries out each statement in turn, and writes what is printed to `out`.
    ///
    /// It stops at the first mistake, and [`run_with`](crate::run_with) then saves no picture.
    pub fn draw(&self, screen: &Screen, out: &mut dyn Write) -> Result<(), ListingError> {
        let result = self.draw_with_comments(screen, out, &mut |_| {});
        result.inspect_err(|_| screen.stage().spoiled = true)
    }

    pub(crate) fn draw_with_comments(
        &self,
        screen: &Screen,
        out: &mut dyn Write,
        on_comment: &mut dyn FnMut(&str),
    ) -> Result<(), ListingError> {
        let (mut parser, mut interpreter) =
            (Parser::new(&self.text), Interpreter::new(screen, out));
        loop {
            let done = match parser.statement() {
                Ok(None) => return Ok(()),
                Ok(Some(Statement::Comment(text))) => {
                    on_comment(text);
                    continue;
                }
                Ok(Some(statement)) => interpreter.execute(statement),
                Err(cause) => Err(cause),
            };
            done.map_err(|cause| self.error(Some(parser.line), cause))?;
        }
    }

    pub(crate) fn error(&self, line: Option<usize>, cause: String) -> ListingError {
        const LONGEST: usize = 300;
        // A cause may quote the listing, whose lines can be of any length.
        let mut short: String = cause.chars().take(LONGEST).collect();
        short.extend((short.len() < cause.len()).then_some('…'));
        let path = self.path.clone();
        ListingError {
            path,
            line,
            cause: short.trim_end().to_owned(),
        }
    }
}
