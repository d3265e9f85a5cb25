//! Finds the file that a path leads to, and whether it can be written.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

/// How long Windows gets to let go of a file.
const PATIENCE: Duration = Duration::from_secs(2);

/// Links may lead round in a circle.
const MOST_LINKS: usize = 40;
/// A name can have 255 bytes. This leaves room for an ending.
const LONGEST_NAME: usize = 220;

/// What a person can do about a file that couldn't be written.
pub fn advice(error: &io::Error) -> &'static str {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            "Free some space, or choose a file on another drive."
        }
        ErrorKind::NotFound => "Check that its folder exists.",
        ErrorKind::AlreadyExists => "Choose another name.",
        _ if is_in_use(error) => {
            "Close any program that has it open, and check that you may write to it."
        }
        _ => "Check that you may write to the file and its folder.",
    }
}

/// Tries again for a while, if Windows says that another program has the file open.
pub fn with_retries<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let start = Instant::now();
    loop {
        match attempt() {
            Err(error) if is_in_use(&error) && start.elapsed() < PATIENCE => {
                thread::sleep(Duration::from_millis(10));
            }
            outcome => return outcome,
        }
    }
}

fn is_in_use(error: &io::Error) -> bool {
    // Windows' numbers for "access denied", "sharing violation" and "lock violation".
    cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33))
}

/// The file that a path leads to, whether or not it exists yet.
///
/// Renaming over a link would cut the link, so it is this file that gets replaced.
pub fn follow_links(path: &Path) -> PathBuf {
    let named_by = |link: &PathBuf| Some(link.with_file_name(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), named_by);
    let dangling = || chain.take(MOST_LINKS).last().unwrap_or_default();
    fs::canonicalize(path).unwrap_or_else(|_| dangling())
}

/// Refuses a read-only file or a device, which a rename would replace all the same.
pub fn check_replaceable(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        Err(error) => Err(error),
        Ok(file) if !file.is_file() => Err(io::Error::other("it is not a regular file")),
        Ok(file) if file.permissions().readonly() => Err(io::Error::other("it is read-only")),
        Ok(_) => with_retries(|| File::options().append(true).open(path).map(drop)),
    }
}

/// The path `.NAME.ending` in the same folder as the file NAME.
pub fn hidden_sibling(path: &Path, ending: &str) -> PathBuf {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let name = &name[..name.floor_char_boundary(LONGEST_NAME)];
    path.with_file_name(format!(".{name}.{ending}"))
}
