//! One row of a table of functions, and the ways in which a function gives its result.

use turtle_engine::{Color, ColorMode, Screen};

use crate::arguments::Arguments;
use crate::mistake::CallResult;
use crate::value::Value;

type Run<T> = fn(&mut T, &Arguments) -> CallResult<Value>;

/// One of Python's functions, as a method of `T`.
pub(crate) struct Function<T> {
    /// Its name and its aliases, with spaces between.
    pub names: &'static str,
    /// Its parameters' names, with spaces between.
    pub parameters: &'static str,
    pub run: Run<T>,
}

pub(super) const fn function<T>(
    names: &'static str,
    parameters: &'static str,
    run: Run<T>,
) -> Function<T> {
    Function {
        names,
        parameters,
        run,
    }
}

/// Ends a function with this result.
pub(super) fn give(value: impl Into<Value>) -> CallResult<Value> {
    Ok(value.into())
}

/// A colour as Python gives it back: by its name if it has one, and otherwise as numbers.
pub(super) fn color_value(color: Color, screen: &Screen) -> Value {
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
pub(super) fn word_for<T: PartialEq>(setting: T, choices: &[(&str, T)]) -> CallResult<Value> {
    let choice = choices.iter().find(|(_, meaning)| *meaning == setting);
    give(choice.map(|&(word, _)| word.to_owned()))
}
