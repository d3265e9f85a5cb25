//! The Wheel of Fortune board: tiles above, and the wheel beside the players.

use super::brush::{Brush, Lettering};
use super::spinner::Spinner;
use super::theme::{GOLD, GREEN, MIST, NIGHT, PANEL, STARLIGHT};
use super::tiles::draw_tiles;
use crate::pictures::{Slot, Wedge, WheelPicture};
use crate::{Color, Point, Screen};

/// The board's size. Rows of text are 40 apart, so that each has a row of an 80 by 24 terminal.
const SIZE: (u32, u32) = (960, 640);
const PANEL_X: f64 = 212.0;
const PANEL_WIDTH: f64 = 510.0;
const TURN_OVER_SECONDS: f64 = 0.5;
/// Time to read the news before the next spin replaces it.
const READING_SECONDS: f64 = 0.5;

/// Shows a game of Wheel of Fortune on a screen.
#[derive(Debug)]
pub struct WheelBoard {
    screen: Screen,
    slots: Vec<Slot>,
    tiles: Brush,
    writer: Brush,
    spinner: Spinner,
}

impl WheelBoard {
    /// Takes over a screen, and draws the wheel under the game's name.
    pub fn new(screen: &Screen) -> Self {
        screen.title("Wheel of Fortune");
        screen.no_animation(|| {
            screen.setup(SIZE.0, SIZE.1);
            screen.bgcolor(NIGHT);
            let mut tiles = Brush::new(screen);
            let name: Vec<Slot> = "WHEEL OF FORTUNE".chars().map(found).collect();
            draw_tiles(&mut tiles, &name, &[], 1.0);
            Self {
                screen: screen.clone(),
                slots: Vec::new(),
                tiles,
                writer: Brush::new(screen),
                spinner: Spinner::new(screen),
            }
        })
    }

    /// Shows a picture: spins the wheel if it says to, and turns over any new letters.
    pub fn show(&mut self, picture: &WheelPicture) {
        let screen = self.screen.clone();
        if picture.has_bankrupt || picture.spin == Some(Wedge::Bankrupt) {
            screen.no_animation(|| self.spinner.add_bankrupt());
        }
        if let Some(target) = picture.spin {
            self.spinner.spin_to(target, &screen);
        }
        screen.no_animation(|| self.write(picture));
        if picture.slots != self.slots {
            let before = std::mem::replace(&mut self.slots, picture.slots.clone());
            screen.animate(TURN_OVER_SECONDS, |turned| {
                self.tiles.clear();
                draw_tiles(&mut self.tiles, &picture.slots, &before, turned);
            });
        } else if picture.spin.is_none() {
            screen.animate(READING_SECONDS, |_| {});
        }
        screen.linger(0.6);
    }

    fn write(&mut self, picture: &WheelPicture) {
        let color = if picture.winners.is_empty() {
            GOLD
        } else {
            GREEN
        };
        self.writer.clear();
        self.writer.label(
            Point::new(PANEL_X, 32),
            &picture.news,
            Lettering::new(42.0, PANEL_WIDTH, color),
        );
        draw_players(&mut self.writer, picture);
        write_letters(&mut self.writer, &picture.used);
    }
}

/// The slot of a character that is already showing.
fn found(character: char) -> Slot {
    match character {
        ' ' => Slot::Space,
        letter => Slot::Found(letter.into()),
    }
}

/// Draws a card for each player: in one column for up to three players, and in two for more.
fn draw_players(brush: &mut Brush, picture: &WheelPicture) {
    let count = picture.money.len().max(1);
    let columns = count.div_ceil(3);
    let rows = count.div_ceil(columns);
    let pitch = Point::new(PANEL_WIDTH / columns as f64, 168.0 / rows as f64);
    let top_left = Point::new(PANEL_X - PANEL_WIDTH / 2.0, -14);
    for player in 0..picture.money.len() {
        let column = (player % columns) as f64;
        let row = (player / columns) as f64;
        let centre = top_left + Point::new((column + 0.5) * pitch.x, -(row + 0.5) * pitch.y);
        let (sign, paper, ink) = card_style(picture, player);
        let text = format!("{sign}{}", card_text(&picture.money, player));
        brush.rectangle(centre, pitch - Point::new(8, 8), paper);
        brush.label(
            centre,
            &text,
            Lettering::new(pitch.y * 0.62, pitch.x - 28.0, ink),
        );
    }
}

/// A card's sign, colour and text colour. Not every eye or projector can tell colours apart.
fn card_style(picture: &WheelPicture, player: usize) -> (&'static str, Color, Color) {
    let takes_turns = picture.winners.is_empty() && picture.money.len() > 1;
    if picture.winners.contains(&player) {
        ("★ ", GREEN, NIGHT)
    } else if takes_turns && picture.player == player {
        ("► ", GOLD, NIGHT)
    } else {
        ("", PANEL, STARLIGHT)
    }
}

fn card_text(money: &[i64], player: usize) -> String {
    let name = match money.len() {
        1 => String::new(),
        2 | 3 => format!("Player {}  ", player + 1),
        _ => format!("P{} ", player + 1),
    };
    let minus = if money[player] < 0 { "-" } else { "" };
    format!("{name}{minus}${}", money[player].unsigned_abs())
}

/// Writes the used letters in alphabetical order: as many of the latest as there is room for.
fn write_letters(brush: &mut Brush, used: &str) {
    const COLUMNS: usize = 13;
    const HEADING_COLUMNS: usize = 3;
    let centre = |place: usize| {
        let column = (place % COLUMNS) as f64;
        let row = (place / COLUMNS) as f64;
        Point::new(PANEL_X + (column - 6.0) * 40.0, -216.0 - row * 40.0)
    };
    let mut letters: Vec<char> = used
        .chars()
        .rev()
        .take(3 * COLUMNS - HEADING_COLUMNS)
        .collect();
    letters.sort_unstable();
    brush.label(centre(1), "Used:", Lettering::new(34.0, 116.0, MIST));
    for (place, letter) in (HEADING_COLUMNS..).zip(letters) {
        let capital = letter.to_ascii_uppercase().to_string();
        brush.label(
            centre(place),
            &capital,
            Lettering::new(36.0, 39.0, STARLIGHT),
        );
    }
}
