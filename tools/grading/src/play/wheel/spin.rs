//! Finds what a game's wheel can stop on, by playing it with the least luck and with the most.

use super::session::{GUESSES, SHARE, Session};
use crate::findings::{Finding, Verdict};
use crate::play::printing::numbers_in;
use crate::running::Note;

/// The lowest spin and the highest, as the handout has them.
const RIGHT: (f64, f64) = (1.0, 100.0);

pub(super) fn spin_range(session: &Session) -> Option<Finding> {
    let mut spins = session.plain.noted("chance");
    let Some(Note { place, .. }) = spins.next() else {
        return Some(Finding::undecided(
            "the spin doesn't come from one of the random module's usual functions.",
        ));
    };
    let Some((low, high)) = range_of(session) else {
        return Some(Finding::undecided(
            "no number that the game shows changes with the spin.",
        ));
    };
    let reason = if (low, high) != RIGHT {
        format!("a spin should be a whole number from 1 to 100, and is from {low} to {high}.")
    } else if 1 + spins.count() < GUESSES.len() {
        "the wheel should be spun again before each turn.".to_owned()
    } else {
        return None;
    };
    Some(Finding::new(
        Verdict::NotMet,
        &place.file,
        place.line,
        reason,
    ))
}

/// The spin of our games, if the wheel has each whole number of its range once.
pub(super) fn fixed_spin(session: &Session) -> f64 {
    let (low, high) = range_of(session).unwrap_or(RIGHT);
    low + (SHARE * (high - low + 1.0)).floor()
}

/// Whether the wheel has the handout's range, so that the fixed spin is known for certain.
pub(super) fn is_spin_known(session: &Session) -> bool {
    range_of(session) == Some(RIGHT)
}

/// The lowest and the highest spin, from the numbers that differ between two games.
/// A game that doesn't show its spin still shows its money after the b, which is there once.
fn range_of(session: &Session) -> Option<(f64, f64)> {
    let [lowest, highest] = session.extremes();
    let numbers = |turn| {
        numbers_in(&lowest.shown(turn))
            .into_iter()
            .zip(numbers_in(&highest.shown(turn)))
    };
    let pairs = (1..=GUESSES.len()).flat_map(numbers);
    let differing: Vec<_> = pairs.filter(|(low, high)| low != high).collect();
    if differing.contains(&RIGHT) {
        Some(RIGHT)
    } else {
        differing.first().copied()
    }
}
