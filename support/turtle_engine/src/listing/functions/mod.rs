//! Every function that a listing can call: its names, its parameters and what it does.
//!
//! Each file has a table with a row for each function. In a row's closure, `t` is the turtle,
//! `s` is the screen and `a` is the arguments. Many of Python's functions give a setting when
//! they have no arguments, and change it otherwise.

mod canvas;
mod classes;
mod events;
mod looks;
mod marks;
mod motion;
mod pen;
mod screen;

use std::collections::HashMap;
use std::sync::LazyLock;

use super::arguments::Arguments;
use super::limits::needs_python;
use super::mistake::CallResult;
use super::value::Value;
use crate::api::{Screen, Turtle};
use crate::scene::{Color, ColorMode, suggestion};
pub(super) use classes::class;

pub(super) static TURTLE: LazyLock<Table<Turtle>> = LazyLock::new(|| {
    Table::of(&[
        motion::ALL,
        pen::ALL,
        marks::ALL,
        looks::ALL,
        events::OF_A_TURTLE,
    ])
});
pub(super) static SCREEN: LazyLock<Table<Screen>> =
    LazyLock::new(|| Table::of(&[screen::ALL, events::OF_THE_SCREEN]));
pub(super) static CANVAS: LazyLock<Table<Screen>> = LazyLock::new(|| Table::of(&[canvas::ALL]));
pub(super) static SHAPE: LazyLock<Table<classes::ShapeOnScreen>> =
    LazyLock::new(|| Table::of(&[classes::SHAPE_METHODS]));

/// Python's commonest built-in functions, none of which is a slip for one of the turtle's.
const PYTHONS_OWN: &str = "abs all any bool chr dict dir divmod enumerate eval exec exit filter \
    float format hash help hex id input int isinstance iter len list map max min next open ord \
    pow quit range repr reversed round set sleep sorted str sum super tuple type zip main \
    randint randrange random choice uniform seed sqrt sin cos tan";

type Run<T> = fn(&mut T, &Arguments) -> CallResult<Value>;

/// One of Python's functions, as a method of `T`.
pub(super) struct Function<T> {
    /// Its name and its aliases, with spaces between.
    names: &'static str,
    /// Its parameters' names, with spaces between.
    pub parameters: &'static str,
    pub run: Run<T>,
}

const fn function<T>(names: &'static str, parameters: &'static str, run: Run<T>) -> Function<T> {
    Function {
        names,
        parameters,
        run,
    }
}

/// Functions by each of their names.
pub(super) struct Table<T: 'static>(HashMap<&'static str, &'static Function<T>>);

impl<T> Table<T> {
    fn of(groups: &[&'static [Function<T>]]) -> Self {
        let mut by_name = HashMap::new();
        for function in groups.iter().copied().flatten() {
            for name in function.names.split(' ') {
                by_name.insert(name, function);
            }
        }
        Self(by_name)
    }

    /// Each function's names and its parameters.
    pub fn signatures(&self) -> Vec<(&'static str, &'static str)> {
        let functions = self.0.values();
        let mut signatures: Vec<_> = functions.map(|f| (f.names, f.parameters)).collect();
        signatures.sort_unstable();
        signatures.dedup();
        signatures
    }

    /// Finds a function by a name in any letter case.
    pub fn find(&self, name: &str) -> Option<&'static Function<T>> {
        self.0
            .get(name)
            .or_else(|| self.0.get(&*name.to_lowercase()))
            .copied()
    }
}

/// Says why there is no such function here.
pub(super) fn unknown(name: &str) -> String {
    if SCREEN.find(name).is_some() {
        return format!("{name} belongs to the screen. Write turtle.{name}(...).");
    }
    if TURTLE.find(name).is_some() {
        return format!("{name} belongs to a turtle. Write turtle.{name}(...).");
    }
    if PYTHONS_OWN.split(' ').any(|own| own == name) {
        return needs_python(&format!("`{name}`"));
    }
    let methods = TURTLE.0.keys().chain(SCREEN.0.keys()).chain(SHAPE.0.keys());
    let known = methods.copied().chain(["Turtle", "Screen", "print"]);
    let hint = suggestion(name, known).unwrap_or_default();
    format!("there is no function {name:?}. {hint}")
}

/// Ends a function with this result.
fn give(value: impl Into<Value>) -> CallResult<Value> {
    Ok(value.into())
}

/// A colour as Python gives it back: by its name if it has one, and otherwise as numbers.
fn color_value(color: Color, screen: &Screen) -> Value {
    if let Some(name) = color.name() {
        return name.to_owned().into();
    }
    let divisor = match screen.get_colormode() {
        ColorMode::Bytes => 1.0,
        ColorMode::Fractions => 255.0,
    };
    let bytes = color.to_rgb().unwrap_or_default();
    Value::tuple(bytes.map(|byte| f64::from(byte) / divisor))
}

/// The word for a setting, from the table that `Arguments::choice` reads it by.
fn word_for<T: PartialEq>(setting: T, choices: &[(&str, T)]) -> CallResult<Value> {
    let choice = choices.iter().find(|(_, meaning)| *meaning == setting);
    give(choice.map(|&(word, _)| word.to_owned()))
}
