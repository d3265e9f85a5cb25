//! Finds a table's header, and which of its columns hold the secrets and the clues.

use super::names::{
    clue_names, is_clue_name, is_other_column_name, is_part_of_speech, is_secret_name,
    is_usual_category, name_in,
};
use super::rows::Row;
use super::titles::{MOST_TITLE_LINES, is_worded_as_title, starts_with_capital};
use super::{ListKind, Problem};

/// What one column holds.
#[derive(Clone, Default)]
struct ColumnCounts {
    /// Its cells that are text, and not a number, a single letter or a part of speech.
    texts: usize,
    numbers: usize,
    words: usize,
    with_capital: usize,
    /// Its cells that are the same as the one above, or like `Week 1`, as a category's often are.
    repeats: usize,
    above: String,
    usual_categories: usize,
}

impl ColumnCounts {
    fn add(&mut self, cell: &str) {
        let label = cell.trim_matches(['.', '(', ')']);
        if label.len() > 1 && label.contains(char::is_alphabetic) && !is_part_of_speech(label) {
            self.texts += 1;
            self.words += cell.split_whitespace().count();
            self.with_capital += usize::from(starts_with_capital(cell));
            self.repeats += usize::from(cell == self.above || is_worded_as_title(cell));
            self.usual_categories +=
                usize::from(starts_with_capital(cell) && is_usual_category(cell));
            cell.clone_into(&mut self.above);
        }
        self.numbers += usize::from(label.parse::<u64>().is_ok());
    }

    fn words_a_cell(&self) -> f64 {
        self.words as f64 / self.texts.max(1) as f64
    }

    fn has_categories(&self) -> bool {
        2 * self.usual_categories > self.texts
    }

    /// An idiom is played though its meaning is longer, so any such length counts the same.
    fn phrase_length(&self) -> f64 {
        match self.words_a_cell() {
            _ if self.has_categories() => 0.0,
            words if words >= 2.5 && !self.is_repetitive() => f64::INFINITY,
            words => words,
        }
    }

    fn is_repetitive(&self) -> bool {
        self.repeats > 0 && 3 * self.repeats >= self.texts
    }
}

/// Which cells of a row are played.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ChosenColumns {
    /// The number of the header's line, or 0 if there is none.
    pub header_line: usize,
    pub secret: usize,
    pub clue: Option<usize>,
}

impl ChosenColumns {
    /// `is_from_table` says that the file was saved from a table, so that a header is likely.
    pub fn of<'a>(
        mut rows: impl Iterator<Item = Row<'a>>,
        kind: ListKind,
        is_from_table: bool,
    ) -> Result<Self, Problem> {
        let top: Vec<Row> = rows.by_ref().take(MOST_TITLE_LINES + 1).collect();
        let named = find_header(&top);
        // The first row is left out of the survey, until it is known not to be a header.
        let Some((first, others)) = top[named.unwrap_or(0)..].split_first() else {
            return Ok(Self::default());
        };
        let mut columns = Vec::new();
        others.iter().for_each(|row| survey(&mut columns, row));
        rows.for_each(|row| survey(&mut columns, &row));
        if !others.is_empty()
            && (named.is_some() || is_styled_as_header(first, &columns, is_from_table))
        {
            return Self::under_header(first, &columns, kind);
        }
        survey(&mut columns, first);
        Self::by_contents(&columns, kind, None)
    }

    fn under_header(
        header: &Row,
        columns: &[ColumnCounts],
        kind: ListKind,
    ) -> Result<Self, Problem> {
        let column_named = |name: &str| header.cells.iter().position(|cell| name_in(cell) == name);
        let clue = clue_names(kind).find_map(column_named);
        let mut found = match header.cells.iter().position(|cell| is_secret_name(cell)) {
            Some(secret) => {
                let other = text_columns(columns, Some(secret)).first().copied();
                Self {
                    secret,
                    clue: other,
                    header_line: 0,
                }
            }
            None => Self::by_contents(columns, kind, clue)?,
        };
        found.clue = clue.or(found.clue);
        found.header_line = header.line.number;
        Ok(found)
    }

    /// Goes by what the columns hold. `not_secret` is a column that is known to hold clues.
    fn by_contents(
        columns: &[ColumnCounts],
        kind: ListKind,
        not_secret: Option<usize>,
    ) -> Result<Self, Problem> {
        let mut texts = text_columns(columns, not_secret);
        let words = |index: usize| columns[index].words_a_cell();
        let length = |index: usize| columns[index].phrase_length();
        let could_be_words =
            |&&index: &&usize| words(index) <= 1.5 && !columns[index].is_repetitive();
        if kind == ListKind::Words && texts.iter().filter(could_be_words).count() > 2 {
            return Err(Problem::WhichColumn);
        }
        // The likeliest column of secrets comes first, and the leftmost among equals.
        match kind {
            ListKind::Words => {
                texts.sort_by_key(|&index| (words(index) >= 3.0, columns[index].is_repetitive()))
            }
            ListKind::Phrases => texts.sort_by(|&a, &b| length(b).total_cmp(&length(a))),
        }
        let others = texts.iter().skip(1).rev().copied();
        Ok(Self {
            header_line: 0,
            secret: texts.first().copied().unwrap_or(0),
            clue: others.max_by(|&a, &b| words(a).total_cmp(&words(b))),
        })
    }
}

