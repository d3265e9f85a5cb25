//! A list's file, read by the rules.

use std::marker::PhantomData;
use std::path::Path;

use super::columns::Columns;
use super::error::{ListError, Problem, quote, unclear};
use super::names::{bare_word, unquoted};
use super::options::Options;
use super::table::{Origin, Role, Row, Table};
use super::{formats, header, headings, plausible};
use crate::files::read_bytes;
use crate::words::{BadSecret, EmptyList, List, Phrase, Secret, Word, clue_to_show};

/// A description names this many of the lines that are left out.
const MOST_NAMED_LINES: usize = 5;

/// A list's file, whose layout has been worked out. `T` is [`Word`] or [`Phrase`].
#[derive(Clone, Debug)]
pub struct ListFile<T> {
    table: Table,
    columns: Columns,
    secrets: PhantomData<T>,
}

/// What one line of a list came to. A line of several words gives several of these.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line<T> {
    /// Its line in the file, its row in a spreadsheet, or its place in JSON, counted from 1.
    pub number: usize,
    /// The start of the text that it was read from, without control characters.
    pub text: String,
    /// Its secret, or why it has none.
    pub secret: Result<T, Skip>,
    /// A word's clue, or a phrase's category, with a gap wherever it has the secret.
    pub clue: Option<String>,
}

/// Why a line is not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Skip {
    /// It is above the list, or above a part of it.
    #[error("it is a title")]
    Title,
    /// It is a table's header.
    #[error("it names the columns")]
    Header,
    /// Its text can't be a secret.
    #[error(transparent)]
    Unusable(BadSecret),
}

impl ListFile<Word> {
    /// Opens a list of words for Hangman.
    pub fn of_words(path: impl AsRef<Path>) -> Result<Self, ListError> {
        Self::of_words_with(path, &Options::default())
    }

    /// Opens a list of words, with options that settle how it is read.
    pub fn of_words_with(path: impl AsRef<Path>, options: &Options) -> Result<Self, ListError> {
        Self::open(path.as_ref(), false, options)
    }
}

impl ListFile<Phrase> {
    /// Opens a list of phrases for Wheel of Fortune.
    pub fn of_phrases(path: impl AsRef<Path>) -> Result<Self, ListError> {
        Self::of_phrases_with(path, &Options::default())
    }

    /// Opens a list of phrases, with options that settle how it is read.
    pub fn of_phrases_with(path: impl AsRef<Path>, options: &Options) -> Result<Self, ListError> {
        Self::open(path.as_ref(), true, options)
    }
}

impl<const LONGEST: usize> ListFile<Secret<LONGEST>> {
    fn open(path: &Path, has_phrases: bool, options: &Options) -> Result<Self, ListError> {
        let in_file = |problem| ListError::Content(path.into(), problem);
        let mut table = Table::new(has_phrases, options);
        formats::read(&mut table, &read_bytes(path)?, path).map_err(in_file)?;
        let columns = apply_rules(&mut table).map_err(in_file)?;
        Ok(Self {
            table,
            columns,
            secrets: PhantomData,
        })
    }

    /// Each line that is neither blank nor a comment, in order.
    pub fn lines(&self) -> impl Iterator<Item = Line<Secret<LONGEST>>> {
        self.table.rows.iter().map(|row| {
            let secret = self.secret_in(row);
            Line {
                number: row.number,
                text: quote(&row.text),
                clue: secret.as_ref().ok().and_then(|it| self.clue_in(row, it)),
                secret,
            }
        })
    }

    /// The secrets and their clues. Titles and headers don't count as [skipped](List::skipped).
    pub fn list(&self) -> Result<List<Secret<LONGEST>>, EmptyList> {
        let mut list = List::empty();
        for line in self.lines() {
            match line.secret {
                Ok(secret) => list.add(secret, &line.clue.unwrap_or_default()),
                Err(Skip::Unusable(_)) => list.skip(line.number),
                Err(_) => {}
            }
        }
        list.unless_empty()
    }

    /// How it is read, such as "a numbered list, with clues". It is `None` for a plain list.
    pub fn description(&self) -> Option<String> {
        let clue = self.columns.clue.map(|_| self.table.has_phrases);
        let column = self.columns.secret + 1;
        let details = [
            (clue == Some(false)).then(|| ", with clues".to_owned()),
            (clue == Some(true)).then(|| ", with categories".to_owned()),
            (column > 1).then(|| format!(", playing column {column}")),
            self.table.encoding.map(|name| format!(", in {name}")),
            lines_left_out(&self.table),
        ];
        let details: String = details.into_iter().flatten().collect();
        let plain = (!details.is_empty()).then_some("a plain list");
        Some(self.table.form.as_deref().or(plain)?.to_owned() + &details)
    }

    fn secret_in(&self, row: &Row) -> Result<Secret<LONGEST>, Skip> {
        let cell = self.columns.secret_in(row);
        let text = match row.role {
            Role::Heading => return Err(Skip::Title),
            Role::Header => return Err(Skip::Header),
            Role::Entry if self.table.options.plain => &row.text,
            Role::Entry if self.table.form.is_none() || self.table.has_phrases => cell,
            Role::Entry => bare_word(cell),
        };
        text.parse().map_err(Skip::Unusable)
    }

    fn clue_in(&self, row: &Row, secret: &Secret<LONGEST>) -> Option<String> {
        clue_to_show(unquoted(row.cell(self.columns.clue?)), secret.as_str())
    }
}

/// Marks the rows that are not entries, chooses the columns, and checks what that yields.
fn apply_rules(table: &mut Table) -> Result<Columns, Problem> {
    if table.options.plain {
        return Ok(Columns::default());
    }
    header::mark_named(table)?;
    let mut doubtful = None;
    if table.origin != Origin::Cards {
        doubtful = headings::mark(table);
        header::mark_unnamed(table)?;
    }
    let columns = Columns::of(table)?;
    let has_column = table.options.column.is_some();
    let doubtful = doubtful.map(|index| &table.rows[index]);
    if let Some(row) = doubtful.filter(|row| row.role == Role::Entry && !has_column) {
        let option = match table.form {
            Some(_) => format!("--column {}", columns.secret + 1),
            None => "--plain, or --column 1 to leave out other headings".to_owned(),
        };
        let advice = format!("If it is a heading, put # before it. If not, use {option}.");
        return Err(unclear(row, &advice));
    }
    if table.options.separator.is_none() && !(has_column && table.is_split()) {
        plausible::check(table, columns)?;
    }
    Ok(columns)
}

/// Names the headings and headers, so that no line is dropped without a word.
fn lines_left_out(table: &Table) -> Option<String> {
    let left_out = table.rows.iter().filter(|row| row.role != Role::Entry);
    let named = left_out.clone().take(MOST_NAMED_LINES);
    let numbers = Vec::from_iter(named.map(|row| row.number.to_string())).join(", ");
    match left_out.count() {
        0 => None,
        1 => Some(format!(", without line {numbers}")),
        2..=MOST_NAMED_LINES => Some(format!(", without lines {numbers}")),
        count => Some(format!(", without {count} lines ({numbers}, …)")),
    }
}
