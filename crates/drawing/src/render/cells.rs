//! Turns a scene into rows of terminal text: shapes as blocks, and words as characters.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::blocks::{self, PATCH};
use super::canvas::Canvas;
use super::paint::Viewport;
use super::pixels::{Pixel, background_pixel, distance, pack, unpack};
use super::text::CAPITAL_MIDDLE;
use crate::scene::{Mark, Point, Scene};

/// What a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Colors {
    None,
    /// The 256 that nearly every terminal has.
    Indexed,
    Full,
}

struct Cell {
    patch: Vec<Pixel>,
    /// A character and its colour. The right half of a wide character is `""`.
    text: Option<(String, Pixel)>,
}

pub(crate) fn rows_of_text(
    canvas: &mut Canvas,
    scene: &Scene,
    (columns, rows): (usize, usize),
    colors: Colors,
) -> Vec<String> {
    let mut view = Viewport::fit(scene.size(), (columns * PATCH.0, rows * PATCH.1));
    view.for_terminal = true;
    let lines: Vec<&[Pixel]> = canvas.frame(scene, view).rows().collect();
    let row = |lines| {
        (0..columns)
            .map(|column| Cell::cut(lines, column))
            .collect()
    };
    let mut grid: Vec<Vec<Cell>> = lines.chunks_exact(PATCH.1).map(row).collect();
    for mark in scene.marks() {
        place_text(&mut grid, view, mark);
    }
    let background = background_pixel(scene.background());
    let spell = |row: &Vec<Cell>| match colors {
        Colors::None => plain_row(row, background),
        _ => colored_row(row, colors),
    };
    grid.iter().map(spell).collect()
}

impl Cell {
    fn cut(lines: &[&[Pixel]], column: usize) -> Self {
        let pieces = lines
            .iter()
            .map(|line| &line[column * PATCH.0..][..PATCH.0]);
        let patch = pieces.flatten().copied().collect();
        Self { patch, text: None }
    }
}

fn place_text(grid: &mut [Vec<Cell>], view: Viewport, mark: &Mark) {
    let Mark::Text(text) = mark else {
        return;
    };
    let middle = Point::new(0, CAPITAL_MIDDLE * text.font.pixels).rotate(text.font.angle);
    let at = view.to_image(text.position + middle);
    let widest = text.string.split('\n').map(str::width).max().unwrap_or(0);
    let left = (at.x / PATCH.0 as f64 - widest as f64 * text.align.share()).round() as i64;
    let rows = (0..=(at.y / PATCH.1 as f64).floor() as i64).rev();
    for (y, line) in rows.zip(text.string.rsplit('\n')) {
        if let Some((row, ink)) = grid.get_mut(y as usize).zip(text.color.to_rgb()) {
            place_line(row, left, line, pack(ink));
        }
    }
}

fn place_line(row: &mut [Cell], left: i64, line: &str, ink: Pixel) {
    let (mut x, mut last) = (left, None::<usize>);
    for character in line.chars() {
        let width = character.width().unwrap_or(0);
        if width > 0 {
            last = usize::try_from(x).ok().filter(|x| x + width <= row.len());
            last.inspect(|&start| make_room(row, start, width, ink));
        }
        if let Some((text, _)) = last.and_then(|start| row[start].text.as_mut()) {
            text.push(character);
        }
        x = x.saturating_add(width as i64);
    }
}

/// Empties some cells, and any wide character that they would cut in half.
fn make_room(row: &mut [Cell], start: usize, width: usize, ink: Pixel) {
    let is_right_half = |cell: &Cell| cell.text.as_ref().is_some_and(|text| text.0.is_empty());
    if start > 0 && is_right_half(&row[start]) {
        row[start - 1].text = None;
    }
    if row.get(start + width).is_some_and(is_right_half) {
        row[start + width].text = None;
    }
    for cell in &mut row[start..start + width] {
        cell.text = Some((String::new(), ink));
    }
}

fn plain_row(row: &[Cell], background: Pixel) -> String {
    let spell = |cell: &Cell| match &cell.text {
        Some((text, _)) => text.clone(),
        None => blocks::in_shades(&cell.patch, background).into(),
    };
    row.iter().map(spell).collect()
}

fn colored_row(row: &[Cell], colors: Colors) -> String {
    let (mut line, mut current) = (String::new(), None);
    for cell in row {
        let block = blocks::in_color(&cell.patch);
        let (text, ink, paper) = match cell.text.clone() {
            Some((text, ink)) if is_legible(ink, block.paper) => (text, ink, block.paper),
            Some((text, ink)) => (text, ink, block.ink),
            None => (block.character.into(), block.ink, block.paper),
        };
        if current.replace((ink, paper)) != Some((ink, paper)) {
            line += &format!("\x1b[38;{};48;{}m", code(ink, colors), code(paper, colors));
        }
        line += &text;
    }
    line + "\x1b[0m"
}

fn is_legible(ink: Pixel, paper: Pixel) -> bool {
    distance(ink, paper) > 120 * 120
}

fn code(pixel: Pixel, colors: Colors) -> String {
    let [red, green, blue] = unpack(pixel);
    if colors == Colors::Full {
        return format!("2;{red};{green};{blue}");
    }
    let nearest = (16..=255).min_by_key(|&index| distance(indexed_color(index), pixel));
    format!("5;{}", nearest.unwrap_or(16))
}

/// From 16 there is a 6 by 6 by 6 cube of colours, and from 232 a row of greys.
fn indexed_color(index: u8) -> Pixel {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    match index.checked_sub(232) {
        Some(grey) => pack([8 + 10 * grey; 3]),
        None => pack([36, 6, 1].map(|place| LEVELS[usize::from((index - 16) / place % 6)])),
    }
}
