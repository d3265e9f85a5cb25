//! Gives each entry a row of its own, where a line holds several.

use super::marks::BRACKETS;
use crate::names::{self, Pattern, is_part_of_speech, is_title, pattern, word_count};
use crate::options::Kind;
use crate::table::{Origin, Row, Table, most};

static NUMBER: Pattern = Pattern::new(|| pattern(r"(?:^|[\s,;]+)(\d+)[.)]\s"));
/// An entry among others: up to three words, with no digit or symbol.
static ITEM: Pattern = Pattern::new(|| pattern(r"^[^\d\s:=\[(•*-][^\d\s:]*( [^\d\s:-]+){0,2}$"));
/// What can stand between the entries of one line.
const BETWEEN_ENTRIES: [char; 8] = ['\t', ';', '|', '•', ',', '，', '、', '/'];

/// Spreads the entries out, and says whether any line had several.
pub(super) fn spread(table: &mut Table) -> bool {
    let rows = table.rows.iter();
    table.rows = if has_numbers_across(&table.entries()) {
        rows.flat_map(split_at_numbers).collect()
    } else if let Some(between) = between_entries(&table.entries(), table.kind) {
        let split = |row| split_at(row, between, table.kind.has_phrases());
        rows.flat_map(split).collect()
    } else {
        return false;
    };
    table.read_as(Origin::Typed, "several entries to a line");
    true
}

/// Whether the lines are like `1. cat  3. cow`, with all of the numbers from 1 up.
fn has_numbers_across(rows: &[&Row]) -> bool {
    let is_numbered = |row: &&&Row| row.text.starts_with(char::is_numeric);
    let numbered: Vec<&&Row> = rows.iter().filter(is_numbered).collect();
    let found = numbered
        .iter()
        .flat_map(|it| NUMBER.captures_iter(&it.text));
    let mut numbers: Vec<usize> = found.filter_map(|groups| groups[1].parse().ok()).collect();
    numbers.sort_unstable();
    let has_many = numbers.len() > 2 && 2 * numbers.len() >= 3 * numbered.len();
    has_many && numbers.iter().copied().eq(1..=numbers.len())
}

/// Splits `1. cat  3. cow` into rows that keep their numbers.
fn split_at_numbers(row: &Row) -> Vec<Row> {
    rows_of(row, NUMBER.replace_all(&row.text, "\n$1. ").lines())
}

/// What stands between entries, if the list is one line, or most lines are like `cat, dog, pig`.
fn between_entries(rows: &[&Row], kind: Kind) -> Option<char> {
    let is_heading = |row: &Row| !row.text.contains(BETWEEN_ENTRIES) && word_count(&row.text) < 6;
    let lines = Vec::from_iter(rows.iter().filter(|row| !is_heading(row)));
    match rows {
        [first, ..] if names::are_column_names(first.text.split(',')) => None,
        [only] => between_on_one_line(&only.text, kind),
        [title, only] if is_heading(title) && only.text.matches([',', ';', '|']).count() > 1 => {
            between_on_one_line(&only.text, kind)
        }
        _ if kind.has_phrases() || 2 * lines.len() < rows.len() => None,
        _ => most(&lines, |row| is_row_of_words(&row.text)).then_some(','),
    }
}

/// Whether a line is like `Week 1: cat, dog, pig`, and not like `cat, noun, a pet that purrs`.
pub(crate) fn is_row_of_words(line: &str) -> bool {
    let labelled = line.split_once(": ").filter(|(label, _)| is_title(label));
    let list = labelled.map_or(line, |(_, list)| list);
    let items: Vec<&str> = list.split(", ").collect();
    let is_item = |item: &&str| ITEM.is_match(item) && !is_part_of_speech(item);
    items.len() > 2 && 2 * word_count(list) <= 3 * items.len() && items.iter().all(is_item)
}

/// What stands between the entries of a list that is all on one line, if anything does.
fn between_on_one_line(line: &str, kind: Kind) -> Option<char> {
    if line.matches(" - ").count() == 1 {
        return None;
    }
    let separates = |&between: &char| match between {
        // `word<tab>clue` is one flashcard, and `and/or` one word.
        '\t' | '/' => line.matches(between).count() > 1,
        _ if !kind.has_phrases() || "|•".contains(between) => line.contains(between),
        ',' | ';' => line.matches(between).count() > 1 && !line.contains(&format!("{between} ")),
        _ => false,
    };
    let is_many_words = !kind.accepts(line) && !line.contains([':', '\t']);
    let space = is_many_words.then_some(' ');
    BETWEEN_ENTRIES.into_iter().find(separates).or(space)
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
