//! Reads a listing's statements, one at a time.
//!
//! Each method reads one part of the grammar, and calls others for the parts inside it.
//! They pass on a `depth`, which counts the brackets and dots around that part. It is
//! limited, so that no listing can overflow the stack.

use super::lexer::{Lexer, Token};
use crate::limits::{DEEPEST_NESTING, needs_python, too_deep};
use crate::mistake::Outcome;
use crate::value::Value;

/// Python's words for the things that a listing can't have.
const KEYWORDS: [&str; 10] = [
    "for", "while", "def", "if", "else", "with", "class", "lambda", "return", "try",
];

/// The symbols of Python's arithmetic and comparisons, which a listing can't have either.
const OPERATORS: &str = "+-*/%<>&|^~@!";

/// One step of a listing, which is usually one line.
pub(super) enum Statement<'a> {
    Comment(&'a str),
    /// `import turtle as NAME`
    Alias(&'a str),
    /// `NAME = expression`
    Assign(&'a str, Expression<'a>),
    /// An expression by itself, which is usually a call.
    Evaluate(Expression<'a>),
}

/// Something that has a value.
pub(super) enum Expression<'a> {
    Literal(Value),
    Name(&'a str),
    /// A tuple or a list.
    Tuple(Vec<Expression<'a>>),
    /// `name(arguments)` or `receiver.name(arguments)`
    Call {
        receiver: Option<Box<Expression<'a>>>,
        name: &'a str,
        arguments: Vec<Argument<'a>>,
    },
}

/// One argument of a call, as (keyword if it has one, value).
pub(super) type Argument<'a> = (Option<&'a str>, Expression<'a>);

/// What stands between a pair of brackets.
struct List<'a> {
    items: Vec<Argument<'a>>,
    /// Whether there was any comma. It tells the tuple `(1,)` from the number `(1)`.
    has_comma: bool,
}

/// Turns a listing's tokens into statements.
pub(super) struct Parser<'a> {
    lexer: Lexer<'a>,
    /// The next token to be used. The lexer has already read it.
    current: Token<'a>,
    /// The line where the latest statement began.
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

    /// Reads the next statement. Returns `None` at the end of the listing.
    pub fn statement(&mut self) -> Outcome<Option<Statement<'a>>> {
        loop {
            match self.current {
                Token::EndOfText => return Ok(None),
                Token::EndOfLine | Token::Symbol(';') => {
                    self.line = self.lexer.line;
                    self.advance()?;
                }
                Token::Comment(text) => {
                    self.advance()?;
                    return Ok(Some(Statement::Comment(text)));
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

    /// Skips an import. Returns the name after `turtle as`, if it has one.
    fn import(&mut self) -> Outcome<Option<&'a str>> {
        let mut words = Vec::new();
        while !self.at_end_of_statement() {
            if let Token::Name(word) = self.advance()? {
                words.push(word);
            }
        }
        for run in words.windows(3) {
            if let ["turtle", "as", alias] = *run {
                return Ok(Some(alias));
            }
        }
        Ok(None)
    }

    /// Reads an assignment or a call. They have the same form as a call's argument.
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

    /// Reads `name = expression`, or just an expression.
    fn argument(&mut self, depth: usize) -> Outcome<Argument<'a>> {
        match self.expression(depth)? {
            Expression::Name(name) if self.accept('=')? => {
                Ok((Some(name), self.expression(depth)?))
            }
            expression => Ok((None, expression)),
        }
    }

    /// Reads an atom and any method calls after it, as in `Turtle().getscreen()`.
    fn expression(&mut self, mut depth: usize) -> Outcome<Expression<'a>> {
        let mut expression = self.atom(depth)?;
        while self.accept('.')? {
            let Token::Name(name) = self.current else {
                return Err(self.unexpected("a name after the dot"));
            };
            self.advance()?;
            if !self.accept('(')? {
                return Err(format!(
                    "{name} is not followed by brackets, as in {name}()."
                ));
            }
            depth += 1;
            let receiver = Some(Box::new(expression));
            let arguments = self.list(')', depth)?.items;
            expression = Expression::Call {
                receiver,
                name,
                arguments,
            };
        }
        Ok(expression)
    }

    /// Reads an expression up to its first dot: a value, a name, a call or a tuple.
    fn atom(&mut self, depth: usize) -> Outcome<Expression<'a>> {
        let starts_atom = matches!(
            self.current,
            Token::Literal(_) | Token::Name(_) | Token::Symbol('(' | '[' | '-' | '+')
        );
        if !starts_atom {
            return Err(self.unexpected("a call or a value"));
        }
        match self.advance()? {
            Token::Literal(value) => Ok(Expression::Literal(value)),
            Token::Name(name) => self.name_or_call(name, depth),
            Token::Symbol('(') => self.tuple(')', depth + 1),
            Token::Symbol('[') => self.tuple(']', depth + 1),
            Token::Symbol('-') => self.signed_number(-1),
            // Only `+` is left.
            _ => self.signed_number(1),
        }
    }

    /// Decides what a name that was just read is: a call, a constant or a variable.
    fn name_or_call(&mut self, name: &'a str, depth: usize) -> Outcome<Expression<'a>> {
        if is_keyword(name) {
            return Err(needs_python(&format!("`{name}`")));
        }
        if self.accept('(')? {
            let arguments = self.list(')', depth + 1)?.items;
            return Ok(Expression::Call {
                receiver: None,
                name,
                arguments,
            });
        }
        match constant(name) {
            Some(value) => Ok(Expression::Literal(value)),
            None => Ok(Expression::Name(name)),
        }
    }

    /// Reads the number after a sign, and multiplies it by `sign`, which is 1 or -1.
    fn signed_number(&mut self, sign: i8) -> Outcome<Expression<'a>> {
        let value = match self.advance()? {
            Token::Literal(Value::Whole(number)) => Value::Whole(i64::from(sign) * number),
            Token::Literal(Value::Real(number)) => Value::Real(f64::from(sign) * number),
            _ => return Err(needs_python("a sign before anything but a number")),
        };
        Ok(Expression::Literal(value))
    }

    /// Reads a tuple or a list, after its opening bracket.
    fn tuple(&mut self, closing: char, depth: usize) -> Outcome<Expression<'a>> {
        let List { items, has_comma } = self.list(closing, depth)?;
        if items.iter().any(|(keyword, _)| keyword.is_some()) {
            return Err("only a call can have `name=` in its brackets.".to_owned());
        }
        let mut items: Vec<_> = items.into_iter().map(|(_, item)| item).collect();
        // Round brackets with no comma make no tuple: `(1)` is just 1.
        let only_groups = closing == ')' && !has_comma;
        if only_groups && let Some(item) = items.pop() {
            return Ok(item);
        }
        Ok(Expression::Tuple(items))
    }

    /// Reads items with commas between them, and then the closing bracket.
    fn list(&mut self, closing: char, depth: usize) -> Outcome<List<'a>> {
        if depth > DEEPEST_NESTING {
            return Err(too_deep());
        }
        let mut items = Vec::new();
        let mut commas = 0;
        while !self.accept(closing)? {
            if commas < items.len() {
                return Err(self.unexpected(&format!("a comma or a closing {closing}")));
            }
            items.push(self.argument(depth)?);
            if self.accept(',')? {
                commas += 1;
            }
        }
        let has_comma = commas > 0;
        Ok(List { items, has_comma })
    }

    /// Moves on by one token. Returns the one that was current.
    fn advance(&mut self) -> Outcome<Token<'a>> {
        let next = self.lexer.next()?;
        Ok(std::mem::replace(&mut self.current, next))
    }

    /// Moves past the current token if it is this symbol. Returns whether it was.
    fn accept(&mut self, symbol: char) -> Outcome<bool> {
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

    /// Makes the message for a current token that is not the `wanted` one.
    fn unexpected(&self, wanted: &str) -> String {
        let found = match &self.current {
            Token::Symbol(sign) if OPERATORS.contains(*sign) => {
                return needs_python(&format!("`{sign}`"));
            }
            Token::Name(word) if is_keyword(word) => return needs_python(&format!("`{word}`")),
            Token::Symbol(symbol) => format!("{symbol:?}"),
            Token::Name(name) => format!("{name:?}"),
            Token::Literal(value) => value.describe(),
            Token::EndOfText => "the end of the file".to_owned(),
            Token::EndOfLine | Token::Comment(_) => "the end of the line".to_owned(),
        };
        format!("expected {wanted}, but found {found}.")
    }
}

/// Whether a word is one of these, in upper or lower case.
fn is_any(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

fn is_keyword(word: &str) -> bool {
    is_any(word, &KEYWORDS)
}

/// The value of `None`, `True` or `False`, if the name is one of them.
fn constant(name: &str) -> Option<Value> {
    if name.eq_ignore_ascii_case("None") {
        Some(Value::None)
    } else if name.eq_ignore_ascii_case("True") {
        Some(Value::Truth(true))
    } else if name.eq_ignore_ascii_case("False") {
        Some(Value::Truth(false))
    } else {
        None
    }
}
