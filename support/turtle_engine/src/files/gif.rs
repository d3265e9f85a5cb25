//! Streams frames into an animated GIF. Each holds only what has changed.

use std::io::{self, Write};
use std::ops::Range;

use super::palette::Palette;
use crate::render::{Pixel, Pixels};

/// How long the finished picture stays before the animation starts again.
const LAST_FRAME_CENTISECONDS: u64 = 300;

/// A value that no real pixel has, so that all of the first frame counts as changed.
const NO_PIXEL: Pixel = Pixel::MAX;

/// An animated GIF that is being written.
pub(crate) struct GifWriter<W: Write> {
    encoder: gif::Encoder<W>,
    /// The picture after the latest frame.
    shown: Pixels,
    /// The latest frame and its start time. It is written when the next one comes,
    /// since only then is its length known.
    waiting: Option<(gif::Frame<'static>, u64)>,
}

impl<W: Write> GifWriter<W> {
    /// Starts a GIF of this size that repeats for ever.
    pub fn new(out: W, (width, height): (u32, u32)) -> io::Result<Self> {
        let encoder = gif::Encoder::new(out, width as u16, height as u16, &[]);
        let mut encoder = encoder.map_err(io::Error::other)?;
        encoder
            .set_repeat(gif::Repeat::Infinite)
            .map_err(io::Error::other)?;
        Ok(Self {
            encoder,
            shown: Pixels::default(),
            waiting: None,
        })
    }

    /// Adds a frame that starts at `time`, in hundredths of a second, unless nothing has changed.
    pub fn add(&mut self, pixels: &Pixels, time: u64) -> io::Result<()> {
        let Some(frame) = difference(&self.shown, pixels) else {
            return Ok(());
        };
        self.shown.copy_from(pixels);
        match self.waiting.replace((frame, time)) {
            Some((earlier, start)) => self.write(earlier, time - start),
            None => Ok(()),
        }
    }

    /// Writes the last frame and ends the GIF. Returns the writer that `new` was given.
    pub fn finish(mut self) -> io::Result<W> {
        if let Some((last, _)) = self.waiting.take() {
            self.write(last, LAST_FRAME_CENTISECONDS)?;
        }
        self.encoder.into_inner().map_err(io::Error::other)
    }

    /// Writes a frame that stays for this long, or for as long as a GIF allows.
    fn write(&mut self, mut frame: gif::Frame, centiseconds: u64) -> io::Result<()> {
        frame.delay = centiseconds.try_into().unwrap_or(u16::MAX);
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }
}

/// Makes the frame that turns `old` into `new`: the smallest rectangle around the changes.
/// Returns `None` if the two are the same.
fn difference(old: &Pixels, new: &Pixels) -> Option<gif::Frame<'static>> {
    // Before the first frame, `old` has no rows.
    let missing_row = vec![NO_PIXEL; new.width];
    let mut old_rows: Vec<&[Pixel]> = old.rows().collect();
    old_rows.resize(new.height, &missing_row);
    let new_rows: Vec<&[Pixel]> = new.rows().collect();
    let has_changed = |x: usize, y: usize| old_rows[y][x] != new_rows[y][x];
    let rows = changed_range(new.height, |y| old_rows[y] != new_rows[y])?;
    let columns = changed_range(new.width, |x| rows.clone().any(|y| has_changed(x, y)))?;
    let mut patch = Vec::with_capacity(rows.len() * columns.len());
    for y in rows.clone() {
        for x in columns.clone() {
            patch.push(has_changed(x, y).then_some(new_rows[y][x]));
        }
    }
    Some(encode(&patch, columns, rows))
}

/// Finds the range from the first index that has changed to the last, if any has.
fn changed_range(length: usize, has_changed: impl Fn(usize) -> bool) -> Option<Range<usize>> {
    let first = (0..length).find(|&index| has_changed(index))?;
    let last = (0..length).rfind(|&index| has_changed(index))?;
    Some(first..last + 1)
}

/// Makes a frame from a rectangle of pixels, in which `None` stands for an unchanged one.
fn encode(
    patch: &[Option<Pixel>],
    columns: Range<usize>,
    rows: Range<usize>,
) -> gif::Frame<'static> {
    let mut palette = Palette::of(patch.iter().flatten().copied());
    let unchanged = palette.transparent();
    let indices = patch.iter().map(|pixel| match pixel {
        Some(color) => palette.index(*color),
        None => unchanged,
    });
    gif::Frame {
        buffer: indices.collect(),
        palette: Some(palette.to_bytes()),
        transparent: Some(unchanged),
        dispose: gif::DisposalMethod::Keep,
        left: columns.start as u16,
        top: rows.start as u16,
        width: columns.len() as u16,
        height: rows.len() as u16,
        ..gif::Frame::default()
    }
}
