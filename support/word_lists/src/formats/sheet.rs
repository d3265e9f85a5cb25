//! The cells that a sheet shows.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use text_file::LARGEST_FILE;

use super::archive::TOO_LARGE;
use crate::lines;
use crate::problem::Problem;
use crate::table::{MOST_CELLS, Row, Table};

/// The most rows that a spreadsheet program has.
const MOST_ROWS: usize = 1 << 20;
/// What a cell takes besides its text, so that millions of tiny ones reach the limit too.
const BYTES_A_CELL: usize = 16;

/// Rows and columns are counted from 1.
#[derive(Default)]
pub(super) struct Sheet {
    pub name: String,
    hidden_rows: BTreeSet<usize>,
    hidden_columns: BTreeSet<usize>,
    /// Each cell's text, by its row and column.
    pub cells: BTreeMap<(usize, usize), String>,
    bytes: usize,
}

impl Sheet {
    /// An empty sheet, with the name that is on its tab.
    pub fn named(name: &str) -> Self {
        let name = name.to_owned();
        Self {
            name,
            ..Self::default()
        }
    }

    /// Leaves these rows out. Call it before their cells are added.
    pub fn hide_rows(&mut self, rows: Range<usize>) -> Result<(), Problem> {
        self.count(rows.len(), 0)?;
        self.hidden_rows.extend(rows);
        Ok(())
    }

    /// Leaves these columns out. Call it before any cell is added.
    pub fn hide_columns(&mut self, columns: Range<usize>) -> Result<(), Problem> {
        self.count(columns.len(), 0)?;
        self.hidden_columns.extend(columns);
        Ok(())
    }

    /// Refuses a sheet that outgrows the limit, as a few bytes that say "repeat this" can.
    fn count(&mut self, cells: usize, bytes: usize) -> Result<(), Problem> {
        self.bytes += cells * BYTES_A_CELL + bytes;
        let has_room = self.bytes as u64 <= LARGEST_FILE;
        has_room.then_some(()).ok_or(TOO_LARGE)
    }

    /// Adds a cell, unless it is hidden or empty.
    pub fn add(&mut self, row: usize, column: usize, text: &str) -> Result<(), Problem> {
        self.count(1, text.len())?;
        if row > MOST_ROWS {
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
            let across: Vec<&str> = self.cells.values().map(String::as_str).collect();
            return lines::read(table, &across.join("\n"));
        }
        if let (1, Some(&column), Some(&last)) = (columns.len(), columns.first(), rows.last()) {
            // A hidden row becomes a comment, since a blank line would be a gap.
            let comment = |row| self.hidden_rows.contains(&row).then_some("#");
            let down = (1..=last).map(|row| comment(row).unwrap_or(cell(row, column)));
            return lines::read(table, &Vec::from_iter(down).join("\n"));
        }
        for &number in &rows {
            let cells = columns.iter().take(MOST_CELLS).map(|&it| cell(number, it));
            let row = Row::of_cells(number, &Vec::from_iter(cells));
            table.rows.extend((!row.is_ignored()).then_some(row));
        }
        table.note_gaps(|row| !rows.contains(&row) && !self.hidden_rows.contains(&row));
        lines::marks::remove(table);
        Ok(())
    }
}
