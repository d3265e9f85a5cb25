//! Reads the outline of a glyph, which is one of the shapes in a font file.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::scene::Point;

/// How many straight steps stand for a curve. It is enough for letters as tall as the screen.
const CURVE_STEPS: u8 = 8;

/// One shape, measured from the left end of its baseline.
/// The unit is the em, which is the size of the font.
#[derive(Default)]
pub(super) struct Glyph {
    /// How far to the right the next glyph starts, unless shaping says otherwise.
    pub advance: f64,
    /// The closed outlines that the glyph is made of.
    pub contours: Vec<Vec<Point>>,
    /// How many of the font file's own units make an em.
    units_per_em: f64,
}

/// Reads one of a font's shapes.
pub(super) fn read(font: &FontRef, id: GlyphId) -> Option<Glyph> {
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
