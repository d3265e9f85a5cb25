//! Finds the source that a step came from, to show beside it.

use std::collections::HashMap;
use std::env;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::SourceLine;
use crate::scene::SourceFile;

/// A longer file is not shown.
const LARGEST_SOURCE: usize = 4 << 20;

#[derive(Default)]
pub(crate) struct Sources {
    /// The texts of listings and of Python, which decodes its own, by their paths.
    given: HashMap<Rc<str>, Arc<String>>,
    /// The files that have been looked for.
    found: HashMap<Rc<str>, Option<Arc<SourceFile>>>,
}

impl Sources {
    pub fn add(&mut self, path: &Rc<str>, text: &Arc<String>) {
        self.found.remove(path);
        self.given.insert(Rc::clone(path), Arc::clone(text));
    }

    /// The file and the line, if the file is at hand and has such a line.
    pub(super) fn find(&mut self, place: &SourceLine) -> Option<(Arc<SourceFile>, usize)> {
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

/// Whether a Rust file is this library's own, as the games' boards are. It is not shown.
pub(super) fn is_library(file: &str) -> bool {
    let own_folder = Path::new(file!()).ancestors().nth(2);
    own_folder.is_some_and(|folder| Path::new(file).starts_with(folder))
}
