//! The form of the tables that the page's script reads.
//!
//! A table has a row on each line, and `|` between its cells. An empty cell is the same as the
//! one above, and a column of gaps is to be added up. Both make a regular drawing very short.

use std::fmt::{Display, Write};

/// A cell that has no value.
pub(super) const NOTHING: &str = "-";

#[derive(Default)]
pub(super) struct Table {
    pub text: String,
    above: Vec<String>,
    /// The cell that is being written, and its column.
    cell: String,
    column: usize,
}

impl Table {
    /// Adds a cell that has none of the characters which `add_text` replaces.
    pub fn add(&mut self, value: impl Display) -> &mut Self {
        self.cell.clear();
        write!(self.cell, "{value}").expect("a string takes any text");
        if self.above.len() == self.column {
            self.above.push(String::new());
        }
        if self.above[self.column] != self.cell {
            self.text += &self.cell;
            std::mem::swap(&mut self.above[self.column], &mut self.cell);
        }
        self.text.push('|');
        self.column += 1;
        self
    }

    /// Adds a user's text after a quote. What could end a cell or a script is written as in a URL.
    pub fn add_text(&mut self, text: &str) -> &mut Self {
        let mut cell = String::from("'");
        for character in text.chars() {
            match character {
                '%' | '|' | '<' | '\0'..' ' => cell += &format!("%{:02x}", character as u8),
                _ => cell.push(character),
            }
        }
        self.add(cell)
    }

    pub fn end_row(&mut self) {
        self.text.truncate(self.text.trim_end_matches('|').len());
        self.text.push('\n');
        self.column = 0;
    }
}

/// A column that holds how far each number is from the one before.
#[derive(Default)]
pub(super) struct Gaps {
    latest: i64,
}

impl Gaps {
    pub fn to(&mut self, number: usize) -> i64 {
        let before = std::mem::replace(&mut self.latest, number as i64);
        self.latest - before
    }
}
