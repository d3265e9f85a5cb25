//! Finds the headings of a list that is in sections, by their capitals.

use super::rows::Row;
use super::titles::starts_with_capital;

/// The groups of rows between gaps, and how the first row of each differs from the others.
#[derive(Default)]
pub(super) struct Sections {
    /// How many have more than their first row.
    with_entries: usize,
    entries: usize,
    is_at_first_row: bool,
    /// The least emphasis of any first row, and the most of any other.
    weakest_first_row: Option<Emphasis>,
    strongest_entry: Option<Emphasis>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Emphasis {
    None,
    Capital,
    AllCapitals,
}

impl Sections {
    pub fn add(&mut self, row: &Row) {
        let text = row.first_text();
        let emphasis = match (starts_with_capital(text), text.contains(char::is_lowercase)) {
            (false, _) => Emphasis::None,
            (true, true) => Emphasis::Capital,
            (true, false) => Emphasis::AllCapitals,
        };
        let is_first_row = row.line.follows_gap || self.weakest_first_row.is_none();
        if is_first_row {
            self.weakest_first_row = Some(emphasis.min(self.weakest_first_row.unwrap_or(emphasis)));
        } else {
            self.entries += 1;
            self.with_entries += usize::from(self.is_at_first_row);
            self.strongest_entry = self.strongest_entry.max(Some(emphasis));
        }
        self.is_at_first_row = is_first_row;
    }

    /// Whether each starts with a heading, as `ANIMALS` is above `Cat` and `Dog`.
    pub fn have_headings(&self) -> bool {
        let are_several = self.with_entries >= 2 && self.entries >= 2 * self.with_entries;
        are_several && self.weakest_first_row > self.strongest_entry
    }
}
