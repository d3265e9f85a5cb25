//! Chooses the separator of a list: its header's, or else the one that its lines share.

use super::separators::{Cut, Separator, commonest};
use super::several::is_row_of_words;
use crate::names::{are_column_names, capitals, is_title, is_usual_category, word_count};
use crate::problem::Problem;
use crate::table::{Row, TOP_ROWS, Table, most};

/// The cut of a header such as `Word,Clue`, however few lines below it have clues.
pub(super) fn of_header(table: &Table) -> Result<Option<Cut<'_>>, Problem> {
    let top = table.rows.iter().take(TOP_ROWS);
    let untitled = top.filter(|row| !is_title(&row.text));
    let mut cuts = untitled.filter_map(|row| Cut::of(row, row.cell(0), false, None));
    match cuts.find(|cut| are_column_names(cut.row.cell(0).split(cut.symbol))) {
        Some(cut) if table.kind.has_phrases() && cut.separator == Separator::SpacedComma => {
            Err(cut.refusal())
        }
        header => Ok(header),
    }
}

/// A cut at the separator that enough of the lines have.
pub(super) fn of_lines(table: &Table) -> Result<Option<Cut<'_>>, Problem> {
    let rows = table.entries();
    let cut_of = |row| Cut::of(row, Row::cell(row, 0), table.kind.has_phrases(), None);
    let cuts = commonest(rows.iter().copied().filter_map(cut_of));
    let Some(&cut) = cuts.first() else {
        return Ok(None);
    };
    let share = cuts.len() as f64 / lines_that_count(&rows, &cuts) as f64;
    let has_column_option = table.options.column.is_some();
    let is_shared = match cut.separator {
        Separator::Unknown => false,
        Separator::Dash | Separator::Bracket if table.kind.has_phrases() => {
            share == 1.0 && (has_column_option || have_categories(&cuts))
        }
        Separator::Dash | Separator::Delimiter(b'\t') => share >= 0.5,
        Separator::Delimiter(_) => share >= 0.5 && cuts.len() > 1,
        Separator::SpacedComma | Separator::Bracket => share >= 0.75 && cuts.len() > 1,
    };
    if is_shared && !has_column_option && !table.kind.has_phrases() && most(&cuts, may_be_one_entry)
    {
        return Err(cut.refusal());
    }
    Ok(is_shared.then_some(cut))
}

/// A line that may be a heading doesn't count against a separator that several others have.
fn lines_that_count(rows: &[&Row], cuts: &[Cut]) -> usize {
    let is_cut = |row: &Row| cuts.iter().any(|cut| std::ptr::eq(cut.row, row));
    let may_be_heading =
        |row: &Row| row.follows_gap || row.number == rows[0].number || is_title(&row.text);
    let counts = |row: &&&Row| cuts.len() == 1 || !may_be_heading(row) || is_cut(row);
    rows.iter().filter(counts).count()
}

/// Whether a line is like `Paris, France`, `Mission: Impossible` or `Pets: cat, dog, pig`.
fn may_be_one_entry(cut: &Cut) -> bool {
    match cut.symbol {
        ", " => cut.is_before_name() || word_count(cut.after) == 1,
        ": " => cut.is_before_name() || is_row_of_words(cut.after),
        _ => false,
    }
}

/// Whether every phrase has a category on the same side, as in `Place: the moon`.
fn have_categories(cuts: &[Cut]) -> bool {
    let left: Vec<&str> = cuts.iter().map(|cut| cut.before).collect();
    let right: Vec<&str> = cuts.iter().map(|cut| cut.after).collect();
    // Films have colons in their titles, so there a category must be a usual one, or repeat.
    let has_colons = cuts[0].symbol.contains(':');
    let are_categories = |names: &[&str], longest_unknown| {
        let is_likely = |name: &&str| {
            let repeats = names.iter().filter(|other| *other == name).nth(1).is_some();
            let is_short = !has_colons && capitals(name) > 0 && word_count(name) <= longest_unknown;
            is_usual_category(name) || repeats || is_short
        };
        names.iter().all(|name| word_count(name) <= 4) && most(names, is_likely)
    };
    let have_meanings = cuts[0].row.is_marked && !has_colons;
    have_meanings || are_categories(&left, 2) || are_categories(&right, 4)
}
