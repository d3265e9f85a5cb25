//! Tells a list's title and headings from its entries.

use super::ListKind;
use super::rows::Row;
use super::sections::Sections;

pub(super) const MOST_TITLE_LINES: usize = 4;
/// With a number after it, one of these makes a title: `Unit 4`.
const NUMBERED_PARTS: &str =
    "unit week chapter lesson module topic section list grade level year term ch";
/// With other words before it, one of these makes a title: `Space vocabulary`.
const LIST_NAMES: &str = "vocabulary vocab wordlist glossary spellings";
/// So do these, but an entry may end in one too, so they need a gap below them.
const LIKELY_LIST_NAMES: &str =
    "words list terms phrases spelling puzzles sayings proverbs idioms hangman";

pub(super) fn starts_with_capital(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

fn is_one_of(word: &str, names: &str) -> bool {
    let word = word.trim_matches(|c: char| !c.is_alphanumeric());
    names.split(' ').any(|name| name.eq_ignore_ascii_case(word))
}

/// Whether text is a title by its own words, wherever it stands.
pub(super) fn is_worded_as_title(text: &str) -> bool {
    let words: Vec<&str> = text.split_whitespace().take(12).collect();
    let is_part = |pair: &[&str]| {
        is_one_of(pair[0], NUMBERED_PARTS)
            && pair[1]
                .trim_start_matches('#')
                .starts_with(|c: char| c.is_ascii_digit())
    };
    let is_named = words.len() > 1 && words.iter().any(|word| is_one_of(word, LIST_NAMES));
    let has_title_words = is_named || words.windows(2).any(is_part);
    text.ends_with(':') || (starts_with_capital(text) && has_title_words)
}

/// What a list's rows are like, apart from the first few. A title differs from them.
#[derive(Default)]
struct Survey {
    rows: usize,
    with_structure: usize,
    with_capital: usize,
    worded_as_title: usize,
    /// Rows of one or two words.
    short: usize,
    gaps: usize,
}

impl Survey {
    fn add(&mut self, row: &Row) {
        let text = row.first_text();
        self.rows += 1;
        self.with_structure += usize::from(row.has_structure());
        self.with_capital += usize::from(starts_with_capital(text));
        self.worded_as_title += usize::from(text.contains([' ', ':']) && is_worded_as_title(text));
        self.short += usize::from(text.split(' ').nth(2).is_none());
        self.gaps += usize::from(row.line.follows_gap);
    }

    fn is_most(&self, count: usize) -> bool {
        2 * count > self.rows
    }
}

/// Which of a list's rows are titles.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Titles {
    /// The number of the title's last line, or 0 if there is no title.
    pub last_line: usize,
    /// Whether a later row that is worded as a title is a heading.
    by_wording: bool,
    /// Whether a later row is a heading if it follows a gap, and lacks the others' structure.
    by_gap: bool,
    /// The number of a first line that is played, though it stands apart as a title would.
    pub doubtful_line: Option<usize>,
}

impl Titles {
    pub fn of<'a>(rows: impl Iterator<Item = Row<'a>>, kind: ListKind) -> Self {
        let mut sections = Sections::default();
        let mut rows = rows.peekable();
        let first_line = rows.peek().map_or(0, |row| row.line.number);
        let mut titles = Self::by_first_rows(rows.inspect(|row| sections.add(row)), kind);
        if sections.have_headings() {
            titles.by_gap = true;
            titles.last_line = titles.last_line.max(first_line);
            titles.doubtful_line = None;
        }
        titles
    }

    fn by_first_rows<'a>(mut rows: impl Iterator<Item = Row<'a>>, kind: ListKind) -> Self {
        let top: Vec<Row> = rows.by_ref().take(MOST_TITLE_LINES + 1).collect();
        if top.len() < 2 {
            return Self::default();
        }
        let block = rows_above_gap(&top, kind);
        let (first, others) = top.split_at(block.unwrap_or(1));
        let mut survey = Survey::default();
        others.iter().for_each(|row| survey.add(row));
        rows.for_each(|row| survey.add(&row));
        let stands_apart = block.is_some() && (survey.gaps <= 1 || !survey.is_most(survey.gaps));
        let is_title = is_title(first, stands_apart, &survey, kind);
        let is_doubtful = stands_apart && !is_title && may_be_title(first, &survey);
        let has_structure = survey.is_most(survey.with_structure);
        let last_line = first[first.len() - 1].line.number;
        Self {
            last_line: if is_title { last_line } else { 0 },
            by_wording: (is_title || has_structure) && !survey.is_most(survey.worded_as_title),
            by_gap: has_structure && !survey.is_most(survey.gaps),
            doubtful_line: is_doubtful.then_some(last_line),
        }
    }

    pub fn is_title_row(&self, row: &Row) -> bool {
        let text = row.first_text();
        let may_start_section = row.line.follows_gap && starts_with_capital(text);
        let is_named = may_start_section && text.contains(' ') && has_list_name(text);
        let is_worded = is_worded_as_title(text) || is_underline(row) || is_named;
        let is_heading = (self.by_wording && is_worded) || (self.by_gap && may_start_section);
        row.line.number <= self.last_line || (is_heading && !row.has_structure())
    }
}

