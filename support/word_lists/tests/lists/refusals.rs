//! A file that can't be read for certain is refused, with the cause and what to do.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use word_lists::Kind;

use crate::{WORDS, open};

#[test]
fn the_message_names_the_cause() {
    let cases: [(&[u8], &str); 10] = [
        (b"{\\rtf1 sun}", "is a rich text (RTF) document"),
        (b"%PDF-1.7\n", "is a PDF"),
        (b"<!DOCTYPE html>", "is a web page"),
        (b"\xd0\xcf\x11\xe0\0", "Office file"),
        (b"\x89PNG\r\n\x1a\n\0\0", "is not a text file"),
        (b"words = ['sun', 'moon']", "looks like Python"),
        (b"[\"sun\", ", "not valid JSON"),
        (b"[{\"a\": \"x\"}, {\"a\": \"y\"}]", "--column NAME"),
        (b"sun,a star\nmoon,\"ours\nmars,red", "is never closed"),
        (b"sun,sol,soleil\nmoon,luna,lune", "--column N up to 3"),
    ];
    for (contents, cause) in cases {
        let error = open("list.txt", contents, WORDS).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_refusal_shows_the_start_of_its_line_as_plain_text() {
    let file = format!("sun////\x1b[2J{}\nmoon////ours", "a".repeat(99));
    let error = open("list.txt", file, WORDS).unwrap_err();
    assert!(error.contains("at line 1, \"sun//// [2Jaaa"), "{error}");
    assert!(error.contains("aaa…\". To split each line"), "{error}");
}

#[test]
fn utf_16_with_no_byte_order_mark_is_refused() {
    let error = open("list.txt", b"s\0u\0n\0", WORDS).unwrap_err();
    assert!(error.contains("Save it as plain text in UTF-8"), "{error}");
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(12),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_mix_of_marks_gives_lines_in_order_or_a_refusal(
        text in "([\\[{\"#,;:|\t(). é-]|\n|\n|1|a|Word|Clue|Unit 4){0,40}",
    ) {
        for (name, kind) in [("list.csv", WORDS), ("list.txt", Kind::Phrases)] {
            if let Ok(list) = open(name, &text, kind) {
                prop_assert!(list.lines().map(|line| line.number).is_sorted());
            }
        }
    }
}
