//! The checks that run a Python Hangman game, and judge it by what it does and saves.
//!
//! Every word on our list is the same, so we know the secret. The answers are typed in the
//! handout's order: the guesses, N for no more rounds, and a name. If a plain win goes as it
//! should, the game has that order, and any other game that goes wrong shows a fault.

mod behaviour;
mod driver;
mod game;
mod judge;
pub(crate) mod limits;
mod session;

use std::path::Path;

use crate::code::SourceFile;
use crate::findings::{Check, CheckId, Finding, Graded, Verdict};
use crate::submission::Submission;
use game::Game;
use session::Session;

/// Plays a submission's game, and adds the checks and the finished ship to its results.
pub(crate) fn play(
    submission: &Submission,
    files: &[SourceFile],
    python: &Path,
    wants_ship: bool,
    graded: &mut Graded,
) {
    let driver = driver::find_driver(files).unwrap_or(&files[0].path);
    let game = Game {
        submission,
        driver,
        python,
        wants_ship,
    };
    match Session::play(&game) {
        Ok(mut session) => {
            graded.ship = session.loss.ship.take();
            graded.checks.extend(session.checks());
        }
        Err(why) => {
            let reason = format!("it couldn't be played: {why}.");
            let finding = Finding::new(Verdict::Look, driver, 1, reason);
            let ids = CheckId::all().into_iter().filter(|id| id.plays());
            let checks = ids.map(|id| Check::new(id, [finding.clone()]));
            graded.checks.extend(checks);
        }
    }
}
