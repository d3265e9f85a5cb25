//! What a caller can say about a list.

/// What the entries are. Phrases have commas and dashes of their own, so some rules differ.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// Words, with the caller's test of one. A line that fails it may be a clue, or several words.
    Words(fn(&str) -> bool),
    /// Phrases, of any length.
    Phrases,
}

impl Kind {
    /// Whether the rules for phrases apply.
    pub(crate) fn has_phrases(self) -> bool {
        matches!(self, Self::Phrases)
    }

    /// Whether a text could be one entry as it stands.
    pub(crate) fn accepts(self, text: &str) -> bool {
        match self {
            Self::Words(is_word) => is_word(text),
            Self::Phrases => true,
        }
    }
}

/// Settles how a list is read, where it could be read in two ways.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The column to play: its name in the header, or its number counted from 1.
    pub column: Option<String>,
    /// The text between a line's fields. `\t` is a tab, `\n` puts each clue on the line below
    /// its secret, and `none` leaves the lines unsplit.
    pub separator: Option<String>,
    /// Whether each line is an entry, whole. The other options are then ignored.
    pub plain: bool,
}

impl Options {
    /// The place of the column counted from 0, if it was given by number.
    pub(crate) fn column_index(&self) -> Option<usize> {
        self.column.as_ref()?.parse::<usize>().ok()?.checked_sub(1)
    }

    /// The place of the column among a header's names, if it was given by name.
    pub(crate) fn column_among(&self, names: &[&str]) -> Option<usize> {
        let wanted = self.column.as_ref()?.trim().to_lowercase();
        names.iter().position(|name| name.to_lowercase() == wanted)
    }

    /// Whether the column was given by name, and so needs a header.
    pub(crate) fn names_a_column(&self) -> bool {
        self.column.is_some() && self.column_index().is_none()
    }
}
