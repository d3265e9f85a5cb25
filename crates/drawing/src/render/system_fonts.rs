//! Finds a character in the computer's own fonts, when the built-in ones lack it.

use std::sync::{LazyLock, Mutex, PoisonError};

use fontdb::{Database, FaceInfo, ID, Style, Weight};
use skrifa::FontRef;

/// The fonts are listed at the first search, so that most programs never pay for it.
static FONTS: LazyLock<Mutex<SystemFonts>> = LazyLock::new(|| Mutex::new(SystemFonts::load()));

struct SystemFonts {
    database: Database,
    /// Every face, in the order to try them for regular text.
    for_regular: Vec<ID>,
    /// The same for bold text.
    for_bold: Vec<ID>,
}

impl SystemFonts {
    fn load() -> Self {
        let mut database = Database::new();
        database.load_system_fonts();
        Self {
            for_regular: best_first(&database, Weight::NORMAL),
            for_bold: best_first(&database, Weight::BOLD),
            database,
        }
    }
}

/// Gives each of the system's faces to `read`, until it returns something.
pub(super) fn search<T>(is_bold: bool, read: impl Fn(&FontRef) -> Option<T>) -> Option<T> {
    let fonts = &mut *FONTS.lock().unwrap_or_else(PoisonError::into_inner);
    let faces = if is_bold {
        &mut fonts.for_bold
    } else {
        &mut fonts.for_regular
    };
    let read_file = |bytes: &[u8], index| read(&FontRef::from_index(bytes, index).ok()?);
    for (place, &face) in faces.iter().enumerate() {
        if let Some(found) = fonts.database.with_face_data(face, read_file).flatten() {
            // This face is tried first next time. That is quick, and keeps a word in one style.
            faces[..=place].rotate_right(1);
            return Some(found);
        }
    }
    None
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
