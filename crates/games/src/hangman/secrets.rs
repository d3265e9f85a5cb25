//! Where each round's word and clue come from.

use std::collections::HashSet;

use logic::words::{List, Word};
use rand::seq::IteratorRandom;

use crate::lists::{Generator, generator};

/// Picks words from a list.
pub(crate) struct Picker {
    list: List<Word>,
    generator: Generator,
    /// A seed must give the words that it always has, and those can repeat.
    may_repeat: bool,
    /// The words played since the list was last used up, in lowercase.
    used: HashSet<String>,
    latest: String,
}

impl Picker {
    pub fn new(list: List<Word>, seed: Option<u64>) -> Self {
        Self {
            list,
            generator: generator(seed),
            may_repeat: seed.is_some(),
            used: HashSet::new(),
            latest: String::new(),
        }
    }

    /// The next word, and its clue.
    pub fn pick(&mut self) -> (Word, Option<String>) {
        let index = if self.may_repeat {
            self.list.pick_index(&mut self.generator)
        } else {
            self.pick_unused()
        };
        let word = self.list.entries()[index].clone();
        self.mark_used(&word);
        let clue = self.list.clue(index).map(str::to_owned);
        (word, clue)
    }

    /// The clue of a word that was chosen elsewhere, if the list has it in either case.
    pub fn clue_for(&self, word: &Word) -> Option<String> {
        let wanted = word.as_str().to_lowercase();
        let mut entries = self.list.entries().iter();
        let index = entries.position(|entry| entry.as_str().to_lowercase() == wanted)?;
        self.list.clue(index).map(str::to_owned)
    }

    pub fn mark_used(&mut self, word: &Word) {
        self.latest = word.as_str().to_lowercase();
        self.used.insert(self.latest.clone());
    }

    fn pick_unused(&mut self) -> usize {
        if let Some(index) = self.any_unused() {
            return index;
        }
        self.used.clear();
        // There is still none if the list has only the one word.
        self.any_unused().unwrap_or(0)
    }

    fn any_unused(&mut self) -> Option<usize> {
        let is_unused = |&index: &usize| {
            let word = self.list.entries()[index].as_str().to_lowercase();
            word != self.latest && !self.used.contains(&word)
        };
        // One pick is nearly always enough, and saves going through a long list.
        let first_try = Some(self.list.pick_index(&mut self.generator));
        let unused = (0..self.list.entries().len()).filter(is_unused);
        first_try
            .filter(is_unused)
            .or_else(|| unused.choose(&mut self.generator))
    }
}
