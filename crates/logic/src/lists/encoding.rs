//! Decodes a list whose encoding is not marked: UTF-16, or one from before Unicode.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::source::Source;
use crate::files::{self, with_plain_line_ends};

/// How many bytes the guess is made from. More would only be slower.
const SAMPLE_BYTES: usize = 100_000;
/// With fewer accents than this, text that reads well as Western is taken to be Western.
const FEWEST_ACCENTS: usize = 12;

/// A file's text, or `None` if it is not text.
pub(super) fn decode(bytes: &[u8]) -> Option<Source> {
    let Some(usual) = files::decode(bytes) else {
        return unmarked_utf_16(bytes);
    };
    if Encoding::for_bom(bytes).is_some() || str::from_utf8(bytes).is_ok() {
        return Some(source(usual, None));
    }
    Some(in_legacy_encoding(bytes, usual))
}

/// Text from before Unicode. `as_western` is how it reads in the commonest such encoding.
fn in_legacy_encoding(bytes: &[u8], as_western: Cow<str>) -> Source {
    let sample = legacy_lines(bytes);
    if is_mac_roman(&sample, bytes.contains(&b'\n')) {
        return source(
            MACINTOSH.decode_without_bom_handling(bytes).0,
            Some(MACINTOSH),
        );
    }
    let guess = guess_encoding(&sample);
    let western = WINDOWS_1252.decode_without_bom_handling(&sample).0;
    let other = guess.decode_without_bom_handling(&sample).0;
    let accents = sample.iter().filter(|byte| !byte.is_ascii()).count();
    let may_be_western = reads_as_latin(&western);
    if western == other || (may_be_western && !reads_as_latin(&other)) {
        return source(as_western, None);
    }
    if may_be_western && accents < FEWEST_ACCENTS {
        let name = guess.name();
        let advice = "If its accents come out wrong, save it as UTF-8.";
        let doubt = format!("it is read as Western text, but may be {name}. {advice}");
        return Source {
            doubt: Some(doubt),
            ..source(as_western, None)
        };
    }
    source(guess.decode_without_bom_handling(bytes).0, Some(guess))
}

fn source(text: Cow<str>, guessed: Option<&'static Encoding>) -> Source {
    Source {
        text: with_plain_line_ends(text),
        encoding: guessed.map(Encoding::name),
        ..Source::default()
    }
}

/// Tries both orders of bytes. In the right one, the line ends and spaces come out as ASCII.
fn unmarked_utf_16(bytes: &[u8]) -> Option<Source> {
    let attempts = [UTF_16BE, UTF_16LE].into_iter().filter_map(|encoding| {
        let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
        let is_text = text.chars().all(|c| !c.is_control() || c.is_whitespace());
        let has_lines = text.is_ascii() || text.contains(['\n', '\r', ',']);
        (is_text && has_lines).then_some((text, encoding))
    });
    let ascii = |text: &str| text.bytes().filter(u8::is_ascii).count();
    let (text, encoding) = attempts.max_by_key(|(text, _)| ascii(text))?;
    Some(source(text, Some(encoding)))
}

/// The first of the lines that are not UTF-8. A file may have lines from two editors.
fn legacy_lines(bytes: &[u8]) -> Vec<u8> {
    let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte));
    let legacy = lines.filter(|line| str::from_utf8(line).is_err());
    legacy.flatten().copied().take(SAMPLE_BYTES).collect()
}

fn guess_encoding(sample: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() < SAMPLE_BYTES);
    detector.guess(None, Utf8Detection::Deny)
}

/// Whether text is from an old Mac, which the detector doesn't know. Its small accented letters
/// have bytes that Western text uses for little else but quotes and dashes, or not at all.
fn is_mac_roman(sample: &[u8], has_line_feeds: bool) -> bool {
    let mut accents = sample.iter().filter(|byte| !byte.is_ascii());
    let western = WINDOWS_1252.decode_without_bom_handling(sample).0;
    let is_unused_in_western = |c: char| c.is_control() && !c.is_ascii();
    let mac = MACINTOSH.decode_without_bom_handling(sample).0;
    // A Mac's é reads as Ž, and its lines end in a bare carriage return.
    let has_mac_e = western.contains('Ž') && !has_line_feeds;
    let is_not_western = has_mac_e || western.contains(is_unused_in_western);
    is_not_western && accents.all(|byte| (0x87..=0x9f).contains(byte)) && reads_as_latin(&mac)
}

/// Whether text looks like words in the Latin alphabet. Text in the wrong encoding has
/// long runs of accents, or signs in the middle of its words.
fn reads_as_latin(text: &str) -> bool {
    let is_unusual = |c: char| !c.is_ascii() && !"‘’“”–—…•«»°´·\u{a0}\u{ad}".contains(c);
    let is_latin_letter = |c: char| c.is_alphabetic() && c < '\u{2b0}';
    let characters: Vec<char> = format!(" {text} ").chars().collect();
    characters.windows(3).all(|three| {
        let is_in_word = three[0].is_alphabetic() && three[2].is_alphabetic();
        let is_stray = (is_in_word || three[1].is_alphabetic()) && !is_latin_letter(three[1]);
        let is_garbled = three.iter().all(|&c| is_unusual(c)) || (is_unusual(three[1]) && is_stray);
        !is_garbled
    })
}