fn survey(columns: &mut Vec<ColumnCounts>, row: &Row) {
    columns.resize(columns.len().max(row.cells.len()), ColumnCounts::default());
    for (column, cell) in columns.iter_mut().zip(&row.cells) {
        column.add(cell);
    }
}

/// The columns that have text in a fair share of the rows, apart from one.
fn text_columns(columns: &[ColumnCounts], except: Option<usize>) -> Vec<usize> {
    let most = columns.iter().map(|column| column.texts).max().unwrap_or(0);
    let has_text = |&index: &usize| columns[index].texts > 0 && 4 * columns[index].texts >= most;
    (0..columns.len())
        .filter(has_text)
        .filter(|&index| Some(index) != except)
        .collect()
}

/// Which of the top rows names the columns. `front,back` doesn't, below `hot,cold`.
fn find_header(top: &[Row]) -> Option<usize> {
    let index = top.iter().position(has_column_names)?;
    let is_entry = |row: &Row| row.has_structure() && !starts_with_capital(row.first_text());
    (!top[..index].iter().any(is_entry)).then_some(index)
}

/// Whether a row of several cells is a header by its own words. `word - a unit of speech` is not.
pub(super) fn has_column_names(row: &Row) -> bool {
    let cells = row.filled_cells();
    let has_secret = cells.clone().any(is_secret_name);
    let has_clue = cells.clone().any(is_clue_name);
    let is_name =
        |cell: &str| !cell.starts_with(char::is_lowercase) && cell.split(' ').count() <= 3;
    let looks_like_names = cells.clone().count() > 1 && cells.clone().all(is_name);
    let has_known_name = has_secret || has_clue || cells.clone().all(is_other_column_name);
    !row.has_marker && ((has_secret && has_clue) || (looks_like_names && has_known_name))
}

/// Whether the first row is a header because it is unlike the rows below.
fn is_styled_as_header(first: &Row, columns: &[ColumnCounts], is_from_table: bool) -> bool {
    let mut pairs = first
        .cells
        .iter()
        .zip(columns)
        .filter(|(cell, _)| !cell.is_empty());
    let has_own_capital = |(cell, column): (&String, &ColumnCounts)| {
        starts_with_capital(cell) && column.with_capital == 0
    };
    if !first.has_structure() {
        return is_secret_name(first.first_text()) && (is_from_table || pairs.all(has_own_capital));
    }
    let is_above_numbers = |(cell, column): (&String, &ColumnCounts)| {
        column.texts == 0 && column.numbers > 0 && !cell.contains(|c: char| c.is_ascii_digit())
    };
    let are_names = first.cells.iter().all(|cell| cell.split(' ').count() <= 2);
    !first.has_marker
        && (pairs.clone().any(is_above_numbers) || (are_names && pairs.all(has_own_capital)))
}
