//! Writes the files that the steps came from as HTML.

use std::sync::Arc;

use crate::files::svg::escape;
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

    pub fn markup(&self) -> String {
        let mut html = String::new();
        for file in &self.0 {
            let name = escape(&file.name);
            let digits = file.lines.len().to_string().len();
            html += &format!("<section style=\"--digits:{digits}\"><h2>{name}</h2>\n");
            for (number, lines) in file.lines.chunks(LINES_IN_A_LIST).enumerate() {
                html += &format!("<ol start=\"{}\">", number * LINES_IN_A_LIST + 1);
                for line in lines {
                    html += &format!("<li>{}</li>", escape(line));
                }
                html += "</ol>\n";
            }
            html += "</section>\n";
        }
        html
    }
}
