//! All the decisions about one list, and each of its rows read by them.

use super::columns::{ChosenColumns, has_column_names};
use super::names::is_part_of_speech;
use super::rows::{Row, check_quotes, rows};
use super::separators::Separator;
use super::source::{Origin, Source};
use super::split::{LineForm, Split};
use super::titles::Titles;
use super::{Line, ListKind, Problem, Skip};
use crate::words::without_comment;

pub(super) const PLAIN: &str = "a plain list";

#[derive(Clone, Debug)]
pub(super) struct Layout {
    kind: ListKind,
    form: LineForm,
    titles: Titles,
    columns: ChosenColumns,
    pub doubt: Option<String>,
}

impl Layout {
    pub fn of(source: &Source, kind: ListKind) -> Result<Self, Problem> {
        let text = &source.text;
        let mut layout = Self {
            kind,
            form: LineForm::of_split(Split::Whole),
            titles: Titles::default(),
            columns: ChosenColumns::default(),
            doubt: None,
        };
        if source.origin == Origin::Plain {
            return Ok(layout);
        }
        layout.form = LineForm::of(source, kind)?;
        if let Split::Table(separator) = layout.form.split {
            check_quotes(text, separator)?;
        }
        if source.origin == Origin::Pairs {
            layout.columns.clue = rows(text, layout.form, kind)
                .any(|row| row.has_structure())
                .then_some(1);
        } else {
            layout.find_titles_and_columns(source)?;
        }
        Ok(layout)
    }

    fn find_titles_and_columns(&mut self, source: &Source) -> Result<(), Problem> {
        let all_rows = || rows(source.sample(), self.form, self.kind);
        self.titles = Titles::of(all_rows(), self.kind);
        if !matches!(self.form.split, Split::Items(_)) {
            // A header can pass for a title, since a gap may follow it.
            let entries =
                all_rows().filter(|row| !self.titles.is_title_row(row) || has_column_names(row));
            self.columns = ChosenColumns::of(entries, self.kind, source.origin != Origin::Unknown)?;
        }
        self.doubt = self.find_doubt();
        Ok(())
    }

    fn find_doubt(&self) -> Option<String> {
        if let Some(line) = self
            .titles
            .doubtful_line
            .filter(|&line| line > self.columns.header_line)
        {
            return Some(format!(
                "line {line} stands apart, and is played. If it is a title, put # before it."
            ));
        }
        let count = self.form.stray_clues;
        (count > 1).then(|| match self.kind {
            ListKind::Words => format!("{count} lines may have clues, but most don't, so each is played whole. Give half or more a clue, or none."),
            ListKind::Phrases => "each line has a dash or a colon, and is played whole. If that comes before a category or a meaning, use a tab instead.".to_owned(),
        })
    }

    /// Reads each row. A secret here is still text, which may be too long or have no letter.
    pub fn read<'a>(&'a self, text: &'a str) -> Box<dyn Iterator<Item = Line<String>> + 'a> {
        let rows = rows(text, self.form, self.kind);
        match self.form.split {
            Split::Items(between) => {
                Box::new(rows.flat_map(move |row| self.read_items(&row, between)))
            }
            _ => Box::new(rows.map(|row| self.read_row(&row))),
        }
    }

    fn read_row(&self, row: &Row) -> Line<String> {
        let secret = match self.reason_to_skip(row) {
            Some(reason) => Err(reason),
            None => Ok(self.tidy(row.cell(self.secret_column(row))).to_owned()),
        };
        let clue = self
            .columns
            .clue
            .filter(|&clue| secret.is_ok() && clue != self.secret_column(row));
        Line {
            number: row.line.number,
            text: row.line.text.to_owned(),
            clue: clue.map(|column| unquoted(row.cell(column)).to_owned()),
            secret,
        }
    }

    /// A line that lacks the separator is all secret, whichever side the others' secrets are on.
    fn secret_column(&self, row: &Row) -> usize {
        if row.cells.len() == 1 {
            0
        } else {
            self.columns.secret
        }
    }

