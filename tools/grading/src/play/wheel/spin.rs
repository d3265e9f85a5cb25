//! Finds what a game's wheel can stop on, by playing it with the least luck and with the most.

use super::session::{GUESSES, SHARE, Session};
use crate::findings::{Finding, Verdict};
use crate::play::printing::numbers_in;

/// The lowest spin and the highest, as the handout has them.
const RIGHT: (f64, f64) = (1.0, 100.0);

pub(super) fn spin_range(session: &Session) -> Option<Finding> {
    let game = &session.plain;
    let Some(first) = game.noted("chance").next() else {
        return Some(Finding::undecided(
            "the spin doesn't come from the random module.",
        ));
    };
    let (verdict, reason) = match range_of(session) {
        Some(RIGHT) if game.noted("chance").count() >= GUESSES.len() => return None,
        Some(RIGHT) => (
            Verdict::NotMet,
            "the wheel should be spun again before each turn.".to_owned(),
        ),
        Some((low, high)) => {
            let reason = format!(
                "a spin should be a whole number from 1 to 100, and is from {low} to {high}."
            );
            (Verdict::NotMet, reason)
        }
        None => (
            Verdict::Look,
            "the game shows no number that changes with the spin.".to_owned(),
        ),
    };
    Some(Finding::new(
        verdict,
        &first.place.file,
        first.place.line,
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
