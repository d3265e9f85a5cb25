//! Finds whole circles, so that one made of small steps can be laid on the one that it stands for.
//!
//! `forward(2); left(1)` 360 times sets off along a side, and `circle` along the tangent. So the
//! first lies half a step to one side of the second, which is more than the tolerance.

use std::ops::Range;

use turtle_engine::Point;

use crate::geometry::{Segment, distance};
use crate::part::{Fill, Form, Part};

/// A shape with fewer sides is a polygon. With the second number or more, it may be made of steps.
const FEWEST_SIDES: usize = 12;
const FEWEST_SMALL_STEPS: usize = 30;
const MOST_SIDES: usize = 3600;
/// A step such as 1.75 for 1.745 changes the radius by less than this share.
const ROUNDED_STEP: f64 = 0.01;

pub(crate) struct Circle {
    /// Its strokes, or its one fill.
    parts: Range<usize>,
    centre: Point,
    radius: f64,
    /// How far its steps may have put it from where it was meant to be.
    slack: f64,
}

/// The circles among some parts.
pub(crate) fn found_in(parts: &[Part]) -> Vec<Circle> {
    let first_edges = Vec::from_iter(parts.iter().map(|part| part.edges()[0]));
    let mut circles = Vec::new();
    let mut start = 0;
    while start < parts.len() {
        let circle = match &parts[start].form {
            Form::Fill(fill) => sides_of_circle(&fill.sides)
                .filter(|it| it.len() + 1 >= fill.sides.len())
                .and_then(|it| Circle::of(it, start..start + 1)),
            Form::Stroke(_) => sides_of_circle(&first_edges[start..])
                .and_then(|it| Circle::of(it, start..start + it.len())),
        };
        start = circle.as_ref().map_or(start + 1, |it| it.parts.end);
        circles.extend(circle);
    }
    circles
}

/// The first edges of a path, if they come back to its start just when their first turn says so.
fn sides_of_circle(edges: &[Segment]) -> Option<&[Segment]> {
    let [first, second, ..] = edges else {
        return None;
    };
    let count = (360.0 / first.turn_to(*second).abs()).round() as usize;
    let closes = |sides: &&[Segment]| {
        distance(sides[sides.len() - 1].to, first.from) < first.length() / 10.0
    };
    // A saved model's places are rounded, so its turn may be a little out.
    let counts = (FEWEST_SIDES..=MOST_SIDES)
        .contains(&count)
        .then(|| count - 2..=count + 2)?;
    counts.filter_map(|count| edges.get(..count)).find(closes)
}

impl Circle {
    /// The circle that these are the sides of, if they are equal and its corners are equally far out.
    fn of(sides: &[Segment], parts: Range<usize>) -> Option<Self> {
        let count = sides.len();
        let centre =
            sides.iter().fold(Point::default(), |sum, it| sum + it.from) * (count as f64).recip();
        let (radius, step) = (distance(sides[0].from, centre), sides[0].length());
        let fits = |it: &Segment| {
            (distance(it.to, centre) - radius).abs() < 0.01 && (it.length() - step).abs() < 0.01
        };
        // Python's own `circle` takes this many steps, and is just where it was meant to be.
        let is_pythons = count == 1 + (11.0 + radius / 6.0 + 1e-4).min(59.0) as usize;
        let slack = if is_pythons || count < FEWEST_SMALL_STEPS {
            0.0
        } else {
            step / 2.0 + ROUNDED_STEP * radius
        };
        sides.iter().all(fits).then_some(Self {
            parts,
            centre,
            radius,
            slack,
        })
    }

    /// Whether the two are meant for the same circle, and one of them is made of small steps.
    fn stands_for(&self, other: &Self) -> bool {
        let slack = self.slack.max(other.slack);
        let is_as_large = (self.radius - other.radius).abs() <= ROUNDED_STEP * other.radius;
        slack > 0.0 && is_as_large && distance(self.centre, other.centre) <= slack
    }
}

/// Moves the parts of each circle onto the nearest wanted one that it stands for.
pub(crate) fn lay_on(wanted: &[Circle], circles: &[Circle], parts: &mut [Part]) {
    for circle in circles {
        let gap = |it: &&Circle| distance(it.centre, circle.centre);
        let alike = wanted.iter().filter(|it| circle.stands_for(it));
        if let Some(target) = alike.min_by(|a, b| gap(a).total_cmp(&gap(b))) {
            let moved =
                |point| target.centre + (point - circle.centre) * (target.radius / circle.radius);
            parts[circle.parts.clone()]
                .iter_mut()
                .for_each(|part| move_part(part, moved));
        }
    }
}

fn move_part(part: &mut Part, moved: impl Fn(Point) -> Point) {
    match &mut part.form {
        Form::Stroke(it) => it.path = Segment::new(moved(it.path.from), moved(it.path.to)),
        Form::Fill(it) => {
            let corners = Vec::from_iter(it.sides.iter().map(|side| moved(side.from)));
            **it = Fill::new(&corners).expect("a circle has corners");
        }
    }
}
