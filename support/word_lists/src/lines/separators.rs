//! Finds what stands between the fields of a line.

use std::cmp::Reverse;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::names::{capitals, pattern, word_count};
use crate::problem::{Problem, quote, unclear};
use crate::table::Row;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Separator {
    /// A tab, a comma, a semicolon or a bar, as in CSV.
    Delimiter(u8),
    /// A dash, a colon or an equals sign. One list may mix them.
    Dash,
    /// A comma and a space, as a person types and a spreadsheet doesn't.
    SpacedComma,
    /// `word (clue)`, or spaces that line the clues up.
    Bracket,
    /// Other symbols, such as `////`. They separate only if an option says so.
    Unknown,
}

use Separator::{Bracket, Dash, Delimiter, SpacedComma, Unknown};

/// Each separator's pattern, in which it is the group in brackets. It has a rank in a word list
/// and one in a phrase list. The highest in a line wins, and 0 never separates.
const SEPARATORS: [(Separator, &str, [u8; 2]); 14] = [
    // `sun<tab>star`
    (Delimiter(b'\t'), r"(\t)", [4, 4]),
    // `sun,star`
    (Delimiter(b','), r#"(,)"?[^\s\d"]|\D(,)\d"#, [2, 3]),
    // `sun,`
    (Delimiter(b','), r"(,)$", [2, 0]),
    // `sun;star`
    (Delimiter(b';'), r"(;)\S", [2, 3]),
    // `sun; star`
    (Delimiter(b';'), r"(;)", [2, 0]),
    // `sun|star`
    (Delimiter(b'|'), r"(\|)", [2, 3]),
    // `sun - star` or `sun: star`
    (Dash, r"( (?:--?|[–—=]) )|[^:](: |：).", [2, 2]),
    // `sun- star`
    (Dash, r"[^\s-]([-–] | [-–]|—)[^\s>-]", [2, 0]),
    // `sun:star`
    (Dash, r"[^\d:=]([:=])[^:=>/]", [2, 1]),
    // `sun////star`
    (Unknown, r"\S *?([-/\\~*@<>^:=_#]{2,}) *[^\s*]", [2, 2]),
    // `sun, star`
    (SpacedComma, r"(, )", [1, 0]),
    // `sun (star)`
    (Bracket, r"( \()[^)]*\)$|(   )", [1, 1]),
    // `sun / star`
    (Unknown, r"\S *([/\\~*@>\]^•→]|\.{4,}) *[^\s*]", [1, 1]),
    // `sun+star`
    (Unknown, r#"[^\s+]( ?[+(\["]|#) ?[^\s+]"#, [1, 0]),
];
static PATTERNS: LazyLock<[Regex; 14]> = LazyLock::new(|| SEPARATORS.map(|it| pattern(it.1)));

/// A line, cut at one of its separators.
#[derive(Clone, Copy)]
pub(crate) struct Cut<'a> {
    pub row: &'a Row,
    pub separator: Separator,
    pub before: &'a str,
    /// The separator as it is written.
    pub symbol: &'a str,
    pub after: &'a str,
}

impl<'a> Cut<'a> {
    /// Cuts a row's text at its likeliest separator, or at the first of the `wanted` kind.
    pub fn of(
        row: &'a Row,
        text: &'a str,
        has_phrases: bool,
        wanted: Option<Separator>,
    ) -> Option<Self> {
        let cut_at = |(&(separator, _, ranks), pattern): (&(Separator, _, [u8; 2]), &Regex)| {
            let rank = ranks[usize::from(has_phrases)];
            let may_separate = rank > 0 && wanted.is_none_or(|it| it == separator);
            let place = may_separate.then(|| find(pattern, text))??;
            let cut = Self {
                row,
                separator,
                before: &text[..place.start],
                symbol: &text[place.clone()],
                after: &text[place.end..],
            };
            Some((Reverse(rank), place.start, cut))
        };
        let cuts = SEPARATORS.iter().zip(PATTERNS.iter()).filter_map(cut_at);
        Some(cuts.min_by_key(|&(rank, start, _)| (rank, start))?.2)
    }

    /// Whether it is followed by capitals such as those of `France` or `A New Hope`.
    pub fn is_before_name(&self) -> bool {
        let last_word = self.after.split(' ').next_back().unwrap_or_default();
        let is_shouted = capitals(self.after) == 2 && word_count(self.after) > 2;
        capitals(self.after) > 0 && capitals(last_word) > 0 && !is_shouted
    }

    /// The refusal of a line that may be one entry, or may be split here.
    pub fn refusal(&self) -> Problem {
        // Rust's quoting shows a tab as `\t`, which the option understands.
        let symbol = quote(&format!("{:?}", self.symbol));
        let advice = format!(
            "To split each line, use --separator {symbol}. To play it whole, use --plain, \
            or --separator none to leave out numbers and headings."
        );
        unclear(self.row, &advice)
    }
}

/// Where a pattern's group is, after any quoted cell that the text starts with.
fn find(pattern: &Regex, text: &str) -> Option<std::ops::Range<usize>> {
    // Patterns are slow. Most lines have no symbol at all, and a separator comes early.
    let start = &text[..text.floor_char_boundary(1000)];
    if start.chars().all(|c| c.is_alphanumeric() || c == ' ') && !start.contains("   ") {
        return None;
    }
    let quoted = start.strip_prefix('"').and_then(|rest| rest.find('"'));
    let groups = pattern.captures_at(start, quoted.map_or(0, |length| length + 1))?;
    Some(groups.iter().skip(1).flatten().next()?.range())
}

/// The cuts at the separator that the most of them have.
pub(crate) fn commonest<'a>(cuts: impl Iterator<Item = Cut<'a>>) -> Vec<Cut<'a>> {
    let mut cuts: Vec<Cut> = cuts.collect();
    let count = |wanted: &Separator| cuts.iter().filter(|cut| cut.separator == *wanted).count();
    let commonest = SEPARATORS.iter().rev().map(|it| it.0).max_by_key(count);
    cuts.retain(|cut| Some(cut.separator) == commonest);
    cuts
}
