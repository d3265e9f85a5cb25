//! Finds a dashed line where the other picture has a solid one, however fine its gaps are.

use turtle_engine::Point;

use crate::difference::{Difference, Thing};
use crate::fault::{Change, Pair, Side};
use crate::geometry::distance;
use crate::matching::{Match, Matches};
use crate::part::{Part, Stroke};
use crate::picture::{Ink, Picture};

/// Three gaps have this many ends. Fewer may be only where pieces of a line fail to meet.
const FEWEST_ENDS: usize = 6;
/// Ends that are farther apart than this are not of one dashed line.
const LONGEST_DASH: f64 = 25.0;
/// How far toward its edge a line is looked at, as a share of its radius. Two round ends that
/// only touch leave a notch there.
const TOWARD_THE_EDGE: f64 = 0.6;

pub(crate) fn differences(pair: &Pair, matches: &Matches) -> Vec<Difference> {
    let mut found = Vec::new();
    for side in Side::BOTH {
        // A solid line can't be covered by dashes, so it would be unmatched.
        if pair.is_strict()
            && !matches
                .parts(side.other(), |it| it == Match::None)
                .is_empty()
        {
            found.extend(dashed_lines(
                side,
                pair,
                &matches.parts(side, |it| it >= Match::Covered),
            ));
        }
    }
    found
}

fn dashed_lines(side: Side, pair: &Pair, numbers: &[usize]) -> Vec<Difference> {
    let parts = numbers
        .iter()
        .map(|&number| &pair.picture(side).parts[number]);
    let ends: Vec<(Point, &Part)> = parts
        .flat_map(|part| ends_at_gaps(part, side, pair))
        .collect();
    if ends.len() < FEWEST_ENDS {
        return Vec::new();
    }
    let runs = ends.chunk_by(|a, b| distance(a.0, b.0) <= LONGEST_DASH);
    let difference = |run: &[(Point, &Part)]| Difference {
        side,
        thing: Thing::Line {
            points: run.iter().chain(run.last()).map(|end| end.0).collect(),
            width: run[0].1.line().map_or(1.0, |line| 2.0 * line.radius),
        },
        color: run[0].1.color,
        change: Change::Solid,
        source: run[0].1.source,
    };
    runs.map(difference).collect()
}

/// Those ends of a line at which its ink stops, while the other picture's goes on.
fn ends_at_gaps<'a>(part: &'a Part, side: Side, pair: &Pair) -> Vec<(Point, &'a Part)> {
    let own = pair.picture(side);
    let ink = own.ink(part.color);
    let Some(line) = part.line().filter(|_| ink.is_some()) else {
        return Vec::new();
    };
    let ahead = line.path.direction() * line.radius;
    let aside = line.path.left() * (TOWARD_THE_EDGE * line.radius);
    let is_at_a_gap = |&(end, past): &(Point, Point)| {
        let is_bare = |spot| !pair.accepts(own.ink_at(spot), ink) && !own.has(ink, spot, 0.0);
        own.ink_at(end) == ink
            && [aside, -aside]
                .into_iter()
                .all(|step| is_bare(end + past + step))
            && goes_on_ahead(part, end, past, own)
            && is_solid_near(end, line, ink, pair.picture(side.other()), pair)
    };
    let ends = [(line.path.from, -ahead), (line.path.to, ahead)];
    Vec::from_iter(
        ends.into_iter()
            .filter(is_at_a_gap)
            .map(|(end, _)| (end, part)),
    )
}

/// Whether another dash follows one of a line's ends. If none does, the line is only too short.
fn goes_on_ahead(part: &Part, end: Point, past: Point, own: &Picture) -> bool {
    let ahead = past * past.length().recip();
    let is_the_next_dash = |other: &Part| {
        let lines = other.line().zip(part.line());
        let is_ahead = |it: Stroke| (it.path.middle() - end).dot(ahead) > 0.0;
        other.color == part.color
            && lines.is_some_and(|(it, line)| it.runs_like(line) && is_ahead(it))
    };
    // The search widens with distance, since the line may curve.
    let finds_it_at = |gap: f64| {
        own.part_near(end + ahead * gap, 0.2 * gap, is_the_next_dash)
            .is_some()
    };
    (1..LONGEST_DASH as u32).map(f64::from).any(finds_it_at)
}

/// Whether a picture has a like line at a spot, which shows without a break on either side of it.
fn is_solid_near(spot: Point, like: Stroke, ink: Ink, picture: &Picture, pair: &Pair) -> bool {
    let is_alike = |part: &Part| {
        let runs_here = |it: Stroke| it.runs_like(like) && it.path.gap_to(spot) <= pair.reach;
        part.line().is_some_and(runs_here) && pair.accepts(picture.ink(part.color), ink)
    };
    let Some(line) = picture
        .part_near(spot, pair.reach, is_alike)
        .and_then(Part::line)
    else {
        return false;
    };
    let middle = line.path.nearest(spot);
    let step = line.path.direction() * ((2.0 * line.radius + 1.5) / 10.0);
    let aside = line.path.left() * (TOWARD_THE_EDGE * line.radius);
    let shows = |spot| pair.accepts(picture.ink_at(spot), ink);
    let shows_all_along = |aside| (-10..=10).all(|n| shows(middle + aside + step * f64::from(n)));
    [aside, -aside].into_iter().any(shows_all_along)
}
