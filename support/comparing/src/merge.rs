//! Joins the spots that differ into lines and areas, so that a missing arc is one difference.

use std::collections::BTreeMap;

use turtle_engine::Point;

use crate::difference::{Difference, Thing};
use crate::fault::{Change, Pair, Side};
use crate::geometry::{Bounds, distance};
use crate::part::{Fill, Form, Part, Stroke};
use crate::probes::each_uncrowded_spot;

/// The spots at which one part differs in one way.
struct Spots {
    change: Change,
    points: Vec<Point>,
    /// The widest spacing among them.
    spacing: f64,
}

/// The differences in strokes and fills: the model's first, each in the order of drawing.
pub(crate) fn differences(pair: &Pair) -> Vec<Difference> {
    let mut merged: Vec<Difference> = Vec::new();
    for ((side, number), groups) in spots_by_part(pair) {
        let part = &pair.picture(side).parts[number];
        for spots in groups {
            // The tolerance and a stroke's round end hide a little of a difference's length.
            let radius = part.stroke().map_or(0.0, |stroke| stroke.radius);
            let slack = pair.reach + 2.0 * radius + spots.spacing;
            for thing in things(part, &spots, slack) {
                let next = Difference {
                    side,
                    thing,
                    color: part.color,
                    change: spots.change,
                };
                add(&mut merged, next, 2.0 * slack);
            }
        }
    }
    merged
}

fn spots_by_part(pair: &Pair) -> BTreeMap<(Side, usize), Vec<Spots>> {
    let mut found: BTreeMap<_, Vec<Spots>> = BTreeMap::new();
    let mut look = |spot, spacing: f64| {
        let Some(fault) = pair.fault_at(spot) else {
            return;
        };
        let groups = found.entry((fault.side, fault.part)).or_default();
        if let Some(group) = groups.iter_mut().find(|group| group.change == fault.change) {
            group.points.push(spot);
            group.spacing = group.spacing.max(spacing);
        } else {
            groups.push(Spots {
                change: fault.change,
                points: vec![spot],
                spacing,
            });
        }
    };
    each_uncrowded_spot(&pair.model, pair.reach, &mut look);
    each_uncrowded_spot(&pair.attempt, pair.reach, &mut look);
    found
}

fn things(part: &Part, spots: &Spots, slack: f64) -> Vec<Thing> {
    match &part.form {
        Form::Fill(fill) => Vec::from_iter(area(fill, spots, slack)),
        Form::Stroke(stroke) if stroke.is_dot => {
            vec![Thing::Dot {
                centre: stroke.path.from,
                width: 2.0 * stroke.radius,
            }]
        }
        Form::Stroke(stroke) => stretches(*stroke, spots, slack),
    }
}

fn area(fill: &Fill, spots: &Spots, slack: f64) -> Option<Thing> {
    let bounds = Bounds::around(spots.points.iter().copied())?;
    // An outline and sharp corners keep the spots a little way in from the fill's own bounds.
    let is_whole = distance(bounds.size(), fill.bounds.size())
        <= 2.0 * slack + 0.1 * fill.bounds.size().length();
    let bounds = if is_whole { fill.bounds } else { bounds };
    Some(Thing::Fill { bounds, is_whole })
}

/// The stretches of a stroke that have spots all along them.
fn stretches(stroke: Stroke, spots: &Spots, slack: f64) -> Vec<Thing> {
    let path = stroke.path;
    let mut points: Vec<Point> = spots
        .points
        .iter()
        .map(|&spot| path.nearest(spot))
        .collect();
    points.sort_by(|&a, &b| path.along(a).total_cmp(&path.along(b)));
    let snap = |point, end| {
        if distance(point, end) <= slack {
            end
        } else {
            point
        }
    };
    let runs = points.chunk_by(|&a, &b| distance(a, b) <= 2.0 * slack);
    let as_line = |run: &[Point]| Thing::Line {
        points: vec![snap(run[0], path.from), snap(run[run.len() - 1], path.to)],
        width: 2.0 * stroke.radius,
    };
    runs.map(as_line).collect()
}

/// Adds a difference, as more of a recent one if it carries on from there.
fn add(merged: &mut Vec<Difference>, next: Difference, gap: f64) {
    // More than the last is tried, since one stroke can differ in several ways.
    let mut recent = merged.iter_mut().rev().take(3);
    if !recent.any(|earlier| extend(earlier, &next, gap)) {
        merged.push(next);
    }
}

/// Makes a difference take in the next, if they are alike and meet. Returns whether it did.
fn extend(earlier: &mut Difference, next: &Difference, gap: f64) -> bool {
    let are_alike =
        earlier.side == next.side && earlier.color == next.color && earlier.change == next.change;
    are_alike
        && (join_lines(&mut earlier.thing, &next.thing, gap)
            || join_fills(&mut earlier.thing, &next.thing, gap))
}

fn join_lines(earlier: &mut Thing, next: &Thing, gap: f64) -> bool {
    if let Thing::Line { points, width } = earlier
        && let Thing::Line {
            points: more,
            width: next_width,
        } = next
        && width == next_width
        && distance(points[points.len() - 1], more[0]) <= gap
    {
        points.extend(more);
        return true;
    }
    false
}

fn join_fills(earlier: &mut Thing, next: &Thing, gap: f64) -> bool {
    if let Thing::Fill { bounds, is_whole } = earlier
        && let Thing::Fill {
            bounds: more,
            is_whole: next_is_whole,
        } = next
        && is_whole == next_is_whole
        && bounds.grown(gap).touches(*more)
    {
        *bounds = bounds.with(*more);
        return true;
    }
    false
}
