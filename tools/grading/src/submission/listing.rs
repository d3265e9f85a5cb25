//! Lists the files in a folder, less those that tools made or that git is told to ignore.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use ignore::gitignore::{Gitignore, GitignoreBuilder};

use super::skipping::{is_build_folder, is_never_read};

const MOST_FILES: usize = 10_000;
const DEEPEST_FOLDER: usize = 100;

/// A walk through one submission. Links are not followed, since one could lead to the grader's files.
struct Walk<'a> {
    excluded: &'a Gitignore,
    /// The rules of each folder from the top down to the present one.
    ignored: Vec<Gitignore>,
    files: Vec<(String, PathBuf)>,
}

/// Each file's path from the folder, with forward slashes, and where the file is.
pub(crate) fn list_files(
    folder: &Path,
    excluded: &Gitignore,
) -> io::Result<Vec<(String, PathBuf)>> {
    let mut walk = Walk {
        excluded,
        ignored: Vec::new(),
        files: Vec::new(),
    };
    walk.visit(folder, "")?;
    Ok(walk.files)
}

impl Walk<'_> {
    /// `prefix` is the folder's path from the top, with its last slash.
    fn visit(&mut self, folder: &Path, prefix: &str) -> io::Result<()> {
        self.ignored.push(rules_of(folder));
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let kind = entry.file_type()?;
            let inside = format!("{prefix}{}", entry.file_name().to_string_lossy());
            if self.files.len() > MOST_FILES || self.ignored.len() > DEEPEST_FOLDER {
                let limits = format!("{MOST_FILES} files, or folders {DEEPEST_FOLDER} deep");
                return Err(io::Error::other(format!("it has over {limits}")));
            } else if self.skips(&entry.path(), &inside, kind.is_dir()) {
                continue;
            } else if kind.is_dir() {
                self.visit(&entry.path(), &format!("{inside}/"))?;
            } else if kind.is_file() {
                self.files.push((inside, entry.path()));
            }
        }
        self.ignored.pop();
        Ok(())
    }

    fn skips(&self, path: &Path, inside: &str, is_folder: bool) -> bool {
        // As in git, the nearest folder that has a rule for the path decides.
        let mut matches = self
            .ignored
            .iter()
            .rev()
            .map(|rules| rules.matched(path, is_folder));
        let by_git = matches.find(|found| !found.is_none());
        is_never_read(file_name(inside))
            || (is_folder && is_build_folder(path))
            || self.excluded.matched(inside, is_folder).is_ignore()
            || by_git.is_some_and(|found| found.is_ignore())
    }
}

/// A folder's `.gitignore`. A virtual environment writes one that would hide all with `*`.
fn rules_of(folder: &Path) -> Gitignore {
    let file = folder.join(".gitignore");
    let is_plain_file = file.symlink_metadata().is_ok_and(|it| it.is_file());
    let text = is_plain_file.then(|| text_file::read(&file).ok()).flatten();
    let mut rules = GitignoreBuilder::new(folder);
    for line in text.iter().flat_map(|file| file.text.lines()) {
        if line.trim() != "*" {
            // As in git, a line that makes no sense is passed over.
            let _ = rules.add_line(None, line);
        }
    }
    rules.build().unwrap_or(Gitignore::empty())
}

/// The last part of a path. For `.` or `..`, it is that folder's own name.
pub(crate) fn name_of(path: &Path) -> String {
    let whole = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let name = path
        .file_name()
        .or(whole.file_name())
        .unwrap_or(path.as_os_str());
    name.to_string_lossy().into_owned()
}

/// The last part of a path inside a submission.
pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

pub(crate) fn has_ending(path: &str, ending: &str) -> bool {
    let (_, last) = path.rsplit_once('.').unwrap_or_default();
    last.eq_ignore_ascii_case(ending)
}
