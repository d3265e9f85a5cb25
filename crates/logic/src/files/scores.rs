//! Loading the scores file, and saving it so that no entry can be lost.

use std::io::{self, Write};
use std::path::Path;

use safe_output::file::{Draft, Lock, check_replaceable};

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
    let _lock = lock(path).map_err(cannot_write)?;
    write_draft(path, "").map_err(cannot_write)?;
    load_scores(path)
}

/// Adds an entry to a scores file, which is made if it is missing.
///
/// Programs that save at the same time take turns, and the file keeps its owner, group and
/// permissions. An empty `.NAME.lock` stays beside the file.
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
    let _lock = lock(path).map_err(cannot_write)?;
    let mut table = load_scores(path)?;
    table.add(entry);
    let draft = write_draft(path, &table.to_string()).map_err(cannot_write)?;
    draft.finish().map_err(cannot_write)
}

fn lock(path: &Path) -> io::Result<Lock> {
    // First, so that no lock file is left beside a folder or a device.
    check_replaceable(path)?;
    Lock::wait_for(path)
}

/// Writes `text` to a draft that can later replace the scores file.
/// Only the holder of the lock may call this, since all drafts have one name.
fn write_draft(path: &Path, text: &str) -> io::Result<Draft> {
    let mut draft = Draft::start(path, "new")?;
    draft.write_all(text.as_bytes())?;
    draft.sync()?;
    Ok(draft)
}
