//! Decides whether an output may take the place of a file that is already there.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::check_replaceable;

/// How much of a file is read to tell its kind.
const START_BYTES: u64 = 1024;

/// The files that this process was given or has loaded, with every link followed.
static INPUTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// What an output is. It replaces only a file of its own kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A PNG picture.
    Png,
    /// A GIF picture or animation.
    Gif,
    /// An SVG picture.
    Svg,
    /// A PostScript picture.
    PostScript,
    /// The page of a program's steps. Any other HTML is someone's own work.
    Lesson,
    /// The grader's page for a class. Any other HTML may be a student's submission.
    Report,
}

impl Kind {
    /// Whether a file that starts with these bytes is of this kind.
    fn matches_start(self, start: &[u8]) -> bool {
        let has = |text: &str| start.windows(text.len()).any(|it| it == text.as_bytes());
        // Both of our pages have had this security policy in every release.
        let is_our_page = has("content=\"default-src 'none'; img-src data:;");
        let has_script = has("script-src");
        let says_report = has("<meta name=\"generator\" content=\"turtle-games grade\">");
        // Earlier releases' reports had no script. A page of steps can have any title.
        let is_earlier_report = has("<title>Class report</title>") && !has_script;
        match self {
            Self::Png => start.starts_with(b"\x89PNG"),
            Self::Gif => start.starts_with(b"GIF8"),
            Self::Svg => start.starts_with(b"<") && has("<svg") && !has("<html"),
            Self::PostScript => start.starts_with(b"%!"),
            Self::Lesson => is_our_page && has_script && !says_report,
            Self::Report => is_our_page && (says_report || is_earlier_report),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Png => "a PNG picture",
            Self::Gif => "a GIF picture",
            Self::Svg => "an SVG picture",
            Self::PostScript => "a PostScript picture",
            Self::Lesson => "a page of steps from turtle-games",
            Self::Report => "a class report from turtle-games",
        }
    }
}

/// Notes that a file is an input, so that no output may replace it.
pub fn note_input(path: &Path) {
    inputs().extend(fs::canonicalize(path));
}

/// Whether a file has been noted as an input, under any of its names.
pub fn is_input(path: &Path) -> bool {
    fs::canonicalize(path).is_ok_and(|path| inputs().contains(&path))
}

/// Refuses to replace an input, or a file of another kind. An empty file has nothing to lose.
///
/// ```
/// use safe_output::file::{Kind, check_output};
///
/// assert!(check_output("new.png".as_ref(), Kind::Png).is_ok());
/// assert!(check_output("Cargo.toml".as_ref(), Kind::Png).is_err());
/// ```
pub fn check_output(path: &Path, kind: Kind) -> io::Result<()> {
    let refusal = |why: String| Err(io::Error::new(ErrorKind::AlreadyExists, why));
    check_replaceable(path)?;
    if is_input(path) {
        return refusal(
            "it is one of the inputs, or the program uses it, so it was kept".to_owned(),
        );
    }
    let mut start = Vec::new();
    match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        file => file?.take(START_BYTES).read_to_end(&mut start)?,
    };
    if !start.is_empty() && !kind.matches_start(&start) {
        return refusal(format!("it is not {}, so it was kept", kind.name()));
    }
    Ok(())
}

fn inputs() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::Kind;

    #[test]
    fn a_page_is_a_report_or_a_page_of_steps_and_never_both() {
        let policy = "<meta content=\"default-src 'none'; img-src data:;";
        let title = "<title>Class report</title>";
        let generator = "<meta name=\"generator\" content=\"turtle-games grade\">";
        for (page, kind) in [
            (format!("{policy}\">{title}"), Kind::Report),
            (format!("{policy} script-src\">{generator}"), Kind::Report),
            (format!("{policy} script-src\">{title}"), Kind::Lesson),
        ] {
            for tried in [Kind::Report, Kind::Lesson] {
                let is_match = tried.matches_start(page.as_bytes());
                assert_eq!(is_match, tried == kind, "{page}");
            }
        }
    }
}
