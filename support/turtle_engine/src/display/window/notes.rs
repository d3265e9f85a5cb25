//! The part of the panel that has any error, the calls, the variables and the printed text.

use std::sync::Arc;

use unicode_width::UnicodeWidthStr;

use super::rows::Rows;
use super::sheet::{Area, BLUE, DARK, GOLD, PALE, RED, Sheet, cut_into_rows};
use crate::scene::{Call, Caption, Color};

const MOST_ROWS_OF_ERROR: usize = 3;
const MOST_ROWS_OF_VARIABLES: usize = 3;
const MOST_ROWS_OF_PRINTED: usize = 2;
const PAPER: Color = Color::rgb(0xe9, 0xed, 0xf5);
/// The colour of a chosen call, and of all that it drew.
pub(super) const CHOSEN: Color = Color::rgb(0x6f, 0xd3, 0xff);

/// Writes the notes. Returns each call that is shown, with its place.
pub(super) fn write(
    sheet: &mut Sheet,
    rows: Rows,
    caption: &Caption,
    chosen: Option<usize>,
) -> Vec<(Area, Arc<Call>)> {
    (0..rows.count).for_each(|row| sheet.fill(rows.area(row), PAPER));
    let rows = write_error(sheet, rows, caption);
    let rows = write_printed(sheet, rows, &caption.printed);
    let variables = place_variables(caption, rows.columns());
    let rows_of_variables = variables.last().map_or(0, |last| last.place.0 + 1);
    let (for_calls, below) = rows.split_below(rows.count.saturating_sub(rows_of_variables));
    for variable in variables.iter().filter(|it| it.place.0 < below.count) {
        if variable.is_changed {
            below.mark(sheet, variable.place, variable.text.width(), GOLD);
        }
        below.write(sheet, variable.place, &variable.text, DARK);
    }
    write_calls(sheet, for_calls, caption, chosen)
}

/// Writes any error at the top, and gives the rows that are left.
fn write_error(sheet: &mut Sheet, rows: Rows, caption: &Caption) -> Rows {
    let Some(error) = &caption.error else {
        return rows;
    };
    let lines = cut_into_rows(
        &error.replace('\n', " "),
        rows.columns(),
        MOST_ROWS_OF_ERROR,
    );
    for (row, line) in lines.iter().enumerate() {
        sheet.fill(rows.area(row), RED);
        rows.write(sheet, (row, 0), line, Color::WHITE);
    }
    rows.split_below(lines.len()).1
}

/// Writes the last printed lines at the bottom, and gives the rows that are left.
fn write_printed(sheet: &mut Sheet, rows: Rows, printed: &str) -> Rows {
    let room = MOST_ROWS_OF_PRINTED.min(rows.count / 3);
    let lines: Vec<&str> = printed.lines().rev().take(room).collect();
    let (above, own) = rows.split_below(rows.count - lines.len());
    for (row, line) in lines.iter().rev().enumerate() {
        sheet.fill(own.area(row), Color::BLACK);
        let text = cut_into_rows(&line.replace('\t', " "), own.columns(), 1).concat();
        own.write(sheet, (row, 0), &text, Color::WHITE);
    }
    above
}

/// Writes the innermost calls that fit. The line's own is blue, and one that it starts is gold.
fn write_calls(
    sheet: &mut Sheet,
    rows: Rows,
    caption: &Caption,
    chosen: Option<usize>,
) -> Vec<(Area, Arc<Call>)> {
    let stack = caption.call.iter().flat_map(Call::stack);
    let calls: Vec<&Arc<Call>> = stack.take(rows.count).collect();
    let digits = calls.first().map_or(0, |it| it.depth.to_string().len());
    let mut places = Vec::new();
    for (row, call) in calls.iter().rev().enumerate() {
        let (back, front) = match chosen {
            Some(number) if number == call.number => (CHOSEN, DARK),
            _ if call.depth + 1 == caption.level() => (BLUE, Color::WHITE),
            _ if row + 1 == calls.len() => (GOLD, DARK),
            _ => (PALE, DARK),
        };
        sheet.fill(rows.area(row), back);
        let text = format!("{:>digits$} {}", call.depth, call.text);
        let text = cut_into_rows(&text, rows.columns(), 1).concat();
        rows.write(sheet, (row, 0), &text, front);
        places.push((rows.area(row), Arc::clone(call)));
    }
    places
}

struct PlacedVariable {
    /// Its row and column.
    place: (usize, usize),
    text: String,
    is_changed: bool,
}

/// Puts the variables one after another. If not all fit, those that have changed come first.
fn place_variables(caption: &Caption, columns: usize) -> Vec<PlacedVariable> {
    let mut texts = Vec::new();
    for variable in caption.variables.iter().flat_map(|all| all.iter()) {
        let earlier = caption.earlier_variables.as_ref();
        let is_changed = earlier.is_some_and(|earlier| !earlier.contains(variable));
        texts.push((
            cut_into_rows(&variable.text(), columns, 1).concat(),
            is_changed,
        ));
    }
    let placed = place_in_order(&texts, columns);
    if placed.len() == texts.len() {
        return placed;
    }
    texts.sort_by_key(|&(_, is_changed)| !is_changed);
    place_in_order(&texts, columns)
}

fn place_in_order(texts: &[(String, bool)], columns: usize) -> Vec<PlacedVariable> {
    let mut placed = Vec::new();
    let mut place = (0, 0);
    for (text, is_changed) in texts.iter().cloned() {
        let width = text.width();
        if place.1 > 0 && place.1 + width > columns {
            place = (place.0 + 1, 0);
        }
        placed.push(PlacedVariable {
            place,
            text,
            is_changed,
        });
        place.1 += width + 2;
    }
    placed.retain(|variable| variable.place.0 < MOST_ROWS_OF_VARIABLES);
    placed
}
