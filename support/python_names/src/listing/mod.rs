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

mod interpreter;
mod lexer;
mod parser;
mod ship;
mod strings;

use std::io::Write;
use std::path::PathBuf;
use std::rc::Rc;

use turtle_engine::Screen;

use crate::limits::MOST_POINTS;
use crate::{Binding, Exception, Mistake};
use interpreter::Interpreter;
use parser::{Parser, Statement};

/// How many characters of a cause are shown. It may quote a line of any length.
const LONGEST_CAUSE: usize = 300;

/// Turtle calls with no loops, functions or arithmetic.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

impl Listing {
    /// A listing with this text. The `path` is only for naming in errors.
    pub fn new(path: impl Into<PathBuf>, text: impl Into<String>) -> Self {
        Self {
            path: path.into(),
            text: text.into(),
        }
    }

    /// Carries out each statement in turn, and writes what is printed to `out`.
    ///
    /// Warnings go to standard error.
    /// It stops at the first mistake, and [`run_with`](turtle_engine::run_with) then saves no picture.
    pub fn draw(&self, screen: &Screen, out: &mut dyn Write) -> Result<(), ListingError> {
        let binding = Binding::for_a_listing(screen);
        let result = self.execute(&binding, out, &mut |_| {});
        result.inspect_err(|_| binding.host().give_up_picture())
    }

    /// The work of `draw`. It also tells `on_comment` of each comment.
    fn execute(
        &self,
        binding: &Binding,
        out: &mut dyn Write,
        on_comment: &mut dyn FnMut(&str),
    ) -> Result<(), ListingError> {
        let file: Rc<str> = self.path.to_string_lossy().into();
        binding.host().set_source(&file, &self.text);
        let mut parser = Parser::new(&self.text);
        let mut interpreter = Interpreter::new(binding, out);
        while let Some(statement) = parser.statement().transpose() {
            binding.host().set_line(&file, parser.line);
            if let Ok(Statement::Comment(text)) = statement {
                on_comment(text);
            }
            let done = statement
                .map_err(Mistake::from)
                .and_then(|it| interpreter.execute(it));
            for warning in interpreter.warnings.drain(..) {
                safe_output::report::warning(self.error(Some(parser.line), warning));
            }
            match done {
                Ok(()) => {}
                Err(mistake) if mistake.exception == Exception::TimeIsUp => return Ok(()),
                Err(mistake) => return Err(self.error(Some(parser.line), mistake.message)),
            }
        }
        self.check_painting(binding)
    }

    /// Refuses a picture that would be slow to save. A few lines can ask for hours of painting.
    fn check_painting(&self, binding: &Binding) -> Result<(), ListingError> {
        binding.host().count_painting();
        if binding.host().work() <= MOST_POINTS {
            return Ok(());
        }
        let cause = format!(
            "this covers so much area that painting it would pass the limit of {MOST_POINTS} \
             points. Use fewer or smaller marks."
        );
        Err(self.error(None, cause))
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
