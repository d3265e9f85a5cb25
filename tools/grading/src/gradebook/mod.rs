//! Fills one column of a course site's gradebook, and changes nothing else in it.

mod column;
mod roster;

use std::path::Path;

use crate::assignment::Assignment;
use crate::error::Error;
use crate::marks::Graded;
use crate::points::Points;
use crate::sheet::{Row, Sheet};
use column::{find_column, written_total};
use roster::{Roster, has_ids};

/// What the sites put in the cell of a student who is excused.
const EXCUSED: [&str; 3] = ["ex", "excused", "exempt"];
/// What they put in a cell that has no mark yet.
const UNMARKED: [&str; 4] = ["", "-", "needs grading", "in progress"];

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

    /// Whether a file is this gradebook, but for the assignment's column.
    pub fn is_an_upload(&self, path: &Path) -> bool {
        let Ok(Some(other)) = Sheet::read(path, |row| row.cells == self.sheet.header.cells) else {
            return false;
        };
        let columns = || (0..self.sheet.header.cells.len()).filter(|&it| it != self.column);
        let is_alike =
            |(one, other): (&Row, &Row)| columns().all(|it| one.cell(it) == other.cell(it));
        self.sheet.rows.len() == other.rows.len()
            && self.sheet.rows.iter().zip(&other.rows).all(is_alike)
    }

    /// Puts in each mark that is decided. Any other student's cell is left as it was.
    pub fn fill(&self, class: &[Graded]) -> Result<Filled, Error> {
        let no_ids = "it has none of these students' ids. Export it from the site that the download is from.";
        let roster = Roster::find(class, &self.sheet)
            .ok_or_else(|| Error::in_file(&self.sheet.path, no_ids))?;
        let mut changes = Vec::new();
        let mut lists = Lists::default();
        for row in &self.sheet.rows {
            match (roster.student_of(row), row.cell(roster.column)) {
                (Some(graded), _) if roster.has_a_twin(graded) => lists.twins.push(graded.who()),
                (Some(graded), _) => changes.extend(self.change(row, graded, &mut lists)),
                (None, "") => {}
                (None, id) => lists.absent.push(format!("{} ({id})", self.name_in(row))),
            }
        }
        lists.unknown = roster.not_in(&self.sheet).map(Graded::who).collect();
        Ok(Filled {
            bytes: self.sheet.with_cells(self.column, &changes),
            notes: lists.notes(changes.len(), self.sheet.header.cell(self.column)),
        })
    }

    /// The new text of a student's cell, unless it is to be left as it was.
    fn change<'a>(
        &self,
        row: &'a Row,
        graded: &Graded,
        lists: &mut Lists,
    ) -> Option<(&'a Row, String)> {
        let earlier = row.cell(self.column).to_lowercase();
        let mark = self.mark_of(graded);
        if EXCUSED.contains(&earlier.as_str()) {
            lists.excused.push(graded.who());
            return None;
        }
        if graded.undecided() > Points::NONE {
            lists.undecided.push(graded.who());
            return None;
        }
        if !UNMARKED.contains(&earlier.as_str()) && earlier.parse() != Ok(mark) {
            lists.replaced.push(graded.who());
        }
        Some((row, self.written(mark)))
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

/// The students that the grader must hear about.
#[derive(Default)]
struct Lists {
    undecided: Vec<String>,
    absent: Vec<String>,
    excused: Vec<String>,
    twins: Vec<String>,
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
            ("left as they were, since they are excused", &self.excused),
            (
                "left as they were, since two submissions have their id",
                &self.twins,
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
