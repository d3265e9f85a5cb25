//! Lays out the window's own boxes and text, in its pixels from the top left.

use unicode_width::UnicodeWidthChar;

use crate::render::{CAPITAL_MIDDLE, Pixels, Viewport, paint_whole_marks, text_width};
use crate::scene::{Align, Color, Font, Mark, Point};

pub(super) const DARK: Color = Color::rgb(0x10, 0x14, 0x2e);
pub(super) const BLUE: Color = Color::rgb(0x2c, 0x39, 0x7d);
pub(super) const PALE: Color = Color::rgb(0xb4, 0xc3, 0xf0);
pub(super) const RED: Color = Color::rgb(0xb3, 0x12, 0x1f);
pub(super) const GOLD: Color = Color::rgb(0xff, 0xd2, 0x3f);

/// These two can't be seen, but each counts as a letter of its direction.
pub(super) const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
pub(super) const RIGHT_TO_LEFT_MARK: char = '\u{200f}';

/// The width of a character of `code`.
pub(super) const COLUMN_IN_EMS: f64 = 0.602;

/// A rectangle in a window.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Area {
    pub corner: Point,
    pub size: Point,
}

impl Area {
    pub fn new(left: f64, top: f64, width: f64, height: f64) -> Self {
        Self {
            corner: Point::new(left, top),
            size: Point::new(width, height),
        }
    }

    pub fn contains(self, point: Point) -> bool {
        let inside = point - self.corner;
        (0.0..self.size.x).contains(&inside.x) && (0.0..self.size.y).contains(&inside.y)
    }
}

/// Boxes and text for an image of one size.
pub(super) struct Sheet {
    view: Viewport,
    marks: Vec<Mark>,
}

impl Sheet {
    pub fn over(pixels: &Pixels) -> Self {
        Self {
            view: Viewport::actual_size((pixels.width as u32, pixels.height as u32)),
            marks: Vec::new(),
        }
    }

    pub fn size(&self) -> Point {
        Point::new(self.view.width as f64, self.view.height as f64)
    }

    pub fn fill(&mut self, Area { corner, size }: Area, color: Color) {
        let steps = [(0.0, 0.0), (size.x, 0.0), (size.x, size.y), (0.0, size.y)];
        let corners = steps.map(|step| self.view.to_scene(corner + step.into()));
        self.marks.push(Mark::fill(corners.into(), color));
    }

    /// Writes a line whose left end has its middle at `start`. Returns where it ends.
    pub fn write(&mut self, start: Point, text: &str, font: Font, color: Color) -> Point {
        let down = Point::new(0, CAPITAL_MIDDLE * font.pixels);
        let bottom = self.view.to_scene(start + down);
        let mark = Mark::text(bottom, text, color, Align::Left, font);
        self.marks.push(mark);
        start + Point::new(text_width(text, font), 0)
    }

    pub fn paint(self, pixels: &mut Pixels) {
        paint_whole_marks(pixels, self.view, &self.marks);
    }
}

/// Bold text this many pixels high.
pub(super) fn bold(height: f64) -> Font {
    Font::new("Arial", -height).bold()
}

/// Text this many pixels high, in which every character is as wide as the next.
pub(super) fn code(height: f64) -> Font {
    Font::new("Courier", -height).bold()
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

/// As `split_into_rows`, but with this many rows at most. If there is more, they end with `…`.
pub(super) fn cut_into_rows(line: &str, columns: usize, most: usize) -> Vec<String> {
    let mut rows = split_into_rows(line, columns);
    if rows.len() > most {
        rows.truncate(most);
        rows[most - 1].pop();
        rows[most - 1].push('…');
    }
    rows
}
