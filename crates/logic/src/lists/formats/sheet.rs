//! The cells that a sheet shows.

use std::collections::{BTreeMap, BTreeSet};

use text_file::LARGEST_FILE;

use super::archive::TOO_LARGE;
use crate::lists::error::Problem;
use crate::lists::lines;
use crate::lists::table::{MOST_CELLS, Row, Table};

/// The most rows and columns that a spreadsheet program has.
pub(super) const MOST_ROWS: usize = 1 << 20;
pub(super) const MOST_COLUMNS: usize = 1 << 14;
/// What a cell takes besides its text, so that millions of tiny ones reach the limit too.
const BYTES_A_CELL: usize = 16;

/// Rows and columns are counted from 1.
#[derive(Default)]
pub(super) struct Sheet {
    pub name: String,
    pub hidden_rows: BTreeSet<usize>,
    pub hidden_columns: BTreeSet<usize>,
    /// Each cell's text, by its row and column.
    pub cells: BTreeMap<(usize, usize), String>,
    bytes: usize,
}

impl Sheet {
    /// Adds a cell, unless it is hidden or empty.
    pub fn add(&mut self, row: usize, column: usize, text: &str) -> Result<(), Problem> {
        self.bytes += text.len() + BYTES_A_CELL;
        if self.bytes as u64 > LARGEST_FILE || row > MOST_ROWS {
            return Err(TOO_LARGE);
        }
        let is_hidden = self.hidden_rows.contains(&row) || self.hidden_columns.contains(&column);
        if !is_hidden && !text.trim().is_empty() {
            let on_one_line = text.replace(['\r', '\n', '\u{a0}'], " ");
            self.cells.insert((row, column), on_one_line);
        }
        Ok(())
    }

    /// A sheet of one column, or of one long row, is read as lines of text are.
    pub fn fill(&self, table: &mut Table) -> Result<(), Problem> {
        let rows: BTreeSet<usize> = self.cells.keys().map(|&(row, _)| row).collect();
        let columns: BTreeSet<usize> = self.cells.keys().map(|&(_, column)| column).collect();
        let cell = |row, column| self.cells.get(&(row, column)).map_or("", String::as_str);
        if rows.len() == 1 && columns.len() > 2 {
            return lines::read(
                table,
                &Vec::from_iter(self.cells.values().cloned()).join("\n"),
            );
        }
        if let (1, Some(&column), Some(&last)) = (columns.len(), columns.first(), rows.last()) {
            // A hidden row becomes a comment, since a blank line would be a gap.
            let line = |row| {
                if self.hidden_rows.contains(&row) {
                    "#"
                } else {
                    cell(row, column)
                }
            };
            return lines::read(table, &Vec::from_iter((1..=last).map(line)).join("\n"));
        }
        for &number in &rows {
            let cells = columns
                .iter()
                .take(MOST_CELLS)
                .map(|&column| cell(number, column));
            let row = Row::of_cells(number, &Vec::from_iter(cells));
            table.rows.extend((!row.is_ignored()).then_some(row));
        }
        table.note_gaps(|row| !rows.contains(&row) && !self.hidden_rows.contains(&row));
        lines::marks::remove(table);
        Ok(())
    }
}
