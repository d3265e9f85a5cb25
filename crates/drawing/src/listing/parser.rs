//! Reads a listing's statements, one at a time.

use super::Outcome;
use super::lexer::{Lexer, Token};
use super::limits::{DEEPEST_NESTING, needs_rust, too_deep};
use super::value::Value;

pub(super) enum Statement<'a> {
    Comment(&'a str),
    /// `import turtle as NAME`
    Alias(&'a str),
    Assign(&'a str, Expression<'a>),
    Evaluate(Expression<'a>),
}

pub(super) enum Expression<'a> {
    Literal(Value),
    Name(&'a str),
    Tuple(Vec<Expression<'a>>),
    Call {
        receiver: Option<Box<Expression<'a>>>,
        name: &'a str,
        arguments: Vec<Argument<'a>>,
    },
}

/// With its keyword, if it has one.
pub(super) type Argument<'a> = (Option<&'a str>, Expression<'a>);

pub(super) struct Parser<'a> {
    lexer: Lexer<'a>,
    current: Token<'a>,
    /// Where the latest statement began.
    pub line: usize,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            lexer: Lexer::new(text),
            current: Token::EndOfLine,
            line: 1,
        }
    }

    /// The next statement, or `None` at the end.
    pub fn statement(&mut self) -> Outcome<Option<Statement<'a>>> {
        loop {
            match self.current {
                Token::EndOfText => return Ok(None),
                Token::EndOfLine | Token::Symbol(';') => {
                    self.line = self.lexer.line;
                    self.advance()?;
                }
                Token::Comment(text) => {
                    return self.advance().map(|_| Some(Statement::Comment(text)));
                }
                Token::Name(word) if is_any(word, &["import", "from"]) => {
                    if let Some(alias) = self.import()? {
                        return Ok(Some(Statement::Alias(alias)));
                    }
                }
                _ => return self.assignment_or_call().map(Some),
            }
        }
    }

    /// Skips an import, and gives any other name that it has for `turtle`.
    fn import(&mut self) -> Outcome<Option<&'a str>> {
        let mut words = Vec::new();
        while !self.at_end_of_statement() {
            if let Token::Name(word) = self.advance()? {
                words.push(word);
            }
        }
        let mut runs = words.windows(3);
        Ok(runs
            .find(|run| run[0] == "turtle" && run[1] == "as")
            .map(|run| run[2]))
    }

    fn assignment_or_call(&mut self) -> Outcome<Statement<'a>> {
        let (name, expression) = self.argument(0)?;
        if !self.at_end_of_statement() {
            return Err(self.unexpected("the end of the line"));
        }
        match (name, expression) {
            (Some(name), value) => Ok(Statement::Assign(name, value)),
            (None, Expression::Name(name)) => {
                Err(format!("{name} is not a call. It needs brackets."))
            }
            (None, expression) => Ok(Statement::Evaluate(expression)),
        }
    }

    /// `name = expression`, or just an expression.
    fn argument(&mut self, depth: usize) -> Outcome<Argument<'a>> {
        match self.expression(depth)? {
            Expression::Name(name) if self.eat('=')? => Ok((Some(name), self.expression(depth)?)),
            expression => Ok((None, expression)),
        }
    }

    fn expression(&mut self, mut depth: usize) -> Outcome<Expression<'a>> {
        let mut expression = self.atom(depth)?;
        while self.eat('.')? {
            let Token::Name(name) = self.current else {
                return Err(self.unexpected("a name after the dot"));
            };
            self.advance()?;
            if !self.eat('(')? {
                return Err(format!(
                    "{name} is not followed by brackets, as in {name}()."
                ));
            }
            depth += 1;
            let (receiver, arguments) = (Some(Box::new(expression)), self.list(')', depth)?.0);
            expression = Expression::Call {
                receiver,
                name,
                arguments,
            };
        }
        Ok(expression)
    }

    fn atom(&mut self, depth: usize) -> Outcome<Expression<'a>> {
        if !matches!(
            self.current,
            Token::Literal(_) | Token::Name(_) | Token::Symbol('(' | '[' | '-' | '+')
        ) {
            return Err(self.unexpected("a call or a value"));
        }
        match self.advance()? {
            Token::Literal(value) => Ok(Expression::Literal(value)),
            Token::Name(name) if is_keyword(name) => Err(needs_rust(&format!("`{name}`"))),
            Token::Name(name) if self.eat('(')? => {
                let arguments = self.list(')', depth + 1)?.0;
                Ok(Expression::Call {
                    receiver: None,
                    name,
                    arguments,
                })
            }
            Token::Name(name) => {
                Ok(constant(name).map_or(Expression::Name(name), Expression::Literal))
            }
            Token::Symbol('(') => self.tuple(')', depth + 1),
            Token::Symbol('[') => self.tuple(']', depth + 1),
            sign => self.signed(if matches!(sign, Token::Symbol('-')) {
                -1
            } else {
                1
            }),
        }
    }

    fn signed(&mut self, sign: i8) -> Outcome<Expression<'a>> {
        Ok(Expression::Literal(match self.advance()? {
            Token::Literal(Value::Whole(number)) => Value::Whole(i64::from(sign) * number),
            Token::Literal(Value::Real(number)) => Value::Real(f64::from(sign) * number),
            _ => return Err(needs_rust("a sign before anything but a number")),
        }))
    }

    fn tuple(&mut self, closing: char, depth: usize) -> Outcome<Expression<'a>> {
        let (items, has_comma) = self.list(closing, depth)?;
        if items.iter().any(|(keyword, _)| keyword.is_some()) {
            return Err("only a call can have `name=` in its brackets.".to_owned());
        }
        let mut items: Vec<_> = items.into_iter().map(|(_, item)| item).collect();
        // Round brackets with no comma only group.
        let grouped = items.pop_if(|_| closing == ')' && !has_comma);
        Ok(grouped.unwrap_or(Expression::Tuple(items)))
    }

    /// The items up to a closing bracket, and whether there was any comma.
    fn list(&mut self, closing: char, depth: usize) -> Outcome<(Vec<Argument<'a>>, bool)> {
        if depth > DEEPEST_NESTING {
            return Err(too_deep());
        }
        let (mut items, mut commas) = (Vec::new(), 0);
        while !self.eat(closing)? {
            if commas < items.len() {
                return Err(self.unexpected(&format!("a comma or a closing {closing}")));
            }
            items.push(self.argument(depth)?);
            commas += usize::from(self.eat(',')?);
        }
        Ok((items, commas > 0))
    }

    fn advance(&mut self) -> Outcome<Token<'a>> {
        Ok(std::mem::replace(&mut self.current, self.lexer.next()?))
    }

    fn eat(&mut self, symbol: char) -> Outcome<bool> {
        let is_next = matches!(self.current, Token::Symbol(next) if next == symbol);
        if is_next {
            self.advance()?;
        }
        Ok(is_next)
    }

    fn at_end_of_statement(&self) -> bool {
        matches!(
            self.current,
            Token::EndOfLine | Token::EndOfText | Token::Comment(_) | Token::Symbol(';')
        )
    }

    fn unexpected(&self, wanted: &str) -> String {
        let found = match &self.current {
            Token::Symbol(sign) if "+-*/%<>&|^~@!".contains(*sign) => {
                return needs_rust(&format!("`{sign}`"));
            }
            Token::Name(word) if is_keyword(word) => return needs_rust(&format!("`{word}`")),
            Token::Symbol(symbol) => format!("{symbol:?}"),
            Token::Name(name) => format!("{name:?}"),
            Token::Literal(value) => value.describe(),
            Token::EndOfText => "the end of the file".to_owned(),
            Token::EndOfLine | Token::Comment(_) => "the end of the line".to_owned(),
        };
        format!("expected {wanted}, but found {found}.")
    }
}

fn is_any(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

fn is_keyword(word: &str) -> bool {
    is_any(
        word,
        &[
            "for", "while", "def", "if", "else", "with", "class", "lambda", "return", "try",
        ],
    )
}

fn constant(name: &str) -> Option<Value> {
    match name {
        _ if is_any(name, &["None"]) => Some(Value::None),
        _ if is_any(name, &["True", "False"]) => Some(Value::Truth(is_any(name, &["True"]))),
        _ => None,
    }
}
