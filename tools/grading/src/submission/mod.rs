//! Opens one student's files, and lists those that are their own work.

mod copies;
mod listing;
mod skipping;
mod unzip;

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use ignore::gitignore::Gitignore;

use crate::code::RawFile;
use crate::findings::{Finding, Verdict};
use crate::scratch::Scratch;
pub(crate) use copies::is_named_as_a_copy;
pub(crate) use listing::{file_name, has_ending, list_files, name_of};
pub(crate) use skipping::{is_build_folder, is_never_read};
pub(crate) use unzip::{LARGEST_SUBMISSION, unzip};

/// The largest file of code that is read, in bytes.
const LARGEST_SOURCE: u64 = 1 << 20;
/// How many zips inside one another are opened.
const DEEPEST_ZIP: usize = 3;

/// A file or a folder that was handed in, under the name that the student gave it.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    /// It is empty if the part is the whole submission.
    pub name: String,
    pub path: PathBuf,
    /// Whether it is a zip that was handed in after the other parts, so that its files replace theirs.
    pub is_newer_work: bool,
}

/// One student's files.
#[derive(Default)]
pub(crate) struct Submission {
    /// Where each file is, by its path from the top of the submission, with forward slashes.
    pub files: BTreeMap<String, PathBuf>,
    /// The main files that are equally likely to be the work. Only the first is among the files.
    pub likeliest_mains: Vec<String>,
    /// Where zips were unpacked. Each is removed when this is dropped.
    unpacked: Vec<Scratch>,
}

impl Submission {
    /// Opens what a student handed in. `main` is the name of the assignment's main file.
    pub fn open(
        parts: &[Part],
        excluded: &Gitignore,
        main: Option<&str>,
    ) -> Result<Self, Box<dyn Error>> {
        let mut submission = Self::default();
        for part in parts {
            match part.is_newer_work {
                true => submission.replace_from(part, excluded)?,
                false => submission.add(part, excluded)?,
            }
        }
        for _ in 0..DEEPEST_ZIP {
            // Beside the work itself, a zip is taken for a copy of it.
            if !submission.files.keys().any(|path| is_code(path)) {
                submission.open_zips(excluded)?;
            }
        }
        submission.likeliest_mains = copies::remove(&mut submission.files, main);
        Ok(submission)
    }

    /// Reads the files with one ending. Any that can't be read is added to `unreadable`.
    pub fn sources(&self, ending: &str, unreadable: &mut Vec<Finding>) -> Vec<RawFile> {
        let mut sources = Vec::new();
        for (path, place) in self
            .files
            .iter()
            .filter(|(path, _)| has_ending(path, ending))
        {
            let path = path.clone();
            match read_source(place) {
                Ok(bytes) => sources.push(RawFile { path, bytes }),
                Err(why) => unreadable.push(Finding::new(Verdict::NotMet, &path, 0, why)),
            }
        }
        sources
    }

    fn add(
        &mut self,
        Part { name, path, .. }: &Part,
        excluded: &Gitignore,
    ) -> Result<(), Box<dyn Error>> {
        let kind = path.metadata()?;
        if kind.is_dir() {
            self.files.extend(list_files(path, excluded)?);
        } else if !kind.is_file() {
            return Err("it is not a folder or a file".into());
        } else if name.is_empty() && is_code(&name_of(path)) {
            self.files.insert(name_of(path), path.clone());
        } else if name.is_empty() {
            self.unpack(path, "", excluded, LARGEST_SUBMISSION)?;
        } else if !is_never_read(name) && !excluded.matched(name, false).is_ignore() {
            self.files.insert(name.clone(), path.clone());
        }
        Ok(())
    }

    /// Adds a zip's files, in place of those that have their names.
    fn replace_from(&mut self, zip: &Part, excluded: &Gitignore) -> Result<(), Box<dyn Error>> {
        let mut older = std::mem::take(&mut self.files);
        let unpacked = self.unpack(&zip.path, "", excluded, LARGEST_SUBMISSION);
        unpacked.map_err(|why| format!("{}: {why}", zip.name))?;
        let is_replaced = |old: &str| {
            self.files
                .keys()
                .any(|new| file_name(new).eq_ignore_ascii_case(old))
        };
        older.retain(|old, _| !is_replaced(old));
        self.files.extend(older);
        Ok(())
    }

    /// Puts the files of each zip in its place. Together they have one submission's room.
    fn open_zips(&mut self, excluded: &Gitignore) -> Result<(), Box<dyn Error>> {
        let is_zip = |path: &String, _: &mut PathBuf| has_ending(path, "zip");
        let zips: Vec<_> = self.files.extract_if(.., is_zip).collect();
        let room = LARGEST_SUBMISSION / zips.len().max(1) as u64;
        for (path, place) in &zips {
            // Two zips could each hold a file of the same name.
            let folder = if zips.len() == 1 {
                ""
            } else {
                &path[..path.len() - ".zip".len()]
            };
            let unpacked = self.unpack(place, folder, excluded, room);
            unpacked.map_err(|why| format!("{path}: {why}"))?;
        }
        Ok(())
    }

    fn unpack(
        &mut self,
        zip: &Path,
        folder: &str,
        excluded: &Gitignore,
        room: u64,
    ) -> Result<(), Box<dyn Error>> {
        let scratch = Scratch::new()?;
        unzip(zip, &scratch, room)?;
        for (path, place) in list_files(&scratch.path(""), excluded)? {
            let path = if folder.is_empty() {
                path
            } else {
                format!("{folder}/{path}")
            };
            self.files.entry(path).or_insert(place);
        }
        self.unpacked.push(scratch);
        Ok(())
    }
}

fn is_code(path: &str) -> bool {
    has_ending(path, "py") || has_ending(path, "rs")
}

fn read_source(path: &Path) -> Result<Vec<u8>, String> {
    if path
        .metadata()
        .is_ok_and(|file| file.len() > LARGEST_SOURCE)
    {
        return Err(format!(
            "it is over {} MiB, so it was not read.",
            LARGEST_SOURCE >> 20
        ));
    }
    fs::read(path).map_err(|cause| format!("it can't be read: {cause}."))
}
