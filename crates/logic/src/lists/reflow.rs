//! Rewrites a list whose entries are not one to a line, so that they are.

use super::ListKind;
use super::rows::content_lines;
use super::separators::Separator;

/// Only a list that was typed or pasted has these layouts, and such a list is short.
const LONGEST_TEXT: usize = 1 << 20;

/// The text with an entry on each line, and the name of the layout that it had.
pub(super) fn reflow(text: &str, kind: ListKind) -> Option<(String, &'static str)> {
    if text.len() > LONGEST_TEXT {
        return None;
    }
    if let Some(lines) = break_at_numbers(text) {
        return Some((lines, "several numbered entries to a line"));
    }
    if kind == ListKind::Phrases {
        return None;
    }
    let cards = break_between_cards(text).map(|lines| (lines, "flashcards on one line"));
    cards.or_else(|| Some((join_definitions(text)?, "words above their definitions")))
}

/// Breaks `1. cat  3. bird` before each number, if all the numbers from 1 up are there.
fn break_at_numbers(text: &str) -> Option<String> {
    let number_of = |word: &str| word.trim_end().strip_suffix(['.', ')'])?.parse().ok();
    let mut numbers: Vec<usize> = text.split_whitespace().filter_map(number_of).collect();
    numbers.sort_unstable();
    let mut lines = String::new();
    let mut breaks = 0;
    for word in text.split_inclusive(char::is_whitespace) {
        let starts_line = lines.trim_end_matches([' ', '\t']).ends_with('\n') || lines.is_empty();
        if number_of(word).is_some() && !starts_line {
            lines.push('\n');
            breaks += 1;
        }
        lines += word;
    }
    let is_complete = numbers.iter().copied().eq(1..=numbers.len());
    (is_complete && breaks >= 2 && 3 * breaks >= numbers.len()).then_some(lines)
}

/// Breaks `atom,smallest unit;ion,charged atom` at its semicolons.
fn break_between_cards(text: &str) -> Option<String> {
    let line = text.trim().trim_end_matches(';');
    let has_clue = |card: &str| Separator::first_in(card, ListKind::Words).is_some();
    let is_cards = !line.contains('\n') && line.contains(';') && line.split(';').all(has_clue);
    is_cards.then(|| line.replace(';', "\n"))
}

/// Joins each word to the line below, if every other line is a sentence about the one above.
fn join_definitions(text: &str) -> Option<String> {
    let lines: Vec<_> = content_lines(text, ListKind::Words).collect();
    // With an odd number of lines, the first is a title.
    let (_, pairs) = lines.as_rchunks::<2>();
    let words = |text: &str| text.split_whitespace().count();
    let is_word = |text| words(text) <= 3 && Separator::first_in(text, ListKind::Words).is_none();
    let mut joined: Vec<String> = text.lines().map(str::to_owned).collect();
    for [word, definition] in pairs {
        if !is_word(word.text) || words(definition.text) < (words(word.text) + 2).max(4) {
            return None;
        }
        joined[word.number - 1] = format!("{}\t{}", word.text, definition.text);
        joined[definition.number - 1].clear();
    }
    (pairs.len() >= 2).then(|| joined.join("\n"))
}
