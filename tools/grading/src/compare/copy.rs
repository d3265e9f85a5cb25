//! Copies the folder of a program, so that running it can change none of the real files.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use ignore::{DirEntry, WalkBuilder};
use safe_output::file::{is_input, note_input};

use crate::scratch::Scratch;
use crate::submission::{is_build_folder, is_never_read};

/// A larger file is left out. It is a video or a download, and not a turtle's picture.
const LARGEST_FILE: u64 = 16 << 20;
const MOST_BYTES: u64 = 1 << 30;
const MOST_FILES: usize = 10_000;
/// The copy is one folder down, so that a file written to `..` is cleared away too.
const TOP: &str = "copy";

/// A temporary copy of a folder, which is removed when this is dropped.
pub(super) struct FolderCopy {
    scratch: Scratch,
    original: PathBuf,
    /// Each file's path from the top of either folder.
    files: Vec<PathBuf>,
}

impl FolderCopy {
    /// Copies the folder that a program is in. `program` is a whole path, with no link in it.
    pub fn around(program: &Path) -> io::Result<Self> {
        let original = program.with_file_name("");
        let mut files = list_files(&original)?;
        // The program itself is copied even if it is hidden or large.
        files.extend(program.file_name().map(PathBuf::from));
        let scratch = Scratch::new()?;
        for file in &files {
            copy_one(&original.join(file), &scratch, &Path::new(TOP).join(file))?;
        }
        Ok(Self {
            scratch,
            original,
            files,
        })
    }

    pub fn folder(&self) -> PathBuf {
        self.scratch.path(TOP).join("")
    }

    /// Counts the original of each file that was loaded from the copy as an input too.
    pub fn note_inputs(&self) {
        for file in &self.files {
            if is_input(&self.folder().join(file)) {
                note_input(&self.original.join(file));
            }
        }
    }
}

fn copy_one(original: &Path, scratch: &Scratch, inside: &Path) -> io::Result<()> {
    if original.is_dir() {
        return scratch.create_folder(inside);
    }
    // What we may not read, the program could not have read either.
    if let Ok(mut source) = File::open(original) {
        io::copy(&mut source, &mut scratch.create(inside)?)?;
    }
    Ok(())
}

/// The files and folders to copy. It fails, before any is copied, if they are too many or too large.
fn list_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_wanted = |entry: &DirEntry| {
        !is_never_read(&entry.file_name().to_string_lossy()) && !is_build_folder(entry.path())
    };
    let mut walk = WalkBuilder::new(folder);
    walk.standard_filters(false).filter_entry(is_wanted);
    let mut files = Vec::new();
    let mut bytes = 0;
    for entry in walk.build().flatten() {
        let file = fs::metadata(entry.path()).ok();
        if let Some(file) =
            file.filter(|it| it.is_dir() || (it.is_file() && it.len() <= LARGEST_FILE))
        {
            bytes += file.len();
            files.extend(entry.path().strip_prefix(folder).map(PathBuf::from));
        }
        if files.len() > MOST_FILES || bytes > MOST_BYTES {
            let why = format!("it holds over {MOST_FILES} files or 1 GiB");
            return Err(io::Error::other(why));
        }
    }
    Ok(files)
}
