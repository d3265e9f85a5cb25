//! Chooses the typeface for a character: the built-in DejaVu ones, or else the system's.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use skrifa::GlyphId;

use super::glyphs::Glyph;
use super::system_fonts;
use super::typeface::Typeface;
use crate::scene::{Family, Font};

/// What picks a built-in file: the family, whether it is bold, and whether it is italic.
type Style = (Family, bool, bool);

/// Real letters have few accents. The limit keeps one with thousands from taking long.
const ACCENTS_TRIED: usize = 4;

static CHOICES: LazyLock<Mutex<Choices>> = LazyLock::new(Mutex::default);

/// What has been opened and chosen so far, so that each search is made only once.
#[derive(Default)]
struct Choices {
    built_in: HashMap<Style, Arc<Typeface>>,
    by_character: HashMap<(Style, char), Choice>,
}

/// Where a character comes from.
#[derive(Clone)]
pub(super) struct Choice {
    pub typeface: Arc<Typeface>,
    /// The character's shape when it stands alone. If no typeface has it, this is a box.
    pub glyph: Arc<Glyph>,
}

/// Finds the first typeface that has a character.
pub(super) fn for_character(font: Font, character: char) -> Choice {
    let style = (font.family, font.bold, font.italic);
    let mut choices = CHOICES.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(choice) = choices.by_character.get(&(style, character)) {
        return choice.clone();
    }
    let typeface = choices.search(style, character);
    let glyph = typeface.glyph(typeface.glyph_id(character).unwrap_or(GlyphId::NOTDEF));
    let choice = Choice { typeface, glyph };
    choices
        .by_character
        .insert((style, character), choice.clone());
    choice
}

/// Finds one typeface for a letter and its accents, since only its own accents fit a letter.
pub(super) fn for_letter(font: Font, letter: &str) -> Arc<Typeface> {
    let typeface_of = |character| for_character(font, character).typeface;
    let has_all = |face: &Arc<Typeface>| letter.chars().all(|it| face.glyph_id(it).is_some());
    let first = typeface_of(letter.chars().next().unwrap_or(' '));
    if letter.chars().count() == 1 || has_all(&first) {
        return first;
    }
    let mut of_accents = letter.chars().skip(1).take(ACCENTS_TRIED).map(typeface_of);
    of_accents.find(has_all).unwrap_or(first)
}

impl Choices {
    fn search(&mut self, style: Style, character: char) -> Arc<Typeface> {
        let (_, is_bold, is_italic) = style;
        // The sans-serif faces have more characters, and the upright ones have the most.
        let sans_serif = (Family::Sans, is_bold, is_italic);
        let upright = (Family::Sans, is_bold, false);
        for style in [style, sans_serif, upright] {
            let typeface = self.open(style);
            if typeface.glyph_id(character).is_some() {
                return typeface;
            }
        }
        system_fonts::search(character, is_bold).unwrap_or_else(|| self.open(style))
    }

    fn open(&mut self, style: Style) -> Arc<Typeface> {
        let open = || Typeface::new(font_file(style), 0).expect("the built-in fonts are sound");
        let entry = self.built_in.entry(style);
        Arc::clone(entry.or_insert_with(|| Arc::new(open())))
    }
}

fn font_file(style: Style) -> &'static [u8] {
    match style {
        (Family::Sans, false, false) => dejavu::sans::regular(),
        (Family::Sans, true, false) => dejavu::sans::bold(),
        (Family::Sans, false, true) => dejavu::sans::oblique(),
        (Family::Sans, true, true) => dejavu::sans::bold_oblique(),
        (Family::Serif, false, false) => dejavu::serif::regular(),
        (Family::Serif, true, false) => dejavu::serif::bold(),
        (Family::Serif, false, true) => dejavu::serif::italic(),
        (Family::Serif, true, true) => dejavu::serif::bold_italic(),
        (Family::Mono, false, false) => dejavu::sans_mono::regular(),
        (Family::Mono, true, false) => dejavu::sans_mono::bold(),
        (Family::Mono, false, true) => dejavu::sans_mono::oblique(),
        (Family::Mono, true, true) => dejavu::sans_mono::bold_oblique(),
    }
}
