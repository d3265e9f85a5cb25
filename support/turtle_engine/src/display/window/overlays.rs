//! What the window writes over the picture: the list of keys, an error, a call's marks, and the
//! pointer's coordinates.

use std::sync::atomic::Ordering;

use super::notes::CHOSEN;
use super::rows::Rows;
use super::sheet::{Area, DARK, GOLD, RED, Sheet, bold, cut_into_rows};
use crate::display::Connection;
use crate::display::commands::Command;
use crate::render::text_width;
use crate::scene::{Color, Mark, Point, Scene, World, rounded};

/// The keys and what they do, while F1 has them shown. The program's own keys are left out.
pub(crate) fn help_rows(connection: &Connection) -> Option<Vec<[String; 2]>> {
    let in_use = connection.keys_in_use();
    // If the program has since taken F1, nothing could close the list.
    if !connection.controls.shows_help.load(Ordering::SeqCst) || !in_use.is_free("F1") {
        return None;
    }
    let keys_of = |command| in_use.labels_for(command).join("  ");
    let row = |command| [keys_of(command), command.description().into()];
    let mut rows: Vec<_> = Command::ALL.into_iter().map(row).collect();
    rows.push(["F11".into(), "Full screen".into()]);
    rows.retain(|[keys, _]| !keys.is_empty());
    Some(rows)
}

/// Puts the rows in a box in the middle.
pub(super) fn write_help(sheet: &mut Sheet, rows: &[[String; 2]]) {
    const WIDTH_IN_EMS: f64 = 24.0;
    const KEYS_IN_EMS: f64 = 8.0;
    let window = sheet.size();
    let em = f64::min(window.x / (WIDTH_IN_EMS + 2.0), window.y / 16.0);
    let row_height = 1.6 * em;
    let size = Point::new(WIDTH_IN_EMS * em, (rows.len() + 1) as f64 * row_height);
    let corner = (window - size) * 0.5;
    sheet.fill(Area { corner, size }, DARK);
    for (number, [keys, description]) in (1..).zip(rows) {
        let start = corner + Point::new(em, f64::from(number) * row_height);
        sheet.write(start, keys, bold(em), GOLD);
        let start = start + Point::new(KEYS_IN_EMS * em, 0);
        sheet.write(start, description, bold(em), Color::WHITE);
    }
}

/// Puts an error along the bottom.
pub(super) fn write_error(sheet: &mut Sheet, message: &str) {
    const MOST_ROWS_OF_A_LINE: usize = 3;
    let window = sheet.size();
    let em = f64::min(window.x / 34.0, window.y / 24.0);
    let mut rows = Rows {
        first: Area::new(0.0, 0.0, window.x, (1.4 * em).round()),
        count: 2 * MOST_ROWS_OF_A_LINE,
        em,
    };
    let cut = |line: &str| cut_into_rows(line, rows.columns(), MOST_ROWS_OF_A_LINE);
    let lines: Vec<String> = message.lines().flat_map(cut).take(rows.count).collect();
    rows.first.corner.y = window.y - lines.len() as f64 * rows.first.size.y;
    for (row, line) in lines.iter().enumerate() {
        sheet.fill(rows.area(row), RED);
        rows.write(sheet, (row, 0), line, Color::WHITE);
    }
}

/// Gives a band of colour along each of some marks, and then those and the turtles to lie on it.
pub(super) fn highlighted(marks: Vec<Mark>, scene: &Scene) -> Vec<Mark> {
    const WIDER_BY: f64 = 12.0;
    let band = |mark: &Mark| match mark {
        Mark::Line(line) => Mark::line(line.points.clone(), CHOSEN, line.width + WIDER_BY),
        Mark::Polygon(it) => Mark::polygon(it.points.clone(), Color::NONE, CHOSEN, WIDER_BY),
        _ => Mark::line(mark.points().repeat(2), CHOSEN, 3.0 * WIDER_BY),
    };
    let bands: Vec<Mark> = marks.iter().map(band).collect();
    let turtles = scene.cursors.iter().filter(|it| it.visible);
    let turtles = turtles.flat_map(|it| it.marks(scene.backdrop.world));
    bands.into_iter().chain(marks).chain(turtles).collect()
}

/// A place in the program's units, with as many decimals as one pixel makes a difference to.
pub(super) fn coordinates(world: World, pixel: Point) -> String {
    let place = world.to_units(pixel);
    let pixels_a_unit = world.stretch(Point::new(1, 1));
    let decimals = |scale: f64| scale.abs().log10().ceil().clamp(0.0, 15.0) as i32;
    let x = rounded(place.x, decimals(pixels_a_unit.x));
    let y = rounded(place.y, decimals(pixels_a_unit.y));
    format!("({x}, {y})")
}

/// Writes a label beside the pointer, on whichever side has room.
pub(super) fn write_beside(sheet: &mut Sheet, pointer: Point, text: &str) {
    let window = sheet.size();
    let em = window.y / 26.0;
    let size = Point::new(text_width(text, bold(em)) + em, 1.6 * em);
    let place = |pointer: f64, size: f64, room: f64| match pointer + em {
        after if after + size <= room => after,
        _ => (pointer - em - size).max(0.0),
    };
    let corner = Point::new(
        place(pointer.x, size.x, window.x),
        place(pointer.y, size.y, window.y),
    );
    sheet.fill(Area { corner, size }, DARK);
    sheet.write(corner + Point::new(em, size.y) * 0.5, text, bold(em), GOLD);
}
