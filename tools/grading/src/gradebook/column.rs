//! Finds an assignment's column in each site's export, and what that column is out of.

use crate::points::Points;
use crate::sheet::{Row, Sheet};

/// The one column that has a title. Moodle's worksheet is for one assignment, and doesn't name it.
pub(super) fn find_column(header: &Row, title: &str, is_named: bool) -> Result<usize, String> {
    let at_moodle = header
        .column_of("Maximum Grade")
        .and(header.column_of("Grade"));
    if let Some(column) = at_moodle.filter(|_| !is_named) {
        return Ok(column);
    }
    let all = 0..header.cells.len();
    let columns: Vec<usize> = all
        .filter(|&it| has_title(header.cell(it), title))
        .collect();
    if let [column] = columns[..] {
        return Ok(column);
    }
    let (count, names) = (columns.len(), header.cells.join(" | "));
    Err(format!(
        "it has {count} columns called {title:?}. Name one with --column: {names}"
    ))
}

/// Whether a column's name is a title: as it is, or as `Title (71)` or `Title [Total Pts: 10 Score] |88`.
fn has_title(name: &str, title: &str) -> bool {
    let is_id = |rest: &str| rest.trim_end_matches(')').parse::<u64>().is_ok();
    let at_canvas = name.rsplit_once(" (").filter(|(_, rest)| is_id(rest));
    let (start, _) = name
        .split_once(" [Total Pts")
        .or(at_canvas)
        .unwrap_or((name, ""));
    let title = title.trim().to_lowercase();
    name.to_lowercase() == title || start.to_lowercase() == title
}

/// What a column is out of, as Blackboard, Moodle or Canvas writes it.
pub(super) fn written_total(sheet: &Sheet, column: usize) -> Option<&str> {
    let Sheet { header, rows, .. } = sheet;
    if let Some((_, total)) = header.cell(column).split_once("[Total Pts:") {
        return total
            .split_whitespace()
            .find(|word| word.parse::<Points>().is_ok());
    }
    if let Some(totals) = header.column_of("Maximum Grade") {
        return Some(rows.first()?.cell(totals));
    }
    let totals = rows
        .iter()
        .find(|row| row.column_of("Points Possible").is_some());
    Some(totals?.cell(column))
}
