//! Finds the row that names a table's columns.

use crate::names::{self, capitals, is_secret_name, is_usual_category, word_count};
use crate::problem::{Problem, quote, unclear};
use crate::table::{Origin, Role, Row, TOP_ROWS, Table};

/// Marks a header that has two known names, or the one given. The rows above it are a title.
pub(crate) fn mark_named(table: &mut Table) -> Result<(), Problem> {
    let options = &table.options;
    let is_header = |row: &Row| match options.names_a_column() {
        true => options.column_among(&row.cells()).is_some(),
        false => names::are_column_names(row.filled()),
    };
    let Some(index) = table.rows.iter().take(TOP_ROWS).position(is_header) else {
        return Ok(());
    };
    let (above, rest) = table.rows.split_at_mut(index);
    let is_entry = |row: &Row| row.has_several_cells() && !row.filled().any(names::is_title);
    if options.names_a_column() || rest[0].follows_gap || !above.iter().any(is_entry) {
        above.iter_mut().for_each(|row| row.role = Role::Heading);
        mark_first(table);
    } else if options.column.is_none() && rest[0].filled().any(is_secret_name) {
        // Below `hot,cold`, the row `question,answer` may be an entry.
        return Err(refusal(&rest[0]));
    }
    Ok(())
}

/// The refusal of a row that may be a header, with the option for each answer.
fn refusal(row: &Row) -> Problem {
    let name = row.filled().find(|cell| is_secret_name(cell));
    let option = format!("--column \"{}\"", quote(name.unwrap_or(row.first_text())));
    let advice = format!("If it names the columns, use {option}. If not, use --column 1.");
    unclear(row, &advice)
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
pub(crate) fn mark_unnamed(table: &mut Table) -> Result<(), Problem> {
    let entries = table.entries();
    let [first, second, ..] = entries[..] else {
        return Ok(());
    };
    let has_sentence = first.filled().any(|cell| word_count(cell) > 3);
    if has_sentence || first.is_marked || table.header().is_some() {
        return Ok(());
    }
    let name = first.first_text();
    let is_from_table = table.origin == Origin::Cells;
    let is_unlike = is_unlike_others(first, &entries[1..]);
    let is_named = first.filled().any(is_secret_name);
    let is_styled = capitals(name) > 0 || first.filled().all(|cell| word_count(cell) == 1);
    let is_possible = is_named || is_unlike || may_name_columns(first, second);
    let has_columns = is_from_table || first.has_several_cells();
    if is_named && (is_unlike || (is_from_table && is_styled)) {
        mark_first(table);
    } else if is_possible && has_columns && table.options.column.is_none() {
        return Err(refusal(first));
    }
    Ok(())
}

/// Whether a row has a cell like `Country`, or starts like `Animal` above `Cat`.
fn may_name_columns(row: &Row, below: &Row) -> bool {
    let is_kind = is_usual_category(row.first_text()) && !is_usual_category(below.first_text());
    // `Secret` is a likely entry.
    let is_name = |cell| names::is_column_name(cell) && names::secret_among(&[cell]).is_none();
    is_kind || row.filled().any(is_name)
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
