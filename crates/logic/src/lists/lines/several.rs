//! Gives each entry a row of its own, where a line holds several.

use super::marks::BRACKETS;
use crate::lists::names::{
    Pattern, are_column_names, is_part_of_speech, is_title, pattern, word_count,
};
use crate::lists::table::{Origin, Row, Table, most};
use crate::words::Word;

static NUMBER: Pattern = Pattern::new(|| pattern(r"(?:^|[\s,;]+)(\d+)[.)]\s"));
/// An entry among others: up to three words, with no digit or symbol.
static ITEM: Pattern = Pattern::new(|| pattern(r"^[^\d\s:=\[(•*-][^\d\s:]*( [^\d\s:-]+){0,2}$"));
/// What can stand between the entries of one line. One tab or slash is not enough.
const BETWEEN_WORDS: [(char, usize); 8] = [
    ('\t', 2),
    (';', 1),
    ('|', 1),
    ('•', 1),
    (',', 1),
    ('，', 1),
    ('、', 1),
    ('/', 2),
];

/// Spreads the entries out, and says whether any line had several.
pub(super) fn spread(table: &mut Table) -> bool {
    let rows = table.rows.iter();
    table.rows = if has_numbers_across(&table.entries()) {
        rows.flat_map(split_at_numbers).collect()
    } else if let Some(between) = between_entries(&table.entries(), table.has_phrases) {
        rows.flat_map(|row| split_at(row, between, table.has_phrases))
            .collect()
    } else {
        return false;
    };
    table.read_as(Origin::Typed, "several entries to a line");
    true
}

/// Whether the lines are like `1. cat  3. cow`, with all of the numbers from 1 up.
fn has_numbers_across(rows: &[&Row]) -> bool {
    let numbered = rows
        .iter()
        .filter(|row| row.text.starts_with(char::is_numeric));
    let found = numbered
        .clone()
        .flat_map(|row| NUMBER.captures_iter(&row.text));
    let mut numbers: Vec<usize> = found.filter_map(|groups| groups[1].parse().ok()).collect();
    numbers.sort_unstable();
    let has_many = numbers.len() > 2 && 2 * numbers.len() >= 3 * numbered.count();
    has_many && numbers.iter().copied().eq(1..=numbers.len())
}

fn split_at_numbers(row: &Row) -> Vec<Row> {
    rows_of(row, NUMBER.replace_all(&row.text, "\n$1. ").lines())
}

/// What stands between entries, if the list is one line, or most lines are like `cat, dog, pig`.
fn between_entries(rows: &[&Row], has_phrases: bool) -> Option<char> {
    let is_heading =
        |row: &Row| !row.text.contains(BETWEEN_WORDS.map(|it| it.0)) && word_count(&row.text) < 6;
    let lines: Vec<&Row> = rows
        .iter()
        .copied()
        .filter(|row| !is_heading(row))
        .collect();
    match rows {
        [first, ..] if are_column_names(first.text.split(',')) => None,
        [only] => between_on_one_line(&only.text, has_phrases),
        [title, only] if is_heading(title) && only.text.matches([',', ';', '|']).count() > 1 => {
            between_on_one_line(&only.text, has_phrases)
        }
        _ if has_phrases || 2 * lines.len() < rows.len() => None,
        _ => most(&lines, |row| is_row_of_words(&row.text)).then_some(','),
    }
}

/// Whether a line is like `Week 1: cat, dog, pig`, and not like `cat, noun, a pet that purrs`.
pub(super) fn is_row_of_words(line: &str) -> bool {
    let labelled = line.split_once(": ").filter(|(label, _)| is_title(label));
    let list = labelled.map_or(line, |(_, list)| list);
    let items: Vec<&str> = list.split(", ").collect();
    let is_item = |item: &&str| ITEM.is_match(item) && !is_part_of_speech(item);
    items.len() > 2 && 2 * word_count(list) <= 3 * items.len() && items.iter().all(is_item)
}

fn between_on_one_line(line: &str, has_phrases: bool) -> Option<char> {
    let separates = |&(between, fewest): &(char, usize)| {
        let is_punctuation = line.contains(&format!("{between} ")) || !between.is_ascii();
        let may_separate = !has_phrases || !is_punctuation || "|•".contains(between);
        may_separate && line.matches(between).count() >= fewest.max(1 + usize::from(has_phrases))
    };
    let has_one_clue = line.matches(" - ").count() == 1;
    let is_many_words =
        !has_phrases && line.parse::<Word>().is_err() && !line.contains([':', '\t']);
    let between = BETWEEN_WORDS.into_iter().find(separates).map(|it| it.0);
    between
        .or(is_many_words.then_some(' '))
        .filter(|_| !has_one_clue)
}

/// Splits a line such as `Pets: cat, dog, and fish.` Its label becomes a heading.
fn split_at(row: &Row, between: char, has_phrases: bool) -> Vec<Row> {
    if has_phrases || !row.text.contains(between) {
        return rows_of(row, row.text.split(between));
    }
    let line = BRACKETS.replace(&row.text, "$2");
    let label_end = line.find(": ").filter(|_| line.matches(": ").count() == 1);
    let (label, list) = line.split_at(label_end.map_or(0, |at| at + 1));
    let items = list.trim_end_matches('.').split(between).map(str::trim);
    let words = items.map(|item| item.strip_prefix("and ").unwrap_or(item));
    rows_of(row, [label].into_iter().chain(words))
}

/// A row for each piece of a line.
fn rows_of<'a>(line: &Row, pieces: impl Iterator<Item = &'a str>) -> Vec<Row> {
    let filled = pieces.filter(|piece| !piece.trim().is_empty());
    let mut rows: Vec<Row> = filled.map(|it| Row::of_text(line.number, it)).collect();
    if let Some(first) = rows.first_mut() {
        first.follows_gap = line.follows_gap;
    }
    rows
}
