//! Unpacks a zip into a folder, and nowhere else.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use super::skipping::is_never_read;
use crate::scratch::Scratch;

/// The most that a zip may unpack to, or that is copied to play a game, in bytes.
pub(crate) const LARGEST_SUBMISSION: u64 = 100 << 20;
/// The most entries that a zip may have, build folders included.
const MOST_ENTRIES: usize = 100_000;

/// `most` is how many bytes it may unpack to.
pub(crate) fn unzip(path: &Path, folder: &Scratch, most: u64) -> Result<(), Box<dyn Error>> {
    let mut archive = ZipArchive::new(BufReader::new(File::open(path)?))?;
    if archive.len() > MOST_ENTRIES {
        return Err(format!("it has over {MOST_ENTRIES} entries").into());
    }
    let wanted = wanted_entries(&mut archive, most)?;
    let mut room = most;
    for (index, inside) in wanted {
        // A zip can lie about its sizes, so what comes out is counted too.
        let mut entry = archive.by_index(index)?.take(room + 1);
        let size = io::copy(&mut entry, &mut folder.create(inside)?)?;
        room = room.checked_sub(size).ok_or_else(|| too_large(most))?;
    }
    Ok(())
}

/// Checks every entry before any is unpacked. Gives the index and path of each to unpack.
fn wanted_entries(
    archive: &mut ZipArchive<impl Read + Seek>,
    most: u64,
) -> Result<Vec<(usize, PathBuf)>, Box<dyn Error>> {
    let mut wanted = Vec::new();
    let mut total: u64 = 0;
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        // Old Windows tools write backslashes.
        let name = entry.name().replace('\\', "/");
        let parts: Vec<&str> = name.split('/').collect();
        // Some sites put an entry for the top folder itself in a zip.
        let is_absolute = name.starts_with('/') && name != "/";
        if is_absolute || parts.iter().any(|part| leaves_the_folder(part)) {
            return Err(format!("its entry {name:?} would unpack outside its folder").into());
        }
        let is_file = !name.ends_with('/') && !entry.is_symlink();
        if is_file && !parts.iter().any(|part| is_never_read(part)) && !is_rust_build(&name) {
            total = total.saturating_add(entry.size());
            wanted.push((index, parts.iter().collect()));
        }
    }
    if total > most {
        return Err(too_large(most).into());
    }
    Ok(wanted)
}

/// Whether a part of a path goes up, or names a drive.
fn leaves_the_folder(part: &str) -> bool {
    part == ".."
        || matches!(part.as_bytes(), [_, b':', ..])
        || (cfg!(windows) && part.contains(':'))
}

fn is_rust_build(name: &str) -> bool {
    name.contains("target/debug/") || name.contains("target/release/")
}

fn too_large(most: u64) -> String {
    format!("it unpacks to over {} MiB", most >> 20)
}
