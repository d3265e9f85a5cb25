//! Decides, from all of a list's lines, how each one comes apart.

use std::collections::BTreeMap;

use super::markers::Marker;
use super::names::{is_clue_name, is_secret_name, is_usual_category};
use super::rows::content_lines;
use super::separators::Separator;
use super::source::{Origin, Source};
use super::titles::{MOST_TITLE_LINES, is_worded_as_title, starts_with_capital};
use super::{ListKind, Problem};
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

    pub fn of(source: &Source, kind: ListKind) -> Result<Self, Problem> {
        if matches!(source.origin, Origin::Sheet | Origin::Pairs) {
            return Ok(Self::of_split(Split::Table(Separator::Tab)));
        }
        let settled =
            by_header(source.sample(), kind)?.or_else(|| as_one_line(source.sample(), kind));
        Ok(settled.map_or_else(|| Self::from_most_lines(source, kind), Self::of_split))
    }

    /// Goes by what most of the lines have.
    fn from_most_lines(source: &Source, kind: ListKind) -> Self {
        let lines = lines_below_title(source.sample(), kind);
        let marked = Marker::of(lines.clone());
        let marker = marked.map(|(marker, _)| marker);
        let share_marked = marked.map(|(_, count)| count as f64 / lines.clone().count() as f64);
        let has_notes = share_marked.is_some_and(|share| share < 2.0 / 3.0);
        let entries = lines.filter_map(move |line| match marker {
            Some(marker) => marker.split(line).map(|(_, rest)| rest),
            None => Some(line),
        });
        let split = match shared_separator(entries.clone(), kind, marker.is_some()) {
            Some(separator) => split_by(separator, marker.is_some(), entries.clone()),
            None if is_quoted(entries.clone(), source.origin, kind) => {
                Split::Table(Separator::Comma)
            }
            None => Split::Whole,
        };
        let stray_clues = if split == Split::Whole {
            count_stray_clues(entries, kind)
        } else {
            0
        };
        Self {
            split,
            marker,
            has_notes,
            stray_clues,
        }
    }
}

/// The lines, without those that may be a title or a heading.
fn lines_below_title(text: &str, kind: ListKind) -> impl Iterator<Item = &str> + Clone {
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
fn by_header(text: &str, kind: ListKind) -> Result<Option<Split>, Problem> {
    for line in content_lines(text, kind).take(MOST_TITLE_LINES + 1) {
        let Some(separator) = Separator::first_in(line.text, ListKind::Words) else {
            continue;
        };
        let mut names = line.text.split(|c| {
            u8::try_from(c)
                .ok()
                .is_some_and(|it| Some(it) == separator.delimiter())
        });
        if names.clone().any(is_secret_name) && names.any(is_clue_name) {
            if separator == Separator::SpacedComma && kind == ListKind::Phrases {
                return Err(Problem::SpacedHeader);
            }
            // Under `Word, Clue`, a second comma is part of the clue.
            if separator == Separator::SpacedComma && line.text.split(',').count() == 2 {
                return Ok(Some(Split::InTwo(separator)));
            }
            return Ok(Some(Split::Table(separator)));
        }
    }
    Ok(None)
}

/// The list's only line, apart from any title.
fn only_line(text: &str, kind: ListKind) -> Option<&str> {
    let is_title = |title: &str| starts_with_capital(title) && !title.contains(BETWEEN_ITEMS);
    let top: Vec<_> = content_lines(text, kind).take(3).collect();
    match top[..] {
        [only] => Some(only.text),
        [title, list] if is_worded_as_title(title.text) && !is_worded_as_title(list.text) => {
            Some(list.text)
        }
        [title, list] if list.follows_gap && is_title(title.text) => Some(list.text),
        _ => None,
    }
}

/// Whether a line is like `sun - our star`. No word of a plain list has such a dash in it.
fn starts_with_word_and_dash(line: &str) -> bool {
    let second_word = line.split(' ').nth(1).unwrap_or_default();
    ["-", "–", "—"].contains(&second_word) && line.matches(second_word).count() == 1
}

/// Finds a list that is all on one line.
fn as_one_line(text: &str, kind: ListKind) -> Option<Split> {
    let line = only_line(text, kind)?;
    if kind == ListKind::Words && starts_with_word_and_dash(line) {
        return Some(Split::InTwo(Separator::Dash));
    }
    let is_between_items = |&between: &char| match (kind, between) {
        // `word<tab>clue` is one flashcard, and `and/or` one word.
        (_, '\t' | '/') => line.matches(between).count() > 1,
        (ListKind::Words, _) => line.contains(between),
        (ListKind::Phrases, '，' | '、') => false,
        (ListKind::Phrases, ',' | ';') => {
            line.matches(between).count() > 1 && !line.contains(&format!("{between} "))
        }
        (ListKind::Phrases, _) => line.contains(between),
    };
    let is_many_words = kind == ListKind::Words
        && line.parse::<Word>().is_err()
        && Separator::first_in(line, kind).is_none()
        && line.split(' ').nth(2).is_some();
    let between = BETWEEN_ITEMS.into_iter().find(is_between_items);
    between.or(is_many_words.then_some(' ')).map(Split::Items)
}

/// The separator that enough lines have. A list with markers is not plain, so it needs less proof.
fn shared_separator<'a>(
    lines: impl Iterator<Item = &'a str> + Clone,
    kind: ListKind,
    is_marked: bool,
) -> Option<Separator> {
    let (separator, count) = commonest_separator(lines.clone(), kind)?;
    let share = count as f64 / lines.clone().count() as f64;
    let is_enough = match (separator, kind) {
        (Separator::Tab, _) if count == 1 => share == 1.0,
        _ if count == 1 => false,
        (Separator::Dash | Separator::Bracket, ListKind::Phrases) => {
            (is_marked && share == 1.0) || has_categories(lines, separator)
        }
        (Separator::Tab | Separator::Dash, _) => share >= 0.5,
        // `Paris, France` and `Mercury (planet)` are common in plain lists.
        (Separator::SpacedComma | Separator::Bracket, _) => share >= 0.75,
        _ => share > 0.5,
    };
    is_enough.then_some(separator)
}

