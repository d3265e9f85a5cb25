//! Splits a listing into tokens.

use super::value::Value;
use super::{Outcome, limits, strings};

pub(super) enum Token<'a> {
    Name(&'a str),
    Literal(Value),
    Symbol(char),
    Comment(&'a str),
    EndOfLine,
    EndOfText,
}

pub(super) struct Lexer<'a> {
    rest: &'a str,
    /// The line that the lexer has reached, from 1.
    pub line: usize,
    /// Inside brackets, a statement goes on over the end of a line.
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

    pub fn next(&mut self) -> Outcome<Token<'a>> {
        self.skip_space();
        let Some(first) = self.rest.chars().next() else {
            return Ok(Token::EndOfText);
        };
        match first {
            '#' => Ok(Token::Comment(self.take_while(|c| c != '\n'))),
            '0'..='9' | '.' if self.starts_number() => self.number().map(Token::Literal),
            'r' | 'R' | '"' | '\'' | '‘'..='„' if strings::starts_string(self.rest) => {
                let (text, length) = strings::read(self.rest)?;
                self.skip(length);
                Ok(Token::Literal(text.into()))
            }
            _ if is_in_name(first) => Ok(Token::Name(self.take_while(is_in_name))),
            _ => Ok(self.symbol(first)),
        }
    }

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

    fn skip_space(&mut self) {
        loop {
            match (self.rest.chars().next(), self.open_brackets) {
                (Some('\\'), _) if self.rest.starts_with("\\\n") => self.skip(2),
                (Some('#'), 1..) => drop(self.take_while(|c| c != '\n')),
                (Some('!'..='~') | None, _) | (Some('\n'), 0) => return,
                (Some(next), _) if is_space(next) => self.skip(next.len_utf8()),
                _ => return,
            }
        }
    }

    fn starts_number(&self) -> bool {
        matches!(
            self.rest.as_bytes(),
            [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..]
        )
    }

    fn number(&mut self) -> Outcome<Value> {
        let mut previous = ' ';
        let text = self.take_while(|c| {
            let is_exponent_sign = matches!((previous, c), ('e' | 'E', '+' | '-'));
            previous = c;
            c.is_ascii_alphanumeric() || c == '.' || c == '_' || is_exponent_sign
        });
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

    fn take_while(&mut self, mut belongs: impl FnMut(char) -> bool) -> &'a str {
        let end = self.rest.find(|c| !belongs(c)).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(end);
        self.rest = rest;
        taken
    }

    fn skip(&mut self, bytes: usize) {
        let (skipped, rest) = self.rest.split_at(bytes);
        self.line += skipped.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
    }
}

/// Pasted text can hold invisible characters as well.
fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}')
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn parse_number(text: &str) -> Option<Value> {
    let whole = match text.strip_prefix("0x").or(text.strip_prefix("0X")) {
        Some(digits) => i64::from_str_radix(digits, 16),
        None => text.parse(),
    };
    whole
        .map(Value::Whole)
        .ok()
        .or_else(|| text.parse().map(Value::Real).ok())
}
