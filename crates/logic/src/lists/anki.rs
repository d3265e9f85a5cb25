//! Reads a flashcard export from Anki, whose first lines say how it is laid out.

use super::rows::{line_of_cells, records};
use super::separators::Separator;
use super::source::{Origin, Source};

pub(super) fn is_export(text: &str) -> bool {
    text.starts_with("#separator:")
}

/// The front and back of each card, without their markup.
pub(super) fn read(text: &str) -> Source {
    let settings: Vec<&str> = text.lines().take_while(|it| it.starts_with('#')).collect();
    // A line such as `#deck column:3` names a column that is no part of the card.
    let column_of = |line: &&str| line.split_once(" column:")?.1.trim().parse().ok();
    let extras: Vec<usize> = settings.iter().filter_map(column_of).collect();
    let cards = records(text, separator_named(settings[0]));
    let mut pairs = "\n".repeat(settings.len());
    for (_, _, cells) in cards.filter(|&(number, ..)| number > settings.len()) {
        let fields = (1..).zip(&cells).filter(|(at, _)| !extras.contains(at));
        let sides: Vec<String> = fields.take(2).map(|(_, it)| without_markup(it)).collect();
        pairs += &line_of_cells(sides.iter().map(String::as_str));
    }
    Source {
        text: pairs,
        origin: Origin::Pairs,
        format: Some("Anki flashcards".to_owned()),
        ..Source::default()
    }
}

fn separator_named(setting: &str) -> Separator {
    match setting["#separator:".len()..]
        .trim()
        .to_lowercase()
        .as_str()
    {
        "comma" | "," => Separator::Comma,
        "semicolon" | ";" => Separator::Semicolon,
        "pipe" | "|" => Separator::Bar,
        _ => Separator::Tab,
    }
}

fn without_markup(field: &str) -> String {
    let spaced = field.replace("<br", " <br").replace("<div", " <div");
    let text = without_spans(&without_spans(&spaced, "<", '>'), "[sound:", ']');
    let text = text.replace("&nbsp;", " ");
    let unescaped = quick_xml::escape::unescape(&text).map(String::from);
    unescaped.unwrap_or(text)
}

/// Text without any stretch that runs from `start` to `end`.
fn without_spans(text: &str, start: &str, end: char) -> String {
    let mut kept = String::new();
    let mut rest = text;
    while let Some((before, inside)) = rest.split_once(start)
        && let Some((_, after)) = inside.split_once(end)
    {
        kept += before;
        rest = after;
    }
    kept + rest
}
