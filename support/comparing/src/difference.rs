//! One difference between two pictures, and the sentence that tells of it.

use std::fmt;

use turtle_engine::wording::{quoted, rounded};
use turtle_engine::{Color, Mark, Point};

use crate::fault::{Change, Pair, Side};
use crate::geometry::{Bounds, Segment, distance};

#[derive(Clone)]
pub(crate) enum Thing {
    Background,
    Line { points: Vec<Point>, width: f64 },
    Dot { centre: Point, width: f64 },
    Fill { bounds: Bounds, is_whole: bool },
    Label(Mark),
}

#[derive(Clone)]
pub(crate) struct Difference {
    /// The picture that has the thing.
    pub side: Side,
    pub thing: Thing,
    pub color: Color,
    pub change: Change,
}

/// The difference in the background's colour, if it has one that counts.
pub(crate) fn in_background(pair: &Pair) -> Option<Difference> {
    let differs = !pair.ignore_color && pair.model.background != pair.attempt.background;
    differs.then_some(Difference {
        side: Side::Model,
        thing: Thing::Background,
        color: pair.model.background,
        change: Change::Color(pair.attempt.background),
    })
}

impl Difference {
    /// Roughly how many pixels long it is.
    pub fn size(&self) -> f64 {
        match &self.thing {
            Thing::Line { points, .. } => {
                let steps = points.windows(2).map(|step| distance(step[0], step[1]));
                1.0 + steps.sum::<f64>()
            }
            Thing::Dot { width, .. } => *width,
            Thing::Fill { bounds, .. } => 1.0 + bounds.size().length(),
            Thing::Background | Thing::Label(_) => 10.0,
        }
    }

    /// Says what the thing is, and where.
    fn subject(&self) -> String {
        let color = self.color.in_words();
        let a = with_article(&color);
        match &self.thing {
            Thing::Background => format!("{a} background"),
            Thing::Line { points, .. } => format!("{a} {}", route(points)),
            Thing::Dot { centre, .. } => format!("{a} dot at {}", place(*centre)),
            Thing::Fill { bounds, is_whole } => {
                let part = if *is_whole { "" } else { "part of " };
                let [low, high] = [bounds.low, bounds.high].map(place);
                format!("{part}{a} fill between {low} and {high}")
            }
            Thing::Label(Mark::Text(text)) => {
                let words = quoted(&text.string);
                let size = rounded(text.font.pixels() * 0.75, 1);
                let position = place(text.position);
                format!("{color} text {words} ({size} points) at {position}")
            }
            Thing::Label(image) => format!("an image at {}", place(image.points()[0])),
        }
    }

    fn width(&self) -> f64 {
        match self.thing {
            Thing::Line { width, .. } | Thing::Dot { width, .. } => width,
            _ => 1.0,
        }
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let subject = self.subject();
        let own = rounded(self.width(), 1);
        let width = (own > 1.0).then(|| format!(", {own} wide"));
        let width = width.unwrap_or_default();
        match (self.change, self.side) {
            (Change::Absent, Side::Model) => write!(f, "missing: {subject}{width}"),
            (Change::Absent, Side::Attempt) => write!(f, "extra: {subject}{width}"),
            (Change::Color(color), _) => {
                let color = color.in_words();
                write!(f, "another colour: {subject} is {color} instead")
            }
            (Change::Width(thin), Side::Model) => {
                let thin = rounded(thin, 1);
                write!(f, "too thin: {subject} is {thin} wide, not {own}")
            }
            (Change::Width(thin), Side::Attempt) => {
                let thin = rounded(thin, 1);
                write!(f, "too wide: {subject} is {own} wide, not {thin}")
            }
        }
    }
}

/// Says where a line goes. A bent one is pinned down by its farthest point from the direct way.
fn route(points: &[Point]) -> String {
    let direct = Segment::new(points[0], points[points.len() - 1]);
    let detour = |point: Point| distance(direct.nearest(point), point);
    let farthest = points
        .iter()
        .copied()
        .max_by(|&a, &b| detour(a).total_cmp(&detour(b)));
    let from = place(direct.from);
    let to = place(direct.to);
    match farthest.filter(|&point| detour(point) > 1.0).map(place) {
        None => format!("line from {from} to {to}"),
        Some(bend) if from == to => format!("loop through {from} and {bend}"),
        Some(bend) => format!("line from {from} through {bend} to {to}"),
    }
}

fn with_article(word: &str) -> String {
    let starts_with_a_vowel = word.starts_with(['a', 'e', 'i', 'o', 'u']);
    format!("{} {word}", if starts_with_a_vowel { "an" } else { "a" })
}

fn place(point: Point) -> String {
    format!("({}, {})", rounded(point.x, 0), rounded(point.y, 0))
}
