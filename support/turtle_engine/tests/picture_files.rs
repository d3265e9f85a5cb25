//! Loading pictures that are odd, or in other formats.

use std::fs;
use std::path::Path;

use turtle_engine::{Screen, Shape};

/// A GIF of a stated size. Its one frame is a square, whose pixels' reds count up from 0.
fn gif(stated: (u16, u16), corner: (u16, u16), side: u16) -> Vec<u8> {
    let palette: Vec<u8> = (0..=255).flat_map(|red| [red, 0, 0]).collect();
    let indices: Vec<u8> = (0..u32::from(side).pow(2)).map(|n| n as u8).collect();
    let mut frame = gif::Frame::from_indexed_pixels(side, side, indices, None);
    frame.left = corner.0;
    frame.top = corner.1;
    let mut encoder = gif::Encoder::new(Vec::new(), stated.0, stated.1, &palette).unwrap();
    encoder.write_frame(&frame).unwrap();
    encoder.into_inner().unwrap()
}

fn reds_of_png(path: &Path) -> Vec<u8> {
    let file = std::io::Cursor::new(fs::read(path).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    bytes.into_iter().step_by(3).collect()
}

/// Shows a picture on a white screen of 4 by 4 pixels, and gives each pixel's red.
fn shown(picture: &[u8]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.gif");
    fs::write(&path, picture).unwrap();
    let screen = Screen::headless();
    screen.setup(4, 4);
    screen.register_shape("a", Shape::image(&path).unwrap());
    screen.turtle().shape("a");
    let saved = folder.path().join("a.png");
    screen.save(&saved).unwrap();
    reds_of_png(&saved)
}

fn error_for(picture: &[u8]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.gif");
    fs::write(&path, picture).unwrap();
    Shape::image(&path).unwrap_err().to_string()
}

#[test]
fn a_frame_that_overhangs_is_cut_to_the_stated_size_as_in_tk() {
    const W: u8 = 255;
    let moved = [[W, W, W, W], [W, W, W, W], [W, 0, 1, 2], [W, 4, 5, 6]];
    assert_eq!(shown(&gif((4, 4), (1, 2), 4)), moved.concat());
    let cut = [[W, W, W, W], [W, 0, 1, W], [W, 4, 5, W], [W, W, W, W]];
    assert_eq!(shown(&gif((2, 2), (0, 0), 4)), cut.concat());
    assert_eq!(shown(&gif((2, 2), (5, 5), 4)), [W; 16]);
}

#[test]
fn a_huge_frame_in_a_small_gif_is_refused() {
    let mut picture = gif((4, 4), (0, 0), 4);
    let header = b",\0\0\0\0\x04\0\x04\0";
    let start = picture
        .windows(header.len())
        .position(|bytes| bytes == header);
    picture[start.unwrap() + 5..][..4].fill(0xff);
    let error = error_for(&picture);
    assert!(error.contains("65535 by 65535 pixels"), "{error}");
}

#[test]
fn another_format_is_named() {
    let cases: [(&[u8], &str); 12] = [
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "is a JPEG file"),
        (b"BM\x36\0\0\0", "is a BMP file"),
        (b"RIFF\x24\0\0\0WEBPVP8 ", "is a WebP file"),
        (b"II*\0\x08\0\0\0", "is a TIFF file"),
        (b"\0\0\0\x1cftypavif", "is an AVIF file"),
        (b"\0\0\0\x18ftypheic", "is a HEIC file"),
        (b"\0\0\x01\0\x01\0", "is an ICO file"),
        (b"P6\n1 1\n255\nabc", "is a PPM file"),
        (b"<?xml version='1.0'?>\n<svg/>", "is an SVG file"),
        (b"<!DOCTYPE html><svg/>", "is an HTML file"),
        (b"", "is empty"),
        (b"hello", "doesn't look like a picture"),
    ];
    for (picture, what) in cases {
        let error = error_for(picture);
        let ending = format!(": it {what}. It must be a GIF or PNG file.");
        assert!(error.ends_with(&ending), "{error}");
    }
}
