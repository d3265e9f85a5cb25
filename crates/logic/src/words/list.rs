//! A list of secrets to pick from.

use std::collections::BTreeMap;
use std::str::FromStr;

use rand::{Rng, RngExt};
use text_file::comments::{unless_commented_out, without_comment};

use super::secret::{Phrase, Word};

/// A copy of the project's `wordlist.txt`, since a crate can't take a file from outside itself.
const BUILT_IN_WORDS: &str = include_str!("wordlist.txt");

/// The usable lines of a word or phrase list. It is never empty.
///
/// ```
/// let list = logic::words::List::of_words("comet\n1969\n")?;
/// assert_eq!((list.entries().len(), list.skipped()), (1, &[2][..]));
/// # Ok::<(), logic::words::EmptyList>(())
/// ```
#[derive(Clone, Debug)]
pub struct List<T> {
    entries: Vec<T>,
    /// The clue of each entry that has one, by its index.
    clues: BTreeMap<usize, String>,
    skipped: Vec<usize>,
}

/// A list had no line that could be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the list has no usable line")]
#[non_exhaustive]
pub struct EmptyList;

impl List<Word> {
    /// The games' own list: over 4,000 common English words.
    ///
    /// ```
    /// let words = logic::words::List::built_in();
    /// let word = words.pick(&mut logic::rand::rng());
    /// assert!(word.len() <= 30);
    /// ```
    pub fn built_in() -> Self {
        Self::of_words(BUILT_IN_WORDS).expect("the built-in list has words")
    }

    /// Reads one word a line. A `#` at the start of a line or after a space
    /// begins a comment.
    ///
    /// ```
    /// let list = logic::words::List::of_words("ice cream # one word")?;
    /// assert_eq!(list.entries()[0].as_str(), "ice cream");
    /// # Ok::<(), logic::words::EmptyList>(())
    /// ```
    pub fn of_words(text: &str) -> Result<Self, EmptyList> {
        Self::from_lines(text.lines().map(without_comment))
    }
}

impl List<Phrase> {
    /// Reads one phrase a line. A line that starts with `#` is a comment,
    /// unless a digit follows.
    ///
    /// ```
    /// let list = logic::words::List::of_phrases("# sport\n#1 fan")?;
    /// assert_eq!(list.entries()[0].as_str(), "#1 fan");
    /// # Ok::<(), logic::words::EmptyList>(())
    /// ```
    pub fn of_phrases(text: &str) -> Result<Self, EmptyList> {
        Self::from_lines(text.lines().map(unless_commented_out))
    }
}

impl<T: FromStr> List<T> {
    /// Parses each line. One that can't be a secret is noted as skipped, unless it is blank.
    fn from_lines<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Self, EmptyList> {
        let mut list = Self::empty();
        for (number, line) in (1..).zip(lines) {
            match line.parse() {
                Ok(entry) => list.add(entry, None),
                Err(_) if line.trim().is_empty() => {}
                Err(_) => list.skip(number),
            }
        }
        list.unless_empty()
    }
}

/// Building a list, a line at a time.
impl<T> List<T> {
    /// A list to be filled. It leaves this crate only through `unless_empty`.
    pub(crate) fn empty() -> Self {
        Self {
            entries: Vec::new(),
            clues: BTreeMap::new(),
            skipped: Vec::new(),
        }
    }

    /// Puts an entry at the end, with any clue that it has.
    pub(crate) fn add(&mut self, entry: T, clue: Option<String>) {
        if let Some(clue) = clue {
            self.clues.insert(self.entries.len(), clue);
        }
        self.entries.push(entry);
    }

    /// Notes a line that can't be played, so that a game can warn of it.
    pub(crate) fn skip(&mut self, line_number: usize) {
        self.skipped.push(line_number);
    }

    /// Finishes the list. An empty one is refused, so that picking can never fail.
    pub(crate) fn unless_empty(self) -> Result<Self, EmptyList> {
        if self.entries.is_empty() {
            return Err(EmptyList);
        }
        Ok(self)
    }
}

impl<T> List<T> {
    /// Every usable line, in order.
    pub fn entries(&self) -> &[T] {
        &self.entries
    }

    /// The clue of the entry at this index, or a phrase's category, if the list gave one.
    ///
    /// Lists with clues are read by `logic::lists`, with the cargo feature `lists`.
    pub fn clue(&self, index: usize) -> Option<&str> {
        self.clues.get(&index).map(String::as_str)
    }

    /// The clue of the first entry that equals this one.
    pub fn clue_of(&self, entry: &T) -> Option<&str>
    where
        T: PartialEq,
    {
        self.clue(self.entries.iter().position(|other| other == entry)?)
    }

    /// The numbers of the lines that couldn't be used, counted from 1.
    pub fn skipped(&self) -> &[usize] {
        &self.skipped
    }

    /// One entry, each as likely as any other.
    pub fn pick(&self, rng: &mut impl Rng) -> &T {
        &self.entries[self.pick_index(rng)]
    }

    /// The index of one entry, chosen just as [`pick`](Self::pick) chooses.
    pub fn pick_index(&self, rng: &mut impl Rng) -> usize {
        rng.random_range(0..self.entries.len())
    }
}
