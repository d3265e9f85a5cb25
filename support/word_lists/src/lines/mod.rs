//! Turns lines of text into a table: it takes off their marks, and splits them into cells.

mod choice;
mod definitions;
pub(crate) mod delimited;
pub(crate) mod marks;
pub(crate) mod separators;
pub(crate) mod several;

use text_file::comments::{unless_commented_out, without_comment};

use crate::names::are_column_names;
use crate::problem::{Problem, unclear};
use crate::table::{MOST_CELLS, Origin, Row, Table};
use separators::{Cut, Separator};

/// Fills a table from text.
pub(crate) fn read(table: &mut Table, text: &str) -> Result<(), Problem> {
    add_lines(table, text);
    if table.options.plain {
        return Ok(());
    }
    let has_option = table.options.separator.is_some() || table.options.column.is_some();
    let is_spread = !has_option && several::spread(table);
    let is_marked = marks::remove(table);
    // CSV is read from the text again, which would undo the two steps above.
    let csv = (!is_spread && !is_marked).then_some(text);
    match table.options.separator.clone().as_deref() {
        Some("none") => unquote_column(table, csv)?,
        Some("\\n" | "\n") => definitions::join_as_told(table)?,
        Some(" (") if table.rows.iter().any(|row| row.text.ends_with(')')) => {
            split_in_two(table, Separator::Bracket)
        }
        Some(given) => split_at_text(table, csv, &given.replace("\\t", "\t"))?,
        None if !table.kind.has_phrases() && definitions::are_below(table)? => {
            definitions::join(table)
        }
        None => split_by_rules(table, csv)?,
    }
    Ok(())
}

/// Adds a row for each line that is neither blank nor a comment.
fn add_lines(table: &mut Table, text: &str) {
    for (number, line) in (1..).zip(text.lines()) {
        let is_header = line.starts_with('#') && are_column_names(line.split([',', ';', '\t']));
        let entry = match table.kind.has_phrases() {
            _ if is_header && !table.options.plain => line,
            true => unless_commented_out(line),
            false => without_comment(line),
        };
        if !entry.trim().is_empty() {
            table.rows.push(Row::of_text(number, entry));
        }
    }
    delimited::note_blank_lines(table, text);
}

/// Splits the lines at the separator of their header, or else at the one that they share.
fn split_by_rules(table: &mut Table, csv: Option<&str>) -> Result<(), Problem> {
    let header = choice::of_header(table)?;
    let shared = header.map_or_else(|| choice::of_lines(table), |cut| Ok(Some(cut)))?;
    let Some(cut) = shared else {
        return unquote_column(table, csv);
    };
    let has_columns = header.is_some() || table.options.column_index() > Some(0);
    let has_many_columns = has_columns && cut.after.contains(cut.symbol);
    let symbol = cut.symbol.to_owned();
    match (cut.separator, csv) {
        (Separator::Delimiter(byte), Some(text)) if !is_lined_up(table) => {
            delimited::read(table, text, byte)?
        }
        _ if has_many_columns => split_at_text(table, csv, &symbol)?,
        (separator, _) => split_in_two(table, separator),
    }
    Ok(())
}

/// Whether there are two columns, with as many tabs between as it takes to line them up.
fn is_lined_up(table: &Table) -> bool {
    let rows = table.entries();
    let fields = |row: &&Row| row.text.split('\t').filter(|it| !it.is_empty()).count();
    rows.iter().any(|row| row.text.contains("\t\t")) && rows.iter().all(|row| fields(row) <= 2)
}

/// Cuts each line at its first separator of this kind, so that a clue may have more.
fn split_in_two(table: &mut Table, separator: Separator) {
    for row in &mut table.rows {
        let whole = row.clone();
        if let Some(cut) = Cut::of(
            &whole,
            whole.cell(0),
            table.kind.has_phrases(),
            Some(separator),
        ) {
            let inside = cut.after.strip_suffix(')').filter(|_| cut.symbol == " (");
            row.set_cells(&[cut.before, inside.unwrap_or(cut.after)]);
        }
    }
    table.read_as(Origin::Typed, "a list");
}

/// Splits at a given text. A line with more fields than most keeps the rest in its last cell.
fn split_at_text(table: &mut Table, csv: Option<&str>, separator: &str) -> Result<(), Problem> {
    let count = |row: &Row| row.cell(0).split(separator).take(MOST_CELLS).count();
    let mut widths: Vec<usize> = table.rows.iter().map(count).filter(|&it| it > 1).collect();
    widths.sort_unstable();
    if let (None, Some(row)) = (widths.first(), table.rows.first()) {
        return Err(unclear(row, "No line has the text given to --separator."));
    }
    if let (Some(text), &[byte @ (b',' | b';' | b'\t' | b'|')]) = (csv, separator.as_bytes()) {
        return delimited::read(table, text, byte);
    }
    for row in &mut table.rows {
        let line = row.cell(0).to_owned();
        let cells = line.splitn(widths[(widths.len() - 1) / 2], separator);
        row.set_cells(&Vec::from_iter(cells));
    }
    table.read_as(Origin::Typed, "a list");
    Ok(())
}

/// Reads a table of one column as CSV, if it has quotes around its cells.
fn unquote_column(table: &mut Table, csv: Option<&str>) -> Result<(), Problem> {
    let rows = table.entries();
    let is_quoted = |row: &&Row| row.text.starts_with('"') && row.text.ends_with('"');
    let may_be_csv =
        table.origin == Origin::Cells || (!table.kind.has_phrases() && rows.iter().all(is_quoted));
    match csv {
        // Text never has the byte 0, so no line is split.
        Some(text) if may_be_csv && rows.iter().any(is_quoted) => delimited::read(table, text, 0),
        _ => Ok(()),
    }
}
