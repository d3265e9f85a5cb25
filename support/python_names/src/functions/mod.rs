//! Every one of Python's functions: its names, its parameters and what it does.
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
mod row;
mod screen;

use std::collections::HashMap;
use std::sync::LazyLock;

use turtle_engine::wording::suggestion;
use turtle_engine::{Screen, Turtle};

use crate::limits::needs_python;
pub(crate) use classes::class;
pub(crate) use row::Function;

pub(crate) static TURTLE: LazyLock<Table<Turtle>> = LazyLock::new(|| {
    Table::of(&[
        motion::ALL,
        pen::ALL,
        marks::ALL,
        looks::ALL,
        events::OF_A_TURTLE,
    ])
});
pub(crate) static SCREEN: LazyLock<Table<Screen>> =
    LazyLock::new(|| Table::of(&[screen::ALL, events::OF_THE_SCREEN]));
pub(crate) static CANVAS: LazyLock<Table<Screen>> = LazyLock::new(|| Table::of(&[canvas::ALL]));
pub(crate) static SHAPE: LazyLock<Table<classes::ShapeOnScreen>> =
    LazyLock::new(|| Table::of(&[classes::SHAPE_METHODS]));

/// Python's commonest built-in functions, none of which is a slip for one of the turtle's.
const PYTHONS_OWN: &str = "abs all any bool chr dict dir divmod enumerate eval exec exit filter \
    float format hash help hex id input int isinstance iter len list map max min next open ord \
    pow quit range repr reversed round set sleep sorted str sum super tuple type zip main \
    randint randrange random choice uniform seed sqrt sin cos tan";

/// Functions by each of their names.
pub(crate) struct Table<T: 'static>(HashMap<&'static str, &'static Function<T>>);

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
pub(crate) fn unknown(name: &str) -> String {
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
