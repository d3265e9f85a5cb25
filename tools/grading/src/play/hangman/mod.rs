//! Plays the Hangman handout.
//!
//! Every word on our list is the same, so we know the secret. The answers are typed in the
//! handout's order: the guesses, N for no more rounds, and a name. If a plain win goes as it
//! should, the game has that order, and any other game that goes wrong shows a fault.

mod behaviour;
mod files;
mod rounds;
mod session;
mod suite;
mod window;

use crate::findings::{CheckId, Finding};
pub(super) use session::Session;
pub(super) use suite::judge as judge_suite;
pub(super) use window::finished_ship;

pub(super) fn judge(session: &Session, rule: CheckId) -> Option<Finding> {
    if session.refuses_our_word {
        let reason =
            "this wasn't played: the game starts with other words, but not with our \"robot\".";
        return Some(Finding::undecided(reason));
    }
    match rule {
        CheckId::Wins => rounds::wins(session),
        CheckId::Loses => rounds::loses(session),
        CheckId::UpperCase => rounds::upper_case(session),
        CheckId::LongGuess => rounds::long_guess(session),
        CheckId::SecondRound => rounds::second_round(session),
        CheckId::TellsWord => rounds::tells_word(session),
        CheckId::ScoreOrder => files::score_order(session),
        CheckId::FirstScore => files::first_score(session),
        CheckId::MissingWordlist => files::missing_wordlist(session),
        CheckId::RandomWord => files::random_word(session),
        CheckId::ShowsLetters => window::shows_letters(session),
        CheckId::ShipGrows => window::ship_grows(session),
        CheckId::Ship => window::ship(session),
        _ => unreachable!("{rule} plays no round of Hangman"),
    }
}
