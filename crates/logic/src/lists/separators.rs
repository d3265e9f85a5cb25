//! What can stand between a secret and its clue.

use std::ops::Range;

use super::ListKind;

/// With a space beside them, these separate. `t-shirt` has no such space.
const DASHES: [&str; 11] = [
    " - ", " -- ", " – ", " — ", " = ", ": ", "：", "- ", "– ", " -", " –",
];
/// These separate only in a word list, since a phrase may well have one.
const WORD_LIST_SEPARATORS: [&str; 3] = ["—", "=", ":"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Separator {
    Tab,
    Comma,
    /// A comma and a space, as a person types and a spreadsheet doesn't.
    SpacedComma,
    Semicolon,
    Bar,
    /// A dash, a colon or the like. One list may have several of them.
    Dash,
    /// `word (clue)`.
    Bracket,
}

impl Separator {
    const ALL: [Self; 7] = [
        Self::Tab,
        Self::SpacedComma,
        Self::Comma,
        Self::Semicolon,
        Self::Bar,
        Self::Dash,
        Self::Bracket,
    ];

    /// The first separator in a line, since a clue may hold others. A tab always comes first.
    pub fn first_in(line: &str, kind: ListKind) -> Option<Self> {
        if line.chars().all(char::is_alphanumeric) {
            return None;
        }
        if line.contains('\t') {
            return Some(Self::Tab);
        }
        let places = Self::ALL
            .into_iter()
            .filter_map(|it| Some((it.find(line, kind)?.start, it)));
        places.min().map(|(_, separator)| separator)
    }

    /// The character between the cells, if this is a separator of CSV.
    pub fn delimiter(self) -> Option<u8> {
        match self {
            Self::Tab => Some(b'\t'),
            Self::Comma | Self::SpacedComma => Some(b','),
            Self::Semicolon => Some(b';'),
            Self::Bar => Some(b'|'),
            Self::Dash | Self::Bracket => None,
        }
    }

    /// What is before the first of these in a line, and what is after it.
    pub fn split(self, line: &str, kind: ListKind) -> Option<[&str; 2]> {
        let place = self.find(line, kind)?;
        let after = &line[place.end..];
        let inside = after.strip_suffix(')').filter(|_| self == Self::Bracket);
        Some([&line[..place.start], inside.unwrap_or(after)])
    }

    /// Where the first of these is, after any quoted cell that the line starts with.
    fn find(self, line: &str, kind: ListKind) -> Option<Range<usize>> {
        let quoted = line.strip_prefix('"').and_then(|rest| rest.find('"'));
        let start = quoted.map_or(0, |end| end + 2);
        let first = |text: &str| {
            let places = line[start..].match_indices(text);
            let mut places = places.map(|(at, _)| start + at..start + at + text.len());
            places.find(|place| self.separates(&line[..place.start], &line[place.end..], kind))
        };
        match self {
            Self::Tab => first("\t"),
            Self::Comma | Self::SpacedComma => first(","),
            Self::Semicolon => first(";"),
            Self::Bar => first("|"),
            Self::Bracket => first(" ("),
            Self::Dash => {
                let tight = WORD_LIST_SEPARATORS
                    .iter()
                    .filter(|_| kind == ListKind::Words);
                let places = DASHES.iter().chain(tight).filter_map(|dash| first(dash));
                // Spaces alone separate only if they aren't lining up one of the others.
                let gap = || first("   ").filter(|_| kind == ListKind::Words);
                places.min_by_key(|place| place.start).or_else(gap)
            }
        }
    }

    /// Whether this separates, with such text before it and after it.
    fn separates(self, before: &str, after: &str, kind: ListKind) -> bool {
        let is_digit = |c: char| c.is_ascii_digit();
        let is_in_number = before.ends_with(is_digit) && after.starts_with(is_digit);
        let is_spaced = after.starts_with(' ');
        let is_punctuation = is_spaced || after.is_empty() || after.starts_with("\" ");
        match (self, kind) {
            (Self::SpacedComma, _) => kind == ListKind::Words && is_spaced,
            (Self::Comma, ListKind::Words) => !is_spaced && !is_in_number,
            (Self::Comma | Self::Semicolon, ListKind::Phrases) => !is_punctuation && !is_in_number,
            (Self::Bracket, _) => after.ends_with(')'),
            (Self::Dash, _) => !before.is_empty() && !after.is_empty() && !is_in_number,
            _ => true,
        }
    }
}
