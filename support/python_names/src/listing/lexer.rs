//! Splits a listing into tokens.

use super::strings;
use crate::mistake::Outcome;
use crate::{Value, limits};

/// A backslash at the end of a line, which joins it to the next.
const LINE_CONTINUATION: &str = "\\\n";

/// The smallest piece of a listing that has a meaning.
pub(super) enum Token<'a> {
    Name(&'a str),
    /// A number or a string.
    Literal(Value),
    /// Any other single character, such as a bracket or a comma.
    Symbol(char),
    /// A `#` and the rest of its line.
    Comment(&'a str),
    EndOfLine,
    EndOfText,
}

/// Reads a listing's tokens, one at a time.
pub(super) struct Lexer<'a> {
    /// The text that has not been read yet.
    rest: &'a str,
    /// The line that the lexer has reached, from 1.
    pub line: usize,
    /// How many brackets are open. Inside them, a statement goes on over the end of a line.
    open_brackets: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            line: 1,
            open_brackets: 0,
        }
    }

    /// Reads the next token. At the end, it returns `EndOfText` every time.
    pub fn next(&mut self) -> Outcome<Token<'a>> {
        self.skip_space();
        let Some(first) = self.rest.chars().next() else {
            return Ok(Token::EndOfText);
        };
        match first {
            '#' => Ok(Token::Comment(self.take_rest_of_line())),
            '0'..='9' | '.' if self.starts_number() => self.number().map(Token::Literal),
            // An `r` starts a raw string, and the range holds the curly quotes.
            'r' | 'R' | '"' | '\'' | '‘'..='„' if strings::starts_string(self.rest) => {
                let (text, length) = strings::read(self.rest)?;
                self.skip(length);
                Ok(Token::Literal(text.into()))
            }
            _ if is_in_name(first) => Ok(Token::Name(self.take_while(is_in_name))),
            _ => Ok(self.symbol(first)),
        }
    }

    /// Reads one character as a token, and keeps count of lines and brackets.
    fn symbol(&mut self, symbol: char) -> Token<'a> {
        self.rest = &self.rest[symbol.len_utf8()..];
        match symbol {
            '\n' => {
                self.line += 1;
                return Token::EndOfLine;
            }
            '(' | '[' => self.open_brackets += 1,
            ')' | ']' => self.open_brackets = self.open_brackets.saturating_sub(1),
            // Word processors turn a hyphen into one of these.
            '−' | '–' => return Token::Symbol('-'),
            _ => {}
        }
        Token::Symbol(symbol)
    }

    /// Skips spaces, and the end of a line that has a backslash before it.
    /// Inside brackets it also skips comments and the ends of all lines.
    fn skip_space(&mut self) {
        while let Some(next) = self.rest.chars().next() {
            match next {
                '\\' if self.rest.starts_with(LINE_CONTINUATION) => {
                    self.skip(LINE_CONTINUATION.len());
                }
                '#' if self.open_brackets > 0 => {
                    self.take_rest_of_line();
                }
                '\n' if self.open_brackets == 0 => return,
                // Visible ASCII is the usual case, and is quicker to test for than a space.
                '!'..='~' => return,
                _ if is_space(next) => self.skip(next.len_utf8()),
                _ => return,
            }
        }
    }

    /// Whether a digit comes next, or a point and then a digit.
    fn starts_number(&self) -> bool {
        matches!(
            self.rest.as_bytes(),
            [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..]
        )
    }

    /// Reads a number. Letters that touch it are taken too, so `12px` is one mistake.
    fn number(&mut self) -> Outcome<Value> {
        let mut previous = ' ';
        let text = self.take_while(|c| {
            let is_exponent_sign = matches!((previous, c), ('e' | 'E', '+' | '-'));
            previous = c;
            c.is_ascii_alphanumeric() || c == '.' || c == '_' || is_exponent_sign
        });
        // Python allows `1_000`. That is rare, so the text is first tried as it is.
        let value = parse_number(text).or_else(|| parse_number(&text.replace('_', "")));
        let value = value.ok_or_else(|| format!("{text} is not a number."))?;
        match value.as_number() {
            Some(..=limits::LARGEST_NUMBER) => Ok(value),
            _ => Err(format!(
                "the limit for a number is {:e}, not {text}.",
                limits::LARGEST_NUMBER
            )),
        }
    }

    /// Reads up to the end of the line, and leaves the line break unread.
    fn take_rest_of_line(&mut self) -> &'a str {
        self.take_while(|c| c != '\n')
    }

    /// Reads characters for as long as they pass a test, and returns them.
    fn take_while(&mut self, mut belongs: impl FnMut(char) -> bool) -> &'a str {
        let end = self.rest.find(|c| !belongs(c)).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(end);
        self.rest = rest;
        taken
    }

    /// Moves on by some bytes, and counts the lines that end in them.
    fn skip(&mut self, bytes: usize) {
        let (skipped, rest) = self.rest.split_at(bytes);
        self.line += skipped.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
    }
}

/// Whether a character is a space, or one of the invisible ones that pasted text can hold.
fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}')
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Reads a whole number, in decimal or hexadecimal, or else a real one.
fn parse_number(text: &str) -> Option<Value> {
    let whole = match text.strip_prefix("0x").or(text.strip_prefix("0X")) {
        Some(digits) => i64::from_str_radix(digits, 16),
        None => text.parse(),
    };
    match whole {
        Ok(number) => Some(Value::Whole(number)),
        Err(_) => text.parse().ok().map(Value::Real),
    }
}
