//! The one module that touches the disk: text as people save it, and the scores file.
//!
//! ```
//! let folder = tempfile::tempdir()?;
//! let path = folder.path().join("words.txt");
//! std::fs::write(&path, b"caf\xe9\r\n")?;
//! assert_eq!(logic::files::read_text(&path)?, "café\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod scores;
mod text;

use std::io;
use std::path::PathBuf;

pub use scores::{check_scores, load_scores, save_score};
#[cfg(feature = "lists")]
pub(crate) use text::read_bytes;
pub use text::read_text;

/// Why a file couldn't be used. The message names the file.
///
/// ```
/// let error = logic::files::read_text("no/such.txt").unwrap_err();
/// assert!(error.to_string().starts_with("can't read no/such.txt"));
/// ```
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
