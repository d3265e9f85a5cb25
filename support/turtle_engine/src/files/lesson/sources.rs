//! The files that the steps came from, as the page shows them.

use std::sync::Arc;

use minijinja::{Value, context};

use super::step::StepRecord;
use crate::scene::{Call, DEFAULT_TITLE, FileLine, SourceFile};

/// A long file is cut into lists of this many lines, so that a browser lays out only those in view.
const LINES_IN_A_LIST: usize = 500;

/// What a page is about.
#[derive(Default)]
pub(crate) struct Heading {
    /// That of the program's window.
    pub title: String,
    pub main_file: Option<Arc<SourceFile>>,
}

/// The main file, and then the others in the order in which they first take a step.
pub(super) struct ShownFiles(Vec<Arc<SourceFile>>);

impl ShownFiles {
    pub fn of(heading: &Heading, steps: &[StepRecord], calls: &[&Arc<Call>]) -> Self {
        let mut files = Vec::from_iter(heading.main_file.clone());
        let lines = steps.iter().map(|step| &step.caption.line);
        let calling_lines = calls.iter().map(|call| &call.calling_line);
        for (file, _) in lines.chain(calling_lines).flatten() {
            if !files.iter().any(|known| Arc::ptr_eq(known, file)) {
                files.push(Arc::clone(file));
            }
        }
        Self(files)
    }

    /// Any title that the program chose, and the first file's name. With neither, it is `name`.
    pub fn title(&self, heading: &Heading, name: &str) -> String {
        // Python's usual title ends as ours does.
        let is_chosen = |title: &&str| !title.is_empty() && !title.ends_with(DEFAULT_TITLE);
        let chosen = Some(heading.title.as_str()).filter(is_chosen);
        match (chosen, self.0.first()) {
            (Some(title), Some(file)) => format!("{title} ({})", file.name),
            (Some(title), None) => title.to_owned(),
            (None, Some(file)) => file.name.clone(),
            (None, None) => name.to_owned(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A line's number, counting from 1 through all of the files. It is 0 for none.
    pub fn number_of(&self, line: &Option<FileLine>) -> usize {
        let Some((file, line)) = line else {
            return 0;
        };
        let earlier = self.0.iter().take_while(|other| !Arc::ptr_eq(other, file));
        earlier.map(|other| other.lines.len()).sum::<usize>() + line
    }

    pub fn for_the_template(&self) -> Value {
        self.0.iter().map(|file| described(file)).collect()
    }
}

fn described(file: &SourceFile) -> Value {
    let starts = (1_usize..).step_by(LINES_IN_A_LIST);
    let lists = starts.zip(file.lines.chunks(LINES_IN_A_LIST));
    let lists = lists.map(|(start, lines)| context! { start, lines => lines.to_vec() });
    context! {
        name => file.name.as_str(),
        digits => file.lines.len().to_string().len(),
        lists => Value::from_iter(lists),
    }
}
