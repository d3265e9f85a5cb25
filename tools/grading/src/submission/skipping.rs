//! Says which files and folders are not a student's own work.

use std::path::Path;

/// Folders and files that tools make, wherever they are.
const NEVER_READ: [&str; 6] = [
    "__MACOSX",
    "__pycache__",
    "node_modules",
    "site-packages",
    "venv",
    "Thumbs.db",
];

/// Whether a file or folder of this name is hidden, or made by a tool.
pub(crate) fn is_never_read(name: &str) -> bool {
    let is_hidden = name.starts_with('.') && !matches!(name, "." | ".gitignore");
    is_hidden || NEVER_READ.contains(&name)
}

/// Whether a folder holds a build, or a copy of Python.
pub(crate) fn is_build_folder(path: &Path) -> bool {
    let is_cargos = path.ends_with("target") && path.with_file_name("Cargo.toml").exists();
    // `python -m venv .` puts these beside the student's own files.
    let is_pythons = [
        "bin", "Scripts", "lib", "lib64", "Lib", "include", "Include",
    ]
    .iter()
    .any(|name| path.ends_with(name));
    is_cargos
        || (is_pythons && path.with_file_name("pyvenv.cfg").exists())
        || ["CACHEDIR.TAG", "pyvenv.cfg"]
            .iter()
            .any(|sign| path.join(sign).exists())
}
