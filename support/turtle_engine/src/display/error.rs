//! What can go wrong with a display or a saved picture.

use std::io;
use std::path::PathBuf;

use crate::files::SaveError;

/// Why a picture couldn't be shown or saved. The message says what to do.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file's name doesn't end in a known format.
    #[error("can't tell the format of {0}. End its name with .png, .svg, .gif, .html or .ps.")]
    UnknownFormat(PathBuf),
    /// The system refused to write the file. Any older one is untouched.
    #[error("can't write {0}: {1}. {advice}", advice = safe_output::file::advice(.1))]
    Write(PathBuf, #[source] io::Error),
    /// A name is not that of a [`Display`](crate::Display).
    #[error("there is no display {0:?}. Choose auto, window, terminal, turtle or none.")]
    UnknownDisplay(String),
    /// A name is not that of a [`Theme`](crate::Theme).
    #[error("there is no theme {0:?}. Choose dark or light.")]
    UnknownTheme(String),
    /// A window was asked for and couldn't be opened, for this reason.
    #[error("can't open a window: {0}. Choose the display \"terminal\" or \"none\".")]
    NoWindow(String),
    /// The `turtle` crate was asked for and isn't in this build.
    #[error(
        "this build has no \"turtle\" display. Build it with `--features turtle`, \
         as in: cargo run --features turtle -- hangman --display turtle"
    )]
    NoTurtleFeature,
    /// The `turtle` crate was asked for on a system where it doesn't work.
    #[error("the \"turtle\" display is only for Linux. Choose \"window\" or \"auto\".")]
    TurtleIsForLinux,
    /// An [events file](crate::Options::events) can't be read, or has a mistake.
    #[error("{}{}: {cause}", path.display(), line.map(|line| format!(":{line}")).unwrap_or_default())]
    #[non_exhaustive]
    BadEvents {
        /// The file.
        path: PathBuf,
        /// The line with the mistake, if it is in one.
        line: Option<usize>,
        /// What is wrong.
        cause: String,
    },
    /// The drawing outgrew its [`memory_limit`](crate::Screen::memory_limit) at this call.
    #[error("{file}:{line}: {}", too_large(*megabytes))]
    #[non_exhaustive]
    TooLarge {
        /// The source file of the call.
        file: String,
        /// The line of the call.
        line: usize,
        /// The limit.
        megabytes: u32,
    },
}

impl Error {
    /// Whether the options were wrong, rather than the computer unwilling.
    pub fn is_usage(&self) -> bool {
        matches!(
            self,
            Self::UnknownFormat(_)
                | Self::UnknownDisplay(_)
                | Self::UnknownTheme(_)
                | Self::NoTurtleFeature
                | Self::TurtleIsForLinux
        )
    }
}

/// Says that a drawing has passed its limit, and what to do.
pub(crate) fn too_large(megabytes: u32) -> String {
    format!(
        "the drawing has passed its limit of {megabytes} MB. \
         End or clear an endless loop, or raise the limit with the screen's memory_limit."
    )
}

impl From<SaveError> for Error {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::UnknownFormat(path) => Self::UnknownFormat(path),
            SaveError::Write(path, cause) => Self::Write(path, cause),
        }
    }
}