fn is_underline(row: &Row) -> bool {
    row.line.text.len() > 2 && row.line.text.chars().all(|c| "=-_*~".contains(c))
}

/// How many rows stand above the first gap or underline, unless they look like entries.
fn rows_above_gap(top: &[Row], kind: ListKind) -> Option<usize> {
    let is_apart = |&index: &usize| top[index].line.follows_gap || is_underline(&top[index - 1]);
    let gap = (1..top.len()).find(is_apart)?;
    // A line such as `Mrs Smith` can belong to a title. Among plain phrases, it would be one.
    let may_be_subtitle = kind == ListKind::Words || top[gap].has_structure();
    let is_subtitle = |row: &Row| {
        let text = row.first_text();
        let has_several_words = text.contains(' ') && !text.starts_with(char::is_lowercase);
        is_underline(row) || is_worded_as_title(text) || (may_be_subtitle && has_several_words)
    };
    let is_in_title = |row: &Row| !row.has_structure() && is_subtitle(row);
    top[1..gap].iter().all(is_in_title).then_some(gap)
}

/// Whether the first rows are one line with a capital, above the list's only gap.
fn may_be_title(first: &[Row], rest: &Survey) -> bool {
    let has_capital = starts_with_capital(first[0].first_text());
    first.len() == 1 && has_capital && rest.gaps == 1 && rest.rows > 1
}

/// Whether the first rows are a title, given the rest of the list.
fn is_title(first: &[Row], stands_apart: bool, rest: &Survey, kind: ListKind) -> bool {
    let text = first[0].first_text();
    if first[0].has_marker {
        return false;
    }
    if is_worded_as_title(text) && !rest.is_most(rest.worded_as_title) {
        return true;
    }
    let is_sure = if stands_apart {
        is_title_above_gap(first, rest, kind)
    } else {
        is_title_with_no_gap(first, rest, kind)
    };
    starts_with_capital(text) && is_sure
}

fn is_title_above_gap(first: &[Row], rest: &Survey, kind: ListKind) -> bool {
    let lacks_structure = !first[0].has_structure() && rest.is_most(rest.with_structure);
    let has_only_gap = rest.gaps <= 1 && rest.rows > 1;
    lacks_structure
        || first.iter().any(is_underline)
        || has_list_name(first[0].first_text())
        || (has_only_gap && is_styled_as_title(first, rest, kind))
}

/// With no gap to go by, it takes more to be sure.
fn is_title_with_no_gap(first: &[Row], rest: &Survey, kind: ListKind) -> bool {
    let text = first[0].first_text();
    let has_several_words = text.contains(' ');
    let alone_lacks_structure = rest.with_structure == rest.rows;
    let by_structure = alone_lacks_structure && (has_several_words || rest.with_capital == 0);
    let by_name = has_several_words && has_list_name(text) && is_styled_as_title(first, rest, kind);
    !first[0].has_structure() && (by_structure || by_name)
}

fn has_list_name(text: &str) -> bool {
    let mut words = text.split(' ');
    words.clone().count() <= 5 && words.any(|word| is_one_of(word, LIKELY_LIST_NAMES))
}

/// Whether the first rows alone have capitals, in a word list, or are short, in a phrase list.
fn is_styled_as_title(first: &[Row], rest: &Survey, kind: ListKind) -> bool {
    let suits_title = |row: &Row| starts_with_capital(row.first_text()) || is_underline(row);
    let is_short = first[0].first_text().split(' ').count() <= 2;
    match kind {
        ListKind::Words => rest.with_capital == 0 && first.iter().all(suits_title),
        ListKind::Phrases => is_short && rest.short == 0 && first.len() == 1,
    }
}
