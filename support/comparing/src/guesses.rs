//! Guesses how to lay an attempt on the model, by lining up their hulls.
//!
//! A guess is exact for a drawing that has only been moved, scaled or turned. `fit` does better
//! where the two differ at the outside, and is much slower.

use turtle_engine::Point;
use turtle_engine::wording::rounded;

use crate::CompareOptions;
use crate::fault::Pair;
use crate::geometry::distance;
use crate::hull::Hull;
use crate::part::Part;
use crate::placement::{Placement, pivots};
use crate::shown::place_of_stamp;

/// How many corners, and how many parts, a guess is tried on.
const SAMPLES: usize = 48;
/// A round hull fits at many turns. This many are tried, and this many of those are kept.
const MOST_TURNS: usize = 800;
const MOST_KEPT: usize = 4;

/// The guesses that are worth comparing in full: those that seem right, or else the nearest.
pub(crate) fn likely_placements(
    pair: &Pair,
    hulls: &[Hull; 2],
    options: &CompareOptions,
) -> Vec<Placement> {
    let guesses = guesses(hulls, options).into_iter();
    let mut scored: Vec<_> = guesses.map(|it| (misses(it, pair, hulls), it)).collect();
    scored.sort_by_key(|&(misses, _)| misses);
    let right = scored.partition_point(|&(misses, _)| misses == 0);
    scored.truncate(right.clamp(1, MOST_KEPT));
    scored.into_iter().map(|(_, placement)| placement).collect()
}

/// Whether a guess puts every sample where it should be.
pub(crate) fn seems_right(placement: Placement, pair: &Pair, hulls: &[Hull; 2]) -> bool {
    misses(placement, pair, hulls) == 0
}

/// Every guess that the options allow, the simplest first.
fn guesses([model, attempt]: &[Hull; 2], options: &CompareOptions) -> Vec<Placement> {
    let [to, from] = pivots([model.centre, attempt.centre], options);
    let scale = if options.ignore_size {
        model.perimeter / attempt.perimeter
    } else {
        1.0
    };
    let mut all = vec![Placement::taking(from, to, 0.0, scale)];
    if options.ignore_rotation {
        let turns = turns([model, attempt], [to, from], scale).into_iter();
        all.extend(turns.map(|turn| Placement::taking(from, to, turn, scale)));
    }
    if options.ignore_position {
        // A missing line can move the centre, but seldom every corner too.
        let corners = model
            .bounds
            .corners()
            .into_iter()
            .zip(attempt.bounds.corners());
        all.extend(corners.map(|(to, from)| Placement::moving(to - from)));
    }
    all
}

/// The turns that bring a corner of the attempt to the model's farthest one. Those whose corner is
/// most nearly as far out come first, and of those the smallest.
fn turns([model, attempt]: [&Hull; 2], [to, from]: [Point; 2], scale: f64) -> Vec<f64> {
    let arms = model.corners.iter().map(|&corner| corner - to);
    let longest = arms
        .max_by(|a, b| a.length().total_cmp(&b.length()))
        .unwrap_or_default();
    let angle = |arm: Point| arm.y.atan2(arm.x).to_degrees();
    let with_error = |&corner: &Point| {
        let error = (distance(corner, from) * scale - longest.length()).abs();
        let turn = (angle(longest) - angle(corner - from) + 180.0).rem_euclid(360.0) - 180.0;
        (error <= 1.0).then_some((rounded(error, 4), turn))
    };
    let mut turns: Vec<(f64, f64)> = attempt.corners.iter().filter_map(with_error).collect();
    turns.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.abs().total_cmp(&b.1.abs())));
    turns
        .into_iter()
        .take(MOST_TURNS)
        .map(|(_, turn)| turn)
        .collect()
}

/// How many samples a guess puts off the model's hull, or off its ink.
fn misses(placement: Placement, pair: &Pair, [model, attempt]: &[Hull; 2]) -> usize {
    let back = placement.reversed();
    let extent = |corners: &[Point], way: Point| {
        corners
            .iter()
            .map(|it| it.dot(way))
            .fold(f64::MIN, f64::max)
    };
    let sticks_out = |&sample: &usize| {
        let way = Point::new(1, 0).rotate(360.0 * sample as f64 / SAMPLES as f64);
        let placed = extent(&attempt.corners, way.rotate(back.turn)) * placement.scale
            + placement.shift.dot(way);
        (placed - extent(&model.corners, way)).abs() > pair.reach
    };
    let parts = &pair.attempt.parts;
    let some = parts.iter().step_by(parts.len().div_ceil(SAMPLES).max(1));
    let spot_in = |part: &Part| {
        let stamp = place_of_stamp(&pair.attempt.shown.marks[part.source.mark]);
        stamp.unwrap_or(part.edges()[0].middle())
    };
    let spots = some.map(|part| placement.apply(spot_in(part)));
    let is_off_the_ink = |&spot: &Point| pair.model.part_near(spot, pair.reach, |_| true).is_none();
    (0..SAMPLES).filter(sticks_out).count() + spots.filter(is_off_the_ink).count()
}