/// How many lines of a list that is played whole seem to have a clue. Many phrases have a
/// dash, so theirs count only if all do.
fn count_stray_clues<'a>(lines: impl Iterator<Item = &'a str> + Clone, kind: ListKind) -> usize {
    match commonest_separator(lines.clone(), kind) {
        Some((_, count)) if kind == ListKind::Phrases && count < lines.count() => 0,
        Some((Separator::Dash | Separator::Tab, count)) => count,
        _ => 0,
    }
}

/// The separator that comes first in the most lines, and in how many.
fn commonest_separator<'a>(
    lines: impl Iterator<Item = &'a str>,
    kind: ListKind,
) -> Option<(Separator, usize)> {
    let mut counts = BTreeMap::new();
    for separator in lines.filter_map(|line| Separator::first_in(line, kind)) {
        *counts.entry(separator).or_insert(0) += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count)
}

/// Whether every phrase has a category on the same side, as in `Place: the moon`.
fn has_categories<'a>(lines: impl Iterator<Item = &'a str> + Clone, separator: Separator) -> bool {
    const SAMPLE: usize = 500;
    let entries = lines.filter(|line| !is_worded_as_title(line)).take(SAMPLE);
    let has_colons = entries.clone().any(|line| line.contains(": "));
    let halves = entries.map(|line| separator.split(line, ListKind::Phrases));
    halves.collect::<Option<Vec<_>>>().is_some_and(|halves| {
        let (left, right): (Vec<&str>, Vec<&str>) = halves.into_iter().map(<(_, _)>::from).unzip();
        are_categories(&left, &right, has_colons) || are_categories(&right, &left, has_colons)
    })
}

/// Films have colons in their titles, so with colons a category must be a usual one, or repeat.
fn are_categories(names: &[&str], phrases: &[&str], has_colons: bool) -> bool {
    let words = |text: &str| text.split_whitespace().count();
    let is_likely = |&(&name, &phrase): &(&&str, &&str)| {
        let repeats = names.iter().filter(|&&other| other == name).count() > 1;
        let is_shorter = words(name) <= 3 && words(name) < words(phrase);
        is_usual_category(name) || repeats || (is_shorter && !has_colons)
    };
    let is_name = |name: &&str| starts_with_capital(name.trim()) && words(name) <= 4;
    let likely = names.iter().zip(phrases).filter(is_likely).count();
    names.iter().all(is_name) && 2 * likely > names.len()
}

fn split_by<'a>(
    separator: Separator,
    is_marked: bool,
    lines: impl Iterator<Item = &'a str> + Clone,
) -> Split {
    match separator {
        Separator::SpacedComma if !is_marked && are_rows_of_words(lines.clone()) => {
            Split::Items(',')
        }
        Separator::Tab if are_lined_up_with_tabs(lines) => Split::InTwo(separator),
        Separator::SpacedComma | Separator::Dash | Separator::Bracket => Split::InTwo(separator),
        _ if is_marked => Split::InTwo(separator),
        _ => Split::Table(separator),
    }
}

/// Whether there are two columns, with as many tabs between as it takes to line them up.
fn are_lined_up_with_tabs<'a>(mut lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    let cells = |line: &str| line.split('\t').filter(|cell| !cell.is_empty()).count();
    lines.clone().any(|line| line.contains("\t\t")) && lines.all(|line| cells(line) <= 2)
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
    let items_a_row = items as f64 / f64::from(rows);
    let words_an_item = words as f64 / items as f64;
    items_a_row > 2.5 && words_an_item <= 1.5
}

/// Whether the lines are a table of one column, with quotes around some cells or all.
fn is_quoted<'a>(
    mut lines: impl Iterator<Item = &'a str> + Clone,
    origin: Origin,
    kind: ListKind,
) -> bool {
    let is_in_quotes = |line: &str| line.len() > 2 && line.starts_with('"') && line.ends_with('"');
    let has_any = lines.clone().any(is_in_quotes);
    has_any && (origin == Origin::Table || (kind == ListKind::Words && lines.all(is_in_quotes)))
}
