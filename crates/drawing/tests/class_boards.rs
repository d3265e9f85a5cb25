//! The boards with a class's own text on them, in both themes.

use drawing::art::{HangmanBoard, Ship, WheelBoard};
use drawing::pictures::{BestScore, HangmanPicture, ReadingOrder, Slot, WheelPicture};
use drawing::{Align, Mark, Scene, Screen, Text, Theme};

/// What a new board has on it after one picture.
fn hangman(picture: &HangmanPicture, theme: Theme) -> Scene {
    let screen = Screen::headless();
    HangmanBoard::new(&screen, Ship::default(), theme).show(picture);
    screen.scene()
}

/// The level texts, which leaves out the turned ones on the wheel.
fn texts(scene: &Scene) -> Vec<&Text> {
    let texts = scene.marks().filter_map(|mark| match mark {
        Mark::Text(text) => Some(text),
        _ => None,
    });
    texts.filter(|text| text.font.angle() == 0.0).collect()
}

/// Where a text starts and ends, across and then up.
fn extent(text: &Text) -> [(f64, f64); 2] {
    let width = text.font.width_of(&text.string);
    let left = text.position.x
        - if text.align == Align::Left {
            0.0
        } else {
            width / 2.0
        };
    let middle = text.position.y + text.font.middle_height();
    let half_height = 0.45 * text.font.pixels();
    [
        (left, left + width),
        (middle - half_height, middle + half_height),
    ]
}

/// No text may run off a board that reaches this far from its middle, or overlap another.
#[track_caller]
fn assert_text_fits(scene: &Scene, half_size: [f64; 2]) {
    let texts = texts(scene);
    for (index, text) in texts.iter().enumerate() {
        let mut spans = extent(text).into_iter().zip(half_size);
        assert!(
            spans.all(|((low, high), half)| -half <= low && high <= half),
            "{text:?}"
        );
        for other in &texts[..index] {
            let mut spans = extent(text).into_iter().zip(extent(other));
            assert!(
                spans.any(|(a, b)| a.1 <= b.0 || b.1 <= a.0),
                "{text:?} {other:?}"
            );
        }
    }
}

/// The longest word, with the most misses.
fn crowded() -> HangmanPicture {
    HangmanPicture {
        slots: vec![Slot::Found("W".to_owned()); 30],
        misses: vec!["w".to_owned(); 26],
        lives: 26,
        parts: 4,
        ..HangmanPicture::default()
    }
}

#[test]
fn a_clue_of_any_length_fits_beside_26_misses_and_a_long_word() {
    let mut picture = crowded();
    for words in [1, 7, 8, 18, 19, 36, 500] {
        let clue = vec!["light"; words].join(" ");
        picture.clue = Some(clue.clone());
        let scene = hangman(&picture, Theme::Dark);
        assert_text_fits(&scene, [400.0, 270.0]);
        let lines = texts(&scene).into_iter().map(|text| text.string.as_str());
        let shown = lines
            .filter(|line| line.contains("light"))
            .collect::<Vec<_>>()
            .join(" ");
        assert!(
            shown == clue || (words == 500 && shown.ends_with('…')),
            "{shown}"
        );
    }
}

#[test]
fn long_names_and_huge_scores_fit() {
    let best = BestScore {
        name: "W".repeat(99),
        score: u64::MAX,
        is_new: false,
    };
    let mut picture = crowded();
    picture.clue = Some("light ".repeat(500));
    picture.best_scores = vec![best; 9];
    assert_text_fits(&hangman(&picture, Theme::Dark), [400.0, 270.0]);
}

#[test]
fn up_to_six_long_names_fit_beside_the_whole_alphabet() {
    for count in 1..=6 {
        let picture = WheelPicture {
            slots: vec![Slot::Found("W".to_owned()); 200],
            category: Some("A long category ".repeat(9)),
            names: vec!["The Magnificent Mitochondria of Row Nine".to_owned(); count],
            money: vec![-12345; count],
            used: ('a'..='z').collect(),
            news: "News ".repeat(20),
            caption: "News ".repeat(20),
            ..WheelPicture::default()
        };
        let screen = Screen::headless();
        WheelBoard::new(&screen, Theme::Dark).show(&picture);
        assert_text_fits(&screen.scene(), [480.0, 320.0]);
    }
}

#[test]
fn fireworks_come_with_a_win_and_go_with_the_next_round() {
    let screen = Screen::headless();
    let mut board = HangmanBoard::new(&screen, Ship::default(), Theme::Dark);
    let playing = HangmanPicture::default();
    let won = HangmanPicture {
        announcement: Some("You win!".to_owned()),
        ..HangmanPicture::default()
    };
    let mut marks_for = |picture| {
        board.show(picture);
        screen.scene().marks().count()
    };
    let plain = marks_for(&playing);
    assert!(marks_for(&won) > plain + 100);
    assert_eq!(marks_for(&playing), plain);
}

#[test]
fn the_light_theme_has_dark_text_and_outlines() {
    let picture = HangmanPicture {
        misses: vec!["z".to_owned(); 3],
        parts: 3,
        slots: vec![Slot::Found("a".to_owned())],
        ..HangmanPicture::default()
    };
    let scene = hangman(&picture, Theme::Light);
    for mark in scene.marks() {
        let color = match mark {
            Mark::Text(text) => text.color,
            Mark::Line(line) if line.points.len() > 2 => line.color,
            _ => continue,
        };
        let brightness: u32 = color.to_rgb().unwrap().map(u32::from).iter().sum();
        assert!(brightness < 300, "{mark:?}");
    }
}

#[test]
fn the_board_counts_wrong_guesses_as_the_text_does() {
    let picture = HangmanPicture {
        misses: vec!["z".to_owned(); 3],
        lives: 8,
        ..HangmanPicture::default()
    };
    let scene = hangman(&picture, Theme::Dark);
    let words: Vec<_> = texts(&scene).iter().map(|it| it.string.as_str()).collect();
    assert_eq!(words[1..], ["WRONG", "3 of 8", "z", "z", "z", "SCORE", "0"]);
}

#[test]
fn a_bracket_in_a_hebrew_word_is_written_from_the_right() {
    let picture = HangmanPicture {
        slots: vec![Slot::Hidden, Slot::Given("(".to_owned())],
        order: ReadingOrder::of(["א", "("]),
        ..HangmanPicture::default()
    };
    let scene = hangman(&picture, Theme::Dark);
    assert!(texts(&scene).iter().any(|text| text.string == "\u{200f}("));
}

#[test]
fn news_that_starts_with_a_hebrew_name_is_still_read_from_the_left() {
    let picture = WheelPicture {
        news: "דנה wins!".to_owned(),
        ..WheelPicture::default()
    };
    let screen = Screen::headless();
    WheelBoard::new(&screen, Theme::Dark).show(&picture);
    let is_the_news = |text: &&Text| text.string == "\u{200e}דנה wins!";
    assert!(texts(&screen.scene()).iter().any(is_the_news));
}
