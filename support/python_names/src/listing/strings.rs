//! Reads Python's string literals, with straight or curly quotes.

use std::str::Chars;

use crate::mistake::Outcome;

const DOUBLE_QUOTES: [char; 4] = ['"', '“', '”', '„'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];

/// The quotes of a string that may go on over several lines.
const TRIPLE_QUOTES: [&str; 2] = ["\"\"\"", "'''"];
/// The letters that make a string raw: its backslashes are then ordinary text.
const RAW_PREFIXES: [char; 2] = ['r', 'R'];

/// The quotes that a string opens with.
#[derive(Clone, Copy)]
enum Opening {
    One(char),
    Three(&'static str),
}

/// Whether a string starts at the beginning of `text`.
pub(super) fn starts_string(text: &str) -> bool {
    let text = text.strip_prefix(RAW_PREFIXES).unwrap_or(text);
    text.starts_with(DOUBLE_QUOTES) || text.starts_with(SINGLE_QUOTES)
}

/// Reads the string that `source` starts with. Returns its text, and how many bytes of
/// `source` it takes up.
pub(super) fn read(source: &str) -> Outcome<(String, usize)> {
    let is_raw = source.starts_with(RAW_PREFIXES);
    let quoted = source.strip_prefix(RAW_PREFIXES).unwrap_or(source);
    let (opening, mut rest) = split_opening(quoted);
    let is_one_line = matches!(opening, Opening::One(_));
    let mut text = String::new();
    loop {
        if let Some(after) = strip_closing(rest.as_str(), opening) {
            return Ok((text, source.len() - after.len()));
        }
        match rest.next() {
            None => break,
            Some('\n') if is_one_line => break,
            Some('\\') if !is_raw => unescape(&mut rest, &mut text)?,
            Some(character) => text.push(character),
        }
    }
    Err("this string has no closing quote.".to_owned())
}

/// Splits a string's opening quotes from the characters after them.
fn split_opening(quoted: &str) -> (Opening, Chars<'_>) {
    for quotes in TRIPLE_QUOTES {
        if let Some(rest) = quoted.strip_prefix(quotes) {
            return (Opening::Three(quotes), rest.chars());
        }
    }
    let mut rest = quoted.chars();
    let quote = rest.next().unwrap_or('"');
    (Opening::One(quote), rest)
}

/// Takes the closing quotes off the start of `rest`. Returns `None` if they are not there.
fn strip_closing(rest: &str, opening: Opening) -> Option<&str> {
    match opening {
        Opening::Three(quotes) => rest.strip_prefix(quotes),
        // Within straight quotes, curly ones are ordinary text.
        Opening::One(straight @ ('"' | '\'')) => rest.strip_prefix(straight),
        Opening::One(curly) if DOUBLE_QUOTES.contains(&curly) => rest.strip_prefix(DOUBLE_QUOTES),
        Opening::One(_) => rest.strip_prefix(SINGLE_QUOTES),
    }
}

/// Reads what follows a backslash, and adds what it stands for to `text`.
/// As in Python, a backslash with no special meaning is kept.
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

/// Reads this many hexadecimal digits, as the code of a character.
fn code_point(rest: &mut Chars, length: usize) -> Outcome<char> {
    let digits: String = rest.take(length).collect();
    // `from_str_radix` would take a sign too.
    let is_code = digits.len() == length && !digits.starts_with('+');
    let code = u32::from_str_radix(&digits, 16).ok().filter(|_| is_code);
    let character = code.and_then(char::from_u32);
    character.ok_or_else(|| {
        format!("{digits:?} is not the code of a character. Write a backslash twice.")
    })
}
