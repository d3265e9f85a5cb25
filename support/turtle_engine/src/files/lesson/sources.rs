//! The files that the steps came from, as the page shows them.

use std::sync::Arc;

use minijinja::{Value, context};

use crate::scene::{Caption, SourceFile};

/// A long file is cut into lists of this many lines, so that a browser lays out only those in view.
const LINES_IN_A_LIST: usize = 500;

/// The files, in the order in which they first take a step.
pub(super) struct ShownFiles(Vec<Arc<SourceFile>>);

impl ShownFiles {
    pub fn of(captions: &[Caption]) -> Self {
        let mut files: Vec<Arc<SourceFile>> = Vec::new();
        for (file, _) in captions.iter().filter_map(|caption| caption.line.as_ref()) {
            if !files.iter().any(|known| Arc::ptr_eq(known, file)) {
                files.push(Arc::clone(file));
            }
        }
        Self(files)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A step's line, counting from 1 through all of the files. It is 0 if the step has none.
    pub fn line_of(&self, caption: &Caption) -> usize {
        let Some((file, line)) = &caption.line else {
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
