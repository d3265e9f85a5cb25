//! Finds the functions that a name may mean. Where that isn't known, it gives all that it could.

use std::collections::{BTreeSet, HashMap};

use super::kinds::Kind;

/// A name that may mean more functions than this is not followed, which keeps time linear.
const MOST_MEANINGS: usize = 100;
/// How many steps are followed from a constant, macro or type to the names inside it.
const HOLDER_ROUNDS: usize = 3;

/// One way to reach a function.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Key {
    /// A function outside any `impl`, by its name.
    Free(String),
    /// The same, by its module or file and its name.
    InModule(String, String),
    /// A method of any type.
    Method(String),
    /// A method of a trait, which even a library's type may have.
    TraitMethod(String),
    /// A method, by its type and its name.
    OfType(String, String),
    /// What runs with no call by name: a type's `fmt`, or the functions in a constant or macro.
    Behind(String),
}

/// The functions that each key leads to, by their indexes.
#[derive(Default)]
pub(super) struct Links {
    functions: HashMap<Key, BTreeSet<usize>>,
    untraceable: BTreeSet<usize>,
}

impl Links {
    /// Notes a way to reach a function.
    pub fn add(&mut self, key: Key, function: usize) {
        self.functions.entry(key).or_default().insert(function);
    }

    /// Notes a function whose callers can't be known.
    pub fn give_up_on(&mut self, function: usize) {
        self.untraceable.insert(function);
    }

    /// Links each holder to the functions behind the names inside it.
    pub fn add_holders(&mut self, holders: &[(String, Vec<String>)]) {
        for _ in 0..HOLDER_ROUNDS {
            for (holder, names) in holders {
                let inside: Vec<_> = names.iter().flat_map(|n| self.anything_named(n)).collect();
                for function in inside {
                    self.add(Key::Behind(holder.clone()), function);
                }
            }
        }
    }

    /// The functions that can't be followed. A test may reach any of them.
    pub fn untraceable(&self) -> impl Iterator<Item = usize> {
        let crowds = self
            .functions
            .values()
            .filter(|all| all.len() > MOST_MEANINGS);
        crowds.flatten().chain(&self.untraceable).copied()
    }

    /// The functions under one key.
    pub fn get(&self, key: Key) -> Vec<usize> {
        let found = self
            .functions
            .get(&key)
            .filter(|all| all.len() <= MOST_MEANINGS);
        found.into_iter().flatten().copied().collect()
    }

    /// All that a bare word may mean.
    pub fn anything_named(&self, name: &str) -> Vec<usize> {
        let keys = [Key::Free, Key::Method, Key::Behind];
        keys.iter()
            .flat_map(|key| self.get(key(name.to_owned())))
            .collect()
    }

    /// The function of this name in a module, or else any of this name.
    pub fn free(&self, module: &str, name: &str) -> Vec<usize> {
        let there = self.get(Key::InModule(module.to_owned(), name.to_owned()));
        if there.is_empty() {
            self.get(Key::Free(name.to_owned()))
        } else {
            there
        }
    }

    /// The methods of this name that a value's own type has.
    pub fn own_method(&self, receiver: &Kind, name: &str) -> Vec<usize> {
        let owner = receiver.name().unwrap_or_default().to_owned();
        self.get(Key::OfType(owner, name.to_owned()))
    }

    /// The methods that a call on a value of this kind may mean.
    pub fn method(&self, receiver: &Kind, name: &str) -> Vec<usize> {
        let own = self.own_method(receiver, name);
        match receiver {
            _ if !own.is_empty() => own,
            // One of the submission's types may lead to another by `Deref`.
            Kind::Unknown | Kind::Own(_) => self.get(Key::Method(name.to_owned())),
            _ => self.get(Key::TraitMethod(name.to_owned())),
        }
    }
}
