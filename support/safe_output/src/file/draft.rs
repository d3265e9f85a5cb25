//! The next contents of a file, which take its place only once they are whole.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::in_place::overwrite;
use super::{check_replaceable, follow_links, hidden_sibling, with_retries};

/// The paths of this process's drafts.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// The next contents of a file, kept in a hidden file beside it until they are whole.
///
/// A rename would take another user's file from them, and some folders allow none. Such a file
/// is written over instead, and its draft is kept in memory.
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
    target: PathBuf,
    storage: Storage,
}

#[derive(Debug)]
enum Storage {
    Beside(HiddenFile),
    Memory(Vec<u8>),
}

impl Draft {
    /// Starts an empty draft named `.NAME.ending`, where NAME is the file to replace.
    ///
    /// Two drafts of one file that are open at once need different endings.
    pub fn start(target: &Path, ending: &str) -> io::Result<Self> {
        let target = follow_links(target);
        check_replaceable(&target)?;
        let hidden = HiddenFile::create(hidden_sibling(&target, ending));
        let storage = match (hidden, fs::metadata(&target)) {
            (hidden, Err(_)) => Storage::Beside(hidden?),
            (Ok(hidden), Ok(old)) if hidden.take_rights_of(&old) => Storage::Beside(hidden),
            (Err(error), _) if error.kind() != ErrorKind::PermissionDenied => return Err(error),
            _ => Storage::Memory(Vec::new()),
        };
        Ok(Self { target, storage })
    }

    /// Waits until the draft is on the disk, so that it would outlast a power cut.
    /// One that is kept in memory gets there only when it is finished.
    pub fn sync(&mut self) -> io::Result<()> {
        self.flush()?;
        match &self.storage {
            Storage::Beside(hidden) => sync_if_possible(hidden.out.get_ref()),
            Storage::Memory(_) => Ok(()),
        }
    }

    /// Puts the draft in the old file's place.
    pub fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        match &self.storage {
            Storage::Beside(hidden) => with_retries(|| fs::rename(&hidden.path, &self.target)),
            Storage::Memory(bytes) => {
                // Held so that Ctrl+C waits until the file is whole.
                let _drafts = drafts();
                sync_if_possible(&overwrite(&self.target, bytes)?)
            }
        }
    }

    fn out(&mut self) -> &mut dyn Write {
        match &mut self.storage {
            Storage::Beside(hidden) => &mut hidden.out,
            Storage::Memory(bytes) => bytes,
        }
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out().flush()
    }
}

/// Ends the process at once, having deleted the drafts that it will now never drop.
pub fn exit_without_drafts(status: i32) -> ! {
    // Held to the end, so that no other thread starts one.
    let drafts = drafts();
    for path in drafts.iter() {
        let _ = fs::remove_file(path);
    }
    std::process::exit(status)
}

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Some network drives can't be asked to do this, and all that was written is safe with them.
fn sync_if_possible(file: &File) -> io::Result<()> {
    // Rust has no names for these: "invalid function" and "not supported" on Windows, and
    // "inappropriate ioctl" and macOS's "not supported".
    let cannot = if cfg!(windows) { [1, 50] } else { [25, 45] };
    file.sync_all().or_else(|error| match error.kind() {
        ErrorKind::Unsupported | ErrorKind::InvalidInput => Ok(()),
        _ if cannot.contains(&error.raw_os_error().unwrap_or(0)) => Ok(()),
        _ => Err(error),
    })
}

/// A new file that is deleted when this is dropped.
#[derive(Debug)]
struct HiddenFile {
    out: BufWriter<File>,
    path: PathBuf,
}

impl HiddenFile {
    fn create(path: PathBuf) -> io::Result<Self> {
        // A program that was killed may have left its draft behind, and it may be another user's.
        if path.is_file() {
            fs::remove_file(&path)?;
        }
        let mut drafts = drafts();
        let out = BufWriter::new(File::create_new(&path)?);
        drafts.push(path.clone());
        Ok(Self { out, path })
    }

    /// Takes an old file's owner, group and permissions. Returns whether it could.
    fn take_rights_of(&self, old: &Metadata) -> bool {
        let file = self.out.get_ref();
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};

            let owners = |file: &Metadata| (file.uid(), file.gid());
            let has_same_owners = file.metadata().is_ok_and(|new| owners(&new) == owners(old));
            if !has_same_owners && fchown(file, Some(old.uid()), Some(old.gid())).is_err() {
                return false;
            }
        }
        // Some drives have no permissions to set, and the contents matter more.
        let _ = file.set_permissions(old.permissions());
        true
    }
}

impl Drop for HiddenFile {
    fn drop(&mut self) {
        // After a rename there is no such file, which is no error.
        let _ = fs::remove_file(&self.path);
        drafts().retain(|path| *path != self.path);
    }
}

#[cfg(unix)]
#[test]
fn a_draft_follows_a_chain_of_links_to_a_new_file_with_a_long_name() {
    use std::os::unix::fs::symlink;

    let folder = tempfile::tempdir().unwrap();
    let [first, second, file] = ["a", "b", &"é".repeat(127)].map(|it| folder.path().join(it));
    symlink("b", &first).unwrap();
    symlink(&file, &second).unwrap();
    Draft::start(&first, "new").unwrap().finish().unwrap();
    assert!(second.is_symlink() && file.is_file());
}
