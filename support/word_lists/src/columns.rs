//! Chooses which column holds the secrets, and which the clues.

use std::collections::HashSet;

use crate::names::{self, is_part_of_speech, is_title, is_usual_category, word_count};
use crate::problem::{Problem, unclear};
use crate::table::{Origin, Row, Table, most, share};

// A column's length is the average number of words in its cells.
/// Up to this length a column could well be words, and from the next it could well be phrases.
const LENGTH_OF_WORDS: f64 = 1.5;
const LENGTH_OF_PHRASES: f64 = 2.5;
/// From this length a column is clues. A typed line has its word first, so it needs the next.
const LENGTH_OF_CLUES: f64 = 3.0;
const LENGTH_OF_TYPED_CLUES: f64 = 5.0;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Columns {
    pub secret: usize,
    pub clue: Option<usize>,
}

/// What one column holds.
struct Column {
    index: usize,
    has_letters: bool,
    has_usual_categories: bool,
    repeats: bool,
    /// Whether it is like `H`, `He`, `Li`.
    has_symbols: bool,
    length: f64,
}

impl Columns {
    /// Goes by the option, or else the header, or else what the columns hold.
    pub fn of(table: &Table) -> Result<Self, Problem> {
        let entries = table.entries();
        let names = table.header().map(Row::cells).unwrap_or_default();
        let widths = entries.iter().map(|row| row.cells().len());
        let width = widths.fold(1, usize::max);
        let columns = Vec::from_iter((0..width).filter_map(|index| Column::of(&entries, index)));
        let clue = names::clue_among(&names, table.kind.has_phrases());
        let options = &table.options;
        let secret = match (&options.column, names::secret_among(&names)) {
            (Some(_), _) => options.column_index().or(options.column_among(&names)),
            // A name that comes twice is above two lists, side by side.
            (None, Some(index)) => (!names[index + 1..].contains(&names[index])).then_some(index),
            (None, None) => by_contents(&columns, clue, table),
        };
        let Some(secret) = secret.filter(|&index| index < width) else {
            let advice =
                format!("Choose what to play: --column NAME, or --column N up to {width}.");
            let row = table.header().or(entries.first().copied());
            return row.map_or(Ok(Self::default()), |row| Err(unclear(row, &advice)));
        };
        let named_clue = clue.filter(|&clue| clue != secret);
        let clue = named_clue.or(likeliest_clue(&columns, secret, table.kind.has_phrases()));
        Ok(Self { secret, clue })
    }

    /// A line that lacks the separator is all secret, whichever side the others' secrets are on.
    pub fn secret_in<'a>(&self, row: &'a Row) -> &'a str {
        let is_whole = self.secret > 0 && row.cells().len() == 1;
        row.cell(if is_whole { 0 } else { self.secret })
    }
}

impl Column {
    /// Whether its cells are known categories, or repeat as categories do.
    fn has_categories(&self) -> bool {
        self.has_usual_categories || self.repeats
    }

    /// It is `None` for counts, ids, single letters, parts of speech, or next to nothing.
    fn of(rows: &[&Row], index: usize) -> Option<Self> {
        let all_cells = rows.iter().map(|row| row.cell(index));
        let cells: Vec<&str> = all_cells.filter(|cell| !cell.is_empty()).collect();
        let is_label = |cell: &&str| {
            let label = cell.trim_matches(['.', '(', ')', '#']);
            label.len() <= 1 || label.parse::<u64>().is_ok() || is_part_of_speech(label)
        };
        if 4 * cells.len() < rows.len() || most(&cells, is_label) || are_ids(&cells) {
            return None;
        }
        let is_category = |cell: &&str| is_usual_category(cell) || is_title(cell);
        let different = cells.iter().collect::<HashSet<_>>().len();
        let words: usize = cells.iter().map(|cell| word_count(cell)).sum();
        Some(Self {
            index,
            has_letters: share(&cells, |cell| cell.contains(char::is_alphabetic)) >= 0.5,
            has_usual_categories: most(&cells, is_category),
            repeats: 3 * different <= 2 * cells.len(),
            has_symbols: cells.iter().all(|cell| cell.len() <= 2),
            length: words as f64 / cells.len() as f64,
        })
    }
}

