//! Makes the temporary copy of a submission that one run takes place in.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::plan::Plan;
use crate::scratch::Scratch;
use crate::submission::{LARGEST_SUBMISSION, Submission, file_name};

/// The copy is one folder down, so that a file written to `..` is cleared away too.
const TOP: &str = "program";
const TYPED: &str = "typed.txt";

pub(super) struct WorkingCopy {
    scratch: Scratch,
    /// The file that is run, from the top of the scratch folder.
    file: PathBuf,
    /// Where the student keeps the file that the plan reads back, if they handed one in.
    own_place: Option<PathBuf>,
}

impl WorkingCopy {
    /// Copies a submission, with the plan's files in place of the student's own and beside the program.
    pub fn of(submission: &Submission, plan: &Plan) -> io::Result<Self> {
        let mut copy = Self {
            scratch: Scratch::new()?,
            file: Path::new(TOP).join(&plan.file),
            own_place: None,
        };
        let mut room = LARGEST_SUBMISSION;
        for (path, source) in &submission.files {
            let too_large = || io::Error::other("it is too large to copy");
            room = room
                .checked_sub(source.metadata()?.len())
                .ok_or_else(too_large)?;
            copy.add(path, source, plan)?;
        }
        for (name, text) in &plan.files {
            copy.write(&copy.file.with_file_name(name), text.as_deref())?;
        }
        let lines: String = plan.typed.iter().map(|line| format!("{line}\n")).collect();
        copy.write(
            Path::new(TYPED),
            Some(&(lines + if plan.presses_enter { "\n" } else { "" })),
        )?;
        Ok(copy)
    }

    /// The folder that holds the submission.
    pub fn top(&self) -> PathBuf {
        self.scratch.path(TOP)
    }

    /// The folder of the file that is run.
    pub fn folder(&self) -> PathBuf {
        self.scratch.path(self.file.with_file_name(""))
    }

    /// A folder for the program's temporary files.
    pub fn home(&self) -> PathBuf {
        self.scratch.path("")
    }

    pub fn typed(&self) -> io::Result<File> {
        File::open(self.scratch.path(TYPED))
    }

    /// The text of a file beside the program, in any letter case, or else of the student's own.
    /// If there are two, it is the one that no longer has the text that it was given.
    pub fn read_back(&self, name: &str, before: Option<&str>) -> Option<String> {
        let beside = fs::read_dir(self.folder()).ok()?.flatten();
        let beside = beside.filter(|entry| entry.file_name().eq_ignore_ascii_case(name));
        let places = beside
            .map(|entry| entry.path())
            .chain(self.own_place.clone());
        let texts = places
            .filter(|place| place.is_file())
            .filter_map(|place| text_file::read(&place).ok());
        texts
            .map(|file| file.text)
            .max_by_key(|text| Some(text.as_str()) != before)
    }

    fn add(&mut self, path: &str, source: &Path, plan: &Plan) -> io::Result<()> {
        let inside = Path::new(TOP).join(path);
        let is_named = |name: &str| file_name(path).eq_ignore_ascii_case(name);
        let Some((name, text)) = plan.files.iter().find(|(name, _)| is_named(name)) else {
            // Not `fs::copy`, which would make the copy read-only if the original is.
            return io::copy(&mut File::open(source)?, &mut self.scratch.create(inside)?).map(drop);
        };
        let inside = inside.with_file_name(name);
        if plan.reads_back == Some(name) {
            self.own_place = Some(self.scratch.path(&inside));
        }
        self.scratch.create_folder(inside.with_file_name(""))?;
        self.write(&inside, text.as_deref())
    }

    fn write(&self, inside: &Path, text: Option<&str>) -> io::Result<()> {
        text.map_or(Ok(()), |text| {
            self.scratch.create(inside)?.write_all(text.as_bytes())
        })
    }
}
