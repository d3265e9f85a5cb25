//! One difference between two pictures.

use turtle_engine::{Color, Mark, Point};

use crate::extent::bounds_of_label;
use crate::fault::{Change, Pair, Side};
use crate::geometry::{Bounds, distance};
use crate::part::Source;

#[derive(Clone)]
pub(crate) enum Thing {
    Background,
    Line {
        points: Vec<Point>,
        width: f64,
    },
    Dot {
        centre: Point,
        width: f64,
    },
    /// A whole fill has its corners. A part of one has none.
    Fill {
        bounds: Bounds,
        corners: Option<Vec<Point>>,
    },
    Label(Mark),
}

#[derive(Clone)]
pub(crate) struct Difference {
    /// The picture that has the thing.
    pub side: Side,
    pub thing: Thing,
    pub color: Color,
    pub change: Change,
    /// Where in that picture's marks the thing begins.
    pub source: Source,
}

/// The difference in the background's colour, if it has one that counts.
pub(crate) fn in_background(pair: &Pair) -> Option<Difference> {
    let [model, attempt] = Side::BOTH.map(|side| pair.picture(side).shown.background);
    (!pair.ignore_color && model != attempt).then_some(Difference {
        side: Side::Model,
        thing: Thing::Background,
        color: model,
        change: Change::Color(attempt),
        source: Source::default(),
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

    /// The rectangle around it. The background has none.
    pub fn bounds(&self) -> Option<Bounds> {
        match &self.thing {
            Thing::Line { points, .. } => Bounds::around(points.iter().copied()),
            Thing::Dot { centre, width } => Some(Bounds::near(*centre, width / 2.0)),
            Thing::Fill { bounds, .. } => Some(*bounds),
            Thing::Label(mark) => bounds_of_label(mark),
            Thing::Background => None,
        }
    }

    /// The width of its pen, or of its dot.
    pub fn width(&self) -> f64 {
        match self.thing {
            Thing::Line { width, .. } | Thing::Dot { width, .. } => width,
            _ => 1.0,
        }
    }
}
