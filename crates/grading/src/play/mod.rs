//! The checks that run a Python Hangman game, and judge it by what it does and saves.
//!
//! Every word on our list is the same, so we know the secret. The answers are typed in the
//! handout's order: the guesses, N for no more rounds, and a name. If a plain win goes as it
//! should, the game has that order, and any other game that goes wrong shows a fault.

mod behaviour;
mod driver;
mod game;
mod limits;

use std::error::Error;
use std::path::Path;

use crate::code::SourceFile;
use crate::findings::{Check, CheckId, Finding, Graded, Verdict};
use crate::submission::Submission;
use behaviour::NAME;
use game::{Game, Played, Script};

/// It has a letter twice, and neither a y nor an n.
const WORD: &str = "robot";
const HITS: [&str; 4] = ["r", "o", "b", "t"];
const CAPITALS: [&str; 4] = ["R", "O", "B", "T"];
const MISSES: [&str; 5] = ["a", "d", "f", "g", "h"];
/// Enough to lose, if they are taken for guesses, and then enough to win.
const LONG_GUESSES: [&str; 9] = ["ad", "df", "fg", "gh", "ha", "r", "o", "b", "t"];
const LOW_SCORES: &str = "Old 0\nOlder 0\n";
const HIGH_SCORES: &str = "Best 5\nSecond 4\n";
/// How many words the list has, and how many for a game that counts on a whole dictionary.
const LIST_LENGTHS: [usize; 2] = [500, 500_000];

const PLAY_CHECKS: [CheckId; 7] = [
    CheckId::Wins,
    CheckId::Loses,
    CheckId::UpperCase,
    CheckId::LongGuess,
    CheckId::ScoreOrder,
    CheckId::MissingWordlist,
    CheckId::ShipGrows,
];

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
    let checks = Session::start(&game).and_then(|session| session.checks(&mut graded.ship));
    graded.checks.extend(checks.unwrap_or_else(|why| {
        let finding = Finding::new(
            Verdict::Look,
            driver,
            1,
            format!("it couldn't be played: {why}"),
        );
        PLAY_CHECKS
            .map(|id| Check::new(id, [finding.clone()]))
            .into()
    }));
}

/// A game, after the two plays that say how far its other results can be trusted.
struct Session<'a> {
    game: &'a Game<'a>,
    /// The script of the plain win, which the others are variations of.
    script: Script,
    win: Played,
    without_words: Played,
}

impl<'a> Session<'a> {
    fn start(game: &'a Game) -> Result<Self, Box<dyn Error>> {
        let list = |length| Some(format!("{WORD}\n").repeat(length));
        let mut script = Script {
            words: list(LIST_LENGTHS[0]),
            scores: LOW_SCORES,
            typed: [&HITS[..], &["N", NAME]].concat(),
            finished_at: None,
        };
        let mut win = game.play(&script)?;
        if win.prompts.is_empty()
            && win
                .crash()
                .is_some_and(|line| line.starts_with("IndexError"))
        {
            script.words = list(LIST_LENGTHS[1]);
            win = game.play(&script)?;
        }
        if win.ran_out_of_answers() {
            // The handout says Y or N, and some games know only y and n.
            script.typed[HITS.len()] = "n";
            win = Some(game.play(&script)?)
                .filter(|again| again.went_as_typed(1))
                .unwrap_or(win);
        }
        let without_words = game.play(&Script {
            words: None,
            ..script.clone()
        })?;
        Ok(Self {
            game,
            script,
            win,
            without_words,
        })
    }

    fn checks(&self, ship: &mut Option<Vec<u8>>) -> Result<Vec<Check>, Box<dyn Error>> {
        // A game that got stuck before its first question would do just the same again.
        let is_stuck = self.win.timed_out && self.win.prompts.is_empty();
        let mut played = if is_stuck {
            None
        } else {
            Some(self.play(&MISSES, Some(MISSES.len()))?)
        };
        *ship = played.as_mut().and_then(|loss| loss.ship.take());
        let loss = played.as_ref().unwrap_or(&self.win);
        let findings = [
            self.round(
                &self.win,
                HITS.len(),
                1,
                "guessing every letter should win a point",
            ),
            self.round(
                loss,
                MISSES.len(),
                0,
                "the fifth miss should lose the round",
            ),
            self.variation(&CAPITALS, "capital letters should count as small ones")?,
            self.variation(
                &LONG_GUESSES,
                "a guess of two letters should be asked for again",
            )?,
            self.score_order(loss),
            self.missing_wordlist(),
            self.ship_grows(loss),
        ];
        let checks = PLAY_CHECKS.into_iter().zip(findings);
        Ok(checks
            .map(|(id, finding)| Check::new(id, finding))
            .collect())
    }

