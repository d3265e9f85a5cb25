//! Joins the spots that differ into lines and areas, so that a missing arc is one difference.

use std::collections::BTreeMap;

use turtle_engine::Point;

use crate::difference::{Difference, Thing};
use crate::fault::{Change, Fault, Pair, Side};
use crate::geometry::{Bounds, distance};
use crate::matching::{Match, Matches};
use crate::part::{Fill, Form, Part, Stroke};
use crate::pieces::cut_up;
use crate::probes::each_spot;

/// How many pieces are looked at in a first look, and in a second if that finds nothing.
const PIECES: [usize; 2] = [1500, 200_000];
/// How many are looked at in the parts that both pictures have.
const PIECES_OF_MATCHED_PARTS: usize = 10_000;

/// The spots that differ, by the side and the number of the part that is at fault.
type Found = BTreeMap<(Side, usize), Vec<Spots>>;

/// The spots at which one part differs in one way.
struct Spots {
    change: Change,
    points: Vec<Point>,
    /// The widest spacing among them.
    spacing: f64,
}

/// The differences in strokes and fills: the model's first, each in the order of drawing.
pub(crate) fn differences(pair: &Pair, matches: &Matches) -> Vec<Difference> {
    let mut merged: Vec<Difference> = Vec::new();
    for ((side, number), groups) in spots_by_part(pair, matches) {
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
                    source: part.source,
                };
                add(&mut merged, next, 2.0 * slack);
            }
        }
    }
    merged
}

fn spots_by_part(pair: &Pair, matches: &Matches) -> Found {
    let mut looks = Vec::new();
    for most in PIECES {
        let both = Side::both_at_once(|side| {
            let unmatched = matches.parts(side, |it| it == Match::None);
            look_along(side, &unmatched, most, pair)
        });
        let has_found_any = both.iter().any(|look| !look.faults.is_empty());
        if has_found_any || both.iter().all(|look| look.saw_every_pixel) {
            looks.extend(both);
            break;
        }
    }
    looks.extend(Side::both_at_once(|side| {
        let matched = matches.still_doubtful(side, pair);
        look_along(side, &matched, PIECES_OF_MATCHED_PARTS, pair)
    }));
    let mut found = Found::new();
    for (fault, spot, spacing) in looks.into_iter().flat_map(|look| look.faults) {
        let groups = found.entry((fault.side, fault.part)).or_default();
        note(groups, fault.change, spot, spacing);
    }
    found
}

/// What was seen along some parts.
struct Look {
    /// Each with its spot, and the spacing of the spots there.
    faults: Vec<(Fault, Point, f64)>,
    saw_every_pixel: bool,
}

fn look_along(side: Side, numbers: &[usize], most_pieces: usize, pair: &Pair) -> Look {
    let parts = &pair.picture(side).parts;
    let (pieces, least_spacing) = cut_up(parts, numbers, most_pieces);
    let used = pieces
        .iter()
        .step_by(pieces.len().div_ceil(2 * most_pieces).max(1));
    let saw_every_pixel = used.len() == pieces.len() && least_spacing <= 1.0;
    let mut faults = Vec::new();
    each_spot(pair, side, used, |spot, spacing| {
        faults.extend(pair.fault_at(spot).map(|fault| (fault, spot, spacing)));
    });
    Look {
        faults,
        saw_every_pixel,
    }
}

/// Adds a spot to those of its part that differ in the same way.
fn note(groups: &mut Vec<Spots>, change: Change, spot: Point, spacing: f64) {
    match groups.iter_mut().find(|group| group.change == change) {
        Some(group) => {
            group.points.push(spot);
            group.spacing = group.spacing.max(spacing);
        }
        None => groups.push(Spots {
            change,
            points: vec![spot],
            spacing,
        }),
    }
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
    let corners = is_whole.then(|| fill.sides.iter().map(|side| side.from).collect());
    Some(Thing::Fill { bounds, corners })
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

/// Only parts of fills are joined, since each whole one can be named.
fn join_fills(earlier: &mut Thing, next: &Thing, gap: f64) -> bool {
    if let Thing::Fill {
        bounds,
        corners: None,
    } = earlier
        && let Thing::Fill {
            bounds: more,
            corners: None,
        } = next
        && bounds.grown(gap).touches(*more)
    {
        *bounds = bounds.with(*more);
        return true;
    }
    false
}
