//! Says when a drawing is right but for its size, its turn or its place.

use turtle_engine::wording::rounded;

use crate::fit::Fit;
use crate::hull::Hull;
use crate::placement::Placement;
use crate::search::Search;
use crate::shown::Shown;
use crate::{CompareOptions, guesses};

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Position,
    Size,
    Rotation,
}

use Way::{Position, Rotation, Size};

/// A square fits at four turns, so a turn is told of only if nothing less will do.
const FEWEST_FIRST: [&[Way]; 7] = [
    &[Position],
    &[Size],
    &[Rotation],
    &[Position, Size],
    &[Position, Rotation],
    &[Size, Rotation],
    &[Position, Size, Rotation],
];
/// How many placements are compared in full.
const MOST_COMPARED: usize = 8;
/// Two hulls whose roundness differs by more than this are not of one drawing.
const LARGEST_GAP_IN_ROUNDNESS: f64 = 0.004;

/// A sentence for an attempt that differs only by a size, a turn or a place that isn't allowed.
pub(crate) fn sentence(shown: &[Shown; 2], options: &CompareOptions) -> Option<String> {
    let (ways, placement) = fitting_placement(&Search::new(shown, options), options)?;
    let is_allowed = |&way: &Way| allowing(options, &[way]) == *options;
    let not_allowed = ways.iter().filter(|way| !is_allowed(way));
    let told = Vec::from_iter(not_allowed.map(|&way| in_words(way, placement.reversed())));
    (!told.is_empty()).then(|| format!("it is the right drawing, but {}", told.join(" and ")))
}

/// The fewest ways to differ that make the pictures the same, and the placement that does.
fn fitting_placement(
    search: &Search,
    options: &CompareOptions,
) -> Option<(&'static [Way], Placement)> {
    let hulls = search.hulls()?;
    let likely = |ways| likely_placements(search, &hulls, &allowing(options, ways));
    // Most drawings fit in no way, which these two tests show quickly.
    let gap = (hulls[0].roundness() - hulls[1].roundness()).abs();
    if gap > LARGEST_GAP_IN_ROUNDNESS || likely(&[Position, Size, Rotation]).is_empty() {
        return None;
    }
    let with_ways = |ways| likely(ways).into_iter().map(move |it| (ways, it));
    let mut tries = FEWEST_FIRST
        .into_iter()
        .flat_map(with_ways)
        .take(MOST_COMPARED);
    tries.find(|&(_, placement)| search.outcomes(placement).any(|it| it.is_same()))
}

/// The placements that seem right: the guessed ones, or failing those the fitted ones.
fn likely_placements(
    search: &Search,
    hulls: &[Hull; 2],
    options: &CompareOptions,
) -> Vec<Placement> {
    let seems_right = |&it: &Placement| guesses::seems_right(it, &search.unmoved, hulls);
    let mut placements = guesses::likely_placements(&search.unmoved, hulls, options);
    if !placements.iter().any(seems_right)
        && let Some(outlines) = search.outlines()
    {
        placements = Fit::new(outlines, options).likely_placements();
    }
    placements.retain(seems_right);
    placements
}

fn allowing(options: &CompareOptions, ways: &[Way]) -> CompareOptions {
    let mut wider = *options;
    wider.ignore_position |= ways.contains(&Position);
    wider.ignore_size |= ways.contains(&Size);
    wider.ignore_rotation |= ways.contains(&Rotation);
    wider
}

/// What a placement does in one way.
fn in_words(way: Way, placement: Placement) -> String {
    let [right, up] = [placement.shift.x, placement.shift.y].map(|it| rounded(it, 0));
    let left = rounded(placement.turn.rem_euclid(360.0), 0);
    match way {
        Position => format!("moved by ({right}, {up})"),
        Size => size_in_words(placement.scale),
        Rotation if left > 180.0 => format!("turned right by {}°", 360.0 - left),
        Rotation => format!("turned left by {left}°"),
    }
}

fn size_in_words(scale: f64) -> String {
    // A fit is good to about a hundredth, so a scale that is so close to a round one is that.
    let round = rounded(scale, 1);
    let is_round = (scale / round - 1.0).abs() < 0.01 && round != 1.0;
    match if is_round { round } else { rounded(scale, 3) } {
        2.0 => "twice the size".to_owned(),
        0.5 => "half the size".to_owned(),
        times => format!("{times} times the size"),
    }
}
