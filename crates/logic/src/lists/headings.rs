//! Tells a list's title and headings from its entries.

use super::names::{self, capitals, is_title, word_count};
use super::table::{Origin, Role, Row, Table, most, share};

/// What a list's entries are like. A heading differs from them.
struct Entries {
    are_typed: bool,
    are_marked: bool,
    have_clues: bool,
    are_worded_as_titles: bool,
    /// Whether a line such as `---` stands between each two, and so underlines nothing.
    are_ruled: bool,
    /// The most capitals that any of them has, and the fewest words.
    capitals: u8,
    fewest_words: usize,
    /// Whether there are several parts, and each starts with capitals that its entries lack.
    follow_capitals: bool,
}

/// What the rows above a row are.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Above {
    Nothing,
    Headings,
    Entries,
    Both,
}

/// Marks the headings. Gives the index of the first row that may or may not be one.
pub(super) fn mark(table: &mut Table) -> Option<usize> {
    let entries = Entries::of(table);
    let mut unclear = None;
    let mut above = Above::Nothing;
    for index in 0..table.rows.len() {
        let row = &table.rows[index];
        match entries.judge(row, table.rows.get(index + 1), above) {
            _ if row.role != Role::Entry => {}
            Some(true) => table.rows[index].role = Role::Heading,
            Some(false) => {}
            None => unclear = unclear.or(Some(index)),
        }
        above = match (table.rows[index].role, above) {
            (Role::Entry, Above::Nothing | Above::Entries) => Above::Entries,
            (Role::Heading, Above::Nothing | Above::Headings) => Above::Headings,
            _ => Above::Both,
        };
    }
    unclear
}

/// Whether a row is a line such as `-----`, or `|---|---|` in Markdown.
fn is_rule(row: &Row) -> bool {
    row.text.len() > 2 && row.text.chars().all(|c| "=-_*~|: ".contains(c))
}

impl Entries {
    fn of(table: &Table) -> Self {
        let rows = table.entries();
        let is_titled = |row: &&Row| is_title(row.first_text());
        let untitled = rows.iter().copied().filter(|row| !is_titled(row));
        let is_start = |row: &&Row| row.follows_gap || std::ptr::eq(*row, &table.rows[0]);
        let (starts, mut others): (Vec<&Row>, Vec<&Row>) = untitled.partition(is_start);
        let have_clues = most(&others, |row| row.has_several_cells());
        others.retain(|row| row.has_several_cells() || !have_clues);
        let texts = others.iter().map(|row| row.first_text());
        let most_capitals = texts.clone().map(capitals).max().unwrap_or(2);
        let stands_out = |row: &&Row| capitals(row.first_text()) > most_capitals;
        let has_parts = starts.len() >= 2 && others.len() >= 2 * starts.len();
        Self {
            are_typed: table.origin == Origin::Typed,
            are_marked: rows.iter().any(|row| row.is_marked),
            have_clues,
            are_worded_as_titles: share(&rows, is_titled) > 0.75,
            are_ruled: share(&rows, |row| is_rule(row)) >= 0.4,
            capitals: most_capitals,
            fewest_words: texts.map(word_count).min().unwrap_or(0),
            follow_capitals: has_parts && starts.iter().all(stands_out),
        }
    }

    /// Whether a row is a heading, or `None` if that is unclear.
    fn judge(&self, row: &Row, next: Option<&Row>, above: Above) -> Option<bool> {
        let text = row.first_text();
        let is_titled = is_title(text) && !self.are_worded_as_titles;
        let starts_part = row.follows_gap || above == Above::Nothing;
        let is_expected = starts_part || above != Above::Entries;
        let is_underlined = starts_part && !self.are_ruled && next.is_some_and(is_rule);
        let stands_alone = next.is_some_and(|next| next.follows_gap);
        if is_rule(row) {
            Some(above != Above::Entries || self.have_clues)
        } else if row.is_marked || row.has_several_cells() {
            // `Unit 4: Cells` and `Name: ___` are split as the entries are.
            let is_to_fill_in = text == "Name" && row.cell(1).starts_with('_');
            let is_heading = self.are_typed && !row.is_marked && (is_titled || is_to_fill_in);
            (!is_heading || !row.cell(1).starts_with(char::is_lowercase)).then_some(is_heading)
        } else if is_titled {
            (is_expected || text.ends_with([':', ']'])).then_some(true)
        } else if is_underlined || (self.are_marked && (starts_part || above == Above::Headings)) {
            Some(true)
        } else if next.is_some() && (starts_part || (above == Above::Headings && stands_alone)) {
            self.judge_by_signs(text, stands_alone, above)
        } else {
            self.is_like_them(text, above).then_some(false)
        }
    }

    /// Two signs make a heading of a row that starts a part, and one leaves it unclear.
    /// Capitals alone are no sign, since an entry may be a name.
    fn judge_by_signs(&self, text: &str, stands_alone: bool, above: Above) -> Option<bool> {
        let is_shorter = word_count(text) <= 2 && self.fewest_words > 2;
        let is_unlike = capitals(text) > self.capitals || is_shorter;
        let is_worded = names::LIKELY_TITLE.is_match(text);
        let signs = [is_worded, stands_alone, self.have_clues, is_unlike];
        let has_two_signs = signs.iter().filter(|&&sign| sign).count() >= 2;
        if self.follow_capitals || (has_two_signs && above != Above::Entries) {
            return Some(true);
        }
        let is_first = above == Above::Nothing;
        let is_category = names::is_usual_category(text) && (is_unlike || above == Above::Entries);
        let may_be_title = is_worded || is_category || names::POSSIBLE_TITLE.is_match(text);
        let has_sign = may_be_title || (stands_alone && is_first) || self.have_clues;
        (!has_sign || text.starts_with(char::is_lowercase)).then_some(false)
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
