//! Reads the grader's decisions: a row for each check that they have decided or commented on.

use std::collections::HashMap;
use std::path::Path;

use crate::assignment::Assignment;
use crate::error::Error;
use crate::marks::{Decision, Graded, Student};
use crate::points::Points;
use crate::sheet::{Row, Sheet, unguarded};

/// The header. The last of them may be left out.
const COLUMNS: [&str; 4] = ["student", "check", "points", "comment"];

/// Decisions by the student's id and the check's, each with the line that it is on.
#[derive(Default)]
pub(crate) struct Decisions(HashMap<(String, String), (Decision, usize)>);

impl Decisions {
    /// Reads a file, and refuses any row that fits no student or no check.
    pub fn read(
        path: &Path,
        assignment: &Assignment,
        students: &[&Student],
    ) -> Result<Self, Error> {
        safe_output::file::note_input(path);
        let is_header = |row: &Row| {
            COLUMNS[..3]
                .iter()
                .all(|name| row.column_of(name).is_some())
        };
        let no_header =
            || Error::in_file(path, format!("it needs the header {}.", COLUMNS.join(",")));
        let sheet = Sheet::read(path, is_header)?.ok_or_else(no_header)?;
        let columns = COLUMNS.map(|name| sheet.header.column_of(name));
        let mut decisions = Self::default();
        for row in &sheet.rows {
            let cells = columns.map(|column| unguarded(column.map_or("", |it| row.cell(it))));
            let added = refuse_stray_comma(row, &sheet, columns[3])
                .and_then(|()| decisions.add(cells, row.line, assignment, students));
            added.map_err(|cause| Error::at_line(path, row.line, cause))?;
        }
        Ok(decisions)
    }

    pub fn apply_to(&self, graded: &mut Graded) {
        for mark in &mut graded.checks {
            let key = (graded.student.id.clone(), mark.id.clone());
            if let Some((decision, _)) = self.0.get(&key) {
                mark.decision = decision.clone();
            }
        }
    }

    fn add(
        &mut self,
        [student, check, points, comment]: [&str; 4],
        line: usize,
        assignment: &Assignment,
        students: &[&Student],
    ) -> Result<(), String> {
        let found = students
            .iter()
            .find(|it| it.id.to_lowercase() == student.to_lowercase());
        let student = found.ok_or(format!("no student here has the id {student:?}."))?;
        let out_of = assignment.points_of(check);
        let (check, out_of) = out_of.ok_or(format!("the assignment has no check {check:?}."))?;
        let points = (!points.is_empty())
            .then(|| points.parse::<Points>())
            .transpose()?;
        if let Some(points) = points.filter(|&points| points > out_of) {
            return Err(format!(
                "{check} is worth {out_of} points at most, not {points}."
            ));
        }
        let comment = comment.replace("\r\n", "\n");
        let key = (student.id.clone(), check.to_owned());
        match self.0.insert(key, (Decision { points, comment }, line)) {
            Some((_, earlier)) => Err(format!(
                "line {earlier} is about the same student and check."
            )),
            None => Ok(()),
        }
    }
}

/// A comma outside quotes would cut a comment short, or turn `1,5` points into 1 and a comment.
fn refuse_stray_comma(row: &Row, sheet: &Sheet, comments: Option<usize>) -> Result<(), String> {
    let mut extra = sheet.header.cells.len()..row.cells.len();
    if extra.any(|column| !row.cell(column).is_empty()) {
        return Err(
            "it has more cells than the header. Put quotes around text that has a comma.".into(),
        );
    }
    let is_bare_number =
        |column| row.cell(column).parse::<u32>().is_ok() && !sheet.is_quoted(row, column);
    if sheet.separator == b',' && comments.is_some_and(is_bare_number) {
        return Err(
            "its comment is only a number. Write points as 1.5, or put that comment in quotes."
                .into(),
        );
    }
    Ok(())
}
