//! The score table: `NAME SCORE` a line, with the best score first.
//!
//! [`crate::files`] loads and saves it.
//!
//! ```
//! use logic::scores::{Entry, Table};
//!
//! let mut table = Table::parse("Ada 3\n");
//! table.add(Entry::new("Grace".parse()?, 5));
//! assert_eq!(table.to_string(), "Grace 5\nAda 3\n");
//! # Ok::<(), logic::scores::BlankName>(())
//! ```

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;

use crate::letters::printable;

/// A player's name: not blank, and free of control characters.
///
/// ```
/// let name: logic::scores::Name = " Mary Jane\n".parse()?;
/// assert_eq!(name.to_string(), "Mary Jane");
/// # Ok::<(), logic::scores::BlankName>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

/// A name had nothing in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a name can't be blank")]
#[non_exhaustive]
pub struct BlankName;

impl FromStr for Name {
    type Err = BlankName;

    /// Trims the text and drops its control characters, and then refuses it if nothing is left.
    fn from_str(text: &str) -> Result<Self, BlankName> {
        let name = printable(text);
        if name.is_empty() {
            return Err(BlankName);
        }
        Ok(Self(name))
    }
}

impl fmt::Display for Name {
    /// Writes the name, padded to any width that is asked for.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// One player's result.
///
/// ```
/// let entry = logic::scores::Entry::new("Agent 47".parse()?, 2);
/// assert_eq!(entry.to_string(), "Agent 47 2");
/// # Ok::<(), logic::scores::BlankName>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// Who played.
    pub name: Name,
    /// How many rounds they won.
    pub score: u64,
}

impl Entry {
    /// Pairs a name with a score.
    pub fn new(name: Name, score: u64) -> Self {
        Self { name, score }
    }

    /// Reads a `NAME SCORE` line. It splits at the last space, so that a name can hold
    /// spaces and digits.
    fn parse(line: &str) -> Option<Self> {
        let (name, score) = line.trim().rsplit_once(char::is_whitespace)?;
        Some(Self::new(name.parse().ok()?, score.parse().ok()?))
    }
}

impl fmt::Display for Entry {
    /// Writes the entry as its line in the file, `NAME SCORE`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.name, self.score)
    }
}

/// The lines of a scores file. Those that aren't entries are kept in place.
///
/// ```
/// let table = logic::scores::Table::parse("Room 101 rocks\nAda 3");
/// assert_eq!(table.to_string(), "Room 101 rocks\nAda 3\n");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    lines: Vec<String>,
}

impl Table {
    /// Reads the text of a scores file. No text is refused.
    pub fn parse(text: &str) -> Self {
        let lines = text.lines().map(str::to_owned).collect();
        Self { lines }
    }

    /// The entries, in the file's order.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.lines.iter().filter_map(|line| Entry::parse(line))
    }

    /// The entries, best first. Equal scores keep the file's order.
    pub fn ranked(&self) -> Vec<Entry> {
        let mut entries: Vec<Entry> = self.entries().collect();
        entries.sort_by_key(|entry| Reverse(entry.score));
        entries
    }

    /// The numbers of the lines that are neither blank nor entries, from 1.
    ///
    /// ```
    /// assert_eq!(logic::scores::Table::parse("Ada 3\n\nAlan x").stray_lines(), [3]);
    /// ```
    pub fn stray_lines(&self) -> Vec<usize> {
        (1..)
            .zip(&self.lines)
            .filter(|(_, line)| !line.trim().is_empty() && Entry::parse(line).is_none())
            .map(|(number, _)| number)
            .collect()
    }

    /// Adds an entry: first if it beats every other, and otherwise last.
    ///
    /// ```
    /// use logic::scores::{Entry, Table};
    ///
    /// let mut table = Table::parse("Ada 3");
    /// table.add(Entry::new("Tied".parse()?, 3));
    /// assert_eq!(table.to_string(), "Ada 3\nTied 3\n");
    /// # Ok::<(), logic::scores::BlankName>(())
    /// ```
    pub fn add(&mut self, entry: Entry) {
        let is_best = self.entries().all(|other| entry.score > other.score);
        let first_entry = self.lines.iter().position(|l| Entry::parse(l).is_some());
        let place = first_entry.filter(|_| is_best).unwrap_or(self.lines.len());
        self.lines.insert(place, entry.to_string());
    }
}

impl fmt::Display for Table {
    /// Writes the whole file, with a line ending after the last line too.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}
