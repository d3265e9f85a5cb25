//! Fits a user's text into lines. Widths are in a terminal's columns, where room is tightest.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Text that ends in `…` if it had to be cut short.
pub(super) fn shorten(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.to_owned();
    }
    format!("{}…", start_of(text, columns - 1).trim_end())
}

/// Splits text into this many lines at most, as even as they can be, and cuts off the rest.
pub(super) fn wrap(text: &str, columns: usize, most_lines: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    for lines_left in (2..=most_lines).rev() {
        // A little over an even share leaves room for ending at a space.
        let share = rest.width() / lines_left + 6;
        let line = first_line(rest, share.min(columns));
        lines.push(line.to_owned());
        rest = rest[line.len()..].trim_start();
    }
    lines.push(shorten(rest, columns));
    lines.retain(|line| !line.is_empty());
    lines
}

/// As much as fits, up to a space if there is one in the second half.
fn first_line(text: &str, columns: usize) -> &str {
    let start = start_of(text, columns);
    let is_whole = start.len() == text.len() || text[start.len()..].starts_with(' ');
    match start.rfind(' ') {
        Some(space) if !is_whole && space > start.len() / 2 => &start[..space],
        _ => start,
    }
}

/// As much of the text as fits in these columns. A Chinese character takes two.
fn start_of(text: &str, columns: usize) -> &str {
    let mut width = 0;
    let is_past_end = |character: char| {
        width += character.width().unwrap_or(0);
        width > columns
    };
    &text[..text.find(is_past_end).unwrap_or(text.len())]
}