    /// Plays a round with other guesses, against scores that are too high to beat.
    fn play(
        &self,
        guesses: &[&'static str],
        finished_at: Option<usize>,
    ) -> Result<Played, Box<dyn Error>> {
        self.game.play(&Script {
            words: self.script.words.clone(),
            scores: HIGH_SCORES,
            typed: [guesses, &self.script.typed[HITS.len()..]].concat(),
            finished_at,
        })
    }

    fn is_understood(&self) -> bool {
        self.win.went_as_typed(1)
    }

    /// Judges a plain round, which should end after this many guesses with this score.
    fn round(&self, played: &Played, guesses: usize, score: u64, rule: &str) -> Option<Finding> {
        if played.went_as_typed(score) {
            return None;
        }
        let crashed =
            played.crash().is_some_and(|line| !is_our_doing(line)) && !played.ran_out_of_answers();
        let is_stuck = played.timed_out && !played.ran_out_of_answers();
        // A game that runs with no word list may not be using our word.
        let has_our_word = self.without_words.prompts.len() < 2;
        let goes_on_guessing = played.first_question_repeats() > guesses;
        let has_wrong_score =
            played.saved().is_some() && played.prompts.len() == played.typed.len();
        let has_handouts_order = self.is_understood() || goes_on_guessing || has_wrong_score;
        // Our answers could be what crashed a game that asks for something else first.
        let crashed_by_itself = crashed && played.prompts.len() != 1;
        if crashed_by_itself || is_stuck || (has_our_word && has_handouts_order) {
            return Some(self.finding(Verdict::NotMet, played, rule));
        }
        let reason = format!("{rule}, but this game may ask in another order or use other words");
        Some(self.finding(Verdict::Look, played, &reason))
    }

    /// Judges a round that should be won with other guesses than the plain ones.
    fn variation(
        &self,
        guesses: &[&'static str],
        rule: &str,
    ) -> Result<Option<Finding>, Box<dyn Error>> {
        if !self.is_understood() {
            return Ok(Some(self.not_judged()));
        }
        let played = self.play(guesses, None)?;
        Ok((!played.went_as_typed(1)).then(|| self.finding(Verdict::NotMet, &played, rule)))
    }

    fn score_order(&self, loss: &Played) -> Option<Finding> {
        if !self.is_understood() {
            return Some(self.not_judged());
        }
        let is_right = |played: &Played, line, others: &str| {
            let keeps = |entry| {
                played
                    .scores
                    .iter()
                    .any(|kept| kept.split_whitespace().eq(str::split(entry, ' ')))
            };
            matches!(played.saved(), Some((at, Some(_))) if at == line) && others.lines().all(keeps)
        };
        if !is_right(&self.win, 0, LOW_SCORES) {
            let rule = "a new best score should go first in scores.txt, above the old ones";
            return Some(self.finding(Verdict::NotMet, &self.win, rule));
        }
        if !loss.went_as_typed(0) {
            return Some(self.finding(
                Verdict::Look,
                loss,
                "a lower score was not seen being saved",
            ));
        }
        let rule = "a lower score should go last in scores.txt, below the old ones";
        (!is_right(loss, 2, HIGH_SCORES)).then(|| self.finding(Verdict::NotMet, loss, rule))
    }

    fn missing_wordlist(&self) -> Option<Finding> {
        let played = &self.without_words;
        let fails_anyway =
            played.crash() == self.win.crash() && played.timed_out == self.win.timed_out;
        let verdict = match played.crash().is_some() || played.timed_out {
            false => return None,
            true if fails_anyway || played.ran_out_of_answers() => Verdict::Look,
            true => Verdict::NotMet,
        };
        let rule = "with no wordlist.txt it should end with a message, and no traceback";
        Some(self.finding(verdict, played, rule))
    }

    fn ship_grows(&self, loss: &Played) -> Option<Finding> {
        if !loss.went_as_typed(0) || loss.pictures.len() <= MISSES.len() {
            return Some(self.not_judged());
        }
        let miss = loss.first_miss_with_no_growth()?;
        // A game may rightly clear the screen once the round is lost.
        let verdict = if miss == MISSES.len() {
            Verdict::Look
        } else {
            Verdict::NotMet
        };
        let reason = format!("miss {miss} added no line or fill to the picture.");
        Some(Finding::new(verdict, self.game.driver, 1, reason))
    }

    fn not_judged(&self) -> Finding {
        let reason = "this couldn't be judged, since a plain round didn't go as expected.";
        Finding::new(Verdict::Look, self.game.driver, 1, reason)
    }

    /// A finding with a transcript, at the line where the game crashed or got stuck if it did.
    fn finding(&self, verdict: Verdict, played: &Played, rule: &str) -> Finding {
        let reason = format!("{rule}. The word was {WORD:?}.\n{}", played.transcript());
        let driver = self.game.driver;
        let Some((file, line)) = played.last_place().filter(|_| !played.ran_out_of_answers())
        else {
            return Finding::new(verdict, driver, 1, reason);
        };
        let folder = &driver[..driver.rfind('/').map_or(0, |slash| slash + 1)];
        Finding::new(verdict, &format!("{folder}{file}"), line, reason)
    }
}

/// Whether a crash comes from what this computer or our turtle lacks, and not from the student.
fn is_our_doing(crash: &str) -> bool {
    ["ModuleNotFoundError", "NoTk", "TclError", "MemoryError"]
        .iter()
        .any(|name| crash.contains(name))
}