/// Whether cells are like `w01` and `w02`: one word, the same but for its last digits.
fn are_ids(cells: &[&str]) -> bool {
    let stem = |cell: &str| cell.trim_end_matches(char::is_numeric).to_owned();
    let is_id = |&cell: &&str| stem(cell) != cell && stem(cell) == stem(cells[0]);
    cells.len() > 1 && !cells[0].contains(' ') && cells.iter().all(is_id)
}

/// The first column of text, unless it is long for words or short for phrases.
/// It is `None` if another column is as likely.
fn by_contents(columns: &[Column], clue: Option<usize>, table: &Table) -> Option<usize> {
    let may_be_played = |it: &&Column| it.has_letters && Some(it.index) != clue;
    let mut texts: Vec<&Column> = columns.iter().filter(may_be_played).collect();
    // Words can repeat too, so they give way only to a column that is fit to be played.
    let is_fit =
        |it: &&Column| !it.repeats && (table.kind.has_phrases() || it.length < LENGTH_OF_PHRASES);
    let gives_way =
        |it: &&Column| it.has_usual_categories || (it.repeats && texts.iter().any(is_fit));
    if table.origin != Origin::Cards && !texts.iter().all(gives_way) {
        texts = texts.iter().copied().filter(|it| !gives_way(it)).collect();
    }
    let Some(&first) = texts.first() else {
        return Some(0);
    };
    if table.origin == Origin::Cards && texts.len() <= 2 {
        Some(first.index)
    } else if table.kind.has_phrases() {
        long_column(&texts)
    } else {
        short_column(&texts, table.origin == Origin::Cells)
    }
}

/// The first column that is long enough for phrases. If none is, it is the longest, unless the
/// first could be phrases too.
fn long_column(texts: &[&Column]) -> Option<usize> {
    let length = |it: &Column| it.length.min(LENGTH_OF_PHRASES);
    let longest = texts
        .iter()
        .rev()
        .max_by(|a, b| length(a).total_cmp(&length(b)))?;
    let is_clear = longest.index == texts[0].index
        || longest.length >= LENGTH_OF_PHRASES
        || texts[0].length <= LENGTH_OF_WORDS;
    is_clear.then_some(longest.index)
}

/// The first column, or a shorter one if the first is as long as clues are.
fn short_column(texts: &[&Column], is_from_table: bool) -> Option<usize> {
    let first = texts[0];
    let (longest_sure, too_long) = match is_from_table {
        true => (LENGTH_OF_WORDS, LENGTH_OF_CLUES),
        false => (LENGTH_OF_CLUES, LENGTH_OF_TYPED_CLUES),
    };
    let could_be_words = texts
        .iter()
        .filter(|it| it.length <= LENGTH_OF_WORDS)
        .count();
    let is_shorter = |it: &&&Column| it.length + 0.5 <= first.length && it.length < LENGTH_OF_CLUES;
    match texts.iter().find(is_shorter) {
        _ if could_be_words > 2 || (could_be_words > 1 && first.has_symbols) => None,
        Some(shorter) if first.length >= too_long => Some(shorter.index),
        Some(_) if first.length > longest_sure => None,
        _ => Some(first.index),
    }
}

/// A word's clue is the longest of the other columns. A phrase would rather have its category.
fn likeliest_clue(columns: &[Column], secret: usize, has_phrases: bool) -> Option<usize> {
    let others = columns.iter().rev().filter(|it| it.index != secret);
    let category = others
        .clone()
        .rfind(|it| has_phrases && it.has_categories());
    let longest = others.max_by_key(|it| (it.has_letters, it.length as usize));
    Some(category.or(longest)?.index)
}
