//! Judges a drawing against the one that the assignment's model makes.

use std::path::Path;
use std::sync::Arc;

use drawing::{Comparison, Scene, compare_with, misplacement};
use ignore::gitignore::Gitignore;

use crate::assignment::Model;
use crate::findings::{Finding, Verdict};
use crate::running::{Ending, Harness, Plan, Record, Runner};
use crate::submission::{Part, Submission};

/// What a model draws when it is run as a student's program is. An error follows the file's name.
pub(super) fn drawn_by(path: &Path, plan: &Plan, harness: &Harness) -> Result<Arc<Scene>, String> {
    safe_output::file::note_input(path);
    let part = Part {
        is_newer_work: false,
        name: plan.file.clone(),
        path: path.into(),
    };
    let files = Submission::open(&[part], &Gitignore::empty(), None);
    let files = files.map_err(|cause| format!("can't be opened: {cause}"))?;
    let record = Runner::new(&files, harness).run(plan);
    if let Ending::Broke(_, how) | Ending::Unclear(_, how) = record.ending {
        return Err(how);
    }
    let picture = record.last_picture.filter(|it| it.marks().next().is_some());
    picture.ok_or_else(|| "draws nothing with this check's input and call".to_owned())
}

/// A student's drawing beside the model's.
pub(crate) struct Drawing {
    pub attempt: Arc<Scene>,
    pub comparison: Comparison,
    /// What differs, in words.
    differences: String,
}

impl Drawing {
    /// What a run drew, unless it couldn't be started.
    pub(super) fn of(model: &Model, run: &Record) -> Option<Self> {
        let wanted = model.drawn.get()?.as_ref().ok()?;
        let attempt = run.last_picture.clone()?;
        let comparison = compare_with(wanted, &attempt, &model.allowed);
        let misplaced = match comparison.is_same() {
            true => None,
            false => misplacement(wanted, &attempt, &model.allowed),
        };
        Some(Self {
            attempt,
            differences: misplaced.unwrap_or(comparison.to_string()),
            comparison,
        })
    }

    /// What is wrong with it. A near miss is for the grader to decide.
    pub(super) fn finding(&self, run: &Record, main: &str) -> Option<Finding> {
        if self.comparison.is_same() {
            return None;
        }
        let (verdict, how) = match self.comparison.is_near_miss() {
            true => (Verdict::Look, "is a near miss"),
            false => (Verdict::NotMet, "is not the model's"),
        };
        let reason = format!(
            "the drawing {how}, with a likeness of {} out of 100.\n{}",
            self.comparison.likeness(),
            self.differences
        );
        let function = run
            .noted("returned")
            .map(|note| &note.place)
            .find(|it| it.line > 0);
        let (file, line) = function.map_or((main, 0), |place| (&place.file, place.line));
        Some(Finding::new(verdict, file, line, reason))
    }
}
