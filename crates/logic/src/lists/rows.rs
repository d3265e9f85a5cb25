//! Takes a list's text apart into rows of cells. They are made one at a time, to save memory.

use std::iter;

use super::names::is_secret_name;
use super::separators::Separator;
use super::split::{LineForm, Split};
use super::{ListKind, Problem};
use crate::words::{unless_commented_out, without_comment};

/// Cells past this many in a row are ignored.
pub(super) const MOST_CELLS: usize = 50;

/// A line that is neither blank nor a comment.
#[derive(Clone, Copy)]
pub(super) struct ContentLine<'a> {
    pub number: usize,
    /// It has no space at either end. Outside a table, it has no comment either.
    pub text: &'a str,
    pub follows_gap: bool,
    pub is_indented: bool,
}

/// A line, taken apart.
pub(super) struct Row<'a> {
    pub line: ContentLine<'a>,
    pub has_marker: bool,
    pub cells: Vec<String>,
}

impl Row<'_> {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The first cell that has anything in it.
    pub fn first_text(&self) -> &str {
        self.filled_cells().next().unwrap_or_default()
    }

    pub fn filled_cells(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells
            .iter()
            .map(String::as_str)
            .filter(|cell| !cell.is_empty())
    }

    /// Whether it has a marker or a second cell, as an entry may and a title seldom does.
    pub fn has_structure(&self) -> bool {
        self.has_marker || self.filled_cells().nth(1).is_some()
    }
}

pub(super) fn content_lines(
    text: &str,
    kind: ListKind,
) -> impl Iterator<Item = ContentLine<'_>> + Clone {
    let mut follows_gap = false;
    (1..).zip(text.lines()).filter_map(move |(number, line)| {
        follows_gap |= line.trim().is_empty();
        let text = uncommented(line, kind).trim();
        (!text.is_empty()).then(|| ContentLine {
            number,
            text,
            follows_gap: std::mem::take(&mut follows_gap),
            is_indented: line.starts_with([' ', '\t']),
        })
    })
}

fn uncommented(line: &str, kind: ListKind) -> &str {
    // In a header such as `#,Word,Clue`, it names the column of numbers.
    let is_header = line.strip_prefix('#').is_some_and(|rest| {
        rest.starts_with([',', ';', '\t']) && rest[1..].split([',', ';', '\t']).any(is_secret_name)
    });
    match kind {
        _ if is_header => line,
        ListKind::Words => without_comment(line),
        ListKind::Phrases => unless_commented_out(line),
    }
}

/// The rows of a text. A line of several items is one row here, with no cells but its first two.
pub(super) fn rows(
    text: &str,
    form: LineForm,
    kind: ListKind,
) -> Box<dyn Iterator<Item = Row<'_>> + '_> {
    if let Split::Table(separator) = form.split {
        return Box::new(table_rows(text, separator, kind));
    }
    Box::new(content_lines(text, kind).map(move |line| {
        let rest = form.marker.and_then(|marker| marker.split(line.text));
        let entry = rest.map_or(line.text, |(_, rest)| rest);
        let halves = match form.split {
            Split::InTwo(separator) => separator.split(entry, kind),
            Split::Items(between) => entry.split_once(between).map(<[&str; 2]>::from),
            _ => None,
        };
        let cells = match halves {
            Some(halves) => halves.map(|half| half.trim().to_owned()).into(),
            None => vec![entry.to_owned()],
        };
        Row {
            line,
            has_marker: rest.is_some(),
            cells,
        }
    }))
}

/// Each record of CSV, with the number of its first line and its own text.
pub(super) fn records(
    text: &str,
    separator: Separator,
) -> impl Iterator<Item = (usize, &str, Vec<String>)> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator.delimiter().unwrap_or(b','));
    let mut reader = builder
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    iter::from_fn(move || {
        let start = reader.position().clone();
        reader
            .read_record(&mut record)
            .ok()
            .filter(|&was_read| was_read)?;
        let own = text.get(start.byte() as usize..reader.position().byte() as usize)?;
        // The reader passes over empty lines, and counts them as the next record's.
        let written = own.trim_start_matches('\n');
        let number = start.line() as usize + own.len() - written.len();
        Some((number, written.trim_end(), cells_of(&record, separator)))
    })
}

/// In a table whose commas have no space after them, a comma that has one is part of its cell.
fn cells_of(record: &csv::StringRecord, separator: Separator) -> Vec<String> {
    let mut cells: Vec<String> = Vec::new();
    for field in record.iter().take(MOST_CELLS) {
        let runs_on =
            separator == Separator::Comma && field.starts_with(' ') && !field.trim().is_empty();
        match cells.last_mut() {
            Some(last) if runs_on && !last.is_empty() => *last += &format!(",{}", field.trim_end()),
            _ => cells.push(field.trim().to_owned()),
        }
    }
    cells
}

fn table_rows(text: &str, separator: Separator, kind: ListKind) -> impl Iterator<Item = Row<'_>> {
    let mut next_number = 1;
    records(text, separator).filter_map(move |(number, text, cells)| {
        if cells.iter().all(String::is_empty) {
            return None;
        }
        let follows_gap = number > next_number;
        next_number = number + text.lines().count();
        let line = ContentLine {
            number,
            text,
            follows_gap,
            is_indented: false,
        };
        let is_comment = uncommented(text, kind).trim().is_empty();
        (!is_comment).then_some(Row {
            line,
            has_marker: false,
            cells,
        })
    })
}

/// Refuses a table in which a quote has swallowed the lines after it.
pub(super) fn check_quotes(text: &str, separator: Separator) -> Result<(), Problem> {
    if !text.contains('"') {
        return Ok(());
    }
    let is_open = |written: &str| written.contains('\n') && written.matches('"').count() % 2 == 1;
    match records(text, separator).find(|(_, written, _)| is_open(written)) {
        Some((number, _, _)) => Err(Problem::OpenQuote(number)),
        None => Ok(()),
    }
}

/// Writes cells as one line of a table with tabs.
pub(super) fn line_of_cells<'a>(cells: impl IntoIterator<Item = &'a str>) -> String {
    let mut builder = csv::WriterBuilder::new();
    let mut writer = builder
        .delimiter(b'\t')
        .buffer_capacity(256)
        .from_writer(Vec::new());
    let cells = cells
        .into_iter()
        .map(|cell| cell.replace(['\r', '\n'], " "));
    writer
        .write_record(cells)
        .expect("writing to memory can't fail");
    let bytes = writer.into_inner().expect("writing to memory can't fail");
    String::from_utf8_lossy(&bytes).into_owned()
}
