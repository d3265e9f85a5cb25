//! Finds the source that a step came from, to show beside it.

use std::collections::HashMap;
use std::env;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use crate::scene::{FileLine, SourceFile};

/// A longer file is not shown.
const LARGEST_SOURCE: usize = 4 << 20;

/// A line of a program's source.
#[derive(Clone)]
pub(crate) struct SourceLine {
    pub file: Rc<str>,
    pub line: usize,
}

#[derive(Default)]
pub(crate) struct Sources {
    /// The texts that a host has given, by their paths.
    given: HashMap<Rc<str>, String>,
    /// The files that have been looked for.
    found: HashMap<Rc<str>, Option<Arc<SourceFile>>>,
    /// The path of the program's main file, if a host has named one.
    pub main: Option<Rc<str>>,
}

impl Sources {
    pub fn add(&mut self, path: &Rc<str>, text: &str) {
        self.found.remove(path);
        self.given.insert(Rc::clone(path), text.to_owned());
    }

    pub(super) fn main_file(&mut self) -> Option<Arc<SourceFile>> {
        let file = self.main.clone()?;
        Some(self.find(&SourceLine { file, line: 1 })?.0)
    }

    /// The file and the line, if the file is at hand and has such a line.
    pub(super) fn find(&mut self, place: &SourceLine) -> Option<FileLine> {
        let read = || match self.given.get(&place.file) {
            Some(text) => source_file(&place.file, text),
            None => source_file(
                &place.file,
                &text_file::read(&locate(&place.file)?).ok()?.text,
            ),
        };
        let entry = self.found.entry(Rc::clone(&place.file));
        let file = entry.or_insert_with(read).clone()?;
        (1..=file.lines.len())
            .contains(&place.line)
            .then_some((file, place.line))
    }
}

fn source_file(path: &str, text: &str) -> Option<Arc<SourceFile>> {
    (text.len() <= LARGEST_SOURCE).then(|| Arc::new(SourceFile::new(path, text)))
}

/// Where a file is. Rust names one from the top of its workspace, which is usually above
/// the executable, or else above the folder that `cargo run` names.
fn locate(file: &str) -> Option<PathBuf> {
    if Path::new(file).is_absolute() {
        return Some(PathBuf::from(file)).filter(|path| path.is_file());
    }
    let program = env::current_exe().ok()?;
    let package = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let starts = [Some(program.clone()), package, env::current_dir().ok()];
    let folders = starts.iter().flatten().flat_map(|start| start.ancestors());
    let path = folders
        .map(|folder| folder.join(file))
        .find(|it| it.is_file())?;
    // In a file that was edited after the build, the wrong line would be lit.
    let changed = |path: &Path| path.metadata().and_then(|it| it.modified()).ok();
    (changed(&path) <= changed(&program)).then_some(path)
}

/// Whether a Rust file is the engine's own, or draws the games' boards. It is not shown.
pub(super) fn is_library(file: &str) -> bool {
    // This file is five levels below the top of the project.
    let project = Path::new(file!()).ancestors().nth(5);
    let inside = project.and_then(|top| Path::new(file).strip_prefix(top).ok());
    let is_in = |folder| inside.is_some_and(|path| path.starts_with(folder));
    is_in("support/turtle_engine/src") || is_in("crates/drawing/src")
}
