//! Loading the scores file, and saving it so that no entry can be lost.

use std::io::{self, Write};
use std::path::Path;

use safe_output::file::{Draft, Lock, check_replaceable};
use text_file::{Encoding, UTF_8};

use super::error::FileError;
use super::text::read_decoded;
use crate::scores::{Entry, Table};

/// Reads a scores file. A missing one is an empty table.
pub fn load_scores(path: impl AsRef<Path>) -> Result<Table, FileError> {
    let (table, _) = load_with_encoding(path.as_ref())?;
    Ok(table)
}

/// Checks that a score could be saved, and returns the table as it stands.
///
/// Call it before play, so that nobody earns a score that can't be kept.
pub fn check_scores(path: impl AsRef<Path>) -> Result<Table, FileError> {
    let path = path.as_ref();
    let cannot_write = |error| FileError::Write(path.into(), error);
    let _lock = lock(path).map_err(cannot_write)?;
    write_draft(path, &[]).map_err(cannot_write)?;
    load_scores(path)
}

/// Adds an entry to a scores file, which is made if it is missing.
///
/// Programs that save at the same time take turns, and the file keeps its owner, group and
/// permissions. An empty `.NAME.lock` stays beside the file.
///
/// A file in a Windows code page stays in it. Which code page that is can't be known for sure,
/// so turning it into UTF-8 could change the other names.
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
    let (mut table, encoding) = load_with_encoding(path)?;
    table.add(entry);
    let text = table.to_string();
    // For UTF-16 this gives UTF-8, which holds every name just as well.
    let (bytes, _, lacks_a_letter) = encoding.encode(&text);
    if lacks_a_letter {
        return Err(FileError::MissingLetter(path.into(), encoding.name()));
    }
    let draft = write_draft(path, &bytes).map_err(cannot_write)?;
    draft.finish().map_err(cannot_write)
}

/// The table, and the encoding to save it in again. A new file gets UTF-8.
fn load_with_encoding(path: &Path) -> Result<(Table, &'static Encoding), FileError> {
    match read_decoded(path) {
        Ok(file) => Ok((Table::parse(&file.text), file.encoding)),
        Err(FileError::Missing(_)) => Ok((Table::default(), UTF_8)),
        Err(error) => Err(error),
    }
}

/// Waits until no other game is saving. The turn lasts until the lock is dropped.
fn lock(path: &Path) -> io::Result<Lock> {
    // First, so that no lock file is left beside a folder or a device.
    check_replaceable(path)?;
    Lock::wait_for(path)
}

/// Writes `bytes` to a draft that can later replace the scores file.
/// Only the holder of the lock may call this, since all drafts have one name.
fn write_draft(path: &Path, bytes: &[u8]) -> io::Result<Draft> {
    let mut draft = Draft::start(path, "new")?;
    draft.write_all(bytes)?;
    draft.sync()?;
    Ok(draft)
}
