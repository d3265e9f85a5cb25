//! Decides, from all of a list's lines, how each one comes apart.

use std::collections::BTreeMap;

use super::columns::{is_clue_name, is_secret_name};
use super::markers::Marker;
use super::rows::content_lines;
use super::separators::Separator;
use super::source::{Shape, Source};
use super::titles::{MOST_TITLE_LINES, is_worded_as_title, starts_with_capital};
use super::{Kind, Problem};
use crate::words::Word;

/// What can stand between the words of a list that is all on one line.
const BETWEEN_ITEMS: [char; 8] = ['\t', ';', '|', '•', ',', '，', '、', '/'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Split {
    /// Each line is one cell.
    Whole,
    /// Each line is two cells, or one if it lacks the separator.
    InTwo(Separator),
    /// The text is CSV, with this between its cells.
    Table(Separator),
    /// Each line is several secrets, with this between them.
    Items(char),
}

/// How the lines come apart, and what they start with.
#[derive(Clone, Copy, Debug)]
pub(super) struct LineForm {
    pub split: Split,
    pub marker: Option<Marker>,
    /// Whether so many lines lack the marker that they must be notes, and not entries.
    pub has_notes: bool,
    /// How many lines seem to have a clue, where they are too few to decide.
    pub stray_clues: usize,
}

impl LineForm {
    pub const fn of_split(split: Split) -> Self {
        Self {
            split,
            marker: None,
            has_notes: false,
            stray_clues: 0,
        }
    }

    pub fn of(source: &Source, kind: Kind) -> Result<Self, Problem> {
        if matches!(source.shape, Shape::Cells | Shape::Pairs) {
            return Ok(Self::of_split(Split::Table(Separator::Tab)));
        }
        let settled = by_header(&source.text, kind)?.or_else(|| as_one_line(&source.text, kind));
        Ok(settled.map_or_else(|| Self::by_vote(source, kind), Self::of_split))
    }

    /// Goes by what most of the lines have.
    fn by_vote(source: &Source, kind: Kind) -> Self {
        let lines = voters(&source.text, kind);
        let marked = Marker::of(lines.clone());
        let marker = marked.map(|(marker, _)| marker);
        let has_notes = marked.is_some_and(|(_, count)| 3 * count < 2 * lines.clone().count());
        let entries = lines.filter_map(move |line| match marker {
            Some(marker) => marker.split(line).map(|(_, rest)| rest),
            None => Some(line),
        });
        let (split, stray_clues) = match shared_separator(entries.clone(), kind) {
            Ok(separator) => (split_by(separator, marker.is_some(), entries), 0),
            Err(_) if is_quoted(entries, source.shape, kind) => (Split::Table(Separator::Comma), 0),
            Err(stray_clues) => (Split::Whole, stray_clues),
        };
        Self {
            split,
            marker,
            has_notes,
            stray_clues,
        }
    }
}

/// The lines that have a say in the layout: all but any title.
fn voters(text: &str, kind: Kind) -> impl Iterator<Item = &str> + Clone {
    let lines = content_lines(text, kind);
    let top: Vec<_> = lines.clone().take(MOST_TITLE_LINES + 2).collect();
    let gap = (1..top.len().saturating_sub(1)).find(|&index| top[index].follows_gap);
    // A heading with marked entries right under it is no title of several lines.
    let above_gap = top[..gap.unwrap_or(0)].iter().map(|line| line.text);
    let has_title = Marker::of(above_gap).is_none()
        && top
            .first()
            .is_some_and(|line| starts_with_capital(line.text));
    let texts = lines
        .skip(gap.filter(|_| has_title).unwrap_or(0))
        .map(|line| line.text);
    texts.filter(|text| !text.ends_with(':'))
}

/// A header such as `Word,Clue` near the top settles it, however few lines have clues.
fn by_header(text: &str, kind: Kind) -> Result<Option<Split>, Problem> {
    for line in content_lines(text, kind).take(MOST_TITLE_LINES + 1) {
        let Some(separator) = Separator::first_in(line.text, Kind::Words) else {
            continue;
        };
        let mut names = line.text.split(|c| {
            u8::try_from(c)
                .ok()
                .is_some_and(|it| Some(it) == separator.delimiter())
        });
        if names.clone().any(is_secret_name) && names.any(is_clue_name) {
            if separator == Separator::SpacedComma && kind == Kind::Phrases {
                return Err(Problem::SpacedHeader);
            }
            return Ok(Some(Split::Table(separator)));
        }
    }
    Ok(None)
}

/// The list's only line, apart from any title.
fn only_line(text: &str, kind: Kind) -> Option<&str> {
    let is_title = |title: &str| starts_with_capital(title) && !title.contains(BETWEEN_ITEMS);
    let top: Vec<_> = content_lines(text, kind).take(3).collect();
    match top[..] {
        [only] => Some(only.text),
        [title, list] if is_worded_as_title(title.text) => Some(list.text),
        [title, list] if list.follows_gap && is_title(title.text) => Some(list.text),
        _ => None,
    }
}

/// Finds a list that is all on one line.
fn as_one_line(text: &str, kind: Kind) -> Option<Split> {
    let line = only_line(text, kind)?;
    let is_between_items = |&between: &char| match (kind, between) {
        // `word<tab>clue` is one flashcard, and `and/or` one word.
        (_, '\t' | '/') => line.matches(between).count() > 1,
        (Kind::Words, _) => line.contains(between),
        (Kind::Phrases, '，' | '、') => false,
        (Kind::Phrases, ',' | ';') => {
            line.matches(between).count() > 1 && !line.contains(&format!("{between} "))
        }
        (Kind::Phrases, _) => line.contains(between),
    };
    let is_many_words = kind == Kind::Words
        && line.parse::<Word>().is_err()
        && Separator::first_in(line, kind).is_none()
        && line.split(' ').nth(2).is_some();
    let between = BETWEEN_ITEMS.into_iter().find(is_between_items);
    between.or(is_many_words.then_some(' ')).map(Split::Items)
}

/// The separator that enough lines have. Failing that, how many seem to have a clue.
fn shared_separator<'a>(
    lines: impl Iterator<Item = &'a str> + Clone,
    kind: Kind,
) -> Result<Separator, usize> {
    let total = lines.clone().count();
    let (separator, count) = commonest_separator(lines.clone(), kind).ok_or(0_usize)?;
    let is_enough = match (separator, kind) {
        (Separator::Tab, _) => 2 * count >= total && (count >= 2 || total == 1),
        _ if count < 2 => false,
        (Separator::Dash | Separator::Bracket, Kind::Phrases) => has_categories(lines, separator),
        (Separator::Dash, Kind::Words) => 2 * count >= total,
        // `Paris, France` and `Mercury (planet)` are common in plain lists.
        (Separator::SpacedComma | Separator::Bracket, _) => 4 * count >= 3 * total,
        _ => 2 * count > total,
    };
    let may_be_clues = kind == Kind::Words && matches!(separator, Separator::Dash | Separator::Tab);
    is_enough
        .then_some(separator)
        .ok_or(if may_be_clues { count } else { 0 })
}

