//! Replaces a file in one move, so that a crash leaves the old file or the new one.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

/// The next contents of a file, kept in a hidden file beside it until they are whole.
///
/// Dropping a draft deletes it, and leaves the old file as it was.
///
/// ```
/// use std::io::Write;
///
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("notes.txt");
/// let mut draft = safe_output::file::Draft::start(&path, "new")?;
/// write!(draft, "hello")?;
/// assert!(!path.exists());
/// draft.finish()?;
/// assert_eq!(std::fs::read_to_string(path)?, "hello");
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Draft {
    out: BufWriter<File>,
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    /// Starts an empty draft named `.NAME.ending`, where NAME is the file to replace.
    ///
    /// Two drafts of one file that are open at once need different endings.
    pub fn start(target: &Path, ending: &str) -> io::Result<Self> {
        let target = follow_links(target);
        check_replaceable(&target)?;
        let path = hidden_sibling(&target, ending);
        // A program that was killed may have left its draft behind.
        let _ = fs::remove_file(&path);
        let file = File::create_new(&path)?;
        if let Ok(old) = fs::metadata(&target) {
            // Some drives have no permissions to set, and the contents matter more.
            let _ = file.set_permissions(old.permissions());
        }
        let out = BufWriter::new(file);
        Ok(Self { out, path, target })
    }

    /// Waits until the draft is on the disk, so that it would outlast a power cut.
    pub fn sync(&mut self) -> io::Result<()> {
        self.out.flush()?;
        self.out.get_ref().sync_all()
    }

    /// Puts the draft in the old file's place.
    pub fn finish(mut self) -> io::Result<()> {
        self.out.flush()?;
        fs::rename(&self.path, &self.target)
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        // After `finish` there is no such file, which is no error.
        let _ = fs::remove_file(&self.path);
    }
}

/// The file that a path leads to, whether or not it exists yet.
///
/// Renaming over a link would cut the link, so it is this file that gets replaced.
pub fn follow_links(path: &Path) -> PathBuf {
    let dangling = || fs::read_link(path).map(|named| path.with_file_name(named));
    let resolved = fs::canonicalize(path).or_else(|_| dangling());
    resolved.unwrap_or_else(|_| path.into())
}

/// Refuses a read-only file or a device, which a rename would replace all the same.
pub fn check_replaceable(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Err(error) => Err(error),
        Ok(file) if !file.is_file() => Err(io::Error::other("it is not a regular file")),
        Ok(file) if file.permissions().readonly() => Err(io::Error::other("it is read-only")),
        Ok(_) => File::options().append(true).open(path).map(drop),
    }
}

/// The path `.NAME.ending` in the same folder as the file NAME.
pub fn hidden_sibling(path: &Path, ending: &str) -> PathBuf {
    let mut name = OsString::from(".");
    name.push(path.file_name().unwrap_or_default());
    name.push(format!(".{ending}"));
    path.with_file_name(name)
}
