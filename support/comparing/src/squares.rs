//! Finds the parts at a place, by dividing the picture into smaller and smaller squares.
//!
//! A square is divided only when it is first looked in. So a few questions about a huge drawing
//! cost about as much as reading it twice.

use std::sync::OnceLock;

use turtle_engine::Point;

use crate::geometry::Bounds;
use crate::part::{Form, Part};

/// A square with this few parts, or this small, is not divided.
const FEW_PARTS: usize = 12;
const SMALLEST_SIDE: f64 = 4.0;

pub(crate) struct Square {
    centre: Point,
    side: f64,
    /// The numbers of the parts that may touch it, topmost first.
    numbers: Vec<usize>,
    /// It has none if dividing it would not help.
    quarters: Option<Box<[OnceLock<Square>; 4]>>,
}

impl Square {
    /// The square around all of the parts.
    pub fn around(parts: &[Part]) -> Self {
        let all = parts.iter().map(Part::bounds).reduce(Bounds::with);
        let all = all.unwrap_or(Bounds::at(Point::default()));
        let farthest = [all.low.x, all.low.y, all.high.x, all.high.y].map(f64::abs);
        // Halving a power of two is exact, so that no spot falls between two quarters.
        let half = farthest
            .into_iter()
            .fold(1.0, f64::max)
            .log2()
            .ceil()
            .exp2();
        let numbers = (0..parts.len()).rev().collect();
        Self::new(Point::default(), 2.0 * half, numbers, parts)
    }

    fn new(centre: Point, side: f64, numbers: Vec<usize>, parts: &[Part]) -> Self {
        // Each quarter would only get a copy of a part that is as wide as the square.
        let is_wide = |&&number: &&usize| is_as_wide_as(&parts[number], side);
        let is_divided = numbers.len() > FEW_PARTS
            && side > SMALLEST_SIDE
            && numbers.iter().filter(|it| !is_wide(it)).count() > numbers.len() / 4;
        Self {
            centre,
            side,
            numbers,
            quarters: is_divided.then(Box::default),
        }
    }

    /// Whether a part that may touch a place passes a test. It stops at the first that does.
    ///
    /// Around a single spot the parts come topmost first. Around more, one may come twice.
    pub fn any(&self, place: Bounds, parts: &[Part], test: &mut impl FnMut(usize) -> bool) -> bool {
        let Some(quarters) = &self.quarters else {
            return self.numbers.iter().any(|&number| test(number));
        };
        // Whether the place reaches the left and the right column, and the lower and the upper row.
        let columns = [place.low.x < self.centre.x, place.high.x >= self.centre.x];
        let rows = [place.low.y < self.centre.y, place.high.y >= self.centre.y];
        (0..4).filter(|n| columns[n % 2] && rows[n / 2]).any(|n| {
            let quarter = quarters[n].get_or_init(|| self.quarter(n, parts));
            quarter.any(place, parts, test)
        })
    }

    /// Quarters 0 and 1 are the lower ones, each from the left.
    fn quarter(&self, number: usize, parts: &[Part]) -> Self {
        let side = self.side / 2.0;
        let way = Point::new([-0.5, 0.5][number % 2], [-0.5, 0.5][number / 2]);
        let centre = self.centre + way * side;
        let touches = |&number: &usize| may_touch(&parts[number], centre, side);
        let numbers = self.numbers.iter().copied().filter(touches).collect();
        Self::new(centre, side, numbers, parts)
    }
}

fn may_touch(part: &Part, centre: Point, side: f64) -> bool {
    match &part.form {
        // A square's corners are about 0.71 of its side from its centre.
        Form::Stroke(stroke) => stroke.path.gap_to(centre) <= stroke.radius + 0.71 * side,
        Form::Fill(fill) => fill.bounds.touches(Bounds::near(centre, side / 2.0)),
    }
}

fn is_as_wide_as(part: &Part, side: f64) -> bool {
    match &part.form {
        Form::Stroke(stroke) => stroke.radius >= side,
        Form::Fill(fill) => fill.bounds.size().x.min(fill.bounds.size().y) >= 2.0 * side,
    }
}
