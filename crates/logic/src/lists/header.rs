//! Finds the row that names a table's columns.

use super::error::{Problem, quote, unclear};
use super::names::{self, capitals, is_secret_name, is_usual_category, word_count};
use super::table::{Origin, Role, Row, TOP_ROWS, Table};

/// Marks a header that has two known names, or the one given. The rows above it are a title.
pub(super) fn mark_named(table: &mut Table) {
    let is_header = |row: &Row| match table.options.names_a_column() {
        true => table.options.column_among(&row.cells()).is_some(),
        false => names::are_column_names(row.filled()),
    };
    let Some(index) = table.rows.iter().take(TOP_ROWS).position(is_header) else {
        return;
    };
    // Below `hot,cold`, the row `front,back` is an entry.
    let (above, rest) = table.rows.split_at_mut(index);
    let is_certain = table.options.names_a_column() || rest[0].filled().any(is_secret_name);
    if is_certain || !above.iter().any(Row::has_several_cells) {
        above.iter_mut().for_each(|row| row.role = Role::Heading);
        mark_first(table);
    }
}

/// Marks the first entry as the header, and any row that repeats it above a later part.
fn mark_first(table: &mut Table) {
    let mut entries = table.rows.iter_mut().filter(|row| row.role == Role::Entry);
    if let Some(header) = entries.next() {
        header.role = Role::Header;
        for row in entries.filter(|row| row.has_several_cells() && row.text == header.text) {
            row.role = Role::Header;
        }
    }
}

/// A first row with a name such as `Word` is a header, if it is unlike the others or was saved
/// from a table. A row that only looks like a header is refused.
pub(super) fn mark_unnamed(table: &mut Table) -> Result<(), Problem> {
    let entries = table.entries();
    let [first, second, ..] = entries[..] else {
        return Ok(());
    };
    let has_sentence = first.filled().any(|cell| word_count(cell) > 3);
    if has_sentence || first.is_marked || table.header().is_some() {
        return Ok(());
    }
    let name = first.first_text();
    let is_saved = table.origin == Origin::Cells;
    let is_unlike = is_unlike_others(first, &entries[1..]);
    let is_named = first.filled().any(is_secret_name);
    let is_styled = capitals(name) > 0 || first.filled().all(|cell| word_count(cell) == 1);
    let is_possible = is_named || is_unlike || may_name_a_column(name, second.first_text());
    let has_columns = is_saved || first.has_several_cells();
    if is_named && (is_unlike || (is_saved && is_styled)) {
        mark_first(table);
    } else if is_possible && has_columns && table.options.column.is_none() {
        let option = format!("--column \"{}\"", quote(name));
        let advice = format!("If it names the columns, use {option}. If not, use --column 1.");
        return Err(unclear(first, &advice));
    }
    Ok(())
}

/// Whether a cell is like `Country`, or like `Animal` above `Cat`. `Secret` is a likely entry.
fn may_name_a_column(cell: &str, below: &str) -> bool {
    let is_kind = is_usual_category(cell) && !is_usual_category(below);
    is_kind || (names::is_column_name(cell) && names::secret_among(&[cell]).is_none())
}

/// Whether a row alone has capitals, or has a lone word above numbers or above sentences.
fn is_unlike_others(first: &Row, others: &[&Row]) -> bool {
    let mut has_own_capitals = true;
    for (column, top) in first.cells().into_iter().enumerate() {
        let all_below = others.iter().map(|row| row.cell(column));
        let below: Vec<&str> = all_below.filter(|cell| !cell.is_empty()).collect();
        has_own_capitals &= top.is_empty() || below.iter().all(|it| capitals(it) < capitals(top));
        let is_label = word_count(top) == 1 && !top.contains(char::is_numeric) && below.len() > 1;
        let sentence = if capitals(top) > 0 { 2 } else { 3 };
        let differs = |cell: &&str| cell.contains(char::is_numeric) || word_count(cell) >= sentence;
        if is_label && first.has_several_cells() && below.iter().all(differs) {
            return true;
        }
    }
    has_own_capitals
}
