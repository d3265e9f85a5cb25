//! All that is written on the Hangman board: the headline, the word, and a panel on each side.

use unicode_width::UnicodeWidthStr;

use super::brush::{Brush, Lettering};
use super::direction::facing_their_way;
use super::theme::Palette;
use super::wrapping::{shorten, wrap};
use crate::Point;
use crate::pictures::{BestScore, HangmanPicture, Slot};

const TEXT_WIDTH: f64 = 760.0;
const HEADLINE_Y: f64 = 225.0;
/// How far from the middle the two side panels are.
const PANEL_X: f64 = 285.0;
const PANEL_WIDTH: f64 = 200.0;
const HEADING_Y: f64 = 118.0;
/// The height of the number under a heading.
const FIGURE_Y: f64 = 66.0;
/// The longest line that an 80-column terminal has room for.
const LONGEST_LINE: usize = 76;

/// Writes the whole board. Once the game is over, the best scores take the score's place.
pub(super) fn write_all(brush: &mut Brush, palette: &Palette, picture: &HangmanPicture) {
    write_headline(brush, palette, picture);
    write_word(brush, palette, picture);
    // This counts upwards, as the game's text does in "Wrong guesses (3 of 5)".
    let count = format!("{} of {}", picture.misses.len(), picture.lives);
    write_figure(brush, palette, -PANEL_X, "WRONG", &count);
    write_misses(brush, palette, &picture.misses);
    if picture.best_scores.is_empty() {
        write_figure(brush, palette, PANEL_X, "SCORE", &picture.score.to_string());
    } else {
        write_best_scores(brush, palette, &picture.best_scores);
    }
}

/// Whether the round is over with every letter found. A picture doesn't say so itself.
pub(super) fn is_won(picture: &HangmanPicture) -> bool {
    let is_unfound = |slot: &Slot| matches!(slot, Slot::Missed(_) | Slot::Hidden);
    picture.announcement.is_some() && !picture.slots.iter().any(is_unfound)
}

/// Whether a star here would be in the sky, and away from the headline and the panels.
pub(super) fn is_clear_of_text(star: Point) -> bool {
    let in_headline = (star.y - HEADLINE_Y).abs() < 45.0 && star.x.abs() < TEXT_WIDTH / 2.0;
    let in_panel = (star.x.abs() - PANEL_X).abs() < 115.0 && star.y < 145.0;
    !in_headline && !in_panel && star.y > -160.0
}

/// Writes the result, or else the clue, or else the game's name.
fn write_headline(brush: &mut Brush, palette: &Palette, picture: &HangmanPicture) {
    let (headline, color) = match (&picture.announcement, &picture.clue) {
        (Some(result), _) if is_won(picture) => (result.as_str(), palette.good),
        (Some(result), _) => (result.as_str(), palette.bad),
        (None, Some(clue)) => return write_clue(brush, palette, clue),
        (None, None) => ("ROCKET HANGMAN", palette.highlight),
    };
    let lettering = Lettering::new(48.0, TEXT_WIDTH, color);
    brush.label(Point::new(0, HEADLINE_Y), headline, lettering);
}

/// Writes a clue on one, two or three lines, as large as it can be.
fn write_clue(brush: &mut Brush, palette: &Palette, clue: &str) {
    let (line_count, height, spacing) = match clue.width() {
        0..=42 => (1, 42.0, 0.0),
        43..=110 => (2, 31.0, 37.0),
        _ => (3, 23.0, 28.0),
    };
    let lines = wrap(clue, LONGEST_LINE, line_count);
    let lettering = Lettering::new(height, TEXT_WIDTH, palette.highlight).for_all(&lines);
    let top = HEADLINE_Y + spacing * (line_count - 1) as f64 / 2.0;
    for (row, line) in lines.iter().enumerate() {
        brush.label(Point::new(0, top - spacing * row as f64), line, lettering);
    }
}

/// Writes a blank for each letter, and above it the letter if it shows.
fn write_word(brush: &mut Brush, palette: &Palette, picture: &HangmanPicture) {
    let slots = facing_their_way(&picture.slots, &picture.order);
    // The pitch is the distance from one letter to the next.
    let pitch = f64::min(68.0, TEXT_WIDTH / slots.len() as f64);
    let lettering = |color| Lettering::new(f64::min(58.0, pitch * 0.92), pitch * 0.97, color);
    for (place, index) in (0..).zip(picture.order.left_to_right(0..slots.len())) {
        let slot = &slots[index];
        let x = (f64::from(place) - (slots.len() - 1) as f64 / 2.0) * pitch;
        if !matches!(slot, Slot::Space | Slot::Given(_)) {
            let blank = [-0.26, 0.26].map(|end| Point::new(x + end * pitch, -258));
            brush.line(&blank, palette.heading, f64::min(6.0, pitch / 7.0));
        }
        let centre = Point::new(x, f64::min(-214.0, -246.0 + pitch * 0.6));
        match slot {
            Slot::Found(text) | Slot::Given(text) => {
                brush.label(centre, text, lettering(palette.text))
            }
            Slot::Missed(text) => brush.label(centre, text, lettering(palette.bad)),
            _ => {}
        }
    }
}

/// Writes a panel's heading, in the one size and colour that they all share.
fn write_heading(brush: &mut Brush, palette: &Palette, centre: Point, text: &str) {
    let lettering = Lettering::new(32.0, PANEL_WIDTH, palette.heading);
    brush.label(centre, text, lettering);
}

/// Writes a heading at the top of a panel, with a large number under it.
fn write_figure(brush: &mut Brush, palette: &Palette, x: f64, heading: &str, figure: &str) {
    write_heading(brush, palette, Point::new(x, HEADING_Y), heading);
    let lettering = Lettering::new(54.0, PANEL_WIDTH, palette.text);
    brush.label(Point::new(x, FIGURE_Y), figure, lettering);
}

/// Writes the wrong guesses in rows, smaller when there are many.
fn write_misses(brush: &mut Brush, palette: &Palette, misses: &[String]) {
    let columns = match misses.len() {
        0..=6 => 3,
        7..=12 => 4,
        13..=20 => 5,
        _ => 6,
    };
    let pitch = PANEL_WIDTH / columns as f64;
    let lettering = Lettering::new(pitch * 0.87, pitch * 0.9, palette.bad);
    let top_left = Point::new(-PANEL_X - PANEL_WIDTH / 2.0, 30);
    for (place, miss) in misses.iter().enumerate() {
        let column = (place % columns) as f64 + 0.5;
        let row = (place / columns) as f64 + 0.5;
        brush.label(top_left + Point::new(column, -row) * pitch, miss, lettering);
    }
}

/// Writes up to six scores in the right panel. The player's own is in a brighter colour.
fn write_best_scores(brush: &mut Brush, palette: &Palette, best: &[BestScore]) {
    let heading = Point::new(PANEL_X, HEADING_Y);
    write_heading(brush, palette, heading, "BEST SCORES");
    let left = PANEL_X - PANEL_WIDTH / 2.0;
    for (row, entry) in (0..6).zip(best) {
        let color = if entry.is_new {
            palette.highlight
        } else {
            palette.text
        };
        let y = 74 - 39 * row;
        let within = |width| Lettering::new(32.0, width, color);
        let score = shorten(&entry.score.to_string(), 4);
        brush.label(Point::new(left + 20.0, y), &score, within(48.0));
        let name = shorten(&entry.name, 16);
        brush.label_from(Point::new(left + 54.0, y), &name, within(154.0));
    }
}
