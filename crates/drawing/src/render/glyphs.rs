//! The shapes of characters, from the built-in DejaVu fonts or else the system's.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::system_fonts;
use crate::scene::{Family, Font, Point};

/// How many straight steps stand for a curve. It is enough for letters as tall as the screen.
const CURVE_STEPS: u8 = 8;

/// What picks a font file: the family, whether it is bold, and whether it is italic.
type Face = (Family, bool, bool);
type Cache = HashMap<(Face, char), Arc<Glyph>>;

/// Every glyph that has been loaded, so that each is read from its font only once.
static CACHE: LazyLock<Mutex<Cache>> = LazyLock::new(Mutex::default);

/// The shape of one character, measured from the left end of its baseline.
/// The unit is the em, which is the size of the font.
#[derive(Default)]
pub(super) struct Glyph {
    /// How far to the right the next character starts.
    pub advance: f64,
    /// The closed outlines that the character is made of.
    pub contours: Vec<Vec<Point>>,
    /// How many of the font file's own units make an em.
    units_per_em: f64,
}

/// Looks up a character's shape, and loads it if this is its first use.
pub(super) fn glyph(font: Font, character: char) -> Arc<Glyph> {
    let face = (font.family, font.bold, font.italic);
    let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    let entry = cache.entry((face, character));
    let glyph = entry.or_insert_with(|| Arc::new(load(face, character).unwrap_or_default()));
    Arc::clone(glyph)
}

/// Reads a character's shape from the first font that has it. If none does, it is a box.
fn load(face: Face, character: char) -> Option<Glyph> {
    let (_, is_bold, _) = face;
    let own = FontRef::new(font_file(face)).ok()?;
    // The upright sans-serif faces have the most characters.
    let fullest = FontRef::new(font_file((Family::Sans, is_bold, false))).ok()?;
    let find_in = |font: &FontRef| read(font, font.charmap().map(character)?);
    find_in(&own)
        .or_else(|| find_in(&fullest))
        .or_else(|| from_the_system(character, is_bold))
        .or_else(|| read(&own, GlyphId::NOTDEF))
}

fn from_the_system(character: char, is_bold: bool) -> Option<Glyph> {
    if character.is_control() {
        return None;
    }
    system_fonts::search(is_bold, |font| {
        let glyph = read(font, font.charmap().map(character)?)?;
        // A colour emoji is a picture, and its outline is left empty.
        let shows = !glyph.contours.is_empty() || character.is_whitespace();
        (shows && glyph.advance.is_finite()).then_some(glyph)
    })
}

/// Reads one of a font's shapes.
fn read(font: &FontRef, id: GlyphId) -> Option<Glyph> {
    let size = Size::unscaled();
    let location = LocationRef::default();
    let units_per_em = f64::from(font.metrics(size, location).units_per_em);
    let advance = font.glyph_metrics(size, location).advance_width(id)?;
    let mut glyph = Glyph {
        advance: f64::from(advance) / units_per_em,
        contours: Vec::new(),
        units_per_em,
    };
    let outline = font.outline_glyphs().get(id)?;
    outline.draw(size, &mut glyph).ok()?;
    Some(glyph)
}

fn font_file(face: Face) -> &'static [u8] {
    match face {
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

impl Glyph {
    /// Converts a point from the font file's units.
    fn in_ems(&self, x: f32, y: f32) -> Point {
        Point::new(x, y) * self.units_per_em.recip()
    }

    /// Continues the last contour along a Bézier curve with these further control points.
    fn curve(&mut self, controls: &[Point], steps: u8) {
        let Some(contour) = self.contours.last_mut() else {
            return;
        };
        let start = contour[contour.len() - 1];
        let controls = [&[start], controls].concat();
        for step in 1..=steps {
            let fraction = f64::from(step) / f64::from(steps);
            contour.push(point_on_curve(&controls, fraction));
        }
    }
}

/// Finds the point a fraction of the way along a Bézier curve, by De Casteljau's method:
/// go that far between each two neighbouring points, and repeat until one point is left.
fn point_on_curve(controls: &[Point], fraction: f64) -> Point {
    let mut points = controls.to_vec();
    while points.len() > 1 {
        let pairs = points.windows(2);
        points = pairs.map(|pair| pair[0].lerp(pair[1], fraction)).collect();
    }
    points[0]
}

/// The font library describes a character by calling these methods.
impl OutlinePen for Glyph {
    fn move_to(&mut self, x: f32, y: f32) {
        self.contours.push(vec![self.in_ems(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.curve(&[self.in_ems(x, y)], 1);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.curve(&[self.in_ems(x1, y1), self.in_ems(x, y)], CURVE_STEPS);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let controls = [self.in_ems(x1, y1), self.in_ems(x2, y2), self.in_ems(x, y)];
        self.curve(&controls, CURVE_STEPS);
    }

    fn close(&mut self) {}
}
