//! The flags of `words`, and those that settle how a word or phrase list is read.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use clap::builder::NonEmptyStringValueParser;
use logic::lists::Options;

#[derive(Args)]
pub struct WordsFlags {
    /// The list: text, CSV, JSON, .xlsx or .ods
    file: PathBuf,
    /// Read it as Wheel of Fortune does, and not as Hangman does
    #[arg(long)]
    phrases: bool,
    #[command(flatten)]
    list: ListFlags,
}

impl WordsFlags {
    pub fn show(self) -> ExitCode {
        if self.phrases {
            games::words::show_phrases(&self.file, &self.list.options())
        } else {
            games::words::show_words(&self.file, &self.list.options())
        }
    }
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
    pub fn options(self) -> Options {
        let mut options = Options::default();
        options.column = self.column;
        options.separator = self.separator;
        options.plain = self.plain;
        options
    }
}

fn column(text: &str) -> Result<String, &'static str> {
    if text.trim().is_empty() || text.parse() == Ok(0) {
        return Err("it must be a column's name, or its number from 1");
    }
    Ok(text.to_owned())
}
