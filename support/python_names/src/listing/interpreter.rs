//! Carries out statements: keeps the names, and finds what each call is for.

use std::collections::HashMap;
use std::io::{ErrorKind, Write};

use safe_output::text::plain_lines;
use turtle_engine::host::Voice;
use turtle_engine::wording::suggestion;

use super::parser::{Argument, Expression, Statement};
use crate::functions::{self, TURTLE};
use crate::limits::{DEEPEST_NESTING, MOST_POINTS, too_deep};
use crate::{Binding, CallResult, Value};

pub(super) struct Interpreter<'a> {
    binding: &'a Binding,
    out: &'a mut dyn Write,
    names: HashMap<&'a str, Value>,
    /// Each name in lowercase, for a listing that a word processor has capitalised.
    spellings: HashMap<String, &'a str>,
    /// The turtle that a call such as `forward(10)` goes to. It is made by the first one.
    default_turtle: Value,
    /// What the latest statement did that may be a slip.
    pub warnings: Vec<String>,
}

/// How many names are searched for one that a new turtle's may be a slip for.
const MOST_NAMES_SEARCHED: usize = 200;

/// A call's values, and its keywords with theirs.
type Given<'a> = (Vec<Value>, Vec<(&'a str, Value)>);

impl<'a> Interpreter<'a> {
    pub fn new(binding: &'a Binding, out: &'a mut dyn Write) -> Self {
        let mut interpreter = Self {
            binding,
            out,
            names: HashMap::new(),
            spellings: HashMap::new(),
            default_turtle: Value::None,
            warnings: Vec::new(),
        };
        interpreter.assign("turtle", Value::Module);
        interpreter
    }

    pub fn execute(&mut self, statement: Statement<'a>) -> CallResult<()> {
        match statement {
            // Starting a part of a ship at a comment may have passed the limit.
            Statement::Comment(_) => self.count_work(0)?,
            Statement::Alias(name) => self.assign(name, Value::Module),
            Statement::Evaluate(expression) => {
                self.evaluate(expression)?;
            }
            Statement::Assign(name, expression) => {
                let value = self.evaluate(expression)?;
                self.assign(name, value);
            }
        }
        Ok(())
    }

    /// Counts work, and gives an error once the listing has done more than it may.
    fn count_work(&self, points: usize) -> CallResult<()> {
        let host = self.binding.host();
        host.add_work(points);
        if host.work() <= MOST_POINTS {
            return Ok(());
        }
        let cause =
            format!("by here the listing has used over {MOST_POINTS} points, which is the limit.");
        Err(cause.into())
    }

    fn assign(&mut self, name: &'a str, value: Value) {
        if self.names.insert(name, value).is_none() {
            self.spellings.insert(name.to_lowercase(), name);
        }
    }

    fn look_up(&self, name: &str) -> Option<Value> {
        let in_another_case = || self.names.get(self.spellings.get(&name.to_lowercase())?);
        self.names.get(name).or_else(in_another_case).cloned()
    }

    fn evaluate(&mut self, expression: Expression<'a>) -> CallResult<Value> {
        let value = match expression {
            Expression::Literal(value) => return Ok(value),
            Expression::Name(name) => self.look_up(name).ok_or_else(|| self.unknown_name(name))?,
            Expression::Tuple(items) => {
                let items = items.into_iter().map(|item| self.evaluate(item));
                Value::Tuple(items.collect::<CallResult<_>>()?)
            }
            Expression::Call {
                receiver,
                name,
                arguments,
            } => {
                let receiver = receiver.map_or(Ok(Value::Module), |r| self.receiver(*r))?;
                let given = self.prepare(name, arguments)?;
                self.call(receiver, name, given)?
            }
        };
        // Names let a few short lines build a huge value, so each use is counted.
        self.count_work(value.weight())?;
        if value.depth() > DEEPEST_NESTING {
            return Err(too_deep().into());
        }
        Ok(value)
    }

