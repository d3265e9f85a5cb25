//! The shapes of characters, from the built-in DejaVu fonts.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};

use crate::scene::{Family, Font, Point};

/// Straight steps to a curve: enough for letters as tall as the screen.
const CURVE_STEPS: u8 = 8;

type Face = (Family, bool, bool);
type Cache = HashMap<(Face, char), Arc<Glyph>>;

static CACHE: LazyLock<Mutex<Cache>> = LazyLock::new(Mutex::default);

/// One character, measured in ems from the left end of its baseline.
#[derive(Default)]
pub(super) struct Glyph {
    pub advance: f64,
    pub contours: Vec<Vec<Point>>,
    units_per_em: f64,
}

pub(super) fn glyph(font: Font, character: char) -> Arc<Glyph> {
    let face = (font.family, font.bold, font.italic);
    let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    let entry = cache.entry((face, character));
    Arc::clone(entry.or_insert_with(|| Arc::new(load(face, character).unwrap_or_default())))
}

/// A character that the font lacks comes out as its empty box.
fn load(face: Face, character: char) -> Option<Glyph> {
    let font = FontRef::new(file(face)).ok()?;
    let (size, location) = (Size::unscaled(), LocationRef::default());
    let id = font.charmap().map(character).unwrap_or_default();
    let units_per_em = f64::from(font.metrics(size, location).units_per_em);
    let advance = font.glyph_metrics(size, location).advance_width(id)?;
    let mut glyph = Glyph {
        advance: f64::from(advance) / units_per_em,
        contours: Vec::new(),
        units_per_em,
    };
    font.outline_glyphs().get(id)?.draw(size, &mut glyph).ok()?;
    Some(glyph)
}

fn file(face: Face) -> &'static [u8] {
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
    fn in_ems(&self, x: f32, y: f32) -> Point {
        Point::new(x, y) * self.units_per_em.recip()
    }

    /// Continues the last contour along a Bézier curve with these further control points.
    fn curve(&mut self, controls: &[Point], steps: u8) {
        let Some(contour) = self.contours.last_mut() else {
            return;
        };
        let controls = [&contour[contour.len() - 1..], controls].concat();
        for step in 1..=steps {
            let (mut points, t) = (controls.clone(), f64::from(step) / f64::from(steps));
            while points.len() > 1 {
                points = points.windows(2).map(|p| p[0].lerp(p[1], t)).collect();
            }
            contour.extend(points);
        }
    }
}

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
