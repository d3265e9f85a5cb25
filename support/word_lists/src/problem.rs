//! Why a list can't be read. Each message says what to do.

use safe_output::text::one_line;

use crate::table::Row;

/// How many characters of a line a message shows.
const LONGEST_QUOTE: usize = 60;

/// What is wrong with a file's contents. The message reads on from the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// It is neither text nor a spreadsheet.
    #[error("is not a text file. Save it as plain text in UTF-8.")]
    Binary,
    /// It is a document of this kind.
    #[error("is {0}, which can't be read. Save it as plain text, CSV or .xlsx.")]
    Document(&'static str),
    /// It starts as JSON does, and has this mistake.
    #[error("looks like JSON or Python, but is not valid JSON: {0}. Mend it, or use --plain.")]
    BadJson(String),
    /// It is a spreadsheet with this damage.
    #[error("is a damaged spreadsheet: {0}. Save it again, or as CSV.")]
    Damaged(String),
    /// It is over the limit for its format.
    #[error("is too large for {0}. Save it as CSV or plain text.")]
    TooLarge(&'static str),
    /// It can be read in two ways: a line's number, its start, and the option that settles it.
    #[error("is unclear at line {0}, \"{1}\". {2}")]
    Unclear(usize, String, String),
}

/// The refusal of a list because of one of its rows.
pub(crate) fn unclear(row: &Row, advice: &str) -> Problem {
    Problem::Unclear(row.number, quote(&row.text), advice.to_owned())
}

/// The start of a text, made safe to show.
pub(crate) fn quote(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => one_line(&text[..end], " ") + "…",
        None => one_line(text, " "),
    }
}
