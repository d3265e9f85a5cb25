//! Fills one column of a course site's gradebook, and changes nothing else in it.

mod column;

use std::path::Path;

use crate::assignment::Assignment;
use crate::error::Error;
use crate::marks::Graded;
use crate::points::Points;
use crate::sheet::{Row, Sheet};
use column::{find_column, written_total};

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

/// A site's export, and the assignment's column in it.
pub(crate) struct Gradebook {
    sheet: Sheet,
    column: usize,
    /// The assignment's total and the column's, if marks are to be scaled from one to the other.
    scale: Option<(Points, Points)>,
}

/// A gradebook with its marks in, and what the grader should know about that.
pub(crate) struct Filled {
    pub bytes: Vec<u8>,
    pub notes: Vec<String>,
}

impl Gradebook {
    /// Opens an export. The column is the one that is `named`, or else has the assignment's title.
    pub fn open(path: &Path, named: Option<&str>, assignment: &Assignment) -> Result<Self, Error> {
        safe_output::file::note_input(path);
        let has_ids = |row: &Row| ID_COLUMNS.iter().any(|name| row.column_of(name).is_some());
        let no_ids = "it has no column of students' ids, such as ID, Identifier or Username.";
        let sheet = Sheet::read(path, has_ids)?.ok_or_else(|| Error::in_file(path, no_ids))?;
        let column = find_column(
            &sheet.header,
            named.unwrap_or(&assignment.title),
            named.is_some(),
        );
        Ok(Self {
            column: column.map_err(|cause| Error::in_file(path, cause))?,
            sheet,
            scale: None,
        })
    }

    /// Refuses a column that is out of other points than the assignment, unless marks may be scaled.
    pub fn fit_total(&mut self, total: Points, may_scale: bool) -> Result<(), Error> {
        let cause = match written_total(&self.sheet, self.column).and_then(|it| it.parse().ok()) {
            Some(out_of) if out_of == total => return Ok(()),
            None if !may_scale => return Ok(()),
            None => {
                "it doesn't say what the column is out of, so --scale can't be used.".to_owned()
            }
            Some(out_of) if may_scale && total > Points::NONE => {
                self.scale = Some((total, out_of));
                return Ok(());
            }
            Some(out_of) => format!(
                "its column is out of {out_of}, and the assignment is out of {total}. \
                 Change the assignment's points, or add --scale."
            ),
        };
        Err(Error::in_file(&self.sheet.path, cause))
    }

    /// The export's header, by which an earlier upload of it is known.
    pub fn header(&self) -> &[String] {
        &self.sheet.header.cells
    }

    /// Puts in each mark that is decided. Any other student's cell is left as it was.
    pub fn fill(&self, class: &[Graded]) -> Result<Filled, Error> {
        let id_column = self.id_column(class)?;
        let mut changes = Vec::new();
        let mut lists = Lists::default();
        let has_student = |row: &&Row| !row.cell(id_column).is_empty();
        for row in self.sheet.rows.iter().filter(has_student) {
            let id = row.cell(id_column);
            match class.iter().find(|graded| has_id(id, graded)) {
                Some(graded) => changes.extend(self.change(row, graded, &mut lists)),
                None => lists.absent.push(format!("{} ({id})", self.name_in(row))),
            }
        }
        let is_unknown = |graded: &&Graded| !self.has_row(id_column, graded);
        lists.unknown = class.iter().filter(is_unknown).map(Graded::who).collect();
        Ok(Filled {
            bytes: self.sheet.with_cells(self.column, &changes),
            notes: lists.notes(changes.len(), self.sheet.header.cell(self.column)),
        })
    }

    /// The new text of a student's cell, unless some of their points are undecided.
    fn change<'a>(
        &self,
        row: &'a Row,
        graded: &Graded,
        lists: &mut Lists,
    ) -> Option<(&'a Row, String)> {
        if graded.undecided() > Points::NONE {
            lists.undecided.push(graded.who());
            return None;
        }
        let mark = self.mark_of(graded);
        let earlier = row.cell(self.column).parse::<Points>();
        if earlier.is_ok_and(|earlier| earlier != mark) {
            lists.replaced.push(graded.who());
        }
        Some((row, self.written(mark)))
    }

    /// The column that has most of the class's ids.
    fn id_column(&self, class: &[Graded]) -> Result<usize, Error> {
        let columns = ID_COLUMNS
            .iter()
            .filter_map(|name| self.sheet.header.column_of(name));
        let count = |column| {
            class
                .iter()
                .filter(|graded| self.has_row(column, graded))
                .count()
        };
        // Reversed, so that of two equals the likelier is kept.
        let best = columns.rev().max_by_key(|&column| count(column));
        let cause = "it has none of these students' ids. Export it from the site that the download is from.";
        best.filter(|&column| count(column) > 0)
            .ok_or_else(|| Error::in_file(&self.sheet.path, cause))
    }

    fn has_row(&self, id_column: usize, graded: &Graded) -> bool {
        self.sheet
            .rows
            .iter()
            .any(|row| has_id(row.cell(id_column), graded))
    }

    fn name_in<'a>(&self, row: &'a Row) -> &'a str {
        row.cell(self.sheet.header.column_of("Full name").unwrap_or(0))
    }

    fn mark_of(&self, graded: &Graded) -> Points {
        let points = graded.points();
        self.scale
            .map_or(points, |(total, out_of)| points.scaled(total, out_of))
    }

    /// A mark with the decimal sign that the export itself uses.
    fn written(&self, mark: Points) -> String {
        match written_total(&self.sheet, self.column).is_some_and(|total| total.contains(',')) {
            true => mark.to_string().replace('.', ","),
            false => mark.to_string(),
        }
    }
}

/// Whether a cell holds a student's id. Moodle writes "Participant" before it.
fn has_id(cell: &str, graded: &Graded) -> bool {
    let id = &graded.student.id;
    let number = cell.rsplit_once(' ').map(|(_, last)| last);
    let is_numbered = number == Some(id) && id.chars().all(|c| c.is_ascii_digit());
    is_numbered || cell.eq_ignore_ascii_case(id)
}

/// The students that the grader must hear about.
#[derive(Default)]
struct Lists {
    undecided: Vec<String>,
    absent: Vec<String>,
    unknown: Vec<String>,
    replaced: Vec<String>,
}

impl Lists {
    fn notes(&self, marks: usize, column: &str) -> Vec<String> {
        let lists = [
            (
                "left as they were, since some points are undecided",
                &self.undecided,
            ),
            (
                "left as they were, since they handed nothing in",
                &self.absent,
            ),
            ("marked, but not in the gradebook", &self.unknown),
            ("given another mark than the gradebook had", &self.replaced),
        ];
        let filled = lists.iter().filter(|(_, students)| !students.is_empty());
        let mut notes = vec![format!("marks put in the column {column:?}: {marks}.")];
        notes.extend(filled.map(|(what, students)| format!("{what}: {}", students.join("; "))));
        notes
    }
}
