//! The kinds of check that an assignment can have.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use drawing::{CompareOptions, Scene};

use crate::findings::CheckId;
use crate::points::Points;

/// One of an assignment's checks.
#[derive(Clone, Debug)]
pub(crate) struct Item {
    pub id: String,
    pub title: String,
    pub points: Points,
    pub test: Test,
}

/// How a check is settled.
#[derive(Clone, Debug)]
pub(crate) enum Test {
    Rule { rule: CheckId, max_lines: usize },
    Exercise(Box<Exercise>),
    ByGrader,
}

/// A run of the student's program, or of one call, and what must come of it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Exercise {
    /// The lines that are typed.
    pub input: Vec<String>,
    /// What must be printed, in order.
    pub prints: Vec<String>,
    pub setup: Option<Python>,
    pub call: Option<Python>,
    pub returns: Option<Python>,
    pub picture: Option<Model>,
}

/// The program or the SVG file whose drawing is wanted, and what may differ from it.
#[derive(Clone, Debug)]
pub(crate) struct Model {
    /// Its file, from the assignment's folder.
    pub file: String,
    /// The assignment's line that names it.
    pub line: usize,
    /// Where in the assignment's text its name is, with the quotes.
    pub span: Range<usize>,
    pub allowed: CompareOptions,
    /// What it draws, or why it doesn't. It is run once for the whole class.
    pub drawn: OnceLock<Result<Arc<Scene>, String>>,
}

/// Some Python from the assignment, and the line that it is on.
#[derive(Clone, Debug)]
pub(crate) struct Python {
    pub code: String,
    pub line: usize,
}

impl Item {
    pub fn rule(&self) -> Option<CheckId> {
        match self.test {
            Test::Rule { rule, .. } => Some(rule),
            _ => None,
        }
    }

    /// Whether settling it runs the student's code.
    pub fn plays(&self) -> bool {
        matches!(self.test, Test::Exercise(_)) || self.rule().is_some_and(CheckId::plays)
    }
}
