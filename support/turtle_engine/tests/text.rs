//! How wide text is, and where its parts go.

use turtle_engine::{Align, Font, Screen};

#[test]
fn tab_stops_are_eight_zeros_apart_as_in_tk() {
    for font in [Font::new("Arial", -100), Font::new("Times", 9).bold()] {
        let stop = font.width_of("00000000");
        for (before, stops) in [
            ("", 1.0),
            ("a", 1.0),
            ("0000000", 1.0),
            ("00000000", 2.0),
            ("\t", 2.0),
            ("a\ta\nbbbbbbbbbb", 2.0),
        ] {
            let width = font.width_of(&format!("{before}\ta"));
            let expected = stops * stop + font.width_of("a");
            assert!((width - expected).abs() < 1e-9, "{before:?}");
        }
    }
}

#[test]
fn the_turtle_moves_to_the_end_of_what_is_shown() {
    let font = Font::new("Arial", 20);
    for (text, as_wide) in [("a\t", "00000000"), ("لا", "\u{fefb}"), ("a\r\x07", "a")] {
        let mut turtle = Screen::headless().turtle();
        turtle.write_and_move(text, Align::Left, font);
        assert_eq!(turtle.xcor(), font.width_of(as_wide), "{text:?}");
    }
}

#[test]
fn odd_text_has_a_width() {
    let many_accents = format!("a{}", "\u{301}\u{5b0}".repeat(999));
    let odd = [
        "",
        "\u{200f}",
        "\u{64e}",
        "\u{200d}\t\n",
        "א)(]",
        "\u{10ffff}",
    ];
    for text in odd.into_iter().chain([many_accents.as_str()]) {
        let width = Font::default().width_of(text);
        assert!(width.is_finite() && width >= 0.0, "{text:?}");
    }
}
