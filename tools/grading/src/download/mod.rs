//! Finds the students in what the grader gave: a course site's download, or their own folders.

mod gradescope;
mod handin;
mod sites;
mod uploads;

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use ignore::gitignore::Gitignore;
use safe_output::file::note_input;

use crate::error::Error;
use crate::scratch::Scratch;
use crate::submission::{
    file_name, has_ending, is_named_as_a_copy, is_never_read, list_files, name_of, unzip,
};
pub(crate) use handin::Handin;

/// The most that a class's zip may unpack to, in bytes.
const LARGEST_DOWNLOAD: u64 = 900 << 20;

/// Everyone who is to be marked.
#[derive(Default)]
pub(crate) struct Download {
    pub handins: Vec<Handin>,
    /// What each path was taken for, to tell the grader.
    pub notes: Vec<String>,
    /// Where classes were unpacked. Each is removed when this is dropped.
    unpacked: Vec<Scratch>,
    /// The name of the assignment's main file.
    main: Option<String>,
}

impl Download {
    pub fn open(paths: &[PathBuf], main: Option<&str>) -> Result<Self, Error> {
        let paths: Vec<PathBuf> = paths
            .iter()
            .flat_map(|path| expand_wildcards(path))
            .collect();
        paths.iter().for_each(|path| note_input(path));
        let mut download = Self {
            main: main.map(str::to_owned),
            ..Self::default()
        };
        let mut others = Vec::new();
        for path in &paths {
            if !download.add_class(path, paths.len() == 1)? {
                others.push(path.clone());
            }
        }
        // With `downloads/*`, the paths themselves have a site's names.
        if !download.add_site(&others, "what was given")? {
            download.add_singles(&others);
        }
        download.keep_ids_apart();
        Ok(download)
    }

    fn add_singles(&mut self, paths: &[PathBuf]) {
        self.handins
            .extend(paths.iter().map(|path| Handin::at(path)));
        self.notes.extend(match paths {
            [] => None,
            [path] => Some(format!("{} was taken for one submission.", name_of(path))),
            all => Some(format!(
                "{} paths were each taken for one submission.",
                all.len()
            )),
        });
    }

    /// Adds the students in a zip or a folder, if it is a class. Returns whether it is.
    fn add_class(&mut self, path: &Path, is_alone: bool) -> Result<bool, Error> {
        let name = name_of(path);
        let is_a_zip = has_ending(&name, "zip") && path.is_file();
        let scratch = if is_a_zip { unpack(path) } else { None };
        let mut entries = entries_of(&scratch.as_ref().map_or(path.into(), |it| it.path("")));
        while !self.add_site(&entries, &name)? {
            if is_alone && self.is_a_folder_each(&entries) {
                self.add_students(
                    &name,
                    "a folder for each",
                    entries.iter().map(|it| Handin::at(it)).collect(),
                );
                break;
            }
            // A download is often wrapped in one more folder.
            match &entries[..] {
                [only] if only.is_dir() => entries = entries_of(only),
                _ => return Ok(false),
            }
        }
        self.unpacked.extend(scratch);
        Ok(true)
    }

    /// Adds the students whose files these are, if they have a site's names. Returns whether they do.
    fn add_site(&mut self, entries: &[PathBuf], name: &str) -> Result<bool, Error> {
        if let Some(handins) = gradescope::group(entries)? {
            self.add_students(name, "from Gradescope", handins);
        } else if let Some(grouped) = sites::group(entries, self.main.as_deref()) {
            self.add_students(name, &format!("from {}", grouped.site), grouped.handins);
            if !grouped.strays.is_empty() {
                let strays = grouped.strays.join(", ");
                self.notes.push(format!(
                    "these have no student's name, and were not marked: {strays}"
                ));
            }
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn add_students(&mut self, name: &str, how: &str, mut handins: Vec<Handin>) {
        self.notes.push(format!(
            "{name} was taken for a class of {}, {how}.",
            handins.len()
        ));
        handins.sort_by_key(|handin| handin.student.name.to_lowercase());
        self.handins.extend(handins);
    }

    /// Whether there are only folders, and each is a student's: it has the main file, or is a clone.
    fn is_a_folder_each(&self, entries: &[PathBuf]) -> bool {
        let is_main = |path: &str| match &self.main {
            Some(main) => file_name(path).eq_ignore_ascii_case(main),
            None => false,
        };
        let has_main = |folder: &Path| {
            let files = list_files(folder, &Gitignore::empty()).unwrap_or_default();
            files.iter().any(|(path, _)| is_main(path))
        };
        let is_a_students = |it: &PathBuf| it.join(".git").exists() || has_main(it);
        // One student's work and its backup are two such folders too.
        let is_a_backup =
            entries.len() == 2 && entries.iter().any(|it| is_named_as_a_copy(&name_of(it)));
        entries.len() > 1 && !is_a_backup && entries.iter().all(is_a_students)
    }

    /// Numbers any second use of an id, so that a decision can't go to the wrong student.
    fn keep_ids_apart(&mut self) {
        let mut uses = HashMap::new();
        for handin in &mut self.handins {
            let count = uses.entry(handin.student.id.to_lowercase()).or_insert(0);
            *count += 1;
            if *count > 1 {
                handin.student.id += &format!("#{count}");
            }
        }
    }
}

/// Unpacks a zip to look at its names. One that fails is opened as a submission, which says why.
fn unpack(path: &Path) -> Option<Scratch> {
    let scratch = Scratch::new().ok()?;
    unzip(path, &scratch, LARGEST_DOWNLOAD).ok()?;
    Some(scratch)
}

/// What is in a folder, in order, less links and what is hidden.
fn entries_of(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| {
        let name = name_of(path);
        !path.is_symlink() && !name.starts_with('.') && !is_never_read(&name)
    });
    paths.sort();
    paths
}

/// Windows's shells leave `*` and `?` to the program.
fn expand_wildcards(path: &Path) -> Vec<PathBuf> {
    let pattern = path
        .to_str()
        .filter(|text| text.contains(['*', '?']) && !path.exists());
    let found = pattern.and_then(|pattern| glob::glob(pattern).ok());
    let paths: Vec<PathBuf> = found.into_iter().flatten().flatten().collect();
    if paths.is_empty() {
        vec![path.into()]
    } else {
        paths
    }
}
