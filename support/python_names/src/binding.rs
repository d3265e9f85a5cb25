//! Carries out a call that is made under one of Python's names.

use turtle_engine::Screen;
use turtle_engine::host::Host;

use crate::arguments::{Arguments, Context};
use crate::functions::{self, CANVAS, Function, SCREEN, SHAPE, TURTLE, Table};
use crate::mistake::{CallResult, Exception, Mistake};
use crate::value::Value;

/// Python's names on one screen.
///
/// ```
/// use python_names::{Binding, Exception, Value};
///
/// let binding = Binding::new(&turtle_engine::Screen::headless());
/// let call = |receiver, name, values| binding.call(receiver, name, values, Vec::new());
/// let turtle = call(&Value::Module, "Turtle", vec![]).unwrap();
/// call(&turtle, "fd", vec![Value::Whole(100)]).unwrap();
/// assert_eq!(call(&turtle, "pos", vec![]).unwrap().to_string(), "(100.00,0.00)");
/// assert_eq!(call(&turtle, "fd", vec![]).err().unwrap().exception, Exception::TypeError);
/// ```
pub struct Binding {
    screen: Screen,
    context: Context,
}

/// One function's names and its parameters' names, each with spaces between.
pub type Signature = (&'static str, &'static str);

/// The methods of a turtle.
pub fn turtle_methods() -> Vec<Signature> {
    TURTLE.signatures()
}

/// The methods of the screen.
pub fn screen_methods() -> Vec<Signature> {
    SCREEN.signatures()
}

impl Binding {
    /// Starts a Python program on a screen.
    pub fn new(screen: &Screen) -> Self {
        let context = Context {
            host: Host::new(screen),
            is_listing: false,
        };
        let screen = screen.clone();
        Self { screen, context }
    }

    pub(crate) fn for_a_listing(screen: &Screen) -> Self {
        let mut binding = Self::new(screen);
        binding.context.is_listing = true;
        binding
    }

    /// The program's lines, events and ending.
    pub fn host(&self) -> &Host {
        &self.context.host
    }

    /// Calls a method of a turtle, a shape or the screen. The module's methods are its classes.
    pub fn call(
        &self,
        receiver: &Value,
        name: &str,
        values: Vec<Value>,
        keywords: Vec<(&str, Value)>,
    ) -> CallResult<Value> {
        let call = Call {
            name,
            values,
            keywords,
            context: &self.context,
        };
        self.host().call(|| call.on(receiver, &self.screen))?
    }
}

/// A call whose arguments have been worked out.
struct Call<'a> {
    name: &'a str,
    values: Vec<Value>,
    keywords: Vec<(&'a str, Value)>,
    context: &'a Context,
}

impl Call<'_> {
    fn on(self, receiver: &Value, screen: &Screen) -> CallResult<Value> {
        if let Value::Module = receiver
            && let Some(class) = functions::class(self.name, self.values.first())
        {
            return self.run(class, &mut screen.clone());
        }
        match receiver {
            Value::Turtle(turtle) => self.method_of(&TURTLE, &mut turtle.getturtle()),
            Value::Shape(shape) => self.method_of(&SHAPE, &mut (shape.clone(), screen.clone())),
            Value::Screen => self.method_of(&SCREEN, &mut screen.clone()),
            Value::Canvas => self.method_of(&CANVAS, &mut screen.clone()),
            other => {
                let message = format!("{} has no function {:?}.", other.describe(), self.name);
                Err(Exception::AttributeError.saying(message))
            }
        }
    }

    fn run<T>(self, function: &Function<T>, receiver: &mut T) -> CallResult<Value> {
        let parameters = function.parameters;
        let arguments = Arguments::bind(parameters, self.values, self.keywords, self.context);
        let result = arguments.and_then(|arguments| (function.run)(receiver, &arguments));
        result.map_err(|Mistake { exception, message }| {
            exception.saying(format!("{}: {message}", self.name))
        })
    }

    fn method_of<T>(self, table: &Table<T>, receiver: &mut T) -> CallResult<Value> {
        match table.find(self.name) {
            Some(function) => self.run(function, receiver),
            None => Err(Exception::AttributeError.saying(functions::unknown(self.name))),
        }
    }
}
