//! Records a running program as a GIF.
//!
//! It counts only the time that it is given, so with a virtual clock every run gives one file.

use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;
use std::time::Duration;

use super::gif::GifWriter;
use super::progress::Progress;
use super::{SaveError, Target};
use crate::render::{Canvas, Viewport};
use crate::scene::Scene;

/// How long a frame lasts. This gives 25 frames a second.
const FRAME_MICROSECONDS: u128 = 40_000;
/// The same length, in the unit that a GIF uses.
const FRAME_CENTISECONDS: u64 = FRAME_MICROSECONDS as u64 / 10_000;

/// Takes a frame of the scene as time passes, and saves them all at the end.
pub(crate) struct Recorder {
    target: Target,
    canvas: Canvas,
    /// The frames so far. It is `None` until the first.
    recording: Option<Recording>,
    /// The first error in writing a frame. It stops the recording, and `finish` returns it.
    failure: Option<io::Error>,
    progress: Option<Progress>,
    /// How much time has passed on the program's clock.
    now: Duration,
}

/// A GIF that is being written to a temporary file.
struct Recording {
    gif: GifWriter<BufWriter<File>>,
    /// The size of the first frame. Later frames are scaled to fit it.
    size: (usize, usize),
}

impl Recording {
    fn start(folder: &Path, (width, height): (u32, u32)) -> io::Result<Self> {
        // A file with no name leaves nothing behind if the program is killed.
        let file = BufWriter::new(tempfile::tempfile_in(folder)?);
        Ok(Self {
            gif: GifWriter::new(file, (width, height))?,
            size: (width as usize, height as usize),
        })
    }

    /// Ends the GIF, and copies it to `out`.
    fn finish(self, out: &mut dyn Write) -> io::Result<()> {
        let mut file = self.gif.finish()?.into_inner()?;
        file.rewind()?;
        io::copy(&mut file, out)?;
        Ok(())
    }
}

impl Recorder {
    pub fn new(target: Target) -> Self {
        Self {
            target,
            canvas: Canvas::default(),
            recording: None,
            failure: None,
            progress: None,
            now: Duration::ZERO,
        }
    }

    /// Moves the clock on, and records the scene if a frame starts in that time.
    pub fn advance(&mut self, time: Duration, scene: &Scene) {
        let frame = self.next_frame();
        self.now = self.now.saturating_add(time);
        if self.next_frame() > frame && self.failure.is_none() {
            self.failure = self.capture(scene, frame).err();
        }
    }

    /// Says on the terminal how much has been recorded, once that has taken a while.
    pub fn show_progress(&mut self) {
        let path = &self.target.path;
        let progress = self.progress.get_or_insert_with(|| Progress::new(path));
        progress.report(format_args!("{} s of animation", self.now.as_secs()));
    }

    /// Clears the progress line, since the program may be about to print.
    pub fn hide_progress(&mut self) {
        self.progress = None;
    }

    /// Records the scene as the last frame, and saves the GIF.
    pub fn finish(mut self, scene: &Scene) -> Result<(), SaveError> {
        let target = self.target.clone();
        target.replace(|out| {
            if let Some(failure) = self.failure.take() {
                return Err(failure);
            }
            self.capture(scene, self.next_frame())?;
            let recording = self.recording.take().ok_or(io::ErrorKind::NotFound)?;
            recording.finish(out)
        })
    }

    /// The number of the first frame that starts now or later.
    fn next_frame(&self) -> u64 {
        self.now.as_micros().div_ceil(FRAME_MICROSECONDS) as u64
    }

    /// Paints the scene, and adds it to the GIF as the frame with this number.
    fn capture(&mut self, scene: &Scene, frame: u64) -> io::Result<()> {
        let recording = match &mut self.recording {
            Some(recording) => recording,
            None => {
                let recording = Recording::start(&self.target.folder(), scene.size())?;
                self.recording.insert(recording)
            }
        };
        let view = Viewport::fit(scene.size(), recording.size);
        let pixels = self.canvas.frame(scene, view);
        let start_time = frame.saturating_mul(FRAME_CENTISECONDS);
        recording.gif.add(pixels, start_time)
    }
}
