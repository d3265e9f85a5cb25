//! Reads a text file, whichever editor saved it. This is the one place where bytes become text.
//!
//! `logic` and the engine both need it, and neither may use the other. This crate is for the
//! project's own crates, and can change in any release.

pub mod comments;

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use safe_output::file::with_retries;

pub use encoding_rs::{Encoding, UTF_8};

/// The most bytes that a file may have.
pub const LARGEST_FILE: u64 = 64 << 20;

/// What a file says, and how it was saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decoded {
    /// The text, in which every line ending is `\n`.
    pub text: String,
    /// The encoding that its byte order mark names, or else the one that `chardetng` finds.
    pub encoding: &'static Encoding,
}

/// Reads a file's text. The error's kind is `InvalidData` if it is not text.
pub fn read(path: &Path) -> io::Result<Decoded> {
    let advice = "it is not a text file. Save it as plain text in UTF-8";
    decode(&read_bytes(path)?).ok_or_else(|| io::Error::new(ErrorKind::InvalidData, advice))
}

/// Reads a file's bytes. The error's kind is `FileTooLarge` if there are too many.
pub fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // A device or a pipe has no size to check first, so reading stops at the limit.
    let mut file = with_retries(|| File::open(path))?.take(LARGEST_FILE + 1);
    if file.read_to_end(&mut bytes)? as u64 > LARGEST_FILE {
        return Err(io::Error::new(ErrorKind::FileTooLarge, "it is over 64 MiB"));
    }
    Ok(bytes)
}

/// Turns bytes into text, or gives `None` if they are not text.
///
/// ```
/// assert_eq!(text_file::decode(b"caf\xe9\r\n").unwrap().text, "café\n");
/// assert_eq!(text_file::decode(b"\xff\xfeh\0i\0").unwrap().text, "hi");
/// assert_eq!(text_file::decode(b"h\0i\0"), None);
/// ```
pub fn decode(bytes: &[u8]) -> Option<Decoded> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A byte order mark overrules the detector.
    let (text, encoding, has_errors) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    if has_errors || text.contains('\0') {
        return None;
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    Some(Decoded { text, encoding })
}
