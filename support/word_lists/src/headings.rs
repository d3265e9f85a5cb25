//! Tells a list's title and headings from its entries.

use crate::names::{self, capitals, is_title, word_count};
use crate::table::{Origin, Role, Row, Table, most, share};

/// What a list's entries are like. A heading differs from them.
struct Entries {
    are_typed: bool,
    are_marked: bool,
    have_clues: bool,
    are_worded_as_titles: bool,
    /// Whether a line such as `---` stands between each two, and so underlines nothing.
    are_ruled: bool,
    /// The most capitals that any of them has.
    capitals: u8,
    /// Whether there are several parts, and each starts with capitals that its entries lack.
    follow_capitals: bool,
}

/// What the rows above a row are.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Above {
    Nothing,
    Headings,
    Entries,
    /// Entries and headings, or a header.
    Mixed,
}

/// What a row is taken for.
#[derive(Clone, Copy)]
enum Verdict {
    Heading,
    Entry,
    Unclear,
}

/// Marks the headings. Gives the index of the first row that may or may not be one.
pub(crate) fn mark(table: &mut Table) -> Option<usize> {
    let entries = Entries::of(table);
    let mut unclear = None;
    let mut above = Above::Nothing;
    for index in 0..table.rows.len() {
        let row = &table.rows[index];
        match entries.judge(row, table.rows.get(index + 1), above) {
            _ if row.role != Role::Entry => {}
            Verdict::Heading => table.rows[index].role = Role::Heading,
            Verdict::Entry => {}
            Verdict::Unclear => unclear = unclear.or(Some(index)),
        }
        above = match (table.rows[index].role, above) {
            (Role::Entry, Above::Nothing | Above::Entries) => Above::Entries,
            (Role::Heading, Above::Nothing | Above::Headings) => Above::Headings,
            _ => Above::Mixed,
        };
    }
    unclear
}

/// Whether a row is a line such as `-----`, or `|---|---|` in Markdown.
fn is_rule(row: &Row) -> bool {
    row.text.len() > 2 && row.text.chars().all(|c| "=-_*~|: ".contains(c))
}

impl Entries {
    /// Measures the entries, leaving out the rows that are likely to be headings.
    fn of(table: &Table) -> Self {
        let rows = table.entries();
        let is_titled = |row: &&Row| is_title(row.first_text());
        let untitled = rows.iter().copied().filter(|row| !is_titled(row));
        let is_start = |row: &&Row| row.follows_gap || std::ptr::eq(*row, &table.rows[0]);
        let (starts, mut others): (Vec<&Row>, Vec<&Row>) = untitled.partition(is_start);
        let have_clues = most(&others, |row| row.has_several_cells());
        others.retain(|row| row.has_several_cells() || !have_clues);
        let texts = others.iter().map(|row| row.first_text());
        let most_capitals = texts.map(capitals).max().unwrap_or(2);
        let stands_out = |row: &&Row| capitals(row.first_text()) > most_capitals;
        let has_parts = starts.len() >= 2 && others.len() >= 2 * starts.len();
        Self {
            are_typed: table.origin == Origin::Typed,
            are_marked: rows.iter().any(|row| row.is_marked),
            have_clues,
            are_worded_as_titles: share(&rows, is_titled) > 0.75,
            are_ruled: share(&rows, |row| is_rule(row)) >= 0.4,
            capitals: most_capitals,
            follow_capitals: has_parts && starts.iter().all(stands_out),
        }
    }

    /// Judges a row by its own words, its place in the list, and the row below it.
    fn judge(&self, row: &Row, next: Option<&Row>, above: Above) -> Verdict {
        let text = row.first_text();
        let is_titled = is_title(text) && !self.are_worded_as_titles;
        let starts_part = row.follows_gap || above == Above::Nothing;
        let is_at_top = starts_part || above == Above::Headings;
        let is_underlined = starts_part && !self.are_ruled && next.is_some_and(is_rule);
        let stands_alone = next.is_some_and(|next| next.follows_gap);
        let may_be_titled = starts_part || above != Above::Entries || text.ends_with([':', ']']);
        match next {
            _ if is_rule(row) && above == Above::Entries && !self.have_clues => Verdict::Entry,
            _ if is_rule(row) => Verdict::Heading,
            _ if row.is_marked => Verdict::Entry,
            _ if row.has_several_cells() => self.judge_split_row(row, is_titled),
            _ if is_titled && !may_be_titled => Verdict::Unclear,
            _ if is_titled || is_underlined || (self.are_marked && is_at_top) => Verdict::Heading,
            Some(next) if starts_part || (is_at_top && stands_alone) => {
                self.judge_by_signs(text, next, above)
            }
            _ if self.is_like_them(text, above) => Verdict::Entry,
            _ => Verdict::Unclear,
        }
    }

    /// `Unit 4: Cells` and `Name: ___` are split as the entries are.
    fn judge_split_row(&self, row: &Row, is_titled: bool) -> Verdict {
        let is_to_fill_in = row.first_text() == "Name" && row.cell(1).starts_with('_');
        if !self.are_typed || !(is_titled || is_to_fill_in) {
            Verdict::Entry
        } else if row.cell(1).starts_with(char::is_lowercase) {
            Verdict::Unclear
        } else {
            Verdict::Heading
        }
    }

    /// Two signs make a heading of a row that starts a part, and one leaves it unclear.
    /// Capitals alone are no sign, since an entry may be a name.
    fn judge_by_signs(&self, text: &str, next: &Row, above: Above) -> Verdict {
        let is_first = above == Above::Nothing;
        let stands_apart = next.follows_gap || (is_first && is_title(&next.text));
        let is_unlike = capitals(text) > self.capitals;
        let is_worded = names::LIKELY_TITLE.is_match(text);
        let signs = [is_worded, stands_apart, self.have_clues, is_unlike];
        let has_two_signs = signs.iter().filter(|&&sign| sign).count() >= 2;
        let is_category = names::is_usual_category(text) && (is_unlike || above == Above::Entries);
        let may_be_title = is_worded || is_category || names::POSSIBLE_TITLE.is_match(text);
        let has_sign = may_be_title || (next.follows_gap && is_first) || self.have_clues;
        if self.follow_capitals || (has_two_signs && above != Above::Entries) {
            Verdict::Heading
        } else if has_sign && !text.starts_with(char::is_lowercase) {
            Verdict::Unclear
        } else {
            Verdict::Entry
        }
    }

    /// Whether a line in the middle of a part is an entry, though it lacks their mark or clue.
    fn is_like_them(&self, text: &str, above: Above) -> bool {
        let has_own_capitals = capitals(text) > self.capitals;
        if self.are_marked {
            return above == Above::Entries && !has_own_capitals && word_count(text) <= 2;
        }
        !(self.have_clues && above != Above::Entries && has_own_capitals)
    }
}
