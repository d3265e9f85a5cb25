//! Reads and checks all that grading needs, so that no mistake is found after the long part.

use std::path::{Path, PathBuf};

use ignore::gitignore::{Gitignore, GitignoreBuilder};

use crate::assignment::{Assignment, Item};
use crate::decisions::Decisions;
use crate::download::{Download, Handin};
use crate::error::Error;
use crate::output::Format;
use crate::settings::Settings;

/// The assignment that is used when none is named.
const USUAL_ASSIGNMENT: &str = "hangman";

/// One class, and what it is to be marked by.
pub(crate) struct Job<'a> {
    pub settings: &'a Settings,
    pub assignment: Assignment,
    /// The checks that are to be made.
    pub items: Vec<Item>,
    pub download: Download,
    pub decisions: Decisions,
    pub excluded: Gitignore,
}

impl<'a> Job<'a> {
    pub fn new(paths: &[PathBuf], settings: &'a Settings) -> Result<Self, Error> {
        let named = settings.assignment.as_deref();
        let assignment = Assignment::open(named.unwrap_or(Path::new(USUAL_ASSIGNMENT)))?;
        let items = picked_items(&assignment, settings)?;
        let excluded =
            patterns(&settings.exclude).map_err(|why| Error::Usage(format!("--exclude: {why}")))?;
        let mut download = Download::open(paths, assignment.main.as_deref())?;
        let students: Vec<_> = download
            .handins
            .iter()
            .map(|handin| &handin.student)
            .collect();
        let read = |path: &PathBuf| Decisions::read(path, &assignment, &students);
        let decisions = settings.decisions.as_ref().map(read).transpose()?;
        pick_students(&mut download.handins, settings)?;
        Ok(Self {
            settings,
            assignment,
            items,
            download,
            decisions: decisions.unwrap_or_default(),
            excluded,
        })
    }

    /// Whether any student's code is to be run.
    pub fn plays(&self) -> bool {
        self.settings.play && self.items.iter().any(Item::plays)
    }

    /// What the grader should know of how their command was understood.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if self.settings.assignment.is_none() {
            notes.push(format!(
                "the assignment is {USUAL_ASSIGNMENT}. Name another with --assignment."
            ));
        }
        notes.extend(self.download.notes.iter().cloned());
        if !self.settings.play && self.items.iter().any(Item::plays) {
            notes.push(
                "checks that run the students' code are undecided. Add --play to make them."
                    .to_owned(),
            );
        }
        notes
    }
}

/// Keeps only the student that `--student` names, if it names one.
fn pick_students(handins: &mut Vec<Handin>, settings: &Settings) -> Result<(), Error> {
    if let Some(id) = &settings.student {
        handins.retain(|handin| handin.student.id.eq_ignore_ascii_case(id));
        if handins.is_empty() {
            return Err(Error::Usage(format!(
                "--student: nobody here has the id {id:?}."
            )));
        }
    }
    if settings.format == Format::Gradescope && handins.len() != 1 {
        let advice = "--format gradescope is for one submission. Pick one with --student ID.";
        return Err(Error::Usage(advice.to_owned()));
    }
    Ok(())
}

/// The checks that `--only` names, or else all of them.
fn picked_items(assignment: &Assignment, settings: &Settings) -> Result<Vec<Item>, Error> {
    let mut items = assignment.items.clone();
    for id in settings.only.iter().map(|id| id.trim()) {
        let Some(item) = items.iter().find(|item| item.id == id) else {
            let ids: Vec<&str> = items.iter().map(|item| item.id.as_str()).collect();
            let ids = ids.join(", ");
            return Err(Error::Usage(format!(
                "--only: there is no check {id:?}. Choose from: {ids}."
            )));
        };
        if item.plays() && !settings.play {
            return Err(Error::Usage(format!(
                "the check {id} runs each program, so it needs --play."
            )));
        }
    }
    items.retain(|item| {
        settings.only.is_empty() || settings.only.iter().any(|id| id.trim() == item.id)
    });
    Ok(items)
}

fn patterns(lines: &[String]) -> Result<Gitignore, ignore::Error> {
    let mut patterns = GitignoreBuilder::new("");
    for line in lines {
        patterns.add_line(None, line.trim_start_matches("./"))?;
    }
    patterns.build()
}
