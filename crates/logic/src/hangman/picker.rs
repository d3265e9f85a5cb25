//! Choosing each round's word from a list.

use std::collections::HashSet;

use rand::Rng;
use rand::seq::IteratorRandom;

use crate::words::{List, Word};

/// Picks words from a list, and remembers which have been played.
///
/// ```
/// use logic::{hangman::Picker, words::List};
///
/// let mut picker = Picker::new(List::of_words("sun\nmoon")?);
/// let mut rng = logic::rand::rng();
/// assert_ne!(picker.pick(&mut rng), picker.pick(&mut rng));
/// # Ok::<(), logic::words::EmptyList>(())
/// ```
#[derive(Clone, Debug)]
pub struct Picker {
    list: List<Word>,
    may_repeat: bool,
    /// The words played since the list was last used up, in lowercase.
    used: HashSet<String>,
    /// The last word played. It is kept out even when the list starts again.
    latest: String,
}

impl Picker {
    /// A picker that gives no word twice until it has given them all.
    pub fn new(list: List<Word>) -> Self {
        Self {
            list,
            may_repeat: false,
            used: HashSet::new(),
            latest: String::new(),
        }
    }

    /// A picker that takes any word each time, just as [`List::pick`] does.
    pub fn with_repeats(list: List<Word>) -> Self {
        Self {
            may_repeat: true,
            ..Self::new(list)
        }
    }

    /// The next word, and its clue.
    pub fn pick(&mut self, rng: &mut impl Rng) -> (Word, Option<String>) {
        let index = if self.may_repeat {
            self.list.pick_index(rng)
        } else {
            self.pick_unused(rng)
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

    /// Counts a word as played, even if it was chosen elsewhere.
    pub fn mark_used(&mut self, word: &Word) {
        self.latest = word.as_str().to_lowercase();
        self.used.insert(self.latest.clone());
    }

    /// The index of a word that has not been played. The list starts again if there is none.
    fn pick_unused(&mut self, rng: &mut impl Rng) -> usize {
        if let Some(index) = self.any_unused(rng) {
            return index;
        }
        self.used.clear();
        // There is still none if the list has only the one word.
        self.any_unused(rng).unwrap_or(0)
    }

    /// The index of a random word that has not been played, if any is left.
    fn any_unused(&self, rng: &mut impl Rng) -> Option<usize> {
        let is_unused = |&index: &usize| {
            let word = self.list.entries()[index].as_str().to_lowercase();
            word != self.latest && !self.used.contains(&word)
        };
        // One pick is nearly always enough, and saves going through a long list.
        let first_try = Some(self.list.pick_index(rng));
        let unused = (0..self.list.entries().len()).filter(is_unused);
        first_try.filter(is_unused).or_else(|| unused.choose(rng))
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;

    /// The picker's next words, in lowercase. The seed is always the same.
    fn picks(picker: &mut Picker, count: usize) -> Vec<String> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        Vec::from_iter((0..count).map(|_| picker.pick(&mut rng).0.as_str().to_lowercase()))
    }

    #[test]
    fn no_word_comes_twice_until_all_have() {
        for (text, size) in [("a\nb\nc\nA\nd", 4), ("a\nb", 2), ("a", 1)] {
            let words = picks(&mut Picker::new(List::of_words(text).unwrap()), 50 * size);
            assert!(size == 1 || words.windows(2).all(|pair| pair[0] != pair[1]));
            for pass in words.chunks(size) {
                assert_eq!(pass.iter().collect::<HashSet<_>>().len(), size);
            }
        }
    }

    #[test]
    fn a_word_from_elsewhere_is_found_in_either_case() {
        let mut list = List::of_words("sun").unwrap();
        list.add("Moon".parse().unwrap(), Some("ours".to_owned()));
        let mut picker = Picker::new(list);
        let moon = "MOON".parse().unwrap();
        assert_eq!(picker.clue_for(&moon).as_deref(), Some("ours"));
        picker.mark_used(&moon);
        assert_eq!(picks(&mut picker, 2), ["sun", "moon"]);
    }
}
