//! A class can count the hidden letters on either board in an 80 by 24 terminal, and tell their order.

use std::collections::HashSet;
use std::ops::Range;

use crate::support::{Folder, PROGRAM, finish};

/// Each block character, at the index whose four bits say which of its quarters are inked.
const BLOCKS: &str = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
const PHRASE: &str = "it was the best of times it was the worst of times it was the age of wisdom \
    it was the age of foolishness it was the epoch of belief it was the epoch of incredulity \
    it was the season of light it was the";

/// The column and row of a quarter of a cell.
type Quarter = (usize, usize);

/// Plays into a pipe, and gives the 16 rows of the last picture.
fn picture(game: &str, typed: &str, variable: (&str, &str)) -> Vec<String> {
    let folder = Folder::new();
    let mut command = folder.command(PROGRAM, &format!("{game} --display terminal"));
    let ran = finish(command.envs([variable]).spawn().unwrap(), typed);
    let lines: Vec<String> = ran.out.lines().map(String::from).collect();
    lines[lines.len() - 16..].to_vec()
}

/// Each character of a row, with its ink and paper. A row with no colour has the ink "plain".
fn cells(row: &str) -> Vec<(char, &str, &str)> {
    let mut cells = Vec::new();
    for part in row.split("\x1b[") {
        let colored = part.strip_prefix("38;2;").and_then(|it| it.split_once('m'));
        let (colors, text) = colored.unwrap_or(("plain", part));
        let (ink, paper) = colors.split_once(";48;2;").unwrap_or((colors, ""));
        cells.extend(text.chars().map(|character| (character, ink, paper)));
    }
    cells
}

/// The quarters that have a colour.
fn quarters_of(color: &str, rows: &[String]) -> HashSet<Quarter> {
    let mut quarters = HashSet::new();
    for (y, row) in rows.iter().enumerate() {
        for (x, (character, ink, paper)) in cells(row).into_iter().enumerate() {
            let block = if "░▒".contains(character) {
                '█'
            } else {
                character
            };
            let bits = BLOCKS.chars().position(|it| it == block).unwrap_or(0);
            let color_of = |bit: usize| if bits >> bit & 1 == 1 { ink } else { paper };
            let matching = (0..4).filter(|&bit| color_of(bit) == color);
            quarters.extend(matching.map(|bit| (2 * x + bit % 2, 2 * y + bit / 2)));
        }
    }
    quarters
}

/// Counts the separate boxes among some quarters, by their top left corners.
fn count_boxes(quarters: &HashSet<Quarter>) -> usize {
    let has = |x, y| quarters.contains(&(x, y));
    let is_corner = |&&(x, y): &&Quarter| !has(x.wrapping_sub(1), y) && !has(x, y.wrapping_sub(1));
    quarters.iter().filter(is_corner).count()
}

/// Counts the boxes in some rows of a game, in each theme's colour.
fn boxes_in_color(game: &str, typed: &str, rows: Range<usize>, colors: [&str; 2]) -> [usize; 2] {
    [("dark", colors[0]), ("light", colors[1])].map(|(theme, color)| {
        let game = format!("{game} --theme {theme}");
        let picture = picture(&game, typed, ("COLORTERM", "truecolor"));
        count_boxes(&quarters_of(color, &picture[rows.clone()]))
    })
}

/// The same with no colour.
fn plain_boxes(game: &str, typed: &str, rows: Range<usize>) -> [usize; 2] {
    ["dark", "light"].map(|theme| {
        let picture = picture(&format!("{game} --theme {theme}"), typed, ("NO_COLOR", "1"));
        count_boxes(&quarters_of("plain", &picture[rows.clone()]))
    })
}

#[test]
fn every_hidden_tile_stands_apart() {
    let wheel = "wheel --spins 5,5,5";
    for length in [1, 9, 30, 50, 59, 75, 120, 200] {
        let phrase = &PHRASE[..length];
        let letters = phrase.replace(' ', "").len();
        let untouched = plain_boxes(wheel, &format!("{phrase}\n"), 0..6);
        assert_eq!(untouched, [letters; 2], "{phrase}");
        let hidden = phrase.replace([' ', 's', 'e'], "").len();
        let colors = ["76;208;245", "22;89;199"];
        let played = boxes_in_color(wheel, &format!("{phrase}\ns\ne\n"), 0..6, colors);
        assert_eq!(played, [hidden; 2], "{phrase}");
    }
}

#[test]
fn every_blank_stands_apart() {
    for length in [1, 12, 20, 25, 30] {
        let hangman = format!("hangman --word {}", "x".repeat(length));
        let colors = ["180;195;240", "61;73;133"];
        assert_eq!(boxes_in_color(&hangman, "", 15..16, colors), [length; 2]);
        assert_eq!(plain_boxes(&hangman, "", 15..16), [length; 2]);
    }
}

#[test]
fn a_hebrew_secret_starts_at_the_right_on_both_boards() {
    let shown = |game, typed, rows: Range<usize>| {
        let mut text = picture(game, typed, ("NO_COLOR", "1"))[rows].concat();
        text.retain(char::is_alphanumeric);
        text
    };
    assert_eq!(shown("hangman --word אבג-12", "א\nב\n", 13..16), "12בא");
    let wheel = shown("wheel --spins 5,5,5,5", "אבגדהוז חטיכל 12\nא\nב\nח\n", 0..6);
    assert_eq!(wheel, "בא12ח");
}
