//! What can go wrong with a file.

use std::io;
use std::path::PathBuf;

/// Why a file couldn't be used. The message names the file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// There is no such file.
    #[error("can't read {0}: there is no such file. Check the name and the current folder.")]
    Missing(PathBuf),
    /// The system refused to read it.
    #[error("can't read {0}: {1}. Check that it is a file that you may read.")]
    Read(PathBuf, #[source] io::Error),
    /// The system refused to write it.
    #[error("can't write {0}: {1}. {advice}", advice = safe_output::file::advice(.1))]
    Write(PathBuf, #[source] io::Error),
    /// It is over 64 MiB.
    #[error("{0} is over 64 MiB. Use a smaller file.")]
    TooBig(PathBuf),
    /// It holds bytes that no text has.
    #[error("{0} is not a text file. Save it as plain text in UTF-8.")]
    Binary(PathBuf),
    /// The scores file is in the encoding that is named, which lacks a letter of the new name.
    #[error(
        "{0} seems to be saved as {1}, which lacks a letter of that name. Spell it another way, or save the file as UTF-8."
    )]
    MissingLetter(PathBuf, &'static str),
}
