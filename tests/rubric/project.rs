//! The project to check: the real one, or a small one with a planted fault.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

/// The top of the real project.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// A temporary project of these files, each a path and its text.
pub fn planted(files: &[(&str, &str)]) -> TempDir {
    let root = tempfile::tempdir().unwrap();
    for (path, text) in files {
        let path = root.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    root
}

/// The folder of each crate in `crates`, `support` and `tools`, in order.
pub fn crate_folders(root: &Path) -> Vec<String> {
    let mut folders = Vec::new();
    for group in ["crates", "support", "tools"] {
        for entry in fs::read_dir(root.join(group)).into_iter().flatten() {
            let entry = entry.unwrap();
            if entry.path().is_dir() {
                folders.push(format!("{group}/{}", entry.file_name().display()));
            }
        }
    }
    folders.sort();
    folders
}

/// Fails with each fault on a line of its own.
#[track_caller]
pub fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
