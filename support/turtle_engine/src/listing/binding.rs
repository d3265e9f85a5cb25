//! The door through which the `python` crate calls the functions that listings use.
//!
//! It is for this project's own crates, and is outside the promise that released
//! programs keep working: anything here can change in any release.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::arguments::{Arguments, Context};
use super::functions::{self, CANVAS, Function, SCREEN, SHAPE, TURTLE, Table};
pub use super::mistake::{CallResult, Exception, Mistake};
pub use super::value::Value;
use crate::api::{Gesture, Interruption, Screen};
pub use crate::api::{Status, UNWATCHED_TIME};
use crate::display::Connection;

/// Closes a screen's window from any thread.
pub struct WindowCloser(Arc<Connection>);

impl WindowCloser {
    /// Closes the window, if there is one, and ends any wait.
    pub fn close(&self) {
        self.0.close();
    }
}

/// Python's names on one screen.
///
/// Handlers don't run by themselves while it lasts. When its [`Status`] says that
/// events are due, call [`Binding::handle_next`] until that returns false.
pub struct Binding {
    screen: Screen,
    context: Context,
    /// The rest of each replayed gesture, by how many handlers were running when it began.
    gestures: HashMap<usize, Gesture>,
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
    /// Takes over a screen. With no window, its questions go to `ask_in_terminal`.
    pub fn new(
        screen: &Screen,
        ask_in_terminal: impl Fn(&str) -> Option<String> + 'static,
    ) -> Self {
        screen.hand_over(Box::new(ask_in_terminal));
        Self {
            screen: screen.clone(),
            context: Context::for_python(),
            gestures: HashMap::new(),
        }
    }

    /// Calls a method of a turtle, a shape or the screen, or one of the module's classes.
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
        self.within_limits(|| call.on(receiver, &self.screen))?
    }

    /// Says which line the next calls come from. Line 0 is one that isn't known.
    pub fn set_line(&self, file: &Rc<str>, line: usize) {
        self.screen.set_script_line(Some((file, line)));
    }

    /// Gives a file's text, to show beside the steps that its lines take.
    pub fn set_source(&self, file: &str, text: &str) {
        self.screen
            .set_script_text(&file.into(), &Arc::new(text.into()));
    }

    /// Says whether the program is reading a line, so that the terminal's keys are left to it.
    pub fn set_reading_line(&self, is_reading: bool) {
        let connection = self.screen.connection();
        connection.terminal_keys.set_reading_line(is_reading);
    }

    /// Lets time pass, and handles no events, as Python's `time.sleep` doesn't.
    pub fn sleep(&self, seconds: f64) -> CallResult<()> {
        self.within_limits(|| self.screen.sleep(seconds))
    }

    /// The time at which a main loop that starts now would end, if nobody is watching.
    pub fn end_of_main_loop(&self, usual_length: Duration) -> Duration {
        self.screen.end_of_main_loop(usual_length)
    }

    /// Whether any timer is waiting for its time.
    pub fn has_timers(&self) -> bool {
        self.screen.has_timers()
    }

    /// Whether the window has been closed.
    pub fn is_closed(&self) -> bool {
        self.screen.connection().events.is_closed()
    }

    /// Opens the window again after it was closed. The picture is left as it was.
    pub fn reopen(&self) {
        self.screen.reopen();
    }

    /// Waits for an event or a timer, for at most `longest`. Returns whether any can still come.
    pub fn wait_for_event(&self, end: Duration, longest: Duration) -> CallResult<bool> {
        self.within_limits(|| self.screen.wait_for_event(end, longest))
    }

    /// Calls the handlers of the next event that is due. Returns whether there was one.
    ///
    /// `depth` is how many handlers are running. A click's release waits for its press's handler.
    pub fn handle_next(&mut self, depth: usize) -> bool {
        self.screen
            .handle_next_event(self.gestures.entry(depth).or_default())
    }

    /// How the program stands after a call.
    pub fn status(&self) -> Status {
        self.screen.status()
    }

    /// Something with which another thread can close the window, and so end any wait.
    pub fn closer(&self) -> WindowCloser {
        WindowCloser(self.screen.connection())
    }

    /// Says that the picture is not to be saved.
    pub fn give_up_picture(&self) {
        self.screen.give_up_picture();
    }

    /// Says that the program failed, so that a picture with nothing drawn in it is not saved.
    pub fn give_up_picture_if_blank(&self) {
        self.screen.give_up_picture_if_blank();
    }

    fn within_limits<T>(&self, work: impl FnOnce() -> T) -> CallResult<T> {
        self.screen
            .catch_interruption(work)
            .map_err(|why| match why {
                Interruption::TimeIsUp => Exception::TimeIsUp.saying(""),
                Interruption::TooLarge { message, .. } => Exception::MemoryError.saying(message),
            })
    }
}

impl Drop for Binding {
    fn drop(&mut self) {
        self.screen.take_back();
    }
}

/// A call whose arguments have been worked out.
pub(super) struct Call<'a> {
    pub name: &'a str,
    pub values: Vec<Value>,
    pub keywords: Vec<(&'a str, Value)>,
    pub context: &'a Context,
}

impl Call<'_> {
    /// Carries out the call as a method of a value. The module's methods are its classes.
    pub fn on(self, receiver: &Value, screen: &Screen) -> CallResult<Value> {
        screen.as_one_step(|| self.find_and_run(receiver, screen))
    }

    fn find_and_run(self, receiver: &Value, screen: &Screen) -> CallResult<Value> {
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

    pub fn run<T>(self, function: &Function<T>, receiver: &mut T) -> CallResult<Value> {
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
