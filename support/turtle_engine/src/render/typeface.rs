//! One font file, ready for shaping and drawing.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use harfrust::font::Blob;
use harfrust::{Buffer, Feature, ShapeOptions, ShaperFont, Tag};
use skrifa::{FontRef, GlyphId};

use super::glyphs::{self, Glyph};

/// Tk neither moves pairs such as "AV" closer nor joins pairs such as "fi".
/// What a script needs, such as Arabic's joining, has other names and stays on.
const UNWANTED_FEATURES: [Tag; 3] = [Tag::new(b"kern"), Tag::new(b"liga"), Tag::new(b"clig")];

/// A font file, and what has been read from it so far.
pub(super) struct Typeface {
    bytes: Blob,
    /// Which of the file's faces this is. Most files have only one.
    index: u32,
    font: harfrust::Font,
    glyphs: Mutex<HashMap<GlyphId, Arc<Glyph>>>,
}

impl Typeface {
    /// Opens a font file, unless it is damaged.
    pub fn new(bytes: impl Into<Blob>, index: u32) -> Option<Self> {
        let bytes = bytes.into();
        let font = harfrust::Font::new(bytes.clone(), index)?;
        (font.units_per_em() > 0).then(|| Self {
            bytes,
            index,
            font,
            glyphs: Mutex::default(),
        })
    }

    /// The number of a character's usual glyph, if this face has the character.
    pub fn glyph_id(&self, character: char) -> Option<GlyphId> {
        let id = self.font.charmap().map_unicode(character);
        id.filter(|&id| id != GlyphId::NOTDEF)
    }

    /// Looks up a glyph, and reads it from the file if this is its first use.
    pub fn glyph(&self, id: GlyphId) -> Arc<Glyph> {
        let read = || glyphs::read(&FontRef::from_index(&self.bytes, self.index).ok()?, id);
        let mut glyphs = self.glyphs.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = glyphs.entry(id);
        Arc::clone(entry.or_insert_with(|| Arc::new(read().unwrap_or_default())))
    }

    /// Replaces the characters in a buffer with glyphs and their places, from left to right.
    pub fn shape(&self, buffer: &mut Buffer) {
        let features = UNWANTED_FEATURES.map(|tag| Feature::new(tag, 0, ..));
        let options = ShapeOptions::new().features(&features);
        if harfrust::shape(&ShaperFont::new(&self.font), buffer, options).is_err() {
            buffer.clear();
        }
    }

    /// Converts a length from the font file's units.
    pub fn in_ems(&self, units: i32) -> f64 {
        f64::from(units) / f64::from(self.font.units_per_em())
    }
}
