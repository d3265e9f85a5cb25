//! The puzzle board: a tile for each character, wrapped and sized to fit.

use super::brush::{Brush, Lettering};
use super::direction::facing_their_way;
use super::theme::{NAVY, PALE_BLUE, Palette, WHITE};
use super::wrapping::shorten;
use crate::pictures::{ReadingOrder, Slot, WheelPicture};
use crate::{Point, Screen};

/// A hair above the board's top, so that a terminal rounds a tile upwards, to its letter's row.
const TOP: f64 = 321.0;
const AREA: Point = Point { x: 940.0, y: 240.0 };
/// The least height of a row. With less, two would share a row of an 80 by 24 terminal.
const LEAST_ROW_HEIGHT: f64 = 40.0;
/// The space between tiles. It is half a cell of that terminal each way, the least that it shows.
const GAP: Point = Point { x: 10.0, y: 20.0 };
/// In a row that is lower than this, a tile would cramp its letter, so the letter stands bare.
const LOWEST_ROW_FOR_LETTER_TILES: f64 = 80.0;
const WIDEST_PITCH: f64 = 88.0;
const HEIGHT_TO_WIDTH: f64 = 1.35;
const TURN_OVER_SECONDS: f64 = 0.5;

/// The top of the board: the tiles, and any category below them.
#[derive(Debug)]
pub(super) struct Tiles {
    brush: Brush,
    palette: &'static Palette,
    slots: Vec<Slot>,
    order: ReadingOrder,
    category: Option<String>,
}

impl Tiles {
    /// Draws the game's name in tiles.
    pub fn new(screen: &Screen, palette: &'static Palette) -> Self {
        let mut tiles = Self {
            brush: Brush::new(screen),
            palette,
            slots: "WHEEL OF FORTUNE".chars().map(found).collect(),
            order: ReadingOrder::default(),
            category: None,
        };
        tiles.draw(&[], 1.0);
        tiles.slots.clear();
        tiles
    }

    /// Turns over each tile that differs in the picture.
    pub fn show(&mut self, picture: &WheelPicture, screen: &Screen) {
        let slots = facing_their_way(&picture.slots, &picture.order);
        let is_same_phrase = slots == self.slots && picture.order == self.order;
        if !is_same_phrase || picture.category != self.category {
            let before = std::mem::replace(&mut self.slots, slots);
            self.order.clone_from(&picture.order);
            self.category.clone_from(&picture.category);
            screen.animate(TURN_OVER_SECONDS, |turned| self.draw(&before, turned));
        }
    }

    /// Draws it all. Tiles that differ from `before` are `turned` of the way over, from 0 to 1.
    fn draw(&mut self, before: &[Slot], turned: f64) {
        self.brush.clear();
        // The panel reaches far enough to fill a window of any shape.
        let panel_size = Point::new(8000, 4240);
        self.brush
            .rectangle(Point::new(0, 2200), panel_size, self.palette.panel);
        let mut area = AREA;
        if let Some(category) = &self.category {
            area.y -= LEAST_ROW_HEIGHT;
            let lettering = Lettering::new(34.0, AREA.x, self.palette.highlight);
            self.brush
                .label(Point::new(0, 102), &shorten(category, 76), lettering);
        }
        self.draw_tiles(area, before, turned);
    }

    /// Centres the rows in `area`, and draws each tile as far as it has turned.
    fn draw_tiles(&mut self, area: Point, before: &[Slot], turned: f64) {
        let centre = Point::new(0, TOP - area.y / 2.0);
        let (rows, pitch) = arrange(&self.slots, area);
        let offset = |index: usize, count: usize| index as f64 - (count - 1) as f64 / 2.0;
        for (y, row) in rows.iter().enumerate() {
            for (x, index) in (0..).zip(self.order.left_to_right(row.clone())) {
                let place = Point::new(
                    offset(x, row.len()) * pitch.x,
                    -offset(y, rows.len()) * pitch.y,
                );
                let new = &self.slots[index];
                let old = before.get(index).unwrap_or(new);
                // A tile turns over by narrowing to nothing, and widening again as the new one.
                let squeeze = (2.0 * turned - 1.0).abs();
                let width = if old == new { 1.0 } else { squeeze } * pitch.x;
                let shown = if turned < 0.5 { old } else { new };
                let room = Point::new(width, pitch.y);
                draw_tile(&mut self.brush, self.palette, shown, centre + place, room);
            }
        }
    }
}

/// The slot of a character that is already showing.
fn found(character: char) -> Slot {
    match character {
        ' ' => Slot::Space,
        letter => Slot::Found(letter.into()),
    }
}

/// Draws one slot within `room`. A space gets no tile.
fn draw_tile(brush: &mut Brush, palette: &Palette, slot: &Slot, centre: Point, room: Point) {
    let (color, text) = match slot {
        Slot::Hidden => (palette.hidden_tile, None),
        Slot::Found(text) | Slot::Missed(text) => (WHITE, Some(text)),
        Slot::Given(text) => (PALE_BLUE, Some(text)),
        _ => return,
    };
    if let Some(text) = text
        && room.y < LOWEST_ROW_FOR_LETTER_TILES
    {
        let lettering = Lettering::new(room.y * 0.75, room.x * 0.95, palette.text);
        return brush.label(centre, text, lettering);
    }
    let size = Point::new(f64::max(room.x - GAP.x, 0.0), room.y - GAP.y);
    brush.rectangle(centre, size, color);
    if let Some(text) = text {
        // A little high, to leave room for the tail of a g.
        let lettering = Lettering::new(size.y * 0.78, size.x * 0.92, NAVY);
        brush.label(centre + Point::new(0, size.y * 0.04), text, lettering);
    }
}

/// Which of the slots are in one row.
type Row = std::ops::Range<usize>;

/// The rows that give the largest tiles, and the distance between tiles.
///
/// A word is split only if it is too long for any readable row.
fn arrange(slots: &[Slot], area: Point) -> (Vec<Row>, Point) {
    const MOST_COLUMNS_FOR_A_WORD: usize = 47;
    let words = slots.split(|slot| *slot == Slot::Space);
    let longest_word = words.map(<[Slot]>::len).max().unwrap_or(0);
    let fewest_columns = match longest_word {
        1..=MOST_COLUMNS_FOR_A_WORD => longest_word,
        _ => 1,
    };
    let widths = (fewest_columns..=slots.len()).rev();
    let layouts = widths.map(|columns| wrap(slots, columns));
    let most_rows = (area.y / LEAST_ROW_HEIGHT) as usize;
    let sized = layouts.filter(|rows| rows.len() <= most_rows).map(|rows| {
        let pitch = pitch(&rows, area);
        (rows, pitch)
    });
    // Among equals the fewest rows win, and then the most even ones.
    let merit = |(rows, pitch): &(Vec<Row>, Point)| pitch.x - rows.len() as f64 * 1e-6;
    sized
        .max_by(|a, b| merit(a).total_cmp(&merit(b)))
        .unwrap_or_default()
}

/// The distance from one tile to the next, across and down.
fn pitch(rows: &[Row], area: Point) -> Point {
    let columns = rows.iter().map(Row::len).max().unwrap_or(1);
    let across = area.x / columns as f64;
    // Heights are whole numbers of gaps, so that every row is as high as the next in a terminal.
    let down = (area.y / rows.len() as f64 / GAP.y).floor() * GAP.y;
    let width = across.min(down / HEIGHT_TO_WIDTH).min(WIDEST_PITCH);
    let height = (width * HEIGHT_TO_WIDTH / GAP.y).round() * GAP.y;
    Point::new(width, height.max(LEAST_ROW_HEIGHT))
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