/// The separator that comes first in the most lines, and in how many.
fn commonest_separator<'a>(
    lines: impl Iterator<Item = &'a str>,
    kind: Kind,
) -> Option<(Separator, usize)> {
    let mut votes = BTreeMap::new();
    for separator in lines.filter_map(|line| Separator::first_in(line, kind)) {
        *votes.entry(separator).or_insert(0) += 1;
    }
    votes.into_iter().max_by_key(|&(_, count)| count)
}

/// Whether every phrase has a short name with a capital on the same side, as in `Place: the moon`.
fn has_categories<'a>(lines: impl Iterator<Item = &'a str> + Clone, separator: Separator) -> bool {
    let words = |text: &str| text.split_whitespace().count();
    [0, 1].into_iter().any(|side| {
        let mut entries = lines.clone().filter(|line| !is_worded_as_title(line));
        entries.all(|line| {
            separator.split(line, Kind::Phrases).is_some_and(|cells| {
                let category = cells[side].trim();
                starts_with_capital(category) && words(category) <= words(cells[1 - side]).min(3)
            })
        })
    })
}

fn split_by<'a>(
    separator: Separator,
    is_marked: bool,
    lines: impl Iterator<Item = &'a str>,
) -> Split {
    match separator {
        Separator::SpacedComma if !is_marked && are_rows_of_words(lines) => Split::Items(','),
        Separator::SpacedComma | Separator::Dash | Separator::Bracket => Split::InTwo(separator),
        _ if is_marked => Split::InTwo(separator),
        _ => Split::Table(separator),
    }
}

/// Whether the lines are like `cat, dog, fish`, and not like `cat, a pet that purrs`.
fn are_rows_of_words<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let mut rows = 0;
    let mut items = 0;
    let mut words = 0;
    for line in lines {
        rows += 1;
        items += line.split(',').count();
        words += line.split_whitespace().count();
    }
    2 * items > 5 * rows && 2 * words <= 3 * items
}

/// Whether the lines are a table of one column, with quotes around some cells or all.
fn is_quoted<'a>(
    mut lines: impl Iterator<Item = &'a str> + Clone,
    shape: Shape,
    kind: Kind,
) -> bool {
    let is_in_quotes = |line: &str| line.len() > 2 && line.starts_with('"') && line.ends_with('"');
    let has_any = lines.clone().any(is_in_quotes);
    has_any && (shape == Shape::FromTable || (kind == Kind::Words && lines.all(is_in_quotes)))
}
