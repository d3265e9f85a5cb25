//! Reads Python's string literals, with straight or curly quotes.

use std::str::Chars;

use super::Outcome;

const DOUBLE_QUOTES: [char; 4] = ['"', '“', '”', '„'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];

pub(super) fn starts_string(text: &str) -> bool {
    let text = text.strip_prefix(['r', 'R']).unwrap_or(text);
    text.starts_with(DOUBLE_QUOTES) || text.starts_with(SINGLE_QUOTES)
}

/// The string that `source` starts with, and how many bytes it takes up there.
pub(super) fn read(source: &str) -> Outcome<(String, usize)> {
    let quoted = source.strip_prefix(['r', 'R']).unwrap_or(source);
    let is_raw = quoted.len() < source.len();
    let triple = ["\"\"\"", "'''"]
        .into_iter()
        .find(|&quotes| quoted.starts_with(quotes));
    let mut rest = quoted.chars();
    let opening = rest
        .nth(if triple.is_some() { 2 } else { 0 })
        .unwrap_or('"');
    let mut text = String::new();
    loop {
        if let Some(after) = closed(rest.as_str(), opening, triple) {
            return Ok((text, source.len() - after.len()));
        }
        match rest.next().filter(|&c| c != '\n' || triple.is_some()) {
            Some('\\') if !is_raw => unescape(&mut rest, &mut text)?,
            Some(character) => text.push(character),
            None => return Err("this string has no closing quote.".to_owned()),
        }
    }
}

/// What follows the closing quote, if `rest` starts with one.
fn closed<'a>(rest: &'a str, opening: char, triple: Option<&str>) -> Option<&'a str> {
    match (triple, opening) {
        (Some(quotes), _) => rest.strip_prefix(quotes),
        // Within straight quotes, curly ones are ordinary text.
        (None, '"' | '\'') => rest.strip_prefix(opening),
        (None, _) if DOUBLE_QUOTES.contains(&opening) => rest.strip_prefix(DOUBLE_QUOTES),
        (None, _) => rest.strip_prefix(SINGLE_QUOTES),
    }
}

fn unescape(rest: &mut Chars, text: &mut String) -> Outcome<()> {
    match rest.next() {
        Some('n') => text.push('\n'),
        Some('t') => text.push('\t'),
        Some('r') => text.push('\r'),
        Some('x') => text.push(code_point(rest, 2)?),
        Some('u') => text.push(code_point(rest, 4)?),
        Some('U') => text.push(code_point(rest, 8)?),
        Some(itself @ ('\\' | '\'' | '"')) => text.push(itself),
        Some('\n') | None => {}
        Some(other) => text.extend(['\\', other]),
    }
    Ok(())
}

fn code_point(rest: &mut Chars, length: usize) -> Outcome<char> {
    let digits: String = rest.take(length).collect();
    let character = u32::from_str_radix(&digits, 16)
        .ok()
        .and_then(char::from_u32);
    character.ok_or_else(|| {
        format!("{digits:?} is not the code of a character. Write a backslash twice.")
    })
}
