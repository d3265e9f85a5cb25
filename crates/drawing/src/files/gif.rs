//! Streams frames into an animated GIF. Each holds only what has changed.

use std::io::{self, Write};
use std::ops::Range;

use super::palette::Palette;
use crate::render::{Pixel, Pixels};

/// How long the finished picture stays before the animation starts again.
const LAST_FRAME_CENTISECONDS: u64 = 300;

pub(crate) struct GifWriter<W: Write> {
    encoder: gif::Encoder<W>,
    shown: Pixels,
    /// A frame and its start. Its length is known once the next one comes.
    waiting: Option<(gif::Frame<'static>, u64)>,
}

impl<W: Write> GifWriter<W> {
    pub fn new(out: W, (width, height): (u32, u32)) -> io::Result<Self> {
        let encoder = gif::Encoder::new(out, width as u16, height as u16, &[]);
        let mut encoder = encoder.map_err(io::Error::other)?;
        encoder
            .set_repeat(gif::Repeat::Infinite)
            .map_err(io::Error::other)?;
        let (shown, waiting) = (Pixels::default(), None);
        Ok(Self {
            encoder,
            shown,
            waiting,
        })
    }

    /// Shows `pixels` from this many hundredths of a second after the start.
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

    pub fn finish(mut self) -> io::Result<W> {
        if let Some((last, _)) = self.waiting.take() {
            self.write(last, LAST_FRAME_CENTISECONDS)?;
        }
        self.encoder.into_inner().map_err(io::Error::other)
    }

    fn write(&mut self, mut frame: gif::Frame, centiseconds: u64) -> io::Result<()> {
        frame.delay = centiseconds.try_into().unwrap_or(u16::MAX);
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }
}

/// The frame that turns `old` into `new`, or `None` if they are the same.
fn difference(old: &Pixels, new: &Pixels) -> Option<gif::Frame<'static>> {
    let blank = vec![Pixel::MAX; new.width];
    let old_rows = old.rows().chain(std::iter::repeat(&blank[..]));
    let pairs: Vec<(&[Pixel], &[Pixel])> = old_rows.zip(new.rows()).collect();
    let rows = extent(new.height, |y| pairs[y].0 != pairs[y].1)?;
    let pairs = &pairs[rows.clone()];
    let columns = extent(new.width, |x| {
        pairs.iter().any(|(old, new)| old[x] != new[x])
    })?;
    let patch: Vec<Option<Pixel>> = pairs
        .iter()
        .flat_map(|(old, new)| {
            columns
                .clone()
                .map(|x| (old[x] != new[x]).then_some(new[x]))
        })
        .collect();
    Some(encode(&patch, columns, rows))
}

/// From the first index that has changed to the last.
fn extent(length: usize, has_changed: impl Fn(usize) -> bool) -> Option<Range<usize>> {
    let first = (0..length).find(|&index| has_changed(index))?;
    let last = (0..length).rfind(|&index| has_changed(index))?;
    Some(first..last + 1)
}

fn encode(patch: &[Option<Pixel>], x: Range<usize>, y: Range<usize>) -> gif::Frame<'static> {
    let mut palette = Palette::of(patch.iter().flatten().copied());
    let unchanged = palette.transparent();
    let indices = patch
        .iter()
        .map(|pixel| pixel.map_or(unchanged, |p| palette.index(p)));
    gif::Frame {
        buffer: indices.collect(),
        palette: Some(palette.to_bytes()),
        transparent: Some(unchanged),
        dispose: gif::DisposalMethod::Keep,
        left: x.start as u16,
        top: y.start as u16,
        width: x.len() as u16,
        height: y.len() as u16,
        ..gif::Frame::default()
    }
}
