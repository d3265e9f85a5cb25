//! The variables that are in scope, with their kinds.

use std::collections::HashMap;

use super::kinds::Kind;

/// One variable.
pub(super) struct Local {
    pub kind: Kind,
    pub is_parameter: bool,
}

/// A function's variables. A later one hides an earlier one of its name until its scope ends.
#[derive(Default)]
pub(super) struct Locals {
    by_name: HashMap<String, Vec<Local>>,
    in_order: Vec<String>,
}

impl Locals {
    /// Brings a variable into scope.
    pub fn add(&mut self, name: String, local: Local) {
        self.by_name.entry(name.clone()).or_default().push(local);
        self.in_order.push(name);
    }

    /// The variable that a name means now.
    pub fn get(&self, name: &str) -> Option<&Local> {
        self.by_name.get(name)?.last()
    }

    /// How many are in scope.
    pub fn count(&self) -> usize {
        self.in_order.len()
    }

    /// Ends the scope of all but the first `count`.
    pub fn keep(&mut self, count: usize) {
        for name in self.in_order.split_off(count) {
            self.by_name.entry(name).or_default().pop();
        }
    }
}
