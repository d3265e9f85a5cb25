//! Tells a picture's format from its first bytes, since its name may say anything.

/// Each format that we can't read, with bytes that it has and how far in they are.
const SIGNATURES: [(&str, usize, &[u8]); 16] = [
    ("a JPEG", 0, b"\xff\xd8\xff"),
    ("a JPEG 2000", 4, b"jP  "),
    ("a JPEG XL", 0, b"\xff\x0a"),
    ("a JPEG XL", 4, b"JXL "),
    ("a BMP", 0, b"BM"),
    ("a WebP", 8, b"WEBP"),
    ("a TIFF", 0, b"II*\0"),
    ("a TIFF", 0, b"MM\0*"),
    ("an AVIF", 4, b"ftypavi"),
    ("a HEIC", 4, b"ftyphe"),
    ("a HEIC", 4, b"ftypmif1"),
    ("an ICO", 0, b"\0\0\x01\0"),
    ("a Photoshop", 0, b"8BPS"),
    ("a PDF", 0, b"%PDF"),
    ("a PostScript", 0, b"%!PS"),
    ("an XPM", 0, b"/* XPM */"),
];

/// Says what a file is, given its start. It is neither a GIF nor a PNG.
pub(super) fn describe_other_format(start: &[u8]) -> String {
    match format_of(start) {
        Some(format) => format!("it is {format} file"),
        None if start.is_empty() => "it is empty".to_owned(),
        None => "it doesn't look like a picture".to_owned(),
    }
}

fn format_of(start: &[u8]) -> Option<&'static str> {
    for (format, offset, signature) in SIGNATURES {
        if start.get(offset..offset + signature.len()) == Some(signature) {
            return Some(format);
        }
    }
    match start {
        [b'P', b'1' | b'4', gap, ..] if gap.is_ascii_whitespace() => Some("a PBM"),
        [b'P', b'2' | b'5', gap, ..] if gap.is_ascii_whitespace() => Some("a PGM"),
        [b'P', b'3' | b'6', gap, ..] if gap.is_ascii_whitespace() => Some("a PPM"),
        _ => markup_format_of(start),
    }
}

fn markup_format_of(start: &[u8]) -> Option<&'static str> {
    let text = String::from_utf8_lossy(start).to_lowercase();
    // A web page comes first, since one often has an SVG inside it.
    if text.contains("<html") || text.contains("<!doctype html") {
        return Some("an HTML");
    }
    text.contains("<svg").then_some("an SVG")
}
