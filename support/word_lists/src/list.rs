//! A list's file, read by the rules.

use std::path::Path;

use crate::columns::Columns;
use crate::names::{bare_word, unquoted};
use crate::options::{Kind, Options};
use crate::problem::{Problem, quote, unclear};
use crate::table::{Origin, Role, Row, Table};
use crate::{formats, header, headings, plausible};

/// A description names this many of the lines that are left out.
const MOST_NAMED_LINES: usize = 5;

/// A list whose layout has been worked out.
#[derive(Clone, Debug)]
pub struct List {
    table: Table,
    columns: Columns,
}

/// What one line of a list came to. A line of several words gives several of these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    /// Its line in the file, its row in a spreadsheet, or its place in JSON, counted from 1.
    pub number: usize,
    /// The start of the text that it was read from, without control characters.
    pub text: String,
    /// Its word or phrase, or why it has none. The caller judges whether that can be played.
    pub entry: Result<&'a str, LeftOut>,
    /// What it has in the column of clues, if the list has such a column.
    pub clue: Option<&'a str>,
}

/// Why a line is not an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeftOut {
    /// It is above the list, or above a part of it.
    Title,
    /// It names a table's columns.
    Header,
}

impl List {
    /// Reads a file's bytes. Its path is only looked at for an ending such as `.csv`.
    pub fn read(path: &Path, bytes: &[u8], kind: Kind, options: &Options) -> Result<Self, Problem> {
        let mut table = Table::new(kind, options);
        formats::read(&mut table, bytes, path)?;
        let columns = apply_rules(&mut table)?;
        Ok(Self { table, columns })
    }

    /// Each line that is neither blank nor a comment, in order.
    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        self.table.rows.iter().map(|row| Line {
            number: row.number,
            text: quote(&row.text),
            entry: self.entry_in(row),
            clue: self.columns.clue.map(|column| unquoted(row.cell(column))),
        })
    }

    /// How it is read, such as "a numbered list, with clues". It is `None` for a plain list.
    pub fn description(&self) -> Option<String> {
        let clue = self.columns.clue.map(|_| self.table.kind.has_phrases());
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

    /// A row's entry. Only a word in a list that is not plain loses its quotes and notes.
    fn entry_in<'a>(&self, row: &'a Row) -> Result<&'a str, LeftOut> {
        let cell = self.columns.secret_in(row);
        match row.role {
            Role::Heading => Err(LeftOut::Title),
            Role::Header => Err(LeftOut::Header),
            Role::Entry if self.table.options.plain => Ok(&row.text),
            Role::Entry if self.table.form.is_none() || self.table.kind.has_phrases() => Ok(cell),
            Role::Entry => Ok(bare_word(cell)),
        }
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
