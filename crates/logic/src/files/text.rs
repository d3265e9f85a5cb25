//! Reading a text file, whichever editor saved it.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use safe_output::file::with_retries;

use super::FileError;

pub(crate) const LARGEST_FILE: u64 = 64 * 1024 * 1024;

/// Reads a file in UTF-8, UTF-16 with a byte order mark, or Windows-1252.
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
    let path = path.as_ref();
    let bytes = read_bytes(path)?;
    let text = decode(&bytes).ok_or_else(|| FileError::Binary(path.into()))?;
    Ok(with_plain_line_ends(text))
}

pub(crate) fn with_plain_line_ends(text: Cow<str>) -> String {
    if !text.contains('\r') {
        return text.into_owned();
    }
    text.replace("\r\n", "\n").replace('\r', "\n")
}

pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    read_up_to_limit(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => FileError::Missing(path.into()),
        io::ErrorKind::FileTooLarge => FileError::TooBig(path.into()),
        _ => FileError::Read(path.into(), error),
    })
}

/// Reads a file's bytes. It stops at the limit, since a device or a pipe has no size
/// to check first.
fn read_up_to_limit(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut file = with_retries(|| File::open(path))?.take(LARGEST_FILE + 1);
    if file.read_to_end(&mut bytes)? as u64 > LARGEST_FILE {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}

/// A file's text, or `None` if it is not text.
pub(crate) fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    decode_any(bytes).filter(|text| !text.contains('\0'))
}

fn decode_any(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let body = &bytes[mark..];
    let text = encoding.decode_without_bom_handling_and_without_replacement(body);
    if text.is_some() || encoding != UTF_8 {
        return text;
    }
    // Decode line by line, so that one line from an old editor doesn't garble the rest.
    let lines = body.split_inclusive(|byte| b"\r\n".contains(byte));
    Some(Cow::Owned(lines.map(decode_line).collect()))
}

fn decode_line(line: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(line) {
        Ok(text) => text.into(),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(line).0,
    }
}
