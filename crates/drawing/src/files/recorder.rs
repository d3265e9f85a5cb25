//! Films a program into a GIF by its virtual clock, so the bytes never depend on timing.

use std::fs::File;
use std::io::{self, BufWriter, Seek};
use std::time::Duration;

use super::gif::GifWriter;
use super::progress::Progress;
use super::{SaveError, Target};
use crate::render::{Canvas, Viewport};
use crate::scene::Scene;

/// 25 frames a second.
const FRAME_MICROSECONDS: u128 = 40_000;

type Film = GifWriter<BufWriter<File>>;

pub(crate) struct Recorder {
    target: Target,
    canvas: Canvas,
    /// Started by the first frame, which also fixes its size.
    film: Option<(Film, (usize, usize))>,
    failure: Option<io::Error>,
    progress: Option<Progress>,
    now: Duration,
}

impl Recorder {
    pub fn new(target: Target) -> Self {
        Self {
            target,
            canvas: Canvas::default(),
            film: None,
            failure: None,
            progress: None,
            now: Duration::ZERO,
        }
    }

    /// Lets time pass with the picture as it stands.
    pub fn advance(&mut self, time: Duration, scene: &Scene) {
        let frame = self.next_frame();
        self.now = self.now.saturating_add(time);
        if self.next_frame() > frame && self.failure.is_none() {
            self.failure = self.capture(scene, frame).err();
        }
    }

    /// Says on the terminal how much has been filmed, once that has taken a while.
    pub fn show_progress(&mut self) {
        let path = &self.target.path;
        let progress = self.progress.get_or_insert_with(|| Progress::new(path));
        progress.report(format_args!("{} s of animation", self.now.as_secs()));
    }

    /// Clears the progress line, since the program may be about to print.
    pub fn hide_progress(&mut self) {
        self.progress = None;
    }

    pub fn finish(mut self, scene: &Scene) -> Result<(), SaveError> {
        let target = self.target.clone();
        target.replace(|out| {
            self.failure.take().map_or(Ok(()), Err)?;
            self.capture(scene, self.next_frame())?;
            let (gif, _) = self.film.take().ok_or(io::ErrorKind::NotFound)?;
            let mut file = gif.finish()?.into_inner()?;
            file.rewind()?;
            io::copy(&mut file, out).map(drop)
        })
    }

    fn next_frame(&self) -> u64 {
        self.now.as_micros().div_ceil(FRAME_MICROSECONDS) as u64
    }

    fn capture(&mut self, scene: &Scene, frame: u64) -> io::Result<()> {
        let (gif, size) = match &mut self.film {
            Some(film) => film,
            None => {
                // A file with no name leaves nothing behind if the program is killed.
                let file = BufWriter::new(tempfile::tempfile_in(self.target.folder())?);
                let size = (scene.size().0 as usize, scene.size().1 as usize);
                self.film
                    .insert((GifWriter::new(file, scene.size())?, size))
            }
        };
        let pixels = self.canvas.frame(scene, Viewport::fit(scene.size(), *size));
        gif.add(
            pixels,
            frame.saturating_mul(FRAME_MICROSECONDS as u64 / 10_000),
        )
    }
}
