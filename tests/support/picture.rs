//! Reads pictures back, and compares them.

use std::fs::File;
use std::io::{BufReader, Cursor};
use std::path::Path;

pub type Rgb = [u8; 3];

#[derive(Clone, PartialEq)]
pub struct Picture {
    pub width: usize,
    pub pixels: Vec<Rgb>,
}

impl Picture {
    pub fn from_png(bytes: &[u8]) -> Option<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().ok()?;
        let mut bytes = vec![0; reader.output_buffer_size()?];
        let frame = reader.next_frame(&mut bytes).ok()?;
        let pixels = bytes.chunks(frame.color_type.samples());
        let pixels = pixels
            .map(|pixel| *pixel.first_chunk().unwrap_or(&[pixel[0]; 3]))
            .collect();
        Some(Self {
            width: frame.width as usize,
            pixels,
        })
    }

    pub fn open(path: &Path) -> Self {
        Self::from_png(&std::fs::read(path).unwrap()).unwrap()
    }

    /// A GIF's last picture, and how many hundredths of a second each frame lasts.
    pub fn from_gif(path: &Path) -> (Self, Vec<u16>) {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut gif = options
            .read_info(BufReader::new(File::open(path).unwrap()))
            .unwrap();
        let width = usize::from(gif.width());
        let mut delays = Vec::new();
        let mut pixels = vec![[0; 3]; width * usize::from(gif.height())];
        while let Some(frame) = gif.read_next_frame().unwrap() {
            let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
            let inked = frame
                .buffer
                .chunks(4)
                .enumerate()
                .filter(|(_, pixel)| pixel[3] > 0);
            for (n, pixel) in inked {
                pixels[(top + n / across) * width + left + n % across].copy_from_slice(&pixel[..3]);
            }
            delays.push(frame.delay);
        }
        (Self { width, pixels }, delays)
    }

    pub fn size(&self) -> (usize, usize) {
        (self.width, self.pixels.len() / self.width)
    }

    pub fn at(&self, x: usize, y: usize) -> Rgb {
        self.pixels[y * self.width + x]
    }

    /// The share of either picture's ink that has nothing like it within a pixel in the other.
    pub fn difference(&self, other: &Self) -> f64 {
        if self.size() != other.size() {
            return 1.0;
        }
        let ink = self
            .pixels
            .iter()
            .filter(|&&pixel| pixel != self.pixels[0])
            .count();
        self.unmatched(other).max(other.unmatched(self)) as f64 / ink.max(1) as f64
    }

    fn unmatched(&self, other: &Self) -> usize {
        let has_match = |index: usize| {
            let rows = [index, index.saturating_sub(self.width), index + self.width];
            let near = rows
                .into_iter()
                .flat_map(|n| [n, n.saturating_sub(1), n + 1]);
            is_a_blend_of(self.pixels[index], near.filter_map(|n| other.pixels.get(n)))
        };
        (0..self.pixels.len())
            .filter(|&index| !has_match(index))
            .count()
    }
}

/// Whether a pixel could be a soft edge:
/// it lies between its neighbours' colours, give or take a quarter of the range.
fn is_a_blend_of<'a>(pixel: Rgb, others: impl Iterator<Item = &'a Rgb> + Clone) -> bool {
    (0..3).all(|channel| {
        let values = || others.clone().map(|other| other[channel]);
        values().any(|value| value <= pixel[channel].saturating_add(64))
            && values().any(|value| value >= pixel[channel].saturating_sub(64))
    })
}
