//! The panel of a paused window: the source around the current line, the turtle, and two buttons.

use unicode_width::UnicodeWidthChar;

use super::sheet::{Area, BLUE, DARK, GOLD, LEFT_TO_RIGHT_MARK, PALE, Sheet, bold};
use crate::display::Connection;
use crate::display::commands::Command;
use crate::render::{Pixels, text_width};
use crate::scene::{Caption, Color, Font, Point, Readout, SourceFile, short_number};

/// A window that is wider than this for its height has the panel at its side, and not below.
const WIDE: f64 = 1.55;
const PANEL_SHARE: f64 = 0.45;
/// The text is as large as it can be with this many ems across the panel, and rows down it.
const EMS_ACROSS: f64 = 27.0;
const FEWEST_ROWS: usize = 8;
/// With nothing to say, as in the games, the panel is only its heading.
const HEADINGS_IN_A_WINDOW: usize = 16;
const HEADING_ROWS: usize = 1;
const READOUT_ROWS: usize = 2;
const ROW_IN_EMS: f64 = 1.35;
/// The width of a character of source.
const COLUMN_IN_EMS: f64 = 0.602;

/// The room that is left for the picture, in a window that has a panel.
pub(super) fn picture_size((width, height): (usize, usize), caption: &Caption) -> (usize, usize) {
    let shrunk = |side: usize| (side as f64 * (1.0 - PANEL_SHARE)).ceil() as usize;
    if *caption == Caption::default() {
        (width, height - height / HEADINGS_IN_A_WINDOW)
    } else if width as f64 > WIDE * height as f64 {
        (shrunk(width), height)
    } else {
        (width, shrunk(height))
    }
}

/// Paints the panel. Returns its buttons, with their places in it.
pub(super) fn paint(
    pixels: &mut Pixels,
    caption: &Caption,
    connection: &Connection,
) -> Vec<(Area, Command)> {
    let is_bare = *caption == Caption::default();
    let fewest_rows = if is_bare { HEADING_ROWS } else { FEWEST_ROWS };
    let mut panel = Panel::on(Sheet::over(pixels), fewest_rows);
    let rows = panel.rows;
    let file_name = caption.line.as_ref().map(|(file, _)| file.name.as_str());
    panel.write_heading(file_name.unwrap_or("Paused"));
    let buttons = panel.write_buttons(connection);
    if let Some((file, line)) = &caption.line {
        panel.write_source(file, *line, rows - HEADING_ROWS - READOUT_ROWS);
    }
    if let Some(turtle) = caption.turtle {
        panel.write_readout(turtle, rows - READOUT_ROWS);
    }
    panel.sheet.paint(pixels);
    buttons
}

struct Panel {
    sheet: Sheet,
    em: f64,
    rows: usize,
    row_height: f64,
}

impl Panel {
    fn on(sheet: Sheet, fewest_rows: usize) -> Self {
        let size = sheet.size();
        let tallest_row = size.y / fewest_rows as f64;
        let em = f64::min(size.x / EMS_ACROSS, tallest_row / ROW_IN_EMS);
        let rows = ((size.y / em / ROW_IN_EMS).round() as usize).max(fewest_rows);
        Self {
            sheet,
            em,
            rows,
            row_height: size.y / rows as f64,
        }
    }

    fn row_area(&self, row: usize) -> Area {
        let top = row as f64 * self.row_height;
        Area::new(0.0, top, self.sheet.size().x, self.row_height)
    }

    fn row_start(&self, row: usize) -> Point {
        Point::new(self.em / 2.0, (row as f64 + 0.5) * self.row_height)
    }

    fn write_heading(&mut self, name: &str) {
        self.sheet.fill(self.row_area(0), BLUE);
        self.sheet
            .write(self.row_start(0), name, bold(0.8 * self.em), Color::WHITE);
    }

