//! A scene that can be asked what shows at a spot.

use std::f64::consts::FRAC_1_SQRT_2 as DIAGONAL;

use turtle_engine::{Color, Mark, Point};

use crate::geometry::{Bounds, clamped};
use crate::part::{Form, Part, parts_of};
use crate::pieces::{Piece, cut_up};
use crate::tree::Tree;

/// Anything farther out is brought in to here, so that no arithmetic overflows.
const FARTHEST: f64 = 1e18;

/// How many parts near a spot are asked whether they show. In a deeper pile the rest are buried.
const MOST_TRIED: usize = 200;

/// Steps of length 1. With their opposites, they are the eight points of the compass.
const COMPASS: [(f64, f64); 4] = [
    (1.0, 0.0),
    (DIAGONAL, DIAGONAL),
    (0.0, 1.0),
    (-DIAGONAL, DIAGONAL),
];

/// A colour as it is compared. `None` is the background's, whichever colour that is.
pub(crate) type Ink = Option<Color>;

#[derive(Clone)]
pub(crate) struct Picture {
    pub background: Color,
    /// Lowest first.
    pub parts: Vec<Part>,
    /// Text and images, each with how many parts lie under it.
    pub labels: Vec<(Mark, usize)>,
    /// The parts' edges, cut short.
    pub pieces: Vec<Piece>,
    index: Tree,
}

impl Picture {
    /// What some marks show, over a background's colour and any image.
    pub fn new(background: Color, image: Option<Mark>, marks: impl Iterator<Item = Mark>) -> Self {
        let mut parts = Vec::new();
        let mut labels = Vec::from_iter(image.map(|mark| (mark, 0)));
        for mark in marks {
            let mark = mark.moved(|point| clamped(point, FARTHEST));
            parts.extend(parts_of(&mark));
            if matches!(mark, Mark::Text(_) | Mark::Image(_)) {
                labels.push((mark, parts.len()));
            }
        }
        let pieces = cut_up(&parts);
        Self {
            background,
            index: index_of(&parts, &pieces),
            parts,
            labels,
            pieces,
        }
    }

    pub fn ink(&self, color: Color) -> Ink {
        (color != self.background).then_some(color)
    }

    /// The number of the topmost part at a spot.
    pub fn top(&self, spot: Point) -> Option<usize> {
        let mut top = None;
        let covers = |number: usize| self.parts[number].covers(spot);
        self.index.find_highest(Bounds::at(spot), &covers, &mut top);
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
        self.index.any(Bounds::near(spot, reach), &mut |number| {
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
        self.index.any(Bounds::near(spot, reach), &mut |number| {
            let part = &self.parts[number];
            is_shown = is_wanted(self.ink(part.color))
                && part.point_near(spot, reach).is_some_and(shows_at);
            tried += 1;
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

/// A stroke is listed piece by piece, since one rectangle around a long slope is mostly empty.
fn index_of(parts: &[Part], pieces: &[Piece]) -> Tree {
    let mut entries = Vec::new();
    for piece in pieces {
        if let Some(stroke) = parts[piece.part].stroke() {
            entries.push((piece.path.bounds().grown(stroke.radius), piece.part));
        }
    }
    for (number, part) in parts.iter().enumerate() {
        if let Form::Fill(fill) = &part.form {
            entries.push((fill.bounds, number));
        }
    }
    Tree::new(&mut entries)
}
