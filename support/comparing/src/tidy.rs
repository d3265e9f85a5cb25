//! Leaves one difference for each thing that a person would see, such as a roof with its outline.

use turtle_engine::Point;

use crate::difference::{Difference, Thing};
use crate::fault::{Change, Pair};
use crate::geometry::{Segment, sides_of};
use crate::part::Part;

/// Only this many differences can stand for others. A drawing with more is simply another one.
const MOST_COMPARED: usize = 200;

pub(crate) fn tidied(differences: &[Difference], pair: &Pair) -> Vec<Difference> {
    let first = &differences[..differences.len().min(MOST_COMPARED)];
    let is_told_by_another = |one: &Difference| first.iter().any(|other| tells_of(other, one));
    let mut kept = Vec::from_iter(
        differences
            .iter()
            .filter(|it| !is_told_by_another(it))
            .cloned(),
    );
    // The model's parts come first, and of each side's the largest.
    kept.sort_by(|a, b| a.side.cmp(&b.side).then(weight(b).total_cmp(&weight(a))));
    for difference in kept.iter_mut().take(MOST_COMPARED) {
        let is_inked = pair
            .picture(difference.side)
            .ink(difference.color)
            .is_some();
        if is_inked && is_only_unfilled(difference, pair) {
            difference.change = Change::Unfilled;
        }
    }
    kept
}

/// How much a difference matters. A whole shape says more than any of the lines around it.
fn weight(difference: &Difference) -> f64 {
    match difference.thing {
        Thing::Background => f64::MAX,
        Thing::Fill {
            corners: Some(_), ..
        } => 10.0 * difference.size(),
        _ => difference.size().round(),
    }
}

/// Whether one difference says all that another does. It is never so both ways round.
fn tells_of(one: &Difference, other: &Difference) -> bool {
    let is_same_side = one.side == other.side;
    let is_around = |margin: f64| {
        let both = one.bounds().zip(other.bounds());
        both.is_some_and(|(outer, inner)| outer.grown(margin + one.width()).holds(inner))
    };
    match (&one.thing, &other.thing) {
        // A shape and its outline
        (
            Thing::Fill {
                corners: Some(corners),
                ..
            },
            Thing::Line { points, width },
        ) => {
            is_same_side
                && one.change == other.change
                && is_around(*width)
                && lies_on(points, corners, *width)
        }
        // A dashed line and its gaps
        (Thing::Line { .. }, Thing::Line { .. }) => {
            one.change == Change::Solid && other.change == Change::Absent && is_around(10.0)
        }
        // A stray line and the fill that it hides
        (Thing::Line { .. }, Thing::Fill { corners: None, .. }) => !is_same_side && is_around(2.0),
        _ => false,
    }
}

/// Whether a line keeps to the sides of a shape.
fn lies_on(points: &[Point], corners: &[Point], width: f64) -> bool {
    let is_on_a_side = |spot| sides_of(corners).any(|side| side.gap_to(spot) <= width);
    let mut steps = points.windows(2).step_by(points.len().div_ceil(20));
    steps.all(|step| is_on_a_side(step[0].lerp(step[1], 0.5)))
}

/// Whether it is a whole fill, and the other picture has lines along nearly all of its sides.
fn is_only_unfilled(difference: &Difference, pair: &Pair) -> bool {
    let (
        Thing::Fill {
            corners: Some(corners),
            ..
        },
        Change::Absent,
    ) = (&difference.thing, difference.change)
    else {
        return false;
    };
    let other = pair.picture(difference.side.other());
    let has_a_line = |side: &Segment| {
        let runs_along = |part: &Part| part.line().is_some_and(|it| it.path.runs_like(*side));
        other
            .part_near(side.middle(), pair.reach, runs_along)
            .is_some()
    };
    let all = || sides_of(corners);
    let outlined: f64 = all().filter(has_a_line).map(Segment::length).sum();
    outlined >= 0.9 * all().map(Segment::length).sum::<f64>()
}
