//! Carries out statements: keeps the names, and finds what each call is for.

use std::collections::HashMap;
use std::io::{ErrorKind, Write};

use safe_output::text::plain_lines;

use super::Outcome;
use super::arguments::Arguments;
use super::budget::Budget;
use super::functions::{self, Function, SCREEN, SHAPE, TURTLE, Table};
use super::limits::{DEEPEST_NESTING, too_deep};
use super::parser::{Argument, Expression, Statement};
use super::value::Value;
use crate::api::{Screen, Turtle};
use crate::scene::suggestion;

pub(super) struct Interpreter<'a> {
    screen: &'a Screen,
    out: &'a mut dyn Write,
    names: HashMap<&'a str, Value>,
    /// Each name in lowercase, for a listing that a word processor has capitalised.
    spellings: HashMap<String, &'a str>,
    /// The turtle that a call such as `forward(10)` goes to. It is made by the first one.
    default_turtle: Option<Turtle>,
    budget: Budget,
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
            budget: Budget::default(),
        };
        interpreter.assign("turtle", Value::Module);
        interpreter
    }

    pub fn execute(&mut self, statement: Statement<'a>) -> Outcome<()> {
        match statement {
            Statement::Comment(_) => {}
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

    /// Counts work against the listing's budget, and gives an error if that is used up.
    pub fn spend(&self, points: usize) -> Outcome<()> {
        self.budget.spend(points);
        self.budget.check()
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
        // Names let a few short lines build a huge value, so each use is counted.
        self.spend(value.weight())?;
        if value.depth() > DEEPEST_NESTING {
            return Err(too_deep());
        }
        Ok(value)
    }

    /// Works out what stands before a dot. A name that was never assigned, like the
    /// handout's `ship`, is a new turtle.
    fn receiver(&mut self, expression: Expression<'a>) -> Outcome<Value> {
        let Expression::Name(name) = expression else {
            return self.evaluate(expression);
        };
        Ok(self.look_up(name).unwrap_or_else(|| {
            self.budget.spend_on_a_turtle();
            let turtle = Value::from(self.screen.turtle());
            self.assign(name, turtle.clone());
            turtle
        }))
    }

    /// Works out a call's arguments.
    fn prepare(&mut self, name: &'a str, arguments: Vec<Argument<'a>>) -> Outcome<Call<'a>> {
        let mut values = Vec::new();
        let mut keywords = Vec::new();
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
        let budget = &self.budget;
        match receiver {
            Value::Turtle(turtle) => call.method_of(&TURTLE, &mut turtle.getturtle(), budget),
            Value::Screen => call.method_of(&SCREEN, &mut self.screen.clone(), budget),
            Value::Shape(shape) => {
                call.method_of(&SHAPE, &mut (shape, self.screen.clone()), budget)
            }
            Value::Module => self.call_function(call),
            other => {
                let receiver = other.describe();
                Err(format!("{receiver} has no function {:?}.", call.name))
            }
        }
    }

    /// Calls a function by itself: a class, or a method of the default turtle or the screen.
    fn call_function(&mut self, call: Call) -> Outcome<Value> {
        if call.name.eq_ignore_ascii_case("print") {
            self.print(&call)
        } else if let Some(class) = functions::class(call.name, call.values.first()) {
            call.run(class, &mut self.screen.clone(), &self.budget)
        } else if let Some(function) = TURTLE.find(call.name) {
            call.run(function, &mut self.default_turtle(), &self.budget)
        } else {
            call.method_of(&SCREEN, &mut self.screen.clone(), &self.budget)
        }
    }

    fn default_turtle(&mut self) -> Turtle {
        // Clearing the screen takes the default turtle with it.
        self.default_turtle
            .take_if(|turtle| turtle.state().cursor_index.is_none());
        let turtle = self.default_turtle.get_or_insert_with(|| {
            self.budget.spend_on_a_turtle();
            self.screen.turtle()
        });
        turtle.getturtle()
    }

    fn print(&mut self, call: &Call) -> Outcome<Value> {
        if let Some((keyword, _)) = call.keywords.first() {
            return Err(format!(
                "print: it has no argument {keyword:?} in a listing."
            ));
        }
        let words: Vec<String> = call.values.iter().map(Value::to_string).collect();
        let line = plain_lines(&words.join(" "));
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
    fn method_of<T>(self, table: &Table<T>, receiver: &mut T, budget: &Budget) -> Outcome<Value> {
        let function = table
            .find(self.name)
            .ok_or_else(|| functions::unknown(self.name))?;
        self.run(function, receiver, budget)
    }

    fn run<T>(self, function: &Function<T>, receiver: &mut T, budget: &Budget) -> Outcome<Value> {
        Arguments::bind(function.parameters, self.values, self.keywords, budget)
            .and_then(|arguments| (function.run)(receiver, &arguments))
            .map_err(|cause| format!("{}: {cause}", self.name))
    }
}
