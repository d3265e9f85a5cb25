//! Turns characters into glyphs in a row. This is called shaping.
//!
//! Hebrew and Arabic run from right to left, Arabic letters change as they join, and accents
//! sit on their letters. `unicode-bidi` knows the order, and `harfrust` knows the rest.

use std::ops::Range;
use std::sync::Arc;

use harfrust::{Buffer, Direction, Script};
use unicode_bidi::ParagraphBidiInfo;
use unicode_segmentation::UnicodeSegmentation;

use super::fallback;
use super::glyphs::Glyph;
use super::typeface::Typeface;
use crate::scene::{Font, Point};

/// Text as it is seen. The measures are in ems.
#[derive(Default)]
pub(super) struct Shaped {
    /// Each glyph, and its place from the left end of the baseline.
    pub glyphs: Vec<(Arc<Glyph>, Point)>,
    pub width: f64,
}

/// A stretch of text that has one typeface and one script, as the shaper demands.
struct Run {
    bytes: Range<usize>,
    typeface: Arc<Typeface>,
    /// It is `None` while there have been only spaces, digits and the like.
    script: Option<Script>,
}

/// Shapes text that has no tab or line end. Its first letter decides its main direction.
pub(super) fn shape(text: &str, font: Font) -> Shaped {
    if text.is_ascii() {
        return side_by_side(text, font);
    }
    let mut shaped = Shaped::default();
    let (levels, stretches) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    for stretch in stretches {
        let is_right_to_left = levels[stretch.start].is_rtl();
        shaped.add_stretch(&text[stretch], font, is_right_to_left);
    }
    shaped
}

/// Puts each character after the last. That is all that ASCII needs, and it is quicker.
fn side_by_side(text: &str, font: Font) -> Shaped {
    let mut shaped = Shaped::default();
    for character in text.chars() {
        let glyph = fallback::for_character(font, character).glyph;
        let place = Point::new(shaped.width, 0);
        shaped.width += glyph.advance;
        shaped.glyphs.push((glyph, place));
    }
    shaped
}

impl Shaped {
    /// Adds text that all goes in one direction.
    fn add_stretch(&mut self, text: &str, font: Font, is_right_to_left: bool) {
        let mut runs = split_into_runs(text, font);
        let mut direction = Direction::LeftToRight;
        if is_right_to_left {
            runs.reverse();
            direction = Direction::RightToLeft;
        }
        for run in runs {
            let mut buffer = Buffer::new();
            buffer.push_str(&text[run.bytes.clone()]);
            // With these, a letter joins a neighbour that comes from another typeface.
            buffer.set_pre_context(&text[..run.bytes.start]);
            buffer.set_post_context(&text[run.bytes.end..]);
            buffer.set_direction(direction);
            buffer.set_script(run.script);
            run.typeface.shape(&mut buffer);
            self.add_glyphs(&buffer, &run.typeface);
        }
    }

    fn add_glyphs(&mut self, buffer: &Buffer, typeface: &Typeface) {
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let x = self.width + typeface.in_ems(position.x_offset);
            let y = typeface.in_ems(position.y_offset);
            let glyph = typeface.glyph(info.glyph_id.into());
            self.glyphs.push((glyph, Point::new(x, y)));
            self.width += typeface.in_ems(position.x_advance);
        }
    }
}

/// Cuts text wherever the typeface or the script changes, but never before an accent.
fn split_into_runs(text: &str, font: Font) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for (start, letter) in text.grapheme_indices(true) {
        let next = Run {
            bytes: start..start + letter.len(),
            typeface: fallback::for_letter(font, letter),
            script: script_of(letter),
        };
        match runs.last_mut() {
            Some(run) if run.can_take(&next) => {
                run.bytes.end = next.bytes.end;
                run.script = run.script.or(next.script);
            }
            _ => runs.push(next),
        }
    }
    runs
}

impl Run {
    fn can_take(&self, next: &Self) -> bool {
        let scripts_agree = self.script.zip(next.script).is_none_or(|(a, b)| a == b);
        scripts_agree && Arc::ptr_eq(&self.typeface, &next.typeface)
    }
}

/// A letter's script, or `None` for a character that all scripts share.
fn script_of(letter: &str) -> Option<Script> {
    let script = harfrust::unicode::script(letter.chars().next()?.into());
    let is_shared = [Script::COMMON, Script::INHERITED, Script::UNKNOWN].contains(&script);
    (!is_shared).then_some(script)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks text against the characters whose own glyphs it should show, from the left.
    #[track_caller]
    fn check(text: &str, from_the_left: &str) {
        let outlines = |shaped: Shaped| -> Vec<_> {
            let glyphs = shaped.glyphs.into_iter();
            glyphs
                .map(|(glyph, at)| (glyph.contours.clone(), at))
                .collect()
        };
        for family in ["Arial", "Times", "Courier"] {
            let plain = Font::new(family, 12);
            for font in [plain, plain.bold(), plain.italic(), plain.bold().italic()] {
                let expected = outlines(side_by_side(from_the_left, font));
                assert!(
                    outlines(shape(text, font)) == expected,
                    "{text} in {font:?}"
                );
            }
        }
    }

    #[test]
    fn hebrew_runs_from_the_right_but_its_numbers_do_not() {
        check("שלום!", "!םולש");
        check("שיא: 120", "120 :איש");
        check("Say שלום עולם now!", "Say םלוע םולש now!");
    }

    #[test]
    fn brackets_face_what_they_hold() {
        check("א (ב] ג", "ג [ב) א");
    }

    #[test]
    fn arabic_letters_join() {
        // Unicode also has a character for each joined form, from U+FE70 on.
        check("مرحبا", "\u{fe8e}\u{fe92}\u{fea3}\u{feae}\u{fee3}");
        check("لا", "\u{fefb}");
        check("אבبب", "\u{fe90}\u{fe91}בא");
    }

    #[test]
    fn latin_is_neither_kerned_nor_joined() {
        check("AVATAR To office café", "AVATAR To office café");
        check("cafe\u{301}", "café");
    }

    #[test]
    fn a_vowel_mark_sits_on_its_letter() {
        for text in ["\u{5d3}\u{5b8}", "\u{628}\u{64e}"] {
            let font = Font::new("Times", 12);
            let shaped = shape(text, font);
            assert_eq!(shaped.width, shape(&text[..2], font).width);
            let (mark, place) = &shaped.glyphs[0];
            let is_over_it = |point: &Point| (0.0..shaped.width).contains(&(place.x + point.x));
            assert!(mark.contours.iter().flatten().all(is_over_it), "{text}");
        }
    }
}
