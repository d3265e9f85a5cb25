//! The players' cards on the Wheel of Fortune board.

use super::brush::{Brush, Lettering};
use super::theme::{GOLD, GREEN, NAVY, Palette};
use super::wrapping::shorten;
use crate::pictures::WheelPicture;
use crate::{Color, Point};

/// The left edge and the width of all that is beside the wheel.
pub(super) const PANEL_LEFT: f64 = -43.0;
pub(super) const PANEL_WIDTH: f64 = 510.0;
const TOP: f64 = -6.0;
const USUAL_HEIGHT: f64 = 180.0;
/// Very nearly one row of an 80 by 24 terminal.
const LEAST_CARD_HEIGHT: f64 = 39.0;
/// How much of a named player's card is for the money.
const MONEY_WIDTH: f64 = 160.0;
const LONGEST_NAME: usize = 30;

/// Draws a card for each player, and returns how far down they reach.
pub(super) fn draw_players(brush: &mut Brush, palette: &Palette, picture: &WheelPicture) -> f64 {
    let count = picture.money.len().max(1);
    // Names need the whole width. Without them, more than three players take two columns.
    let columns = if picture.names.is_empty() {
        count.div_ceil(3)
    } else {
        1
    };
    let rows = count.div_ceil(columns) as f64;
    let height = f64::max(USUAL_HEIGHT / rows, LEAST_CARD_HEIGHT);
    let pitch = Point::new(PANEL_WIDTH / columns as f64, height);
    for player in 0..picture.money.len() {
        let column = (player % columns) as f64 + 0.5;
        let row = (player / columns) as f64 + 0.5;
        let centre = Point::new(PANEL_LEFT + column * pitch.x, TOP - row * pitch.y);
        draw_card(brush, palette, picture, player, centre, pitch);
    }
    TOP - rows * pitch.y
}

/// Draws one player's money, with their name or else their number.
fn draw_card(
    brush: &mut Brush,
    palette: &Palette,
    picture: &WheelPicture,
    player: usize,
    centre: Point,
    size: Point,
) {
    let (sign, paper, ink) = card_style(palette, picture, player);
    let lettering = Lettering::new(f64::max(size.y * 0.58, 27.0), size.x - 28.0, ink);
    let money = dollars(picture.money[player]);
    brush.rectangle(centre, size - Point::new(8, 6), paper);
    if let Some(name) = picture.names.get(player) {
        write_named(brush, centre.y, &format!("{sign}{money}"), name, lettering);
    } else {
        let number = number(player, picture.money.len());
        brush.label(centre, &format!("{sign}{number}{money}"), lettering);
    }
}

/// A card's sign, colour and text colour. Not every eye or projector can tell colours apart.
fn card_style(
    palette: &Palette,
    picture: &WheelPicture,
    player: usize,
) -> (&'static str, Color, Color) {
    let takes_turns = picture.winners.is_empty() && picture.money.len() > 1;
    if picture.winners.contains(&player) {
        ("★ ", GREEN, NAVY)
    } else if takes_turns && picture.player == player {
        ("► ", GOLD, NAVY)
    } else {
        ("", palette.panel, palette.text)
    }
}

/// The money comes first, so that in a terminal a long name can run on to the right.
fn write_named(brush: &mut Brush, y: f64, money: &str, name: &str, lettering: Lettering) {
    let within = |width| Lettering::new(lettering.height.min(40.0), width, lettering.color);
    let money_centre = Point::new(PANEL_LEFT + MONEY_WIDTH / 2.0, y);
    brush.label(money_centre, money, within(MONEY_WIDTH - 24.0));
    let name_start = Point::new(PANEL_LEFT + MONEY_WIDTH, y);
    let name = shorten(name, LONGEST_NAME);
    brush.label_from(name_start, &name, within(PANEL_WIDTH - MONEY_WIDTH - 12.0));
}

/// What stands before the money of a player with no name.
fn number(player: usize, count: usize) -> String {
    match count {
        1 => String::new(),
        2 | 3 => format!("Player {}  ", player + 1),
        _ => format!("P{} ", player + 1),
    }
}

/// An amount such as `$5`. A debt has its sign first, as in `-$20`.
fn dollars(amount: i64) -> String {
    let minus = if amount < 0 { "-" } else { "" };
    format!("{minus}${}", amount.unsigned_abs())
}
