//! The Wheel of Fortune board: tiles above, and the wheel beside the players.

use super::brush::{Brush, Lettering};
use super::direction::in_english_order;
use super::players::{PANEL_LEFT, PANEL_WIDTH, draw_players};
use super::spinner::Spinner;
use super::theme::Palette;
use super::tiles::Tiles;
use super::wrapping::shorten;
use crate::pictures::{Wedge, WheelPicture};
use crate::{Point, Screen, Theme};

/// The board's size. Each 40 of its height is one row of an 80 by 24 terminal.
const SIZE: (u32, u32) = (960, 640);
const ROW_HEIGHT: f64 = 38.0;
const PANEL_X: f64 = PANEL_LEFT + PANEL_WIDTH / 2.0;
/// The longest line that an 80-column terminal has room for beside the wheel.
const LONGEST_LINE: usize = 56;
const HINT: &str = "To solve, type ! and the phrase";
const HINT_Y: f64 = -298.0;

/// Shows a game of Wheel of Fortune on a screen.
#[derive(Debug)]
pub struct WheelBoard {
    screen: Screen,
    palette: &'static Palette,
    tiles: Tiles,
    writer: Brush,
    spinner: Spinner,
}

impl WheelBoard {
    /// Takes over a screen, and draws the wheel under the game's name in a theme's colours.
    pub fn new(screen: &Screen, theme: Theme) -> Self {
        let palette = Palette::of(theme);
        screen.title("Wheel of Fortune");
        screen.no_animation(|| {
            screen.setup(SIZE.0, SIZE.1);
            screen.bgcolor(palette.background);
            Self {
                screen: screen.clone(),
                palette,
                tiles: Tiles::new(screen, palette),
                writer: Brush::new(screen),
                spinner: Spinner::new(screen, palette),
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
            // Until the wheel stops, neither the old news nor the new would match the pointer.
            screen.no_animation(|| self.write(picture, "Spinning…"));
            self.spinner.spin_to(target, &screen);
        }
        screen.no_animation(|| self.write(picture, &picture.news));
        self.tiles.show(picture, &screen);
        screen.wait(picture.reading_time.as_secs_f64());
        screen.linger(0.6);
    }

    /// Replaces all that is beside the wheel: the news, the players, the used letters and the hint.
    fn write(&mut self, picture: &WheelPicture, news: &str) {
        let palette = self.palette;
        let is_over = !picture.winners.is_empty();
        let small = Lettering::new(26.0, PANEL_WIDTH, palette.heading);
        let color = if is_over {
            palette.good
        } else {
            palette.highlight
        };
        let large = Lettering::new(42.0, PANEL_WIDTH, color);
        self.writer.clear();
        let caption = in_english_order(&shorten(&picture.caption, LONGEST_LINE));
        let news = in_english_order(&shorten(news, LONGEST_LINE));
        self.writer.label(Point::new(PANEL_X, 62), &caption, small);
        self.writer.label(Point::new(PANEL_X, 22), &news, large);
        let bottom = draw_players(&mut self.writer, palette, picture);
        write_letters(&mut self.writer, palette, &picture.used, bottom);
        if !is_over {
            self.writer.label(Point::new(PANEL_X, HINT_Y), HINT, small);
        }
    }
}

/// Writes the used letters in alphabetical order, in the rows between `top` and the hint.
fn write_letters(brush: &mut Brush, palette: &Palette, used: &str, top: f64) {
    const HEADING_WIDTH: f64 = 120.0;
    const MOST_IN_A_ROW: usize = 34;
    let row_count = if top - HINT_Y > 2.5 * ROW_HEIGHT {
        2
    } else {
        1
    };
    let latest = used.chars().rev().take(row_count * MOST_IN_A_ROW);
    let mut letters: Vec<String> = latest.map(|it| it.to_ascii_uppercase().into()).collect();
    letters.sort_unstable();
    let per_row = letters.len().div_ceil(row_count).max(11);
    let gap = if 2 * per_row <= MOST_IN_A_ROW {
        " "
    } else {
        ""
    };
    let rows: Vec<String> = letters.chunks(per_row).map(|row| row.join(gap)).collect();
    let y = top - 20.0;
    let heading = Lettering::new(32.0, HEADING_WIDTH - 8.0, palette.heading);
    brush.label_from(Point::new(PANEL_LEFT + 4.0, y), "Used:", heading);
    let lettering = Lettering::new(32.0, PANEL_WIDTH - HEADING_WIDTH, palette.text).for_all(&rows);
    for (row, text) in rows.iter().enumerate() {
        let start = Point::new(PANEL_LEFT + HEADING_WIDTH, y - ROW_HEIGHT * row as f64);
        brush.label_from(start, text, lettering);
    }
}
