//! How one run of a student's program is set up.

use std::path::Path;

use serde_json::json;

use super::record::Place;

/// How much processor time a run may use, in seconds. Nothing in it sleeps or waits for a person.
pub(crate) const SECONDS: f64 = 2.0;

#[derive(Clone)]
pub(crate) struct Plan {
    /// The file to run, from the top of the submission.
    pub file: String,
    /// The lines that are typed, in order.
    pub typed: Vec<String>,
    /// Whether an empty line follows them, for a game that ends with "Press Enter".
    pub presses_enter: bool,
    /// A line that only waits for Enter. It takes none of the typed lines, and ends no turn.
    pub pause: Option<Place>,
    /// Files that take the place of the student's own of that name. With no text, there is none.
    pub files: Vec<(&'static str, Option<String>)>,
    /// A file whose text is wanted afterwards.
    pub reads_back: Option<&'static str>,
    /// How many questions have the picture kept, from the first.
    pub pictures: usize,
    /// Whether the picture at the end is kept.
    pub keeps_last_picture: bool,
    pub seed: u64,
    /// Puts each random number this share of the way up its range.
    pub share: Option<f64>,
    /// Python to run before the calls.
    pub setup: String,
    /// Calls to make in place of running the file, each with any value that it must return.
    pub calls: Vec<(String, Option<String>)>,
    /// Whether it is followed line by line, to find where a fault lies.
    pub follows: bool,
    pub seconds: f64,
}

impl Plan {
    /// A plain run of a file.
    pub fn typing(file: &str, typed: &[impl AsRef<str>]) -> Self {
        Self {
            file: file.to_owned(),
            typed: typed.iter().map(|line| line.as_ref().to_owned()).collect(),
            presses_enter: true,
            pause: None,
            files: Vec::new(),
            reads_back: None,
            pictures: 0,
            keeps_last_picture: false,
            seed: 1,
            share: None,
            setup: String::new(),
            calls: Vec::new(),
            follows: false,
            seconds: SECONDS,
        }
    }

    /// The same plan, with this file's text in place of any other.
    pub fn with_file(mut self, name: &'static str, text: Option<&str>) -> Self {
        self.files.retain(|(other, _)| *other != name);
        self.files.push((name, text.map(str::to_owned)));
        self
    }

    /// The same plan, followed line by line.
    pub fn followed(mut self) -> Self {
        self.follows = true;
        self
    }

    /// What `marking_start.py` needs of it. `top` is the folder that the submission was copied to.
    pub(super) fn for_the_harness(&self, top: &Path) -> String {
        let plan = json!({
            "top": top.to_string_lossy(),
            "file": self.file,
            "share": self.share,
            "pause": self.pause.as_ref().map(|place| (&place.file, place.line)),
            "setup": self.setup,
            "calls": self.calls,
            "follows": self.follows,
            "seconds": self.seconds,
        });
        plan.to_string()
    }
}
