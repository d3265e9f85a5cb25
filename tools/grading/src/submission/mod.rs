//! Opens a submission as it was downloaded, and lists the files that are the student's own work.

mod skipping;
mod unzip;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use ignore::gitignore::Gitignore;
use ignore::{DirEntry, Walk, WalkBuilder};

use crate::code::RawFile;
use crate::findings::{Finding, Verdict};
use crate::scratch::Scratch;
pub(crate) use skipping::{is_build_folder, is_never_read};
pub(crate) use unzip::LARGEST_SUBMISSION;

/// The largest file of code that is read, in bytes.
const LARGEST_SOURCE: u64 = 1 << 20;
const MOST_FILES: usize = 10_000;

/// One student's files.
pub(crate) struct Submission {
    pub folder: PathBuf,
    /// Each file's path from that folder, with forward slashes, in order.
    pub files: Vec<String>,
    /// Where a zip was unpacked. It is removed when this is dropped.
    _unpacked: Option<Scratch>,
}

impl Submission {
    /// Opens a folder, a zip or one file of code.
    pub fn open(path: &Path, excluded: &Gitignore) -> Result<Self, Box<dyn Error>> {
        let mut unpacked = None;
        let mut folder = path.to_owned();
        let kind = path.metadata()?;
        if !kind.is_dir() && !kind.is_file() {
            return Err("it is not a folder or a file".into());
        } else if kind.is_file()
            && ["py", "rs"]
                .iter()
                .any(|ending| has_ending(&name_of(path), ending))
        {
            folder.pop();
            let files = vec![name_of(path)];
            return Ok(Self {
                folder,
                files,
                _unpacked: None,
            });
        } else if kind.is_file() {
            let scratch = unpacked.insert(Scratch::new()?);
            unzip::unzip(path, scratch)?;
            folder = scratch.path("");
        }
        Ok(Self {
            files: list_files(&folder, excluded)?,
            folder,
            _unpacked: unpacked,
        })
    }

    /// Reads the files with one ending. Any that can't be read is added to `unreadable`.
    pub fn sources(&self, ending: &str, unreadable: &mut Vec<Finding>) -> Vec<RawFile> {
        let mut sources = Vec::new();
        for path in self.files.iter().filter(|path| has_ending(path, ending)) {
            match read_source(&self.folder.join(path)) {
                Ok(bytes) => sources.push(RawFile {
                    path: path.clone(),
                    bytes,
                }),
                Err(why) => unreadable.push(Finding::new(Verdict::NotMet, path, 1, why)),
            }
        }
        sources
    }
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

fn has_ending(path: &str, ending: &str) -> bool {
    let (_, last) = path.rsplit_once('.').unwrap_or_default();
    last.eq_ignore_ascii_case(ending)
}

/// A path from the top of a submission.
fn inside<'a>(path: &'a Path, top: &Path) -> &'a Path {
    path.strip_prefix(top).unwrap_or(path)
}

/// Visits a folder's entries, less what git ignores. Links are not followed, since one could lead
/// to the grader's own files.
fn walk(folder: &Path, excluded: &Gitignore) -> Walk {
    let top = folder.to_owned();
    let excluded = excluded.clone();
    let is_own_work = move |entry: &DirEntry| {
        let is_folder = entry.file_type().is_some_and(|kind| kind.is_dir());
        let is_made = is_never_read(&entry.file_name().to_string_lossy())
            || (is_folder && is_build_folder(entry.path()));
        let pattern = excluded.matched(inside(entry.path(), &top), is_folder);
        !is_made && !pattern.is_ignore()
    };
    // Only the submission's own rules count, and not those of the grader's folders around it.
    WalkBuilder::new(folder)
        .standard_filters(false)
        .git_ignore(true)
        .require_git(false)
        .sort_by_file_name(Ord::cmp)
        .filter_entry(is_own_work)
        .build()
}

fn list_files(folder: &Path, excluded: &Gitignore) -> Result<Vec<String>, Box<dyn Error>> {
    let mut files = Vec::new();
    for entry in walk(folder, excluded) {
        let entry = entry?;
        if entry.file_type().is_some_and(|kind| kind.is_file()) {
            let path = inside(entry.path(), folder).to_string_lossy();
            files.push(path.replace(std::path::MAIN_SEPARATOR, "/"));
        }
        if files.len() > MOST_FILES {
            return Err(format!("it has over {MOST_FILES} files").into());
        }
    }
    Ok(files)
}

fn read_source(path: &Path) -> Result<Vec<u8>, String> {
    if path
        .metadata()
        .is_ok_and(|file| file.len() > LARGEST_SOURCE)
    {
        return Err(format!(
            "it is over {} MiB, so it was not read.",
            LARGEST_SOURCE >> 20
        ));
    }
    fs::read(path).map_err(|cause| format!("it can't be read: {cause}."))
}
