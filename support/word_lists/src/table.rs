//! A list as rows of cells, whichever kind of file it came from.

use text_file::comments::unless_commented_out;

use crate::options::{Kind, Options};

/// This many rows decide how a list is laid out, so that a huge one is still quick.
const DECIDING_ROWS: usize = 5000;
/// Cells past this many in a row are ignored.
pub(crate) const MOST_CELLS: usize = 50;
/// A header is among this many rows at the top.
pub(crate) const TOP_ROWS: usize = 5;

/// A line of text, a row of a sheet or an item of JSON. It is neither blank nor a comment.
#[derive(Clone, Debug, Default)]
pub(crate) struct Row {
    pub number: usize,
    /// The row as it was written.
    pub text: String,
    /// The cells, with a line break between them. Until it is split, its text is its one cell.
    cells: Option<String>,
    pub follows_gap: bool,
    /// Whether a number or a bullet was taken off its start.
    pub is_marked: bool,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Role {
    #[default]
    Entry,
    Heading,
    Header,
}

impl Row {
    /// A row of one cell, which a later step may split.
    pub fn of_text(number: usize, text: &str) -> Self {
        Self {
            number,
            text: text.trim().to_owned(),
            ..Self::default()
        }
    }

    /// A row that came in cells. Its text, for messages, is theirs with spaces between.
    pub fn of_cells(number: usize, cells: &[impl AsRef<str>]) -> Self {
        let mut row = Self::of_text(number, "");
        row.set_cells(cells);
        row.text = row.filled().collect::<Vec<_>>().join(" ");
        row
    }

    /// Splits the row into these cells, each trimmed and on one line. Its text stays.
    pub fn set_cells(&mut self, cells: &[impl AsRef<str>]) {
        let kept = cells.iter().take(MOST_CELLS);
        let on_one_line = kept.map(|cell| cell.as_ref().trim().replace('\n', " "));
        self.cells = Some(on_one_line.collect::<Vec<_>>().join("\n"));
    }

    /// The cells from the left, without the cost of gathering them.
    fn each_cell(&self) -> impl Iterator<Item = &str> {
        self.cells.as_ref().unwrap_or(&self.text).split('\n')
    }

    /// Every cell, empty ones too, so that an index is a column.
    pub fn cells(&self) -> Vec<&str> {
        self.each_cell().collect()
    }

    /// The cell in a column counted from 0. It is empty if the row is too short.
    pub fn cell(&self, column: usize) -> &str {
        self.each_cell().nth(column).unwrap_or_default()
    }

    /// The cells that have anything in them.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.each_cell().filter(|cell| !cell.is_empty())
    }

    /// The first cell that has anything in it. A title may be in any column.
    pub fn first_text(&self) -> &str {
        self.filled().next().unwrap_or_default()
    }

    /// Whether it has more than a lone word or title.
    pub fn has_several_cells(&self) -> bool {
        self.filled().nth(1).is_some()
    }

    /// Whether a row of cells is blank or a comment. A lone `#` names a column of numbers.
    pub fn is_ignored(&self) -> bool {
        self.first_text() != "#" && unless_commented_out(self.first_text()).is_empty()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// Someone typed the lines, with each word before its clue.
    Typed,
    /// It is CSV or a sheet, whose columns can be in any order.
    Cells,
    /// It is JSON or flashcards, which have no headings.
    Cards,
}

/// The rows, and all that has been found out about them so far.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub kind: Kind,
    pub options: Options,
    pub rows: Vec<Row>,
    pub origin: Origin,
    /// What it is read as, such as "a numbered list". A plain list has nothing here.
    pub form: Option<String>,
    /// The code page that it seems to be in, unless that is a usual one.
    pub encoding: Option<&'static str>,
}

impl Table {
    /// A table with no rows yet, which counts as typed until a format says otherwise.
    pub fn new(kind: Kind, options: &Options) -> Self {
        Self {
            kind,
            options: options.clone(),
            rows: Vec::new(),
            origin: Origin::Typed,
            form: None,
            encoding: None,
        }
    }

    /// Notes how the rows were split. The first form that is found names the list.
    pub fn read_as(&mut self, origin: Origin, form: &str) {
        self.origin = origin;
        self.form.get_or_insert(form.to_owned());
    }

    /// The deciding rows, without headings and headers.
    pub fn entries(&self) -> Vec<&Row> {
        let entries = self.rows.iter().filter(|row| row.role == Role::Entry);
        entries.take(DECIDING_ROWS).collect()
    }

    /// The row that names the columns, once one has been marked.
    pub fn header(&self) -> Option<&Row> {
        self.rows.iter().find(|row| row.role == Role::Header)
    }

    /// Whether any entry has a second cell, such as a clue.
    pub fn is_split(&self) -> bool {
        self.entries().iter().any(|row| row.has_several_cells())
    }

    /// Notes which rows have a blank line above. In a double-spaced list, that means nothing.
    pub fn note_gaps(&mut self, is_blank: impl Fn(usize) -> bool) {
        let has_gap = |pair: &[Row]| (pair[0].number + 1..pair[1].number).any(&is_blank);
        let gaps: Vec<bool> = self.rows.windows(2).map(has_gap).collect();
        let is_double_spaced = share(&gaps, |&gap| gap) >= 0.75;
        for (row, gap) in self.rows.iter_mut().skip(1).zip(gaps) {
            row.follows_gap = gap && !is_double_spaced;
        }
    }
}

/// The share of the items that pass a test, from 0 to 1.
pub(crate) fn share<T>(items: &[T], test: impl Fn(&T) -> bool) -> f64 {
    items.iter().filter(|item| test(item)).count() as f64 / items.len().max(1) as f64
}

/// Whether over half of the items pass a test.
pub(crate) fn most<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    share(items, test) > 0.5
}