    /// Puts buttons at the right of the heading. They work even if the program has every key.
    fn write_buttons(&mut self, connection: &Connection) -> Vec<(Area, Command)> {
        let font = bold(0.8 * self.em);
        let in_use = connection.keys_in_use();
        let mut right = self.sheet.size().x;
        let mut buttons = Vec::new();
        for (command, action) in [(Command::PauseOrGoOn, "Go on"), (Command::Step, "Step")] {
            let label = match in_use.labels_for(command).first() {
                Some(key) => format!("{action} ({key})"),
                None => action.to_owned(),
            };
            let width = text_width(&label, font) + self.em;
            let area = Area::new(right - width, 0.0, width, self.row_height);
            self.sheet.fill(area, PALE);
            self.sheet
                .write(area.corner + self.row_start(0), &label, font, DARK);
            buttons.push((area, command));
            right -= width + self.em / 4.0;
        }
        buttons
    }

    /// Writes this many rows of source below the heading, with the current line highlighted.
    fn write_source(&mut self, file: &SourceFile, current: usize, room: usize) {
        let digits = file.lines.len().to_string().len();
        let columns = (self.sheet.size().x / self.em / COLUMN_IN_EMS) as usize;
        let columns_for_text = columns.saturating_sub(digits + 2);
        let rows = source_rows(&file.lines, current, columns_for_text, room);
        for (index, (line, text)) in rows.iter().enumerate() {
            let is_current = *line == current;
            let runs_on = index > 0 && rows[index - 1].0 == *line;
            let number = if runs_on {
                String::new()
            } else {
                line.to_string()
            };
            self.write_line(index + 1, &format!("{number:>digits$} "), text, is_current);
        }
    }

    fn write_line(&mut self, row: usize, number: &str, text: &str, is_current: bool) {
        let font = Font::new("Courier", -self.em).bold();
        let number_color = if is_current { DARK } else { PALE };
        let text_color = if is_current { DARK } else { Color::WHITE };
        if is_current {
            self.sheet.fill(self.row_area(row), GOLD);
        }
        let start = self.row_start(row);
        let end = self.sheet.write(start, number, font, number_color);
        // Code starts at the left, with its indent, even if its first letter is Hebrew.
        let code = format!("{LEFT_TO_RIGHT_MARK}{text}");
        self.sheet.write(end, &code, font, text_color);
    }

    /// Writes how the turtle stands, in two rows.
    fn write_readout(&mut self, turtle: Readout, row: usize) {
        let [x, y, heading] =
            [turtle.position.x, turtle.position.y, turtle.heading].map(short_number);
        let place = vec![
            ("Position ", format!("({x}, {y})  ")),
            ("Heading ", heading),
        ];
        let font = bold(0.9 * self.em);
        for (row, facts) in (row..).zip([place, vec![("Pen ", turtle.pen())]]) {
            self.sheet.fill(self.row_area(row), BLUE);
            let mut start = self.row_start(row);
            for (name, value) in facts {
                start = self.sheet.write(start, name, font, PALE);
                start = self.sheet.write(start, &value, font, Color::WHITE);
            }
        }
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
        let mut parts = split_into_rows(line.get(indent..).unwrap_or_default(), columns);
        let most = if number == current { room / 2 + 1 } else { 1 };
        if parts.len() > most {
            parts[most - 1].pop();
            parts[most - 1].push('…');
        }
        rows.extend(parts.into_iter().take(most).map(|part| (number, part)));
    }
    // Wrapping adds rows, which must not push the current line out at the bottom.
    let current_end = rows.partition_point(|&(number, _)| number <= current);
    rows.drain(..current_end.saturating_sub(room));
    rows.truncate(room);
    rows
}

/// Cuts a line wherever it has filled this many columns.
fn split_into_rows(line: &str, columns: usize) -> Vec<String> {
    let mut rows = vec![String::new()];
    let mut width = 0;
    for character in line.chars() {
        width += character.width().unwrap_or(0);
        match rows.last_mut() {
            Some(row) if width <= columns => row.push(character),
            _ => {
                rows.push(character.into());
                width = character.width().unwrap_or(0);
            }
        }
    }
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
