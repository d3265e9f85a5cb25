//! Saves pictures, and never leaves half a file.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::Error;
use super::progress::Progress;
use crate::render::{Canvas, GifWriter, Viewport, write_svg};
use crate::scene::Scene;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Png,
    Svg,
    Gif,
}

/// A picture file that could be written when it was checked.
#[derive(Clone)]
pub(crate) struct Target {
    pub(super) path: PathBuf,
    format: Format,
}

impl Target {
    pub fn check(path: &Path) -> Result<Self, Error> {
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        let format = match ending.to_str() {
            Some("png") => Format::Png,
            Some("svg") => Format::Svg,
            Some("gif") => Format::Gif,
            _ => return Err(Error::UnknownFormat(path.into())),
        };
        let target = Self {
            path: path.into(),
            format,
        };
        target.draft().map_err(|cause| target.error(cause))?;
        Ok(target)
    }

    pub fn is_animated(&self) -> bool {
        self.format == Format::Gif
    }

    /// Saves one still picture.
    pub fn save(&self, scene: &Scene) -> Result<(), Error> {
        let mut progress = Progress::new(&self.path);
        let report = &mut |done: f64| progress.report(format_args!("{:.0} %", done * 100.0));
        let (mut canvas, view) = (Canvas::default(), Viewport::actual_size(scene.size()));
        self.replace(|out| match self.format {
            Format::Svg => write_svg(out, scene, report),
            Format::Png => canvas
                .frame_with_progress(scene, view, report)
                .write_png(out),
            Format::Gif => {
                let mut gif = GifWriter::new(out, scene.size())?;
                gif.add(canvas.frame_with_progress(scene, view, report), 0)?;
                gif.finish().map(drop)
            }
        })
    }

    /// Writes a draft, and gives it the file's name only once it is whole.
    pub(super) fn replace(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Error> {
        let attempt = || {
            let mut out = BufWriter::new(self.draft()?);
            write(&mut out)?;
            out.into_inner()?.persist(self.resolved())?;
            Ok(())
        };
        attempt().map_err(|cause| self.error(cause))
    }

    pub(super) fn error(&self, cause: io::Error) -> Error {
        Error::Write(self.path.clone(), cause)
    }

    pub(super) fn folder(&self) -> PathBuf {
        self.resolved().with_file_name(".")
    }

    /// Renaming over a link would cut it, so the file that it names is replaced.
    fn resolved(&self) -> PathBuf {
        fs::canonicalize(&self.path).unwrap_or_else(|_| self.path.clone())
    }

    fn draft(&self) -> io::Result<NamedTempFile> {
        if let Ok(old) = self.path.metadata()
            && (!old.is_file() || old.permissions().readonly())
        {
            return Err(io::Error::other("it is read-only, or not a regular file"));
        }
        // Made by hand, since a temporary file is otherwise private to its owner.
        tempfile::Builder::new().make_in(self.folder(), |path| File::create_new(path))
    }
}
