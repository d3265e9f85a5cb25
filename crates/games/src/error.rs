//! Why a game stopped early, and the exit status for each reason.

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::process::ExitCode;

use logic::files::FileError;
use logic::lists::ListError;
use logic::scores::Entry;
use safe_output::report;

/// Why a game or a command stopped early. Each message says what to do about it.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A file can't be read or written.
    #[error(transparent)]
    File(#[from] FileError),
    /// A word or phrase list was refused.
    #[error(transparent)]
    List(#[from] ListError),
    /// This list has nothing to play. The text is "word" or "phrase".
    #[error("{0} has no usable line. Put one {1} on each line.")]
    EmptyList(PathBuf, &'static str),
    /// This file was named for the scores, but holds something else.
    #[error("{0} is not a scores file, so it was kept. Choose another with --scores.")]
    NotScores(PathBuf),
    /// This score could not be saved.
    #[error("{1} This score was not saved: {0}")]
    Unsaved(Entry, #[source] FileError),
    /// A prompt got no answer.
    #[error("the input ended before the game did. Give an answer to every prompt.")]
    EndOfInput,
    /// What stopped a game, and a sentence on the points that were lost with it.
    #[error("{0} {1}")]
    WithLostPoints(Box<Error>, String),
    /// The game's text can't be printed.
    #[error("can't write to standard output: {0}.")]
    Output(#[from] io::Error),
    /// Whatever went wrong on the graphics side, and whether the options were at fault.
    #[error("{0}")]
    Picture(String, bool),
}

impl Error {
    /// The same error, saying too that these points were not saved.
    pub(crate) fn losing(self, points: u64) -> Self {
        match unsaved_warning(points) {
            Some(warning) => Self::WithLostPoints(Box::new(self), warning),
            None => self,
        }
    }

    /// 2 for wrong usage, and 1 for any other failure.
    pub(crate) fn exit_status(&self) -> u8 {
        match self {
            Self::WithLostPoints(cause, _) => cause.exit_status(),
            // A closed pipe is no failure: a reader such as `head` has seen all that it wants.
            Self::Output(error) if error.kind() == ErrorKind::BrokenPipe => 0,
            Self::Picture(_, true) => 2,
            _ => 1,
        }
    }
}

/// Prints any error, and gives the status to exit with.
pub fn finish(result: Result<(), Error>) -> ExitCode {
    match result {
        Err(error) if error.exit_status() != 0 => {
            report::error(&error);
            error.exit_status().into()
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Says how many points were lost, if any were.
pub(crate) fn unsaved_warning(points: u64) -> Option<String> {
    match points {
        0 => None,
        1 => Some("Your 1 point was not saved.".to_owned()),
        _ => Some(format!("Your {points} points were not saved.")),
    }
}
