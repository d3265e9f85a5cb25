//! What one student handed in, before it is opened.

use std::path::Path;

use crate::marks::Student;
use crate::submission::{Part, has_ending, name_of};

#[derive(Clone, Debug)]
pub(crate) struct Handin {
    /// What the results call it.
    pub name: String,
    pub student: Student,
    pub parts: Vec<Part>,
}

impl Handin {
    /// A student of a course site, with no files yet.
    pub(super) fn of(id: &str, name: &str) -> Self {
        let student = Student {
            id: id.trim().to_owned(),
            name: name.trim().to_owned(),
            is_late: false,
        };
        Self {
            name: name.to_owned(),
            student,
            parts: Vec::new(),
        }
    }

    /// A folder, a zip or a file that is one submission. Its name is the student's id.
    pub(super) fn at(path: &Path) -> Self {
        let name = name_of(path);
        let id = match name.rsplit_once('.') {
            Some((stem, _)) if is_work(&name) && !path.is_dir() => stem,
            _ => &name,
        };
        let mut handin = Self::of(id, id);
        handin.add("", path);
        Self { name, ..handin }
    }

    /// Adds a file or a folder. It takes the place of an earlier file of the same name.
    pub(super) fn add(&mut self, name: &str, path: &Path) {
        self.parts
            .retain(|part| name.is_empty() || part.name != name);
        self.parts.push(Part {
            name: name.to_owned(),
            path: path.into(),
            is_newer_work: false,
        });
    }
}

/// Whether a file's name is that of code, or of a zip that may hold some.
pub(super) fn is_work(name: &str) -> bool {
    ["zip", "py", "rs"].iter().any(|it| has_ending(name, it))
}
