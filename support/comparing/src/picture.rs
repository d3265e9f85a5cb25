//! A scene that can be asked what shows at a spot.

use std::f64::consts::FRAC_1_SQRT_2 as DIAGONAL;

use turtle_engine::{Color, Mark, Point};

use crate::circles::{self, Circle};
use crate::geometry::{Bounds, clamped};
use crate::part::{Part, Source, parts_of};
use crate::shown::Shown;
use crate::squares::Square;

/// Anything farther out is brought in to here, so that no arithmetic overflows.
const FARTHEST: f64 = 1e18;

/// How many parts near a spot are asked whether they show. In a deeper pile the rest are buried.
const MOST_TRIED: usize = 50;

/// Steps of length 1. With their opposites, they are the eight points of the compass.
const COMPASS: [(f64, f64); 4] = [
    (1.0, 0.0),
    (DIAGONAL, DIAGONAL),
    (0.0, 1.0),
    (-DIAGONAL, DIAGONAL),
];

/// A colour as it is compared. `None` is the background's, whichever colour that is.
pub(crate) type Ink = Option<Color>;

pub(crate) struct Picture {
    /// What it is made from.
    pub shown: Shown,
    /// Lowest first.
    pub parts: Vec<Part>,
    /// Text and images.
    pub labels: Vec<Label>,
    /// The whole circles among its parts, as they were drawn.
    pub circles: Vec<Circle>,
    index: Square,
}

/// A text or an image.
pub(crate) struct Label {
    pub mark: Mark,
    pub source: Source,
    /// How many parts lie under it.
    pub parts_under: usize,
}

impl Label {
    fn new(mark: Mark, number: usize, parts_under: usize) -> Self {
        let source = Source {
            mark: number,
            point: 0,
        };
        Self {
            mark,
            source,
            parts_under,
        }
    }
}

impl Picture {
    /// Any circle that is one of `wanted`, but drawn in other steps, is laid exactly on that one.
    pub fn new(shown: Shown, wanted: &[Circle]) -> Self {
        let mut parts = Vec::new();
        let mut labels =
            Vec::from_iter(shown.image.clone().map(|it| Label::new(it, usize::MAX, 0)));
        for (number, mark) in shown.marks.iter().enumerate() {
            let mark = mark.moved(|point| clamped(point, FARTHEST));
            parts.extend(parts_of(&mark, number));
            if matches!(mark, Mark::Text(_) | Mark::Image(_)) {
                labels.push(Label::new(mark, number, parts.len()));
            }
        }
        let circles = circles::found_in(&parts);
        circles::lay_on(wanted, &circles, &mut parts);
        let index = Square::around(&parts);
        Self {
            shown,
            parts,
            labels,
            circles,
            index,
        }
    }

    /// The parts that are not in the background's colour.
    pub fn inked_parts(&self) -> impl Iterator<Item = &Part> + Clone {
        self.parts.iter().filter(|it| self.ink(it.color).is_some())
    }

    /// Whether a part that may be within reach of a spot passes a test.
    pub fn any_near(&self, spot: Point, reach: f64, mut test: impl FnMut(&Part) -> bool) -> bool {
        let passes = &mut |number: usize| test(&self.parts[number]);
        self.index
            .any(Bounds::near(spot, reach), &self.parts, passes)
    }

    pub fn ink(&self, color: Color) -> Ink {
        (color != self.shown.background).then_some(color)
    }

    /// The number of the topmost part at a spot.
    pub fn top(&self, spot: Point) -> Option<usize> {
        let mut top = None;
        self.index
            .any(Bounds::at(spot), &self.parts, &mut |number| {
                top = self.parts[number].covers(spot).then_some(number);
                top.is_some()
            });
        top
    }

    pub fn ink_of(&self, part: Option<usize>) -> Ink {
        self.ink(self.parts[part?].color)
    }

    pub fn ink_at(&self, spot: Point) -> Ink {
        self.ink_of(self.top(spot))
    }

    /// A part within reach of a spot that passes a test, whether it shows or not.
    pub fn part_near(
        &self,
        spot: Point,
        reach: f64,
        test: impl Fn(&Part) -> bool,
    ) -> Option<&Part> {
        let mut found = None;
        self.index
            .any(Bounds::near(spot, reach), &self.parts, &mut |number| {
                let part = &self.parts[number];
                found = (test(part) && part.point_near(spot, reach).is_some()).then_some(part);
                found.is_some()
            });
        found
    }

    /// Whether an ink was put down within reach of a spot, even if it was covered later.
    pub fn has(&self, ink: Ink, spot: Point, reach: f64) -> bool {
        self.part_near(spot, reach, |part| self.ink(part.color) == ink)
            .is_some()
    }

    /// Whether a wanted ink shows within reach of a spot.
    pub fn shows(&self, is_wanted: impl Fn(Ink) -> bool, spot: Point, reach: f64) -> bool {
        let shows_at = |point| is_wanted(self.ink_at(point));
        let mut tried = 0;
        let mut is_shown = false;
        self.any_near(spot, reach, |part| {
            let is_a_candidate = is_wanted(self.ink(part.color));
            if let Some(point) = is_a_candidate
                .then(|| part.point_near(spot, reach))
                .flatten()
            {
                is_shown = shows_at(point);
                tried += 1;
            }
            is_shown || tried == MOST_TRIED
        });
        // A part's nearest point may be covered, and the background is no part at all.
        let steps = COMPASS.map(|step| Point::from(step) * reach);
        let shows_either_way = |&step: &Point| shows_at(spot + step) || shows_at(spot - step);
        is_shown || steps.iter().any(shows_either_way)
    }

    /// Whether only one ink shows within reach of a spot.
    pub fn is_plain(&self, spot: Point, reach: f64) -> bool {
        let here = self.ink_at(spot);
        !self.shows(|ink| ink != here, spot, reach)
    }
}
