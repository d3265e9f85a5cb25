//! Matches the students of a download with the rows of a gradebook.

use crate::marks::Graded;
use crate::sheet::{Row, Sheet};

/// What the sites call the columns that a download's ids can be in, the likeliest first.
const ID_COLUMNS: [&str; 10] = [
    "ID",
    "Identifier",
    "Username",
    "SID",
    "SIS User ID",
    "SIS Login ID",
    "Student ID",
    "ID number",
    "github_username",
    "Email",
];

pub(super) fn has_ids(header: &Row) -> bool {
    ID_COLUMNS
        .iter()
        .any(|name| header.column_of(name).is_some())
}

/// A class, and the column of a gradebook that has its ids.
pub(super) struct Roster<'a> {
    class: &'a [Graded],
    pub column: usize,
    /// What every id starts with. GitHub Classroom calls a folder `assignment-user`.
    prefix: &'a str,
}

impl<'a> Roster<'a> {
    /// Goes by the column that has most of the class's ids, if any has one.
    pub fn find(class: &'a [Graded], sheet: &Sheet) -> Option<Self> {
        let prefix = shared_prefix(class);
        let columns = ID_COLUMNS
            .iter()
            .filter_map(|name| sheet.header.column_of(name));
        let rosters = columns.map(|column| Self {
            class,
            column,
            prefix,
        });
        let best = rosters.min_by_key(|roster| roster.not_in(sheet).count());
        best.filter(|roster| roster.not_in(sheet).count() < class.len())
    }

    pub fn student_of(&self, row: &Row) -> Option<&'a Graded> {
        self.class.iter().find(|graded| self.is_row_of(row, graded))
    }

    /// The students who have no row.
    pub fn not_in(&self, sheet: &Sheet) -> impl Iterator<Item = &'a Graded> {
        let has_row = |graded| sheet.rows.iter().any(|row| self.is_row_of(row, graded));
        self.class.iter().filter(move |graded| !has_row(graded))
    }

    /// Whether a second submission has this one's id, and so got `#2` after it.
    pub fn has_a_twin(&self, graded: &Graded) -> bool {
        let twin = format!("{}#2", graded.student.id);
        self.class
            .iter()
            .any(|other| other.student.id.eq_ignore_ascii_case(&twin))
    }

    fn is_row_of(&self, row: &Row, graded: &Graded) -> bool {
        let (cell, id) = (row.cell(self.column), graded.student.id.as_str());
        // Moodle writes "Participant" before the number.
        let number = cell.rsplit_once(' ').map(|(_, last)| last);
        let is_numbered = number == Some(id) && id.chars().all(|c| c.is_ascii_digit());
        let user = id.strip_prefix(self.prefix).unwrap_or(id);
        !cell.is_empty()
            && (is_numbered || cell.eq_ignore_ascii_case(id) || cell.eq_ignore_ascii_case(user))
    }
}

/// The longest start, ending in a dash, that two or more ids all have.
fn shared_prefix(class: &[Graded]) -> &str {
    let [first, _, ..] = class else { return "" };
    let id = &first.student.id;
    let mut starts = id.rmatch_indices('-').map(|(at, _)| &id[..=at]);
    let is_shared = |start: &&str| class.iter().all(|it| it.student.id.starts_with(start));
    starts.find(is_shared).unwrap_or_default()
}
