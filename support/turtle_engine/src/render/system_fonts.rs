//! Finds a character in the computer's own fonts, when the built-in ones lack it.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use fontdb::{Database, FaceInfo, ID, Style, Weight};
use skrifa::{FontRef, MetadataProvider};

use super::glyphs;
use super::typeface::Typeface;

/// The fonts are listed at the first search, so that most programs never pay for it.
static FONTS: LazyLock<Mutex<SystemFonts>> = LazyLock::new(|| Mutex::new(SystemFonts::load()));

struct SystemFonts {
    database: Database,
    /// Every face, in the order to try them for regular text.
    for_regular: Vec<ID>,
    /// The same for bold text.
    for_bold: Vec<ID>,
    /// The faces that are in use.
    opened: HashMap<ID, Arc<Typeface>>,
}

impl SystemFonts {
    fn load() -> Self {
        let mut database = Database::new();
        database.load_system_fonts();
        Self {
            for_regular: best_first(&database, Weight::NORMAL),
            for_bold: best_first(&database, Weight::BOLD),
            database,
            opened: HashMap::new(),
        }
    }

    fn find(&mut self, character: char, is_bold: bool) -> Option<ID> {
        let faces = if is_bold {
            &mut self.for_bold
        } else {
            &mut self.for_regular
        };
        let check = |bytes: &[u8], index| {
            FontRef::from_index(bytes, index).is_ok_and(|font| shows(&font, character))
        };
        let has_it = |&face: &ID| self.database.with_face_data(face, check) == Some(true);
        let place = faces.iter().position(has_it)?;
        // This face is tried first next time. That is quick, and keeps a word in one style.
        faces[..=place].rotate_right(1);
        Some(faces[0])
    }

    fn open(&mut self, face: ID) -> Option<Arc<Typeface>> {
        if !self.opened.contains_key(&face) {
            let read = |bytes: &[u8], index| Typeface::new(bytes.to_vec(), index);
            let typeface = self.database.with_face_data(face, read)??;
            self.opened.insert(face, Arc::new(typeface));
        }
        self.opened.get(&face).cloned()
    }
}

/// Finds the best of the system's faces that can show a character.
pub(super) fn search(character: char, is_bold: bool) -> Option<Arc<Typeface>> {
    let mut fonts = FONTS.lock().unwrap_or_else(PoisonError::into_inner);
    let face = fonts.find(character, is_bold)?;
    fonts.open(face)
}

/// Whether a font has an outline for a character. A colour emoji is a picture, and has none.
fn shows(font: &FontRef, character: char) -> bool {
    let id = font.charmap().map(character);
    let glyph = id.and_then(|id| glyphs::read(font, id));
    glyph.is_some_and(|glyph| !glyph.contours.is_empty() || character.is_whitespace())
}

/// Sorts the faces: upright ones first, and then by how near they are to a weight.
/// Names settle a tie, so that the order of files on the disk doesn't matter.
fn best_first(database: &Database, weight: Weight) -> Vec<ID> {
    // macOS has a "last resort" font with a box for every character.
    let has_real_shapes = |face: &&FaceInfo| !face.post_script_name.contains("LastResort");
    let mut faces: Vec<_> = database.faces().filter(has_real_shapes).collect();
    faces.sort_by_key(|&face| {
        let is_slanted = face.style != Style::Normal;
        let weight_gap = face.weight.0.abs_diff(weight.0);
        (is_slanted, weight_gap, &face.post_script_name)
    });
    faces.iter().map(|face| face.id).collect()
}
