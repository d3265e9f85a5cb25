//! Loading the scores file, and saving it so that no entry can be lost.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{FileError, read_text};
use crate::scores::{Entry, Table};

/// Reads a scores file. A missing one is an empty table.
///
/// ```
/// assert_eq!(logic::files::load_scores("no-games-yet.txt")?.entries().count(), 0);
/// # Ok::<(), logic::files::FileError>(())
/// ```
pub fn load_scores(path: impl AsRef<Path>) -> Result<Table, FileError> {
    match read_text(path) {
        Err(FileError::Missing(_)) => Ok(Table::default()),
        text => Ok(Table::parse(&text?)),
    }
}

/// Checks that a score could be saved, and returns the table as it stands.
///
/// Call it before play, so that nobody earns a score that can't be kept.
///
/// ```
/// assert!(logic::files::check_scores("no/such/folder/scores.txt").is_err());
/// ```
pub fn check_scores(path: impl AsRef<Path>) -> Result<Table, FileError> {
    let path = path.as_ref();
    let cannot_write = |error| FileError::Write(path.into(), error);
    let file = Locked::open(path).map_err(cannot_write)?;
    file.write_draft("").map_err(cannot_write)?;
    load_scores(path)
}

/// Adds an entry to a scores file, which is made if it is missing.
///
/// Programs that save at the same time take turns, and a crash leaves either
/// the old file or the new one. An empty `.NAME.lock` stays beside the file.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("scores.txt");
/// logic::files::save_score(&path, logic::scores::Entry::new("Ada".parse()?, 3))?;
/// assert_eq!(std::fs::read_to_string(path)?, "Ada 3\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn save_score(path: impl AsRef<Path>, entry: Entry) -> Result<(), FileError> {
    let path = path.as_ref();
    let cannot_write = |error| FileError::Write(path.into(), error);
    let file = Locked::open(path).map_err(cannot_write)?;
    let mut table = load_scores(path)?;
    table.add(entry);
    file.write_draft(&table.to_string()).map_err(cannot_write)?;
    fs::rename(&file.draft, &file.target).map_err(cannot_write)
}

/// The sole right to replace a scores file, until this is dropped.
struct Locked {
    target: PathBuf,
    draft: PathBuf,
    /// A file of its own: a lock on the scores file would not survive the
    /// rename, and on Windows it would block reading.
    _lock: File,
}

impl Locked {
    fn open(path: &Path) -> io::Result<Self> {
        let target = follow_links(path);
        check_replaceable(&target)?;
        let lock_path = hidden_sibling(&target, "lock");
        // Reading is enough to lock a file that another user made.
        let lock = File::create(&lock_path).or_else(|e| File::open(&lock_path).or(Err(e)))?;
        lock.lock()?;
        Ok(Self {
            draft: hidden_sibling(&target, "new"),
            target,
            _lock: lock,
        })
    }

    fn write_draft(&self, text: &str) -> io::Result<()> {
        // A killed game may have left its draft behind.
        let _ = fs::remove_file(&self.draft);
        let mut draft = File::create_new(&self.draft)?;
        if let Ok(old) = fs::metadata(&self.target) {
            // Some drives have no permissions to set; the scores matter more.
            let _ = draft.set_permissions(old.permissions());
        }
        draft.write_all(text.as_bytes())?;
        draft.sync_all()
    }
}

impl Drop for Locked {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.draft);
    }
}

/// Renaming over a link would cut it, so the file that it names is replaced.
fn follow_links(path: &Path) -> PathBuf {
    let dangling = || fs::read_link(path).map(|named| path.with_file_name(named));
    let resolved = fs::canonicalize(path).or_else(|_| dangling());
    resolved.unwrap_or_else(|_| path.into())
}

/// A rename would replace even a read-only file or a device, so look first.
fn check_replaceable(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Err(error) => Err(error),
        Ok(file) if !file.is_file() => Err(io::Error::other("it is not a regular file")),
        Ok(file) if file.permissions().readonly() => Err(io::Error::other("it is read-only")),
        Ok(_) => File::options().append(true).open(path).map(drop),
    }
}

fn hidden_sibling(path: &Path, extension: &str) -> PathBuf {
    let mut name = OsString::from(".");
    name.push(path.file_name().unwrap_or_default());
    name.push(format!(".{extension}"));
    path.with_file_name(name)
}
