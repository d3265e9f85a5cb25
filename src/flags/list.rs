//! The flags of `words`, and those that settle how a word or phrase list is read.

use std::path::PathBuf;

use clap::Args;
use clap::builder::NonEmptyStringValueParser;
use logic::lists::Options;

#[derive(Args)]
pub struct WordsFlags {
    /// The list: text, CSV, JSON, .xlsx or .ods
    pub file: PathBuf,
    /// Read it as Wheel of Fortune does, and not as Hangman does
    #[arg(long)]
    pub phrases: bool,
    #[command(flatten)]
    pub list: ListFlags,
}

#[derive(Args)]
#[command(next_help_heading = "Reading the list")]
pub struct ListFlags {
    /// The column to play: its name in the header, or its number from 1
    #[arg(long, value_name = "NAME|N", value_parser = column)]
    column: Option<String>,
    /// What stands between a line's fields: any text, \t for a tab, \n for the next line, or none
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    separator: Option<String>,
    /// Play each line whole
    #[arg(long, conflicts_with_all = ["column", "separator"])]
    plain: bool,
}

impl ListFlags {
    /// The same choices, in a type that doesn't need `clap`.
    pub fn options(self) -> Options {
        Options {
            column: self.column,
            separator: self.separator,
            plain: self.plain,
        }
    }
}

/// Refuses a blank name and the number 0. Only the list can tell if any other is right.
fn column(text: &str) -> Result<String, &'static str> {
    if text.trim().is_empty() || text.parse() == Ok(0) {
        return Err("it must be a column's name, or its number from 1");
    }
    Ok(text.to_owned())
}
