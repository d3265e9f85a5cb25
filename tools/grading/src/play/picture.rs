//! Judges a drawing against the one that the assignment's model makes.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use drawing::{Comparison, Scene, Screen, compare, compare_with};
use ignore::gitignore::Gitignore;

use crate::assignment::Model;
use crate::findings::{Finding, Verdict};
use crate::running::{Ending, Harness, Plan, Record, Runner};
use crate::scratch::Scratch;
use crate::submission::{Part, Submission, has_ending, name_of};

/// The endings of the files beside a model that it may import or open.
const BESIDE_A_MODEL: [&str; 5] = ["py", "gif", "png", "txt", "cfg"];

/// A saved model, or what one draws when it is run as a student's program is. An error follows
/// the file's name.
pub(super) fn drawn_by(path: &Path, plan: &Plan, harness: &Harness) -> Result<Arc<Scene>, String> {
    safe_output::file::note_input(path);
    let unopened = |cause: &dyn Display| format!("can't be opened: {cause}");
    if has_ending(&plan.file, "svg") {
        return Scene::open_svg(path)
            .map(Arc::new)
            .map_err(|cause| unopened(&cause));
    }
    let files = Submission::open(&files_beside(path), &Gitignore::empty(), None);
    let files = files.map_err(|cause| unopened(&cause))?;
    let record = Runner::new(&files, harness).run(plan);
    if let Ending::Broke(_, how) | Ending::Unclear(_, how) = record.ending {
        return Err(how);
    }
    let picture = record.last_picture.filter(|it| !is_as_it_started(it));
    let picture = picture.ok_or("draws nothing with this check's input and call")?;
    as_it_is_handed_out(&picture)
        .map(Arc::new)
        .map_err(|cause| format!("can't be saved: {cause}"))
}

/// A model's picture with the rounding of an SVG file, so that a student's verdict is the teacher's.
fn as_it_is_handed_out(picture: &Scene) -> io::Result<Scene> {
    let folder = Scratch::new()?;
    picture
        .save(folder.path("model.svg"))
        .map_err(io::Error::other)?;
    Scene::open_svg(folder.path("model.svg"))
}

/// A model, and the files in its folder that it may need.
fn files_beside(model: &Path) -> Vec<Part> {
    let entries = fs::read_dir(model.with_file_name("."))
        .into_iter()
        .flatten()
        .flatten();
    let is_wanted = |path: &PathBuf| {
        path.is_file()
            && BESIDE_A_MODEL
                .iter()
                .any(|it| has_ending(&name_of(path), it))
    };
    let paths = entries
        .map(|entry| entry.path())
        .filter(is_wanted)
        .chain([model.into()]);
    let part = |path: PathBuf| Part {
        name: name_of(&path),
        path,
        is_newer_work: false,
    };
    paths.map(part).collect()
}

/// Whether a picture has nothing in it, or only a turtle that hasn't moved or changed.
fn is_as_it_started(picture: &Scene) -> bool {
    let screen = Screen::headless();
    let is_like_the_screen = || compare(&screen.scene(), picture).is_same();
    let is_blank = is_like_the_screen();
    screen.turtle();
    is_blank || is_like_the_screen()
}

/// A student's drawing beside the model's.
pub(crate) struct Drawing {
    pub attempt: Arc<Scene>,
    pub comparison: Comparison,
}

impl Drawing {
    /// What a run drew, unless it couldn't be started.
    pub(super) fn of(model: &Model, run: &Record) -> Option<Self> {
        let wanted = model.drawn.get()?.as_ref().ok()?;
        let attempt = run.last_picture.clone()?;
        let comparison = compare_with(wanted, &attempt, &model.allowed);
        Some(Self {
            attempt,
            comparison,
        })
    }

    /// What is wrong with it. A near miss is for the grader to decide.
    pub(super) fn finding(&self, run: &Record, files: &Submission, main: &str) -> Option<Finding> {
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
            self.comparison.explanation()
        );
        let (file, line) = self
            .stray_place(files)
            .or(function_called(run))
            .unwrap_or((main, 0));
        Some(Finding::new(verdict, file, line, reason))
    }

    /// The student's line that drew the largest stray part. It was run from a copy of their files.
    fn stray_place<'a>(&self, files: &'a Submission) -> Option<(&'a str, usize)> {
        let (copy, line) = self.comparison.stray_line()?;
        let originals = files
            .files
            .keys()
            .filter(|it| Path::new(copy).ends_with(it));
        Some((originals.max_by_key(|it| it.len())?, line))
    }
}

/// Where the function that a check calls begins.
fn function_called(run: &Record) -> Option<(&str, usize)> {
    let mut places = run.noted("returned").map(|note| &note.place);
    places
        .find(|it| it.line > 0)
        .map(|it| (it.file.as_str(), it.line))
}
