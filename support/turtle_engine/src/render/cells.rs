//! Turns a scene into rows of terminal text: shapes as blocks, and words as characters.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::blocks::{self, Block, PATCH_HEIGHT, PATCH_WIDTH};
use super::canvas::Canvas;
use super::escapes::{Colors, RESET_COLORS, set_colors};
use super::pixels::{Pixel, Pixels, background_pixel, distance, pack};
use super::text::{CAPITAL_MIDDLE, DIGITS_IN_A_TAB};
use super::viewport::Viewport;
use crate::scene::{Mark, Point, Scene, Text};

/// Text can be read if its colour differs from the paper by more than this.
const LEGIBLE_CONTRAST: u32 = 120;

/// The place of one character in the terminal.
struct Cell {
    /// The pixels that were painted here, row by row.
    patch: Vec<Pixel>,
    /// What is written here. It hides the pixels.
    letter: Option<Letter>,
}

/// One written character.
struct Letter {
    /// The character and any accents on it. It is empty in the right half of a wide character.
    text: String,
    ink: Pixel,
}

/// Paints a scene to fit a terminal of this size. Returns the text of each row.
pub(crate) fn rows_of_text(
    canvas: &mut Canvas,
    scene: &Scene,
    (columns, rows): (usize, usize),
    colors: Colors,
) -> Vec<String> {
    let mut view = Viewport::fit(scene.size(), (columns * PATCH_WIDTH, rows * PATCH_HEIGHT));
    view.for_terminal = true;
    let mut grid = cut_into_cells(canvas.frame(scene, view), columns);
    for mark in scene.backdrop_marks().iter().chain(scene.marks()) {
        if let Mark::Text(text) = mark {
            place_text(&mut grid, view, text);
        }
    }
    let background = background_pixel(scene.background());
    let row_text = |row: &Vec<Cell>| match colors {
        Colors::None => plain_row(row, background),
        Colors::Indexed | Colors::Full => colored_row(row, colors),
    };
    grid.iter().map(row_text).collect()
}

/// Cuts an image into rows of cells, with nothing written in them yet.
fn cut_into_cells(pixels: &Pixels, columns: usize) -> Vec<Vec<Cell>> {
    let pixel_rows: Vec<&[Pixel]> = pixels.rows().collect();
    let mut grid = Vec::new();
    for band in pixel_rows.chunks_exact(PATCH_HEIGHT) {
        let cells = (0..columns).map(|column| Cell::cut_from(band, column));
        grid.push(cells.collect());
    }
    grid
}

impl Cell {
    /// Takes one cell's pixels from a band of rows that is one cell high.
    fn cut_from(band: &[&[Pixel]], column: usize) -> Self {
        let left = column * PATCH_WIDTH;
        let mut patch = Vec::with_capacity(PATCH_WIDTH * PATCH_HEIGHT);
        for row in band {
            patch.extend_from_slice(&row[left..left + PATCH_WIDTH]);
        }
        Self {
            patch,
            letter: None,
        }
    }

    /// Whether the cell is covered by a wide character that starts in the one before.
    fn is_right_half(&self) -> bool {
        self.letter
            .as_ref()
            .is_some_and(|letter| letter.text.is_empty())
    }
}

/// Writes text into the grid. Its last line goes at its position, and the others above.
fn place_text(grid: &mut [Vec<Cell>], view: Viewport, text: &Text) {
    let Some(ink) = text.color.to_rgb().map(pack) else {
        return;
    };
    let to_middle = Point::new(0, CAPITAL_MIDDLE * text.font.pixels).rotate(text.font.angle);
    let middle = view.to_image(text.position + to_middle);
    let lines: Vec<String> = text.string.split('\n').map(expand_tabs).collect();
    let widest = lines.iter().map(|line| line.width()).max().unwrap_or(0);
    let columns_to_the_left = widest as f64 * text.align.share();
    let left = (middle.x / PATCH_WIDTH as f64 - columns_to_the_left).round() as i64;
    let bottom = (middle.y / PATCH_HEIGHT as f64).floor() as i64;
    let rows_upwards = (0..=bottom).rev();
    for (y, line) in rows_upwards.zip(lines.iter().rev()) {
        if let Some(row) = grid.get_mut(y as usize) {
            place_line(row, left, line, ink);
        }
    }
}

/// Replaces each tab with the spaces that reach the next tab stop.
fn expand_tabs(line: &str) -> String {
    let mut pieces: Vec<String> = line.split('\t').map(String::from).collect();
    for piece in pieces.iter_mut().rev().skip(1) {
        *piece += &" ".repeat(DIGITS_IN_A_TAB - piece.width() % DIGITS_IN_A_TAB);
    }
    pieces.concat()
}

/// Writes one line into a row, from column `left`. What falls outside the row is left out.
fn place_line(row: &mut [Cell], left: i64, line: &str, ink: Pixel) {
    let mut x = left;
    // The column of the latest letter, if it fitted. An accent has no width, and joins it.
    let mut column = None;
    for character in line.chars() {
        let width = character.width().unwrap_or(0);
        if width > 0 {
            column = usize::try_from(x).ok().filter(|x| x + width <= row.len());
            if let Some(start) = column {
                make_room(row, start, width, ink);
            }
        }
        if let Some(start) = column
            && let Some(letter) = &mut row[start].letter
        {
            letter.text.push(character);
        }
        x = x.saturating_add(width as i64);
    }
}

/// Puts empty letters in some cells, and removes any wide character that they cut in half.
fn make_room(row: &mut [Cell], start: usize, width: usize, ink: Pixel) {
    let end = start + width;
    if start > 0 && row[start].is_right_half() {
        row[start - 1].letter = None;
    }
    if row.get(end).is_some_and(Cell::is_right_half) {
        row[end].letter = None;
    }
    for cell in &mut row[start..end] {
        let text = String::new();
        cell.letter = Some(Letter { text, ink });
    }
}

/// The text of a row, for a terminal with no colour.
fn plain_row(row: &[Cell], background: Pixel) -> String {
    let mut line = String::new();
    for cell in row {
        match &cell.letter {
            Some(letter) => line += &letter.text,
            None => line.push(blocks::in_shades(&cell.patch, background)),
        }
    }
    line
}

/// The text of a row, with an escape sequence wherever the colours change.
fn colored_row(row: &[Cell], colors: Colors) -> String {
    let mut line = String::new();
    let mut current_colors = None;
    for cell in row {
        let block = blocks::in_color(&cell.patch);
        let (ink, paper) = match &cell.letter {
            Some(letter) => (letter.ink, paper_behind(letter, &block)),
            None => (block.ink, block.paper),
        };
        if current_colors != Some((ink, paper)) {
            current_colors = Some((ink, paper));
            line += &set_colors(ink, paper, colors);
        }
        match &cell.letter {
            Some(letter) => line += &letter.text,
            None => line.push(block.character),
        }
    }
    line + RESET_COLORS
}

/// Chooses the colour behind a letter: the block's paper if the letter can be read on it,
/// and otherwise the block's other colour.
fn paper_behind(letter: &Letter, block: &Block) -> Pixel {
    if distance(letter.ink, block.paper) > LEGIBLE_CONTRAST.pow(2) {
        block.paper
    } else {
        block.ink
    }
}
