//! A part of the paused window's panel, as rows of text of one height.

use super::sheet::{Area, COLUMN_IN_EMS, LEFT_TO_RIGHT_MARK, Sheet, code};
use crate::scene::{Color, Point};

#[derive(Clone, Copy)]
pub(super) struct Rows {
    /// The top one.
    pub first: Area,
    pub count: usize,
    /// The height of their text.
    pub em: f64,
}

impl Rows {
    pub fn area(self, row: usize) -> Area {
        let Area { corner, size } = self.first;
        let corner = corner + Point::new(0, row as f64 * size.y);
        Area { corner, size }
    }

    /// Where a row's text starts.
    pub fn start(self, row: usize) -> Point {
        self.area(row).corner + Point::new(self.em, self.first.size.y) * 0.5
    }

    /// How many characters of code fit in a row.
    pub fn columns(self) -> usize {
        ((self.first.size.x / self.em - 0.7) / COLUMN_IN_EMS).max(1.0) as usize
    }

    /// The first few rows, and the rest.
    pub fn split_below(self, count: usize) -> (Self, Self) {
        let count = count.min(self.count);
        let rest = Self {
            first: self.area(count),
            count: self.count - count,
            ..self
        };
        (Self { count, ..self }, rest)
    }

    /// This share of each row from the left, and the rest.
    pub fn split_beside(self, share: f64) -> (Self, Self) {
        let width = self.first.size.x * share;
        let mut left = self;
        left.first.size.x = width;
        let mut right = self;
        right.first.corner.x += width;
        right.first.size.x -= width;
        (left, right)
    }

    /// Writes code from a column on. It starts at the left even if its first letter is Hebrew.
    pub fn write(self, sheet: &mut Sheet, (row, column): (usize, usize), text: &str, color: Color) {
        let start = self.start(row) + Point::new(column as f64 * COLUMN_IN_EMS * self.em, 0);
        let text = format!("{LEFT_TO_RIGHT_MARK}{text}");
        sheet.write(start, &text, code(self.em), color);
    }

    /// Colours the place behind some columns of a row.
    pub fn mark(
        self,
        sheet: &mut Sheet,
        (row, column): (usize, usize),
        width: usize,
        color: Color,
    ) {
        let column_width = COLUMN_IN_EMS * self.em;
        let mut area = self.area(row);
        area.corner.x += self.em / 4.0 + column as f64 * column_width;
        area.size.x = self.em / 2.0 + width as f64 * column_width;
        sheet.fill(area, color);
    }
}
