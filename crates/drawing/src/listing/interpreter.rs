//! Carries out statements: keeps the names, and finds what each call is for.

use std::collections::HashMap;
use std::io::{ErrorKind, Write};

use super::Outcome;
use super::arguments::Arguments;
use super::functions::{self, Function, Table};
use super::limits::{DEEPEST_NESTING, MOST_POINTS, too_deep};
use super::parser::{Argument, Expression, Statement};
use super::value::Value;
use crate::scene::suggestion;
use crate::screen::Screen;
use crate::turtle::Turtle;

pub(super) struct Interpreter<'a> {
    screen: &'a Screen,
    out: &'a mut dyn Write,
    names: HashMap<&'a str, Value>,
    /// Each name in lowercase, for a listing that a word processor has capitalised.
    spellings: HashMap<String, &'a str>,
    default_turtle: Option<Turtle>,
}

/// A call whose arguments have been worked out.
struct Call<'a> {
    name: &'a str,
    values: Vec<Value>,
    keywords: Vec<(&'a str, Value)>,
}

impl<'a> Interpreter<'a> {
    pub fn new(screen: &'a Screen, out: &'a mut dyn Write) -> Self {
        let mut interpreter = Self {
            screen,
            out,
            names: HashMap::new(),
            spellings: HashMap::new(),
            default_turtle: None,
        };
        interpreter.assign("turtle", Value::Module);
        interpreter
    }

    pub fn execute(&mut self, statement: Statement<'a>) -> Outcome<()> {
        match statement {
            Statement::Comment(_) => {}
            Statement::Alias(name) => self.assign(name, Value::Module),
            Statement::Evaluate(expression) => drop(self.evaluate(expression)?),
            Statement::Assign(name, expression) => {
                let value = self.evaluate(expression)?;
                self.assign(name, value);
            }
        }
        Ok(())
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

    fn evaluate(&mut self, expression: Expression<'a>) -> Outcome<Value> {
        let value = match expression {
            Expression::Literal(value) => return Ok(value),
            Expression::Name(name) => self.look_up(name).ok_or_else(|| self.unknown_name(name))?,
            Expression::Tuple(items) => {
                let items = items.into_iter().map(|item| self.evaluate(item));
                Value::Tuple(items.collect::<Outcome<_>>()?)
            }
            Expression::Call {
                receiver,
                name,
                arguments,
            } => {
                let receiver = receiver.map_or(Ok(Value::Module), |r| self.receiver(*r))?;
                let call = self.prepare(name, arguments)?;
                self.call(receiver, call)?
            }
        };
        self.charge_for(&value)?;
        Ok(value)
    }

    /// Names let a few short lines build a huge value, so each use is counted.
    fn charge_for(&self, value: &Value) -> Outcome<()> {
        let mut stage = self.screen.stage();
        stage.effort += value.weight();
        if stage.effort > MOST_POINTS {
            Err(format!(
                "by here the listing has used over {MOST_POINTS} points, which is the limit."
            ))
        } else if value.depth() > DEEPEST_NESTING {
            Err(too_deep())
        } else {
            Ok(())
        }
    }

    /// A name that was never assigned, like the handout's `ship`, is a new turtle.
    fn receiver(&mut self, expression: Expression<'a>) -> Outcome<Value> {
        let Expression::Name(name) = expression else {
            return self.evaluate(expression);
        };
        Ok(self.look_up(name).unwrap_or_else(|| {
            let turtle = Value::from(self.screen.turtle());
            self.assign(name, turtle.clone());
            turtle
        }))
    }

    fn prepare(&mut self, name: &'a str, arguments: Vec<Argument<'a>>) -> Outcome<Call<'a>> {
        let (mut values, mut keywords) = (Vec::new(), Vec::new());
        for (keyword, expression) in arguments {
            match (keyword, self.evaluate(expression)?) {
                (Some(keyword), value) => keywords.push((keyword, value)),
                (None, value) if keywords.is_empty() => values.push(value),
                (None, _) => return Err(format!("{name}: put arguments with `name=` last.")),
            }
        }
        Ok(Call {
            name,
            values,
            keywords,
        })
    }

    fn call(&mut self, receiver: Value, call: Call) -> Outcome<Value> {
        match receiver {
            Value::Turtle(turtle) => call.method_of(&functions::TURTLE, &mut turtle.getturtle()),
            Value::Screen => call.method_of(&functions::SCREEN, &mut self.screen.clone()),
            Value::Shape(shape) => {
                call.method_of(&functions::SHAPE, &mut (shape, self.screen.clone()))
            }
            Value::Module => self.call_function(call),
            other => Err(format!(
                "{} has no function {:?}.",
                other.describe(),
                call.name
            )),
        }
    }

    /// A function by itself goes to the default turtle, or else to the screen.
    fn call_function(&mut self, call: Call) -> Outcome<Value> {
        if call.name.eq_ignore_ascii_case("print") {
            return self.print(&call);
        }
        if let Some(class) = functions::class(call.name, call.values.first()) {
            call.run(class, &mut self.screen.clone())
        } else if let Some(function) = functions::TURTLE.find(call.name) {
            // Clearing the screen takes the default turtle with it.
            self.default_turtle
                .take_if(|turtle| turtle.state(|actor| actor.retired));
            call.run(
                function,
                self.default_turtle
                    .get_or_insert_with(|| self.screen.turtle()),
            )
        } else {
            call.method_of(&functions::SCREEN, &mut self.screen.clone())
        }
    }

    fn print(&mut self, call: &Call) -> Outcome<Value> {
        if let Some((keyword, _)) = call.keywords.first() {
            return Err(format!(
                "print: it has no argument {keyword:?} in a listing."
            ));
        }
        let words: Vec<String> = call.values.iter().map(Value::to_string).collect();
        let line = words
            .join(" ")
            .replace(|c: char| c.is_control() && !"\n\t".contains(c), "");
        match writeln!(self.out, "{line}") {
            // A reader such as `head` has seen enough, and the picture is still wanted.
            Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(format!("print: {error}.")),
            _ => Ok(Value::None),
        }
    }

    fn unknown_name(&self, name: &str) -> String {
        let hint = suggestion(name, self.names.keys().copied());
        let hint = hint.unwrap_or("If it is text, put it in quotes.".to_owned());
        format!("{name} has not been assigned. {hint}")
    }
}

impl Call<'_> {
    fn method_of<T>(self, table: &Table<T>, receiver: &mut T) -> Outcome<Value> {
        let function = table
            .find(self.name)
            .ok_or_else(|| functions::unknown(self.name))?;
        self.run(function, receiver)
    }

    fn run<T>(self, function: &Function<T>, receiver: &mut T) -> Outcome<Value> {
        Arguments::bind(function.parameters, self.values, self.keywords)
            .and_then(|arguments| (function.run)(receiver, &arguments))
            .map_err(|cause| format!("{}: {cause}", self.name))
    }
}
