//! Why a list can't be read. Each message says what to do.

use std::path::PathBuf;

use crate::files::FileError;

/// Why a list can't be read. The message names the file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ListError {
    /// The file itself can't be read.
    #[error(transparent)]
    Unreadable(#[from] FileError),
    /// What is in it can't be made into a list.
    #[error("{0} {1}")]
    Content(PathBuf, Problem),
}

/// What is wrong with a file's contents. The message reads on from the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// It is neither text nor a spreadsheet.
    #[error("is not a text file. Save it as plain text in UTF-8.")]
    Binary,
    /// It is a document of this kind.
    #[error("is {0}, which can't be read. Save it as plain text, or paste it into a .txt file.")]
    Document(&'static str),
    /// It is a spreadsheet of this kind.
    #[error("is {0}, which can't be read. Save it as .xlsx or CSV, or as plain text.")]
    OtherSpreadsheet(&'static str),
    /// It is a program's source.
    #[error(
        "looks like Python or other code. Keep only the list, in plain text, one entry a line."
    )]
    Code,
    /// It starts as JSON does, and has this mistake.
    #[error(
        "looks like JSON or a Python list, but is not valid JSON: {0}. Mend it, or put one entry on each line."
    )]
    BadJson(String),
    /// It is a spreadsheet with this damage.
    #[error("is a damaged spreadsheet: {0}. Save it again, or as CSV.")]
    Damaged(String),
    /// It is over the limit for its format.
    #[error("is too large for {0}. Save it as CSV or plain text.")]
    TooLarge(&'static str),
    /// A cell starts with a quote on this line, and has no end.
    #[error("has a quote on line {0} that is never closed. Close it, or remove it.")]
    OpenQuote(usize),
    /// Several columns could be the one to play.
    #[error(
        "has several columns that could hold the secrets. Add a header row, with Word above the one to play. If all of them hold words, put those in one column."
    )]
    WhichColumn,
    /// It is JSON records, and no field's name says which to play.
    #[error(
        "has JSON records with no field called \"word\" or \"phrase\". Give that name to the one to play."
    )]
    WhichField,
    /// A phrase list's header has a comma and a space between its names.
    #[error(
        "has a header, but in a phrase list a comma and a space never separate. Save it as CSV, with no space after the separating commas."
    )]
    SpacedHeader,
}
