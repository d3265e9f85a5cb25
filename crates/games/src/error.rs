//! Why a game stopped early, and the exit status for each reason.

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use logic::files::FileError;
use logic::lists::ListError;
use logic::scores::Entry;

use crate::interruption::unsaved_warning;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    List(#[from] ListError),
    #[error("{0} has no usable line. Put one {1} on each line.")]
    EmptyList(PathBuf, &'static str),
    #[error("{0} is not a scores file, so it was kept. Choose another with --scores.")]
    NotScores(PathBuf),
    #[error("{1} This score was not saved: {0}")]
    Unsaved(Entry, #[source] FileError),
    #[error("the input ended before the game did. Give an answer to every prompt.")]
    EndOfInput,
    /// What stopped a game, and a sentence on the points that were lost with it.
    #[error("{0} {1}")]
    WithLostPoints(Box<Error>, String),
    #[error("can't write to standard output: {0}.")]
    Output(#[from] io::Error),
    /// Whatever went wrong on the graphics side, and whether the options were at fault.
    #[error("{0}")]
    Picture(String, bool),
}

impl Error {
    /// The same error, saying too that these points were not saved.
    pub fn losing(self, points: u64) -> Self {
        match unsaved_warning(points) {
            Some(warning) => Self::WithLostPoints(Box::new(self), warning),
            None => self,
        }
    }
}

/// Reports any error, and gives the status to exit with.
pub(crate) fn finish(result: Result<(), Error>) -> ExitCode {
    let status = exit_status(&result);
    if let Err(error) = result
        && status != 0
    {
        // Keep the message to one plain line, since a file's name could hold anything.
        let message = safe_output::text::one_line(&error.to_string(), "\u{fffd}");
        let _ = writeln!(io::stderr(), "error: {message}");
    }
    status.into()
}

pub(crate) fn exit_status(result: &Result<(), Error>) -> u8 {
    result.as_ref().map_or_else(status_for, |()| 0)
}

fn status_for(error: &Error) -> u8 {
    match error {
        Error::WithLostPoints(cause, _) => status_for(cause),
        // A closed pipe is no failure: a reader such as `head` has seen all that it wants.
        Error::Output(error) if error.kind() == ErrorKind::BrokenPipe => 0,
        Error::Picture(_, true) => 2,
        _ => 1,
    }
}
