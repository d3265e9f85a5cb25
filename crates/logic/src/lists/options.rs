//! What a caller can say about a list.

/// Settles how a list is read, where it could be read in two ways.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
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
    pub(super) fn column_index(&self) -> Option<usize> {
        self.column.as_ref()?.parse::<usize>().ok()?.checked_sub(1)
    }

    /// The place of the column among a header's names, if it was given by name.
    pub(super) fn column_among(&self, names: &[&str]) -> Option<usize> {
        let wanted = self.column.as_ref()?.trim().to_lowercase();
        names.iter().position(|name| name.to_lowercase() == wanted)
    }

    pub(super) fn names_a_column(&self) -> bool {
        self.column.is_some() && self.column_index().is_none()
    }
}
