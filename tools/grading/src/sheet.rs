//! A CSV file as a spreadsheet or a course site saved it, whose cells can be changed in place.

use std::ops::Range;
use std::path::{Path, PathBuf};

use text_file::Encoding;

use crate::error::Error;

const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];
const BYTE_ORDER_MARK: char = '\u{feff}';

pub(crate) struct Sheet {
    pub path: PathBuf,
    /// All of the file, with its own line ends and any byte order mark.
    text: String,
    encoding: &'static Encoding,
    pub separator: u8,
    pub header: Row,
    /// The rows below the header, less the empty ones.
    pub rows: Vec<Row>,
}

#[derive(Clone)]
pub(crate) struct Row {
    /// Its line in the file, from 1.
    pub line: usize,
    pub cells: Vec<String>,
    /// Where it starts in the text.
    start: usize,
}

impl Row {
    /// A cell without the spaces around it. A short row's missing cells are empty.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    /// The first column that has this text, in any letter case.
    pub fn column_of(&self, name: &str) -> Option<usize> {
        (0..self.cells.len()).find(|&column| self.cell(column).eq_ignore_ascii_case(name))
    }
}

impl Sheet {
    /// Reads a file. Its header is the first row that `is_header`, with whichever separator gives one.
    pub fn read(path: &Path, is_header: impl Fn(&Row) -> bool) -> Result<Option<Self>, Error> {
        let bytes = text_file::read_bytes(path).map_err(|cause| Error::unreadable(path, cause))?;
        let not_text = || Error::unreadable(path, "it is not a text file. Save it as CSV");
        let encoding = text_file::decode(&bytes).ok_or_else(not_text)?.encoding;
        let text = encoding.decode_without_bom_handling(&bytes).0.into_owned();
        let sheet = SEPARATORS.into_iter().find_map(|separator| {
            let mut rows = rows_of(&text, separator).into_iter();
            Some(Self {
                header: rows.find(&is_header)?,
                rows: rows.collect(),
                path: path.into(),
                text: text.clone(),
                encoding,
                separator,
            })
        });
        sheet.iter().try_for_each(Self::check_quotes)?;
        Ok(sheet)
    }

    /// Whether a cell is written between quotes.
    pub fn is_quoted(&self, row: &Row, column: usize) -> bool {
        self.text[self.place_of(row, column).0].starts_with('"')
    }

    /// A quote that is never closed would take the rows after it for its own text.
    fn check_quotes(&self) -> Result<(), Error> {
        for row in &self.rows {
            let mut start = row.start;
            for _ in &row.cells {
                let end = self.end_of_cell(start.min(self.text.len()));
                let cell = self.text.get(start..end).unwrap_or_default().trim_end();
                let is_closed = cell.ends_with('"') && cell.matches('"').count() % 2 == 0;
                if cell.starts_with('"') && !is_closed {
                    return Err(Error::at_line(
                        &self.path,
                        row.line,
                        "a quote is not closed.",
                    ));
                }
                start = end + 1;
            }
        }
        Ok(())
    }

    /// The file's bytes, with new text in one column of some rows. The rows must be in order.
    pub fn with_cells(&self, column: usize, changes: &[(&Row, String)]) -> Vec<u8> {
        let mut text = self.text.clone();
        for (row, new) in changes.iter().rev() {
            let (place, missing) = self.place_of(row, column);
            let is_quoted = self.is_quoted(row, column);
            let new = match is_quoted || new.contains(char::from(self.separator)) {
                true => format!("\"{new}\""),
                false => new.clone(),
            };
            let padding = char::from(self.separator).to_string().repeat(missing);
            text.replace_range(place, &(padding + &new));
        }
        self.encode(&text)
    }

    /// Where a cell is in the text, and how many separators a short row lacks before it.
    fn place_of(&self, row: &Row, column: usize) -> (Range<usize>, usize) {
        let mut start = row.start;
        for number in 0..column {
            let end = self.end_of_cell(start);
            if self.text.as_bytes().get(end) != Some(&self.separator) {
                return (end..end, column - number);
            }
            start = end + 1;
        }
        (start..self.end_of_cell(start), 0)
    }

    fn end_of_cell(&self, start: usize) -> usize {
        let rest = &self.text.as_bytes()[start..];
        let has_quotes = rest.starts_with(b"\"");
        let mut is_in_quotes = false;
        let length = rest.iter().position(|&byte| {
            is_in_quotes ^= has_quotes && byte == b'"';
            !is_in_quotes && [self.separator, b'\r', b'\n'].contains(&byte)
        });
        start + length.unwrap_or(rest.len())
    }

    /// `encoding_rs` reads UTF-16, but doesn't write it.
    fn encode(&self, text: &str) -> Vec<u8> {
        match self.encoding.name() {
            "UTF-16LE" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            "UTF-16BE" => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => self.encoding.encode(text).0.into_owned(),
        }
    }
}

fn rows_of(text: &str, separator: u8) -> Vec<Row> {
    let body = text.trim_start_matches(BYTE_ORDER_MARK);
    let mut builder = csv::ReaderBuilder::new();
    builder
        .delimiter(separator)
        .has_headers(false)
        .flexible(true);
    let mut rows: Vec<Row> = Vec::new();
    for record in builder
        .from_reader(body.as_bytes())
        .into_records()
        .flatten()
    {
        // A record's position is before any line ends that it follows.
        let offset = record.position().map_or(0, |place| place.byte() as usize);
        let start = text.len() - body[offset..].trim_start_matches(['\r', '\n']).len();
        let (earlier_line, earlier_start) = rows.last().map_or((1, 0), |row| (row.line, row.start));
        rows.push(Row {
            line: earlier_line + text[earlier_start..start].matches('\n').count(),
            cells: record.iter().map(str::to_owned).collect(),
            start,
        });
    }
    rows.retain(|row| row.cells.iter().any(|cell| !cell.trim().is_empty()));
    rows
}

/// Text for a cell, with a `'` in front if a spreadsheet would take it for a formula.
pub(crate) fn guarded(text: &str) -> String {
    match is_like_a_formula(text) {
        true => format!("'{text}"),
        false => text.to_owned(),
    }
}

/// Undoes [`guarded`].
pub(crate) fn unguarded(cell: &str) -> &str {
    let text = cell.strip_prefix('\'');
    text.filter(|text| is_like_a_formula(text)).unwrap_or(cell)
}

fn is_like_a_formula(text: &str) -> bool {
    // Text that already has an apostrophe gets one more, so that taking one off is always right.
    let text = text.trim_start_matches('\'').trim_start();
    text.starts_with(['=', '+', '-', '@'])
}
