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
#[doc(hidden)]
pub mod binding;
mod budget;
mod font;
mod functions;
mod interpreter;
mod lexer;
mod limits;
mod mistake;
mod parser;
mod ship;
mod strings;
mod value;

use std::io::{self, Write};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use safe_output::text::one_line;

use crate::api::{Interruption, Screen};
use interpreter::Interpreter;
use limits::MOST_SECONDS_TO_PAINT;
use parser::{Parser, Statement};

/// How many characters of a cause are shown. It may quote a line of any length.
const LONGEST_CAUSE: usize = 300;

/// Turtle calls with no loops, functions or arithmetic.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Listing {
    path: PathBuf,
    text: Arc<String>,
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

/// Is told each comment. It returns how many points of work that took, if any.
type OnComment<'a> = &'a mut dyn FnMut(&str) -> Option<usize>;

impl Listing {
    /// A listing with this text. The `path` is only for naming in errors.
    pub fn new(path: impl Into<PathBuf>, text: impl Into<String>) -> Self {
        Self {
            path: path.into(),
            text: Arc::new(text.into()),
        }
    }

    /// Carries out each statement in turn, and writes what is printed to `out`.
    ///
    /// Warnings go to standard error.
    /// It stops at the first mistake, and [`run_with`](crate::run_with) then saves no picture.
    pub fn draw(&self, screen: &Screen, out: &mut dyn Write) -> Result<(), ListingError> {
        let result = self.draw_with_comments(screen, out, &mut |_| None);
        result.inspect_err(|_| screen.give_up_picture())
    }

    fn draw_with_comments(
        &self,
        screen: &Screen,
        out: &mut dyn Write,
        on_comment: OnComment,
    ) -> Result<(), ListingError> {
        let outcome = screen.catch_interruption(|| self.execute(screen, out, on_comment));
        screen.set_script_line(None);
        match outcome {
            Ok(result) => result,
            Err(Interruption::TimeIsUp) => Ok(()),
            Err(Interruption::TooLarge { line, message }) => Err(self.error(Some(line), message)),
        }
    }

    fn execute(
        &self,
        screen: &Screen,
        out: &mut dyn Write,
        on_comment: OnComment,
    ) -> Result<(), ListingError> {
        let file: Rc<str> = self.path.to_string_lossy().into();
        screen.set_script_text(&file, &self.text);
        let mut parser = Parser::new(&self.text);
        let mut interpreter = Interpreter::new(screen, out);
        loop {
            let statement = parser.statement();
            screen.set_script_line(Some((&file, parser.line)));
            let done = match statement {
                Ok(None) => return self.check_painting(screen),
                Ok(Some(Statement::Comment(text))) => {
                    interpreter.spend(on_comment(text).unwrap_or(0))
                }
                Ok(Some(statement)) => interpreter.execute(statement),
                Err(cause) => Err(cause),
            };
            for warning in interpreter.warnings.drain(..) {
                self.warn(parser.line, warning);
            }
            done.map_err(|cause| self.error(Some(parser.line), cause))?;
        }
    }

    /// Refuses a picture that would be slow to save. A few lines can ask for hours of painting.
    fn check_painting(&self, screen: &Screen) -> Result<(), ListingError> {
        let seconds = screen.seconds_to_paint();
        if seconds <= MOST_SECONDS_TO_PAINT {
            return Ok(());
        }
        let cause = format!(
            "this covers so much area that it would take about {seconds:.0} s to paint, and \
             the limit is {MOST_SECONDS_TO_PAINT} s. Use fewer or smaller marks."
        );
        Err(self.error(None, cause))
    }

    fn warn(&self, line: usize, cause: String) {
        let warning = one_line(&self.error(Some(line), cause).to_string(), "\u{fffd}");
        let _ = writeln!(io::stderr(), "warning: {warning}");
    }

    fn error(&self, line: Option<usize>, cause: String) -> ListingError {
        let mut short: String = cause.chars().take(LONGEST_CAUSE).collect();
        if short.len() < cause.len() {
            short.push('…');
        }
        ListingError {
            path: self.path.clone(),
            line,
            cause: short.trim_end().to_owned(),
        }
    }
}
