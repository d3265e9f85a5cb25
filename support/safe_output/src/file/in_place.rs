//! Writes over a file that can't be replaced by a rename.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

/// Gives a file new contents. If the disk is full, it keeps the old ones.
pub(super) fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<File> {
    let mut file = File::options().write(true).open(path)?;
    let old_length = file.seek(SeekFrom::End(0))?;
    let (start, end) = bytes.split_at(bytes.len().min(old_length as usize));
    // The end goes first, since only it needs more room, and it can be taken back.
    if let Err(error) = file.write_all(end) {
        file.set_len(old_length)?;
        return Err(error);
    }
    file.rewind()?;
    file.write_all(start)?;
    file.set_len(bytes.len() as u64)?;
    Ok(file)
}

#[test]
fn the_file_ends_up_with_just_the_new_contents() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for contents in ["middling", "a longer one", "short", ""] {
        overwrite(file.path(), contents.as_bytes()).unwrap();
        assert_eq!(std::fs::read_to_string(&file).unwrap(), contents);
    }
}
