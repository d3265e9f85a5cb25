//! Reading a text file, whichever editor saved it.

use std::io;
use std::path::Path;

use text_file::Decoded;

use super::error::FileError;

/// Reads a file in UTF-8, UTF-16 with a byte order mark, or a Windows code page.
///
/// Every line ending becomes `\n`. A binary file, or one over 64 MiB, is refused.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("notepad.txt");
/// std::fs::write(&path, b"\xff\xfeh\0i\0\r\0")?;
/// assert_eq!(logic::files::read_text(&path)?, "hi\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_text(path: impl AsRef<Path>) -> Result<String, FileError> {
    Ok(read_decoded(path.as_ref())?.text)
}

/// Reads a file's text, and tells which encoding it is in.
pub(super) fn read_decoded(path: &Path) -> Result<Decoded, FileError> {
    text_file::decode(&read_bytes(path)?).ok_or_else(|| FileError::Binary(path.into()))
}

/// Reads a file that may not be text, such as a spreadsheet.
pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    text_file::read_bytes(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => FileError::Missing(path.into()),
        io::ErrorKind::FileTooLarge => FileError::TooBig(path.into()),
        _ => FileError::Read(path.into(), error),
    })
}
