//! The puzzle board: a tile for each character, wrapped and sized to fit.

use super::brush::{Brush, Lettering};
use super::theme::{CYAN, MIST, NIGHT, PANEL, STARLIGHT};
use crate::Point;
use crate::pictures::Slot;

const CENTRE: Point = Point { x: 0.0, y: 200.0 };
const AREA: Point = Point { x: 940.0, y: 228.0 };
/// The most rows of tiles. With more, two would share a row of an 80 by 24 terminal.
const MOST_ROWS: usize = 6;
const WIDEST_TILE: f64 = 92.0;
const HEIGHT_TO_WIDTH: f64 = 1.25;

/// Draws the tiles. Those that differ from `before` are `turned` of the way over, from 0 to 1.
pub(super) fn draw_tiles(brush: &mut Brush, slots: &[Slot], before: &[Slot], turned: f64) {
    brush.rectangle(CENTRE + Point::new(0, 2000), Point::new(8000, 4240), PANEL);
    let (rows, pitch) = arrange(slots);
    let offset = |index: usize, count: usize| index as f64 - (count - 1) as f64 / 2.0;
    for (y, row) in rows.iter().enumerate() {
        for (x, index) in row.clone().enumerate() {
            let place = Point::new(
                offset(x, row.len()) * pitch.x,
                -offset(y, rows.len()) * pitch.y,
            );
            let new = &slots[index];
            let old = before.get(index).unwrap_or(new);
            // A tile turns over by narrowing to nothing, and widening again as the new one.
            let squeeze = (2.0 * turned - 1.0).abs();
            let width = if old == new { 1.0 } else { squeeze } * pitch.x;
            let shown = if turned < 0.5 { old } else { new };
            draw_tile(brush, shown, CENTRE + place, Point::new(width, pitch.y));
        }
    }
}

fn draw_tile(brush: &mut Brush, slot: &Slot, centre: Point, pitch: Point) {
    let (color, text) = match slot {
        Slot::Hidden => (CYAN, None),
        Slot::Found(text) | Slot::Missed(text) => (STARLIGHT, Some(text)),
        Slot::Given(text) => (MIST, Some(text)),
        _ => return,
    };
    let size = Point::new(pitch.x * 0.84, pitch.y * 0.87);
    brush.rectangle(centre, size, color);
    if let Some(text) = text {
        // A little high, to leave room for the tail of a g.
        let lettering = Lettering::new(size.y * 0.78, size.x * 0.92, NIGHT);
        brush.label(centre + Point::new(0, size.y * 0.04), text, lettering);
    }
}

/// Which of the slots are in one row.
type Row = std::ops::Range<usize>;

/// The rows that give the largest tiles, and the distance between tiles.
///
/// A word is split only if it is too long for any readable row.
fn arrange(slots: &[Slot]) -> (Vec<Row>, Point) {
    const MOST_COLUMNS_FOR_A_WORD: usize = 47;
    let longest_word = slots
        .split(|slot| *slot == Slot::Space)
        .map(<[_]>::len)
        .max();
    let fewest = longest_word
        .filter(|&length| length <= MOST_COLUMNS_FOR_A_WORD)
        .unwrap_or(1);
    let layouts = (fewest.max(1)..=slots.len())
        .rev()
        .map(|columns| wrap(slots, columns));
    let sized = layouts.filter(|rows| rows.len() <= MOST_ROWS).map(|rows| {
        let pitch = pitch(&rows);
        (rows, pitch)
    });
    let size = |pitch: Point| f64::min(pitch.x, pitch.y / HEIGHT_TO_WIDTH);
    // Among equals the fewest rows win, and then the most even ones.
    let merit = |(rows, pitch): &(Vec<Row>, Point)| size(*pitch) - rows.len() as f64 * 1e-6;
    sized
        .max_by(|a, b| merit(a).total_cmp(&merit(b)))
        .unwrap_or_default()
}

/// The distance from one tile to the next, across and down.
fn pitch(rows: &[Row]) -> Point {
    let columns = rows.iter().map(Row::len).max().unwrap_or(1);
    let across = AREA.x / columns as f64;
    let down = AREA.y / rows.len() as f64;
    let width = across.min(down / HEIGHT_TO_WIDTH).min(WIDEST_TILE);
    Point::new(width, down.min(f64::max(width * HEIGHT_TO_WIDTH, 40.0)))
}

/// Splits slots into rows, at the last space that fits, or in a word if there is none.
fn wrap(slots: &[Slot], columns: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut start = 0;
    while slots.len() - start > columns {
        let space = slots[start..=start + columns]
            .iter()
            .rposition(|slot| *slot == Slot::Space);
        let end = start + space.unwrap_or(columns);
        rows.push(start..end);
        start = end + usize::from(space.is_some());
    }
    rows.push(start..slots.len());
    rows
}
