//! A file that can't be read for certain is refused, with the cause and what to do.

use logic::lists::ListFile;

use crate::open;

#[test]
fn the_message_names_the_cause() {
    let cases: [(&[u8], &str); 10] = [
        (b"{\\rtf1 sun}", "is a rich text (RTF) document"),
        (b"%PDF-1.7\n", "is a PDF"),
        (b"<!DOCTYPE html>", "is a web page"),
        (b"\xd0\xcf\x11\xe0\0", "Office file"),
        (b"\x89PNG\r\n\x1a\n\0\0", "is not a text file"),
        (b"words = ['sun', 'moon']", "looks like Python"),
        (b"[\"sun\", ", "is not valid JSON"),
        (
            b"[{\"a\": \"x\"}, {\"a\": \"y\"}]",
            "no field called \"word\"",
        ),
        (b"sun,a star\nmoon,\"ours\nmars,red", "a quote on line 2"),
        (b"sun,sol,soleil\nmoon,luna,lune", "Add a header row"),
    ];
    for (contents, cause) in cases {
        let error = open("list.txt", contents, ListFile::of_words).unwrap_err();
        assert!(
            error.contains("list.txt ") && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn a_phrase_list_is_not_split_at_a_comma_and_a_space_even_under_a_header() {
    let file = "Phrase, Category\nReady, set, go, Saying";
    let error = open("list.csv", file, ListFile::of_phrases).unwrap_err();
    assert!(
        error.contains("a comma and a space never separate"),
        "{error}"
    );
}