    fn reason_to_skip(&self, row: &Row) -> Option<Skip> {
        let lacks_marker = self.form.marker.is_some() && !row.has_marker;
        let is_table_rule = self.form.split == Split::Table(Separator::Bar)
            && !row.line.text.contains(char::is_alphanumeric);
        if row.line.number == self.columns.header_line || is_table_rule {
            Some(Skip::Header)
        } else if row.line.number < self.columns.header_line || self.titles.is_title_row(row) {
            Some(Skip::Title)
        } else if lacks_marker && (self.form.has_notes || row.line.is_indented) {
            Some(Skip::Unmarked)
        } else {
            None
        }
    }

    /// Reads a line such as `Pets: cat, dog, and fish.`
    fn read_items<'a>(
        &'a self,
        row: &Row<'a>,
        between: char,
    ) -> impl Iterator<Item = Line<String>> + use<'a> {
        let number = row.line.number;
        let is_title = self.titles.is_title_row(row);
        let most_items = if is_title { 1 } else { usize::MAX };
        let list = self.without_label(row.line.text, between);
        let items = list.splitn(most_items, between).map(str::trim);
        items.filter(|item| !item.is_empty()).map(move |item| Line {
            number,
            text: item.to_owned(),
            secret: if is_title {
                Err(Skip::Title)
            } else {
                Ok(self.tidy_item(item).to_owned())
            },
            clue: None,
        })
    }

    /// A line of words without the `Pets:` that it may start with.
    fn without_label<'a>(&self, line: &'a str, between: char) -> &'a str {
        match line.split_once(": ") {
            Some((label, list)) if self.kind == ListKind::Words && !label.contains(between) => list,
            _ => line,
        }
    }

    /// The last word of a line may have `and` before it, and a full stop after it.
    fn tidy_item<'a>(&self, item: &'a str) -> &'a str {
        if self.kind == ListKind::Phrases {
            return unquoted(item);
        }
        let word = item.strip_prefix("and ").unwrap_or(item);
        self.tidy(word.trim_end_matches('.'))
    }

    /// Takes quotes, Markdown's stars and a `(noun)` off a word, unless the list is plain.
    fn tidy<'a>(&self, cell: &'a str) -> &'a str {
        let is_plain = self.form.split == Split::Whole && self.form.marker.is_none();
        if is_plain || self.kind == ListKind::Phrases {
            return cell;
        }
        let word = without_comment(cell).trim();
        let word = match word.strip_suffix(')').and_then(|it| it.rsplit_once(" (")) {
            Some((bare, note)) if is_part_of_speech(note) => bare,
            _ => word,
        };
        unquoted(word.trim_matches('*'))
    }

    /// How the list is read, in pieces to put commas between. `format` is the kind of file.
    pub fn description(&self, format: Option<&str>) -> Vec<String> {
        let form = match (self.form.marker, self.form.split) {
            (Some(marker), _) => marker.description(),
            (_, Split::Whole) => PLAIN,
            (_, Split::InTwo(_)) => "a list",
            (_, Split::Items(_)) => "several entries to a line",
            (_, Split::Table(Separator::Tab)) => "a table with tabs",
            (_, Split::Table(_)) => "a table (CSV)",
        };
        let clues = if self.kind == ListKind::Words {
            "with clues"
        } else {
            "with categories"
        };
        let mut parts = vec![format.unwrap_or(form).to_owned()];
        parts.extend(self.columns.clue.map(|_| clues.to_owned()));
        if self.columns.secret > 0 {
            parts.push(format!("playing column {}", self.columns.secret + 1));
        }
        match self.columns.header_line.max(self.titles.last_line) {
            0 => {}
            1 => parts.push("without line 1".to_owned()),
            last => parts.push(format!("without lines 1 to {last}")),
        }
        parts
    }
}

fn unquoted(text: &str) -> &str {
    let pairs = [('"', '"'), ('\'', '\''), ('“', '”')];
    let inside = |(open, close)| {
        text.strip_prefix(open)?
            .strip_suffix(close)
            .filter(|it| !it.contains(close))
    };
    pairs.into_iter().find_map(inside).unwrap_or(text)
}
