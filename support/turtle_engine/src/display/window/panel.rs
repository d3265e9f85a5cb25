//! The panel of a paused window. It lays out the heading and its buttons, the source, the notes
//! and the turtle.

use std::sync::Arc;

use super::rows::Rows;
use super::sheet::{Area, BLUE, DARK, PALE, Sheet, bold};
use super::{notes, source};
use crate::display::Connection;
use crate::display::commands::Command;
use crate::render::{Pixels, text_width};
use crate::scene::{Call, Caption, Color, Point, Readout, short_number};

/// A window that is wider than this for its height has the panel at its side, and not below.
const WIDE: f64 = 1.55;
const PANEL_SHARE: f64 = 0.45;
/// The text is as large as it can be with this many ems across the source, and rows down the panel.
const EMS_ACROSS: f64 = 27.0;
const FEWEST_ROWS: usize = 8;
/// In a panel that is wider than high, the notes are beside the source, which has this share.
const SOURCE_SHARE: f64 = 0.54;
/// With nothing to say, as in the games, the panel is only its heading.
const HEADINGS_IN_A_WINDOW: usize = 16;
const HEADING_ROWS: usize = 1;
const READOUT_ROWS: usize = 2;
const ROW_IN_EMS: f64 = 1.35;

/// What a click on a part of the panel asks for.
#[derive(Clone)]
pub(super) enum Choice {
    Command(Command),
    /// To mark all that this call has drawn.
    Call(Arc<Call>),
}

/// The room that is left for the picture, in a window that has a panel.
pub(super) fn picture_size((width, height): (usize, usize), caption: &Caption) -> (usize, usize) {
    let shrunk = |side: usize| (side as f64 * (1.0 - PANEL_SHARE)).ceil() as usize;
    if caption.is_empty() {
        (width, height - height / HEADINGS_IN_A_WINDOW)
    } else if width as f64 > WIDE * height as f64 {
        (shrunk(width), height)
    } else {
        (width, shrunk(height))
    }
}

/// Paints the panel, with any call of this number as chosen. Returns what can be clicked, and where.
pub(super) fn paint(
    pixels: &mut Pixels,
    caption: &Caption,
    chosen: Option<usize>,
    connection: &Connection,
) -> Vec<(Area, Choice)> {
    let mut sheet = Sheet::over(pixels);
    let layout = Layout::of(sheet.size(), caption);
    write_heading(&mut sheet, layout.heading, caption);
    let mut choices = write_buttons(&mut sheet, layout.heading, caption, connection);
    source::write(&mut sheet, layout.source, caption);
    if let Some(turtle) = caption.turtle {
        write_readout(&mut sheet, layout.readout, turtle);
    }
    for (area, call) in notes::write(&mut sheet, layout.notes, caption, chosen) {
        choices.push((area, Choice::Call(call)));
    }
    sheet.paint(pixels);
    choices
}

/// The rows that each part of the panel has.
struct Layout {
    heading: Rows,
    source: Rows,
    notes: Rows,
    readout: Rows,
}

impl Layout {
    fn of(size: Point, caption: &Caption) -> Self {
        let has_two_columns = caption.has_notes() && size.x > WIDE * size.y;
        let (heading, below) = rows_for(size, caption, has_two_columns).split_below(HEADING_ROWS);
        let (middle, readout) = below.split_below(below.count.saturating_sub(READOUT_ROWS));
        let (source, notes) = if has_two_columns {
            let (source, _) = middle.split_beside(SOURCE_SHARE);
            let (_, notes) = below.split_beside(SOURCE_SHARE);
            (source, notes)
        } else if caption.has_notes() {
            middle.split_below(middle.count.div_ceil(2))
        } else {
            middle.split_below(middle.count)
        };
        Self {
            heading,
            source,
            notes,
            readout,
        }
    }
}

/// Cuts a panel into rows, with text as large as fits.
fn rows_for(size: Point, caption: &Caption, has_two_columns: bool) -> Rows {
    let fewest_rows = match caption.is_empty() {
        true => HEADING_ROWS,
        false => FEWEST_ROWS,
    };
    let source_width = size.x * if has_two_columns { SOURCE_SHARE } else { 1.0 };
    let tallest_row = size.y / fewest_rows as f64;
    let em = f64::min(source_width / EMS_ACROSS, tallest_row / ROW_IN_EMS);
    let count = ((size.y / em / ROW_IN_EMS).round() as usize).max(fewest_rows);
    let first = Area::new(0.0, 0.0, size.x, size.y / count as f64);
    Rows { first, count, em }
}

fn write_heading(sheet: &mut Sheet, row: Rows, caption: &Caption) {
    let name = caption
        .line
        .as_ref()
        .map_or("Paused", |(file, _)| &file.name);
    sheet.fill(row.first, BLUE);
    sheet.write(row.start(0), name, bold(0.8 * row.em), Color::WHITE);
}

/// Puts buttons at the right of the heading. They work even if the program has every key.
fn write_buttons(
    sheet: &mut Sheet,
    row: Rows,
    caption: &Caption,
    connection: &Connection,
) -> Vec<(Area, Choice)> {
    let font = bold(0.8 * row.em);
    let in_use = connection.keys_in_use();
    let mut right = row.first.size.x;
    let mut buttons = Vec::new();
    for &(command, action) in buttons_for(caption) {
        let label = match in_use.labels_for(command).first() {
            Some(key) => format!("{action} ({key})"),
            None => action.to_owned(),
        };
        let width = text_width(&label, font) + row.em;
        let area = Area::new(right - width, 0.0, width, row.first.size.y);
        sheet.fill(area, PALE);
        sheet.write(area.corner + row.start(0), &label, font, DARK);
        buttons.push((area, Choice::Command(command)));
        right -= width + row.em / 4.0;
    }
    buttons
}

/// From the right. Only a program with calls has any to step over.
fn buttons_for(caption: &Caption) -> &'static [(Command, &'static str)] {
    const ALL: &[(Command, &str)] = &[
        (Command::PauseOrGoOn, "Go on"),
        (Command::Step, "Step"),
        (Command::StepOver, "Over"),
        (Command::StepOut, "Out"),
    ];
    if caption.call.is_some() {
        ALL
    } else {
        &ALL[..2]
    }
}

/// Writes how the turtle stands, in two rows.
fn write_readout(sheet: &mut Sheet, rows: Rows, turtle: Readout) {
    let [x, y, heading] = [turtle.position.x, turtle.position.y, turtle.heading].map(short_number);
    let place = vec![
        ("Position ", format!("({x}, {y})  ")),
        ("Heading ", heading),
    ];
    let font = bold(0.9 * rows.em);
    for (row, facts) in [place, vec![("Pen ", turtle.pen())]]
        .into_iter()
        .enumerate()
    {
        sheet.fill(rows.area(row), BLUE);
        let mut start = rows.start(row);
        for (name, value) in facts {
            start = sheet.write(start, name, font, PALE);
            start = sheet.write(start, &value, font, Color::WHITE);
        }
    }
}
