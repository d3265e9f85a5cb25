//! Pictures loaded from GIF and PNG files.

use std::error::Error;
use std::fs::File;
use std::io::{BufRead, BufReader, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Point;
use super::picture_format::describe_other_format;

/// The greatest width or height that a picture may have, in pixels.
const LONGEST_SIDE: usize = 4096;

/// A point takes as much memory as this many pixels.
const PIXELS_A_POINT: usize = 4;

/// Why a file couldn't be loaded: an error from the system, a decoder or this module.
type Cause = Box<dyn Error>;

/// The pixels of an image shape or a background picture.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bitmap {
    pub width: usize,
    pub height: usize,
    /// Red, green, blue and opacity, row by row from the top.
    pub pixels: Arc<[[u8; 4]]>,
}

/// A picture file couldn't be loaded. The message names it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("can't load the picture {path:?}: {cause}. It must be a GIF or PNG file.")]
pub struct BadPicture {
    path: PathBuf,
    cause: String,
}

impl Bitmap {
    /// Loads a GIF or PNG file, which the saved picture may then not replace.
    pub(crate) fn load(path: &Path) -> Result<Self, BadPicture> {
        safe_output::file::note_input(path);
        Self::read(path).map_err(|cause| BadPicture {
            path: path.into(),
            cause: cause.to_string(),
        })
    }

    /// About how many points' worth of work it is to load.
    pub(crate) fn weight(&self) -> usize {
        self.pixels.len() / PIXELS_A_POINT
    }

    /// The step from the centre to the top left corner. It is rounded so that the
    /// bitmap's pixels line up with the screen's.
    pub(crate) fn top_left(&self) -> Point {
        let half_width = (self.width / 2) as f64;
        let half_height = (self.height / 2) as f64;
        Point::new(-half_width - 0.5, half_height + 0.5)
    }

    /// Opens a file, and decodes it in the format that its first bytes show.
    fn read(path: &Path) -> Result<Self, Cause> {
        // Opening a pipe would wait for ever.
        if !path.metadata()?.is_file() {
            return Err("it is not a regular file".into());
        }
        let mut file = BufReader::new(File::open(path)?);
        let start = file.fill_buf()?;
        if start.starts_with(b"GIF") {
            Self::from_gif(file)
        } else if start.starts_with(b"\x89PNG") {
            Self::from_png(file)
        } else {
            Err(describe_other_format(start).into())
        }
    }

    /// Decodes a GIF's first frame. Any part of the picture that it doesn't cover is transparent.
    /// As in Tk, any part of it that overhangs the picture is cut off.
    fn from_gif(file: BufReader<File>) -> Result<Self, Cause> {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(file)?;
        let width = usize::from(decoder.width());
        let height = usize::from(decoder.height());
        check_size(width, height)?;
        let frame = decoder
            .next_frame_info()?
            .ok_or("it has no frames")?
            .clone();
        let frame_width = usize::from(frame.width).max(1);
        check_size(frame_width, usize::from(frame.height).max(1))?;
        let mut bytes = vec![0; decoder.buffer_size()];
        decoder.read_into_buffer(&mut bytes)?;
        let (frame_pixels, _) = bytes.as_chunks::<4>();
        let mut pixels = vec![[0; 4]; width * height];
        let rows = pixels.chunks_mut(width).skip(frame.top.into());
        for (row, frame_row) in rows.zip(frame_pixels.chunks(frame_width)) {
            let covered = row.iter_mut().skip(frame.left.into());
            for (pixel, &color) in covered.zip(frame_row) {
                *pixel = color;
            }
        }
        Ok(Self {
            width,
            height,
            pixels: pixels.into(),
        })
    }

    pub(crate) fn from_png(file: impl BufRead + Seek) -> Result<Self, Cause> {
        let mut decoder = png::Decoder::new(file);
        // Ask for an opacity with every pixel, and for one byte to a sample.
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        let mut reader = decoder.read_info()?;
        let width = reader.info().width as usize;
        let height = reader.info().height as usize;
        check_size(width, height)?;
        let (color_type, _) = reader.output_color_type();
        let samples_per_pixel = color_type.samples();
        let mut bytes = vec![0; width * height * samples_per_pixel];
        reader.next_frame(&mut bytes)?;
        let pixels = bytes.chunks(samples_per_pixel).map(png_pixel).collect();
        Ok(Self {
            width,
            height,
            pixels,
        })
    }
}

/// Turns a PNG pixel, in colour or in grey, into red, green, blue and opacity.
fn png_pixel(samples: &[u8]) -> [u8; 4] {
    if let [red, green, blue, opacity] = *samples {
        return [red, green, blue, opacity];
    }
    let grey = samples[0];
    let opacity = samples[samples.len() - 1];
    [grey, grey, grey, opacity]
}

/// Refuses a picture that is empty or too big, before any memory is taken for it.
fn check_size(width: usize, height: usize) -> Result<(), String> {
    let allowed = 1..=LONGEST_SIDE;
    if allowed.contains(&width) && allowed.contains(&height) {
        return Ok(());
    }
    Err(format!(
        "it is {width} by {height} pixels, and the limit is {LONGEST_SIDE} a side"
    ))
}
