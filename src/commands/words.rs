//! Printing how a word or phrase list is read, so that a teacher can check it before class.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use games::error::{Error, finish};
use games::lists::how_it_is_read;
use logic::lists::{Line, ListFile, Options};
use logic::words::Secret;
use safe_output::text::one_line;
use unicode_width::UnicodeWidthStr;

/// The clues line up, unless a secret is wider than this.
const WIDEST_COLUMN: usize = 40;

/// Prints each secret of a list with its clue, and each skipped line with why.
pub fn run(path: &Path, has_phrases: bool, options: &Options) -> ExitCode {
    finish(show(path, has_phrases, options))
}

/// Reads the list just as its game would.
fn show(path: &Path, has_phrases: bool, options: &Options) -> Result<(), Error> {
    if has_phrases {
        let file = ListFile::of_phrases_with(path, options)?;
        print_list(&file, path, "phrase", "category")
    } else {
        let file = ListFile::of_words_with(path, options)?;
        print_list(&file, path, "word", "clue")
    }
}

/// Prints the lines and their totals. The nouns are what a secret and its clue are called.
fn print_list<const LONGEST: usize>(
    file: &ListFile<Secret<LONGEST>>,
    path: &Path,
    noun: &'static str,
    clue_noun: &str,
) -> Result<(), Error> {
    let mut out = BufWriter::new(io::stdout());
    if let Some(notice) = how_it_is_read(file, path) {
        writeln!(out, "{}", one_line(&notice, "\u{fffd}"))?;
    }
    let column = column_width(file);
    let mut played = 0;
    let mut skipped = 0;
    for line in file.lines() {
        writeln!(out, "{:4}  {}", line.number, row(&line, column, clue_noun))?;
        played += usize::from(line.secret.is_ok());
        skipped += usize::from(line.secret.is_err());
    }
    let totals = [counted(played, noun), counted(skipped, "line")];
    writeln!(out, "{} to play, and {} skipped.", totals[0], totals[1])?;
    out.flush()?;
    if played == 0 {
        return Err(Error::EmptyList(path.into(), noun));
    }
    Ok(())
}

/// The width of the widest secret near the top. Looking at all would read a long list twice.
fn column_width<const LONGEST: usize>(file: &ListFile<Secret<LONGEST>>) -> usize {
    let secrets = file.lines().take(1000).filter_map(|line| line.secret.ok());
    let widest = secrets.map(|secret| secret.as_str().width()).max();
    widest.unwrap_or(0).min(WIDEST_COLUMN)
}

/// One line of the list: its secret, with any clue from `column` on, or why it is skipped.
fn row<const LONGEST: usize>(
    line: &Line<Secret<LONGEST>>,
    column: usize,
    clue_noun: &str,
) -> String {
    match (&line.secret, &line.clue) {
        (Ok(secret), None) => secret.to_string(),
        (Ok(secret), Some(clue)) => {
            let padding = " ".repeat(column.saturating_sub(secret.as_str().width()));
            format!("{secret}{padding}  {clue_noun}: {clue}")
        }
        (Err(why), _) => format!("(skipped, since {why}: {})", line.text),
    }
}

/// `1 word` or `2 words`.
fn counted(count: usize, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{plural}")
}
