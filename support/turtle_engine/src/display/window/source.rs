//! The part of the panel that has the source around the current line.

use std::sync::Arc;

use super::rows::Rows;
use super::sheet::{BLUE, DARK, GOLD, PALE, RED, Sheet, cut_into_rows};
use crate::scene::{Call, Caption, Color};

/// Writes the source. The current line is lit, and more faintly each line that led to it.
pub(super) fn write(sheet: &mut Sheet, rows: Rows, caption: &Caption) {
    let Some((file, current)) = &caption.line else {
        return;
    };
    let stack = caption.call.iter().flat_map(Call::stack);
    let callers = stack.filter_map(|call| call.calling_line.as_ref());
    let callers = callers.filter(|(its_file, _)| Arc::ptr_eq(its_file, file));
    let calling_lines: Vec<usize> = callers.map(|&(_, line)| line).collect();
    let digits = file.lines.len().to_string().len();
    let columns = rows.columns().saturating_sub(digits + 1);
    let shown = source_rows(&file.lines, *current, columns, rows.count);
    for (row, (line, text)) in shown.iter().enumerate() {
        let (back, number_color, text_color) = match (line == current, &caption.error) {
            (true, Some(_)) => (RED, Color::WHITE, Color::WHITE),
            (true, None) => (GOLD, DARK, DARK),
            _ if calling_lines.contains(line) => (BLUE, GOLD, GOLD),
            _ => (DARK, PALE, Color::WHITE),
        };
        sheet.fill(rows.area(row), back);
        if row == 0 || shown[row - 1].0 != *line {
            rows.write(sheet, (row, 0), &format!("{line:>digits$}"), number_color);
        }
        rows.write(sheet, (row, digits + 1), text, text_color);
    }
}

/// The lines around the current one, each with its number. That one is wrapped and the others
/// are cut off, and any indent that they share is left out.
fn source_rows(
    lines: &[String],
    current: usize,
    columns: usize,
    room: usize,
) -> Vec<(usize, String)> {
    let last_start = lines.len().saturating_sub(room);
    let first = current.saturating_sub(room.div_ceil(2)).min(last_start);
    let shown = || lines.iter().skip(first).take(room);
    let indents = shown().filter_map(|line| line.find(|character| character != ' '));
    let indent = indents.min().unwrap_or(0);
    let mut rows = Vec::new();
    for (number, line) in (first + 1..).zip(shown()) {
        let most = if number == current { room / 2 + 1 } else { 1 };
        let parts = cut_into_rows(line.get(indent..).unwrap_or_default(), columns, most);
        rows.extend(parts.into_iter().map(|part| (number, part)));
    }
    // Wrapping adds rows, which must not push the current line out at the bottom.
    let current_end = rows.partition_point(|&(number, _)| number <= current);
    rows.drain(..current_end.saturating_sub(room));
    rows.truncate(room);
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_current_line_is_always_shown_and_is_the_only_one_wrapped() {
        let lines = ["for x:", "  aaaaaa", "  b", "", "  cccccc", "  dddddd"].map(String::from);
        let shown = |current| {
            let rows = source_rows(&lines, current, 4, 3).into_iter();
            rows.map(|(number, text)| format!("{number}{text} "))
                .collect::<String>()
        };
        assert_eq!(shown(1), "1for  1x: 2  a… ");
        assert_eq!(shown(3), "2aaa… 3b 4 ");
        assert_eq!(shown(6), "5ccc… 6dddd 6dd ");
    }
}
