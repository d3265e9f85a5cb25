//! Says when a drawing is right but for its size, its turn or its place.

use std::cell::LazyCell;
use std::iter::once_with;

use turtle_engine::wording::rounded;

use crate::fit::Fit;
use crate::placement::Placement;
use crate::search::Search;
use crate::shown::Shown;
use crate::{CompareOptions, guesses};

/// Whether position, size and rotation are overlooked, the fewest first.
/// A square fits at four turns, so a turn is told of only if nothing less will do.
const FEWEST_FIRST: [[bool; 3]; 7] = [
    [true, false, false],
    [false, true, false],
    [false, false, true],
    [true, true, false],
    [true, false, true],
    [false, true, true],
    [true, true, true],
];
/// How many placements are compared in full.
const MOST_COMPARED: usize = 8;
/// Two hulls whose roundness differs by more than this are not of one drawing.
const ROUNDING: f64 = 0.004;

/// A sentence for an attempt that differs only by a size, a turn or a place that isn't allowed.
pub(crate) fn sentence(shown: &[Shown; 2], options: &CompareOptions) -> Option<String> {
    let search = Search::new(shown, options);
    let (needed, placement) = fitting_placement(&search, options)?;
    let allowed = [
        options.ignore_position,
        options.ignore_size,
        options.ignore_rotation,
    ];
    let ways = in_words(placement.reversed()).into_iter().enumerate();
    let told = ways.filter(|&(number, _)| needed[number] && !allowed[number]);
    let told: Vec<String> = told.map(|(_, words)| words).collect();
    (!told.is_empty()).then(|| format!("it is the right drawing, but {}", told.join(" and ")))
}

/// The fewest further things to overlook that make the pictures the same, and the placement.
fn fitting_placement(search: &Search, options: &CompareOptions) -> Option<([bool; 3], Placement)> {
    let hulls = search.hulls()?;
    if (hulls[0].roundness() - hulls[1].roundness()).abs() > ROUNDING {
        return None;
    }
    let pair = &search.unmoved;
    let outlines = LazyCell::new(|| search.outlines());
    let likely = |more: [bool; 3]| {
        let wider = widened(options, more);
        let outlines = &outlines;
        let fitted =
            once_with(move || Some(Fit::new(outlines.as_ref()?, &wider).likely_placements()));
        let all = guesses::likely_placements(pair, &hulls, &wider)
            .into_iter()
            .chain(fitted.flatten().flatten());
        all.filter(|&it| guesses::seems_right(it, pair, &hulls))
            .map(move |it| (more, it))
    };
    // Most drawings fit in no way, which one try shows.
    likely([true; 3]).next()?;
    let is_right =
        |&(_, placement): &(_, Placement)| search.outcomes(placement).any(|it| it.is_same());
    FEWEST_FIRST
        .into_iter()
        .flat_map(likely)
        .take(MOST_COMPARED)
        .find(is_right)
}

fn widened(options: &CompareOptions, [position, size, rotation]: [bool; 3]) -> CompareOptions {
    let mut wider = *options;
    wider.ignore_position |= position;
    wider.ignore_size |= size;
    wider.ignore_rotation |= rotation;
    wider
}

/// What a placement does to the position, the size and the rotation.
fn in_words(placement: Placement) -> [String; 3] {
    let [right, up] = [placement.shift.x, placement.shift.y].map(|it| rounded(it, 0));
    let left = placement.turn.rem_euclid(360.0);
    let (angle, way) = if left > 180.0 {
        (360.0 - left, "right")
    } else {
        (left, "left")
    };
    [
        format!("moved by ({right}, {up})"),
        size_in_words(placement.scale),
        format!("turned {way} by {}°", rounded(angle, 0)),
    ]
}

fn size_in_words(scale: f64) -> String {
    // The fit is good to about a hundredth, which would show in a large scale as "2.01".
    match rounded(scale, if scale < 1.5 { 2 } else { 1 }) {
        2.0 => "twice the size".to_owned(),
        0.5 => "half the size".to_owned(),
        times => format!("{times} times the size"),
    }
}
