//! Lets programs take turns at changing a file, even if different users run them.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::{follow_links, hidden_sibling};

/// No save takes this long, so a turn that does is from a program that was killed.
const LONGEST_TURN: Duration = Duration::from_secs(5);

/// The sole right to change a file, which lasts until this is dropped.
///
/// It is a lock on an empty `.NAME.lock`. One on the file itself would not survive a rename,
/// and on Windows it would block reading.
#[derive(Debug)]
pub struct Lock {
    _file: Option<File>,
    /// On a drive with no locks, the turn is whoever's has made this folder.
    folder: Option<PathBuf>,
}

impl Lock {
    /// Waits for this program's turn.
    pub fn wait_for(path: &Path) -> io::Result<Self> {
        let target = follow_links(path);
        let file = match open_for_everyone(&hidden_sibling(&target, "lock")) {
            // Whoever may not make a file here can't rename one either, so the file itself will do.
            Err(error) if cfg!(unix) && error.kind() == ErrorKind::PermissionDenied => {
                File::options().write(true).open(&target).or(Err(error))?
            }
            file => file?,
        };
        Ok(match file.lock() {
            Ok(()) => Self {
                _file: Some(file),
                folder: None,
            },
            Err(_) => Self {
                _file: None,
                folder: wait_to_make(hidden_sibling(&target, "turn"))?,
            },
        })
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if let Some(folder) = &self.folder {
            let _ = fs::remove_dir(folder);
        }
    }
}

/// Opens a lock file, or makes one that every user can open.
fn open_for_everyone(path: &Path) -> io::Result<File> {
    let file = match File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            // Reading is enough to lock another user's file, except on some network drives.
            let for_writing = File::options().write(true).open(path);
            return for_writing.or_else(|_| File::open(path));
        }
        file => file?,
    };
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;

        // It stays empty, so this gives nothing away. Some drives have no permissions to set.
        let _ = file.set_permissions(fs::Permissions::from_mode(0o666));
    }
    Ok(file)
}

/// Makes a folder, which only one program at a time can do. Gives `None` if one that was
/// left behind can't be removed, since saving without a turn is better than not saving.
fn wait_to_make(folder: PathBuf) -> io::Result<Option<PathBuf>> {
    let made_at = || fs::metadata(&folder).and_then(|it| it.modified()).ok();
    // Timed by our own clock, since the drive's may be set differently.
    let mut turn = made_at();
    let mut seen_since = Instant::now();
    while let Err(error) = fs::create_dir(&folder) {
        if error.kind() != ErrorKind::AlreadyExists {
            return Err(error);
        }
        if made_at() != turn {
            turn = made_at();
            seen_since = Instant::now();
        } else if seen_since.elapsed() > LONGEST_TURN {
            seen_since = Instant::now();
            if fs::remove_dir(&folder).is_err_and(|error| error.kind() != ErrorKind::NotFound) {
                return Ok(None);
            }
        }
        thread::sleep(Duration::from_millis(10));
    }
    Ok(Some(folder))
}