    /// Works out what stands before a dot. A name that was never assigned, like the
    /// handout's `ship`, is a new turtle.
    fn receiver(&mut self, expression: Expression<'a>) -> CallResult<Value> {
        let Expression::Name(name) = expression else {
            return self.evaluate(expression);
        };
        if let Some(value) = self.look_up(name) {
            return Ok(value);
        }
        self.warn_if_misspelt(name);
        let turtle = self.new_turtle()?;
        self.assign(name, turtle.clone());
        Ok(turtle)
    }

    fn new_turtle(&self) -> CallResult<Value> {
        self.binding
            .call(&Value::Module, "Turtle", Vec::new(), Vec::new())
    }

    /// Warns if the name of a new turtle is very like one that is already in use.
    fn warn_if_misspelt(&mut self, name: &str) {
        // `t1` and `t2`, or `a` and `b`, are different on purpose.
        let stem = |name: &str| {
            name.trim_end_matches(|c: char| c.is_ascii_digit())
                .to_owned()
        };
        let is_candidate = |&(known, value): &(&&str, &Value)| {
            let is_receiver = matches!(value, Value::Turtle(_) | Value::Screen | Value::Module);
            is_receiver && stem(known) != stem(name) && known.len().max(name.len()) > 2
        };
        let names = self.names.iter().take(MOST_NAMES_SEARCHED);
        let candidates = names.filter(is_candidate).map(|(known, _)| *known);
        if let Some(hint) = suggestion(name, candidates) {
            let warning = format!("{name:?} has not been assigned, so it is a new turtle. {hint}");
            self.warnings.push(warning);
        }
    }

    /// Works out a call's arguments.
    fn prepare(&mut self, name: &'a str, arguments: Vec<Argument<'a>>) -> CallResult<Given<'a>> {
        let mut values = Vec::new();
        let mut keywords = Vec::new();
        for (keyword, expression) in arguments {
            match (keyword, self.evaluate(expression)?) {
                (Some(keyword), value) => keywords.push((keyword, value)),
                (None, value) if keywords.is_empty() => values.push(value),
                (None, _) => return Err(format!("{name}: put arguments with `name=` last.").into()),
            }
        }
        Ok((values, keywords))
    }

    fn call(
        &mut self,
        receiver: Value,
        name: &str,
        (values, keywords): Given,
    ) -> CallResult<Value> {
        let receiver = match receiver {
            Value::Module if name.eq_ignore_ascii_case("print") => {
                return self.print(&values, &keywords);
            }
            Value::Module => self.owner_of(name, values.first())?,
            other => other,
        };
        self.binding.call(&receiver, name, values, keywords)
    }

    /// What a function by itself belongs to: the module, the default turtle or the screen.
    fn owner_of(&mut self, name: &str, first: Option<&Value>) -> CallResult<Value> {
        if functions::class(name, first).is_some() {
            Ok(Value::Module)
        } else if TURTLE.find(name).is_some() {
            self.default_turtle()
        } else {
            Ok(Value::Screen)
        }
    }

    fn default_turtle(&mut self) -> CallResult<Value> {
        // Clearing the screen takes the default turtle with it.
        if !matches!(&self.default_turtle, Value::Turtle(turtle) if turtle.is_on_screen()) {
            self.default_turtle = self.new_turtle()?;
        }
        Ok(self.default_turtle.clone())
    }

    fn print(&mut self, values: &[Value], keywords: &[(&str, Value)]) -> CallResult<Value> {
        if let Some((keyword, _)) = keywords.first() {
            return Err(format!("print: it has no argument {keyword:?} in a listing.").into());
        }
        let words: Vec<String> = values.iter().map(Value::to_string).collect();
        let line = plain_lines(&words.join(" "));
        let host = self.binding.host();
        host.say(Voice::Printed, &format!("{line}\n"));
        host.step_at_line();
        match writeln!(self.out, "{line}") {
            // A reader such as `head` has seen enough, and the picture is still wanted.
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(format!("print: {error}.").into())
            }
            _ => Ok(Value::None),
        }
    }

    fn unknown_name(&self, name: &str) -> String {
        let hint = suggestion(name, self.names.keys().copied());
        let hint = hint.unwrap_or("If it is text, put it in quotes.".to_owned());
        format!("{name} has not been assigned. {hint}")
    }
}
