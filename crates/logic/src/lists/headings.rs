//! Tells a list's title and headings from its entries.

use super::names::{
    LIKELY_TITLE, POSSIBLE_TITLE, capitals, is_title, is_usual_category, word_count,
};
use super::table::{Origin, Role, Row, Table, most, share};

/// What a list's entries are like. A heading differs from them.
struct Entries {
    are_typed: bool,
    are_marked: bool,
    have_clues: bool,
    are_worded_as_titles: bool,
    /// The most capitals that any of them has, and the fewest words.
    capitals: u8,
    fewest_words: usize,
    /// Whether there are several parts, and each starts with capitals that its entries lack.
    follow_capitals: bool,
}

/// A row, and where it stands.
struct Place<'a> {
    row: &'a Row,
    next: Option<&'a Row>,
    /// Whether nothing but headings is above it.
    is_at_top: bool,
    has_heading_above: bool,
}

/// Marks the headings. Gives the index of the first row that may or may not be one.
pub(super) fn mark(table: &mut Table) -> Option<usize> {
    let entries = Entries::of(table);
    let mut unclear = None;
    let mut is_at_top = true;
    let mut has_heading_above = false;
    for index in 0..table.rows.len() {
        let row = &table.rows[index];
        let next = table.rows.get(index + 1);
        match entries.judge(&Place {
            row,
            next,
            is_at_top,
            has_heading_above,
        }) {
            _ if row.role != Role::Entry => {}
            Some(true) => table.rows[index].role = Role::Heading,
            Some(false) => {}
            None => unclear = unclear.or(Some(index)),
        }
        is_at_top &= table.rows[index].role == Role::Heading;
        has_heading_above |= table.rows[index].role != Role::Entry;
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
        let has_parts = starts.len() >= 2 && others.len() >= 2 * starts.len();
        Self {
            are_typed: table.origin == Origin::Typed,
            are_marked: rows.iter().any(|row| row.is_marked),
            have_clues,
            are_worded_as_titles: share(&rows, is_titled) > 0.75,
            capitals: most_capitals,
            fewest_words: texts.map(word_count).min().unwrap_or(0),
            follow_capitals: has_parts
                && starts
                    .iter()
                    .all(|row| capitals(row.first_text()) > most_capitals),
        }
    }

    /// Whether a row is a heading, or `None` if that is unclear.
    fn judge(&self, place: &Place) -> Option<bool> {
        let text = place.row.first_text();
        let is_titled = !self.are_worded_as_titles
            && (is_title(text) || place.is_at_top && place.row.text.starts_with("Name:"));
        let starts_part = place.row.follows_gap || (place.is_at_top && !place.has_heading_above);
        let is_expected = starts_part || place.has_heading_above;
        let stands_alone = place.next.is_some_and(|next| next.follows_gap);
        let is_underlined = is_expected && place.next.is_some_and(is_rule);
        if is_rule(place.row) {
            Some(place.has_heading_above || self.have_clues)
        } else if place.row.is_marked || place.row.has_several_cells() {
            Some(self.are_typed && !place.row.is_marked && is_titled)
        } else if is_titled {
            (is_expected || text.ends_with([':', ']'])).then_some(true)
        } else if is_underlined || (self.are_marked && (starts_part || place.is_at_top)) {
            Some(true)
        } else if place.next.is_some() && (starts_part || (place.is_at_top && stands_alone)) {
            self.judge_by_signs(place, stands_alone)
        } else {
            self.is_like_them(text, place.has_heading_above)
                .then_some(false)
        }
    }

    /// Two signs make a heading of a row that starts a part, and one leaves it unclear.
    /// Capitals alone are no sign, since an entry may be a name.
    fn judge_by_signs(&self, place: &Place, stands_alone: bool) -> Option<bool> {
        let text = place.row.first_text();
        let is_shorter = word_count(text) <= 2 && self.fewest_words > 2;
        let is_unlike = capitals(text) > self.capitals || is_shorter;
        let is_worded = LIKELY_TITLE.is_match(text);
        let signs = [is_worded, stands_alone, self.have_clues, is_unlike];
        let is_expected = place.is_at_top || place.has_heading_above;
        if self.follow_capitals || (is_expected && signs.iter().filter(|&&it| it).count() >= 2) {
            return Some(true);
        }
        let is_category = is_usual_category(text) && (is_unlike || !place.is_at_top);
        let is_apart = stands_alone && place.is_at_top && !place.has_heading_above;
        let may_be_title = is_worded || is_category || POSSIBLE_TITLE.is_match(text);
        let has_sign = may_be_title || is_apart || self.have_clues;
        (!has_sign || text.starts_with(char::is_lowercase)).then_some(false)
    }

    /// Whether a line in the middle of a part is an entry, though it lacks their mark or clue.
    fn is_like_them(&self, text: &str, has_heading_above: bool) -> bool {
        let has_own_capitals = capitals(text) > self.capitals;
        if self.are_marked {
            return !has_heading_above && !has_own_capitals && word_count(text) <= 2;
        }
        !(self.have_clues && has_heading_above && has_own_capitals)
    }
}
