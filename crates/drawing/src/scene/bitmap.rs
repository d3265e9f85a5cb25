//! Pictures loaded from GIF and PNG files.

use std::error::Error;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Point;

const LONGEST_SIDE: usize = 4096;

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
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("can't load the picture {path:?}: {cause}. It must be a GIF or PNG file.")]
pub struct BadPicture {
    path: PathBuf,
    cause: String,
}

impl Bitmap {
    pub(crate) fn load(path: &Path) -> Result<Self, BadPicture> {
        Self::read(path).map_err(|cause| BadPicture {
            path: path.into(),
            cause: cause.to_string(),
        })
    }

    /// From the centre to the top left corner, so that its pixels meet the screen's.
    pub(crate) fn top_left(&self) -> Point {
        Point::new(
            -((self.width / 2) as f64) - 0.5,
            (self.height / 2) as f64 + 0.5,
        )
    }

    /// The memory that it takes, counted in points.
    pub(crate) fn effort(&self) -> usize {
        size_of_val(&*self.pixels) / size_of::<Point>()
    }

    fn read(path: &Path) -> Result<Self, Cause> {
        // Opening a pipe would wait for ever.
        if !path.metadata()?.is_file() {
            return Err("it is not a regular file".into());
        }
        let mut file = BufReader::new(File::open(path)?);
        if file.fill_buf()?.starts_with(b"GIF") {
            Self::from_gif(file)
        } else {
            Self::from_png(file)
        }
    }

    /// Takes the first frame, which may cover only part of the picture.
    fn from_gif(file: BufReader<File>) -> Result<Self, Cause> {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        options.check_frame_consistency(true);
        let mut decoder = options.read_info(file)?;
        let (width, height) = checked_size(decoder.width().into(), decoder.height().into())?;
        let frame = decoder.read_next_frame()?.ok_or("it has no frames")?;
        let mut pixels = vec![[0; 4]; width * height];
        let rows = frame.buffer.as_chunks().0.chunks(frame.width.max(1).into());
        for (y, row) in (usize::from(frame.top)..).zip(rows) {
            pixels[y * width + usize::from(frame.left)..][..row.len()].copy_from_slice(row);
        }
        let pixels = pixels.into();
        Ok(Self {
            width,
            height,
            pixels,
        })
    }

    fn from_png(file: BufReader<File>) -> Result<Self, Cause> {
        let mut decoder = png::Decoder::new(file);
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        let mut reader = decoder.read_info()?;
        let (width, height) = reader.info().size();
        let (width, height) = checked_size(width as usize, height as usize)?;
        let samples = reader.output_color_type().0.samples();
        let mut bytes = vec![0; width * height * samples];
        reader.next_frame(&mut bytes)?;
        let pixels = bytes.chunks(samples).map(|pixel| match *pixel {
            [red, green, blue, opacity] => [red, green, blue, opacity],
            _ => [pixel[0], pixel[0], pixel[0], pixel[samples - 1]],
        });
        let pixels = pixels.collect();
        Ok(Self {
            width,
            height,
            pixels,
        })
    }
}

fn checked_size(width: usize, height: usize) -> Result<(usize, usize), String> {
    if [width, height]
        .iter()
        .all(|side| (1..=LONGEST_SIDE).contains(side))
    {
        return Ok((width, height));
    }
    Err(format!(
        "it is {width} by {height} pixels, and the limit is {LONGEST_SIDE} a side"
    ))
}
