//! Reads CSV, with any one character between its cells.

use crate::problem::{Problem, unclear};
use crate::table::{MOST_CELLS, Origin, Row, Table};

const OPEN_QUOTE: &str = "Its quote is never closed. Close it, or use --plain.";

/// Fills a table with the rows of CSV.
pub(crate) fn read(table: &mut Table, text: &str, delimiter: u8) -> Result<(), Problem> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true);
    let mut reader = builder.delimiter(delimiter).from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let keeps_spaced = table.kind.has_phrases() && table.options.separator.is_none();
    let mut width = 2;
    table.rows.clear();
    while let (start, Ok(true)) = (reader.position().clone(), reader.read_record(&mut record)) {
        let own = &text[start.byte() as usize..reader.position().byte() as usize];
        // The reader passes over empty lines, and counts them as the next record's.
        let empty_lines = own.len() - own.trim_start_matches('\n').len();
        let mut row = Row::of_text(start.line() as usize + empty_lines, own);
        if row.text.contains('\n') && row.text.matches('"').count() % 2 == 1 {
            return Err(unclear(&row, OPEN_QUOTE));
        }
        let mut cells: Vec<String> = record.iter().take(MOST_CELLS).map(str::to_owned).collect();
        width = width.max(cells.iter().filter(|cell| !cell.starts_with(' ')).count());
        rejoin(&mut cells, delimiter, if keeps_spaced { 1 } else { width });
        row.set_cells(&cells);
        table.rows.extend((!row.is_ignored()).then_some(row));
    }
    note_blank_lines(table, text);
    table.read_as(Origin::Cells, "a table (CSV)");
    Ok(())
}

/// In a row with too many cells, a comma with a space after it is part of its cell.
fn rejoin(cells: &mut Vec<String>, delimiter: u8, width: usize) {
    for index in (1..cells.len()).rev() {
        if cells.len() > width && cells[index].starts_with(' ') && b",;".contains(&delimiter) {
            let rest = cells.remove(index);
            cells[index - 1] += &format!("{}{rest}", char::from(delimiter));
        }
    }
}

/// A line of nothing but commas is blank too.
pub(super) fn note_blank_lines(table: &mut Table, text: &str) {
    let is_blank = |line: &str| line.chars().all(|c| c.is_whitespace() || ",;".contains(c));
    let blanks: Vec<bool> = text.lines().map(is_blank).collect();
    table.note_gaps(|number| blanks[number - 1]);
}
