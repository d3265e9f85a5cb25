//! Says when a drawing is right but for its size, its turn or its place.

use turtle_engine::Scene;
use turtle_engine::wording::rounded;

use crate::placement::Placement;
use crate::{CompareOptions, compare_with};

/// Whether position, size and rotation are overlooked, the fewest first.
/// A square fits at four turns, so a turn is told of only if nothing less will do.
const FEWEST_FIRST: [[bool; 3]; 6] = [
    [true, false, false],
    [false, true, false],
    [false, false, true],
    [true, true, false],
    [true, false, true],
    [false, true, true],
];

/// A sentence for an attempt that differs only by a size, a turn or a place that isn't allowed.
///
/// ```
/// use drawing::{CompareOptions, Screen, misplacement};
///
/// let [model, attempt] = [50, 100].map(|radius| {
///     let screen = Screen::headless();
///     screen.turtle().circle(radius);
///     screen.scene()
/// });
/// let told = misplacement(&model, &attempt, &CompareOptions::default());
/// assert_eq!(told.unwrap(), "it is the right drawing, but 2 times the size");
/// ```
pub fn misplacement(model: &Scene, attempt: &Scene, options: &CompareOptions) -> Option<String> {
    let fitting = |more: [bool; 3]| {
        let mut wider = *options;
        wider.ignore_position |= more[0];
        wider.ignore_size |= more[1];
        wider.ignore_rotation |= more[2];
        let comparison = compare_with(model, attempt, &wider);
        comparison.is_same().then_some((more, comparison.placement))
    };
    let with_all = fitting([true; 3])?;
    if fitting([false; 3]).is_some() {
        return None;
    }
    let (needed, placement) = FEWEST_FIRST
        .into_iter()
        .find_map(fitting)
        .unwrap_or(with_all);
    let allowed = [
        options.ignore_position,
        options.ignore_size,
        options.ignore_rotation,
    ];
    let ways = in_words(placement.reversed()).into_iter().enumerate();
    let told = ways.filter(|&(number, _)| needed[number] && !allowed[number]);
    let told: Vec<String> = told.map(|(_, words)| words).collect();
    Some(format!(
        "it is the right drawing, but {}",
        told.join(" and ")
    ))
}

/// What a placement does to the position, the size and the rotation.
fn in_words(placement: Placement) -> [String; 3] {
    let [right, up] = [placement.shift.x, placement.shift.y].map(|it| rounded(it, 0));
    // The fit is good to about a hundredth, which would show in a large scale as "2.01".
    let decimals = if placement.scale < 1.5 { 2 } else { 1 };
    let left = placement.turn.rem_euclid(360.0);
    let (angle, way) = if left > 180.0 {
        (360.0 - left, "right")
    } else {
        (left, "left")
    };
    [
        format!("moved by ({right}, {up})"),
        format!("{} times the size", rounded(placement.scale, decimals)),
        format!("turned {way} by {}°", rounded(angle, 0)),
    ]
}
