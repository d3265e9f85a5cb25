//! Plays the Wheel of Fortune handout.
//!
//! The phrase is ours and the spin is fixed, so we know what each letter is worth. A game is
//! judged by the numbers and the blanks that it shows, and never by its wording.

mod functions;
mod money;
mod session;
mod spin;
mod turns;

use crate::findings::{CheckId, Finding};
pub(super) use functions::judge as judge_functions;
pub(super) use session::Session;

pub(super) fn judge(session: &Session, rule: CheckId) -> Option<Finding> {
    match rule {
        CheckId::GameEnds => turns::game_ends(session),
        _ if !session.is_understood() => {
            let reason = "this wasn't reached, since a plain game didn't go as it should.";
            Some(Finding::undecided(reason))
        }
        CheckId::Puzzle => turns::puzzle(session),
        CheckId::SpinRange => spin::spin_range(session),
        CheckId::ConsonantPays => money::consonant_pays(session),
        CheckId::VowelCosts => money::vowel_costs(session),
        CheckId::NoRepeat => money::no_repeat(session),
        _ => unreachable!("{rule} plays no game of Wheel of Fortune"),
    }
}
