//! The file that a picture is to be saved in.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process;
use std::sync::atomic::{AtomicU64, Ordering};

use safe_output::file::{Draft, Kind, check_output, follow_links};

use super::gif::GifWriter;
use super::lesson::{Heading, Lesson, ONLY_AN_ERROR};
use super::png::write_pixels;
use super::postscript::write_postscript;
use super::progress::Progress;
use super::svg::write_svg;
use crate::render::{Canvas, Viewport};
use crate::scene::Scene;

/// Why a picture can't be saved in a file.
#[derive(Debug)]
pub(crate) enum SaveError {
    UnknownFormat(PathBuf),
    Write(PathBuf, io::Error),
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Png,
    Svg,
    Gif,
    PostScript,
    Html,
}

/// A picture file that could be written when it was checked.
#[derive(Clone)]
pub(crate) struct Target {
    pub(super) path: PathBuf,
    format: Format,
}

impl Target {
    /// Finds the format from the name, and tries out writing there.
    pub fn check(path: &Path) -> Result<Self, SaveError> {
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        let format = match ending.to_str() {
            Some("png") => Format::Png,
            Some("svg") => Format::Svg,
            Some("gif") => Format::Gif,
            Some("html" | "htm") => Format::Html,
            Some("ps" | "eps") => Format::PostScript,
            _ => return Err(SaveError::UnknownFormat(path.into())),
        };
        start_draft(path).map_err(|cause| SaveError::Write(path.into(), cause))?;
        let path = path.into();
        Ok(Self { path, format })
    }

    /// Refuses a file that the program has loaded, or that holds something else.
    pub fn check_nothing_is_lost(&self) -> Result<(), SaveError> {
        let kind = match self.format {
            Format::Png => Kind::Png,
            Format::Svg => Kind::Svg,
            Format::Gif => Kind::Gif,
            Format::PostScript => Kind::PostScript,
            Format::Html => Kind::Lesson,
        };
        check_output(&self.path, kind).map_err(|cause| SaveError::Write(self.path.clone(), cause))
    }

    pub fn is_animated(&self) -> bool {
        self.format == Format::Gif
    }

    pub fn is_lesson(&self) -> bool {
        self.format == Format::Html
    }

    /// Whether the file is a page that shows more than an error.
    pub fn has_page_to_keep(&self) -> bool {
        let mut start = Vec::new();
        let read = File::open(&self.path).and_then(|file| file.take(1024).read_to_end(&mut start));
        read.is_ok_and(|bytes| bytes > 0)
            && !String::from_utf8_lossy(&start).contains(ONLY_AN_ERROR)
    }

    /// Saves a recording of each step, which ends with this scene.
    pub fn save_lesson(
        &self,
        lesson: Lesson,
        scene: &Scene,
        heading: &Heading,
    ) -> Result<(), SaveError> {
        self.replace(|out| lesson.write(out, scene, heading, &self.name()))
    }

    /// The file's name, with no folder and no ending.
    fn name(&self) -> String {
        let stem = self.path.file_stem().unwrap_or_default();
        stem.to_string_lossy().into_owned()
    }

    /// Saves one still picture.
    pub fn save(&self, scene: &Scene) -> Result<(), SaveError> {
        let mut progress = Progress::new(&self.path);
        let report = &mut |done: f64| progress.report(format_args!("{:.0} %", done * 100.0));
        let mut canvas = Canvas::default();
        let view = Viewport::actual_size(scene.size());
        self.replace(|out| match self.format {
            Format::Svg => write_svg(out, scene, report),
            Format::Html => Lesson::of(scene).write(out, scene, &Heading::default(), &self.name()),
            Format::Png => write_pixels(out, canvas.frame_with_progress(scene, view, report)),
            Format::PostScript => {
                write_postscript(out, canvas.frame_with_progress(scene, view, report))
            }
            Format::Gif => {
                let mut gif = GifWriter::new(out, scene.size())?;
                gif.add(canvas.frame_with_progress(scene, view, report), 0)?;
                gif.finish().map(drop)
            }
        })
    }

    /// Replaces the file with what `write` writes, unless that fails.
    pub(super) fn replace(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), SaveError> {
        let attempt = || {
            let mut draft = start_draft(&self.path)?;
            write(&mut draft)?;
            draft.finish()
        };
        attempt().map_err(|cause| SaveError::Write(self.path.clone(), cause))
    }

    pub(super) fn folder(&self) -> PathBuf {
        follow_links(&self.path).with_file_name(".")
    }
}

/// Starts a draft with a name of its own, since others may be saving the same file.
fn start_draft(path: &Path) -> io::Result<Draft> {
    static DRAFTS_STARTED: AtomicU64 = AtomicU64::new(0);
    let number = DRAFTS_STARTED.fetch_add(1, Ordering::Relaxed);
    Draft::start(path, &format!("{}-{number}", process::id()))
}
