//! An assignment: the checks that a submission is marked by, and their points.

mod checks;
mod file;
mod python_parts;

use std::path::{Path, PathBuf};

use crate::error::Error;
use crate::points::Points;
pub(crate) use checks::{Exercise, Item, Model, Test};

/// The two handouts, by the names that `--assignment` knows them by.
const HANDOUTS: [(&str, &str); 2] = [
    ("hangman", include_str!("../../assignments/hangman.toml")),
    ("wheel", include_str!("../../assignments/wheel.toml")),
];

#[derive(Clone, Debug)]
pub(crate) struct Assignment {
    /// Its file, or a handout's name.
    pub path: PathBuf,
    pub text: String,
    pub title: String,
    /// The name of the file that starts the student's program.
    pub main: Option<String>,
    pub items: Vec<Item>,
}

impl Assignment {
    /// Opens a handout by its name, or else a file.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let is_named = |name: &str| path.as_os_str().eq_ignore_ascii_case(name);
        let text = match HANDOUTS.iter().find(|(name, _)| is_named(name)) {
            Some((_, text)) => (*text).to_owned(),
            None => read(path)?,
        };
        let contents = file::parse(&text).map_err(|mistake| match mistake.line {
            Some(line) => Error::at_line(path, line, mistake.cause),
            None => Error::in_file(path, mistake.cause),
        })?;
        Ok(Self {
            path: path.into(),
            text,
            title: contents.title,
            main: contents.main,
            items: contents.items,
        })
    }

    /// A check's own id and its points, by that id in any letter case.
    pub fn points_of(&self, id: &str) -> Option<(&str, Points)> {
        let item = self
            .items
            .iter()
            .find(|item| item.id.eq_ignore_ascii_case(id));
        let found = item.map(|item| (item.id.as_str(), item.points));
        // What can't be read is reported even where no check asks about that.
        found.or((id == "readable").then_some(("readable", Points::NONE)))
    }

    pub fn out_of(&self) -> Points {
        self.items.iter().map(|item| item.points).sum()
    }

    /// Has Python check each `setup`, `call` and `returns`, so that no student is blamed for one.
    pub fn check_python(&self, python: &Path) -> Result<(), Error> {
        match python_parts::first_mistake(&self.items, python) {
            Ok(None) => Ok(()),
            Ok(Some((line, cause))) => Err(Error::at_line(&self.path, line, cause)),
            Err(cause) => Err(Error::in_file(
                &self.path,
                format!("Python can't check it: {cause}."),
            )),
        }
    }
}

fn read(path: &Path) -> Result<String, Error> {
    safe_output::file::note_input(path);
    let advice = "An assignment is hangman, wheel or a .toml file";
    let file = text_file::read(path);
    Ok(file
        .map_err(|cause| Error::unreadable(path, format!("{cause}. {advice}")))?
        .text)
}
