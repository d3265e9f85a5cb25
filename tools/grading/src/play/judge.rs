//! Turns played games into verdicts. Where our own answers may be to blame, that is `look`.

use super::game::Played;
use super::session::{HIGH_SCORES, HITS, LOW_SCORES, MISSES, Session, WORD};
use crate::findings::{Check, CheckId, Finding, Verdict};

impl Session<'_> {
    pub fn checks(&self) -> Vec<Check> {
        let wins = "guessing every letter should win a point";
        let loses = "the fifth miss should lose the round";
        let capitals = "capital letters should count as small ones";
        let long_guesses = "a guess of two letters should be asked for again, every time";
        vec![
            Check::new(CheckId::Wins, self.round(&self.win, HITS.len(), 1, wins)),
            Check::new(
                CheckId::Loses,
                self.round(&self.loss, MISSES.len(), 0, loses),
            ),
            Check::new(
                CheckId::UpperCase,
                self.variation(self.capitals.as_ref(), capitals),
            ),
            Check::new(
                CheckId::LongGuess,
                self.variation(self.long_guesses.as_ref(), long_guesses),
            ),
            Check::new(CheckId::ScoreOrder, self.score_order()),
            Check::new(CheckId::MissingWordlist, self.missing_wordlist()),
            Check::new(CheckId::ShipGrows, self.ship_grows()),
        ]
    }

    fn is_understood(&self) -> bool {
        self.win.went_as_typed(1)
    }

    /// Judges a plain round, which should end after this many guesses with this score.
    fn round(&self, played: &Played, guesses: usize, score: u64, rule: &str) -> Option<Finding> {
        let is_stuck = played.timed_out && !played.ran_out_of_answers();
        let broke = is_stuck || played.crashed_by_itself();
        let ended_on_time = played.first_question_repeats() == guesses && played.saved().is_none();
        if played.went_as_typed(score) {
            let reason = "the round went as it should, but then the game didn't end well";
            return broke.then(|| self.finding(Verdict::Look, played, reason));
        }
        if ended_on_time && !broke {
            let reason =
                "the round ended on time, but the questions after it are not the handout's";
            return Some(self.finding(Verdict::Look, played, reason));
        }
        if broke || self.was_played_fairly(played, guesses) {
            return Some(self.finding(Verdict::NotMet, played, rule));
        }
        let reason = format!("{rule}, but this game may ask in another order or use other words");
        Some(self.finding(Verdict::Look, played, &reason))
    }

    /// Whether the game had our word, and took our answers for what we meant by them.
    fn was_played_fairly(&self, played: &Played, guesses: usize) -> bool {
        // A game that runs with no word list may not be using our word.
        let has_our_word = self.without_words.prompts.len() < 2;
        let goes_on_guessing = played.first_question_repeats() > guesses;
        let took_our_name = played.saved().is_some() && !played.prompts.is_empty();
        has_our_word && (self.is_understood() || goes_on_guessing || took_our_name)
    }

    /// Judges a round that should be won with other guesses than the plain ones.
    fn variation(&self, played: Option<&Played>, rule: &str) -> Option<Finding> {
        let Some(played) = played else {
            return Some(self.not_judged());
        };
        (!played.went_as_typed(1)).then(|| self.finding(Verdict::NotMet, played, rule))
    }

    fn score_order(&self) -> Option<Finding> {
        if !self.is_understood() {
            return Some(self.not_judged());
        }
        let fault = |played, place| {
            let rule =
                format!("{place} in scores.txt, as name and then score, with the old lines kept");
            self.finding(Verdict::NotMet, played, &rule)
        };
        if !self.win.saved_at(0, LOW_SCORES) {
            return Some(fault(&self.win, "a new best score should go first"));
        }
        if !self.loss.went_as_typed(0) {
            let reason = "a score of 0 should be saved too, and was not seen being saved";
            return Some(self.finding(Verdict::Look, &self.loss, reason));
        }
        let wins = self.capitals.iter().chain(&self.long_guesses);
        let mut lower = wins.filter(|it| it.went_as_typed(1)).chain([&self.loss]);
        let misplaced = lower.find(|played| !played.saved_at(2, HIGH_SCORES))?;
        Some(fault(misplaced, "any score but a new best should go last"))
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
        let rule = "with no wordlist.txt it should end with a message, and no traceback.";
        Some(self.with_transcript(verdict, played, rule))
    }

    fn ship_grows(&self) -> Option<Finding> {
        if !self.loss.went_as_typed(0) || self.loss.pictures.len() <= MISSES.len() {
            return Some(self.not_judged());
        }
        let miss = self.loss.first_miss_with_no_growth()?;
        // A game may rightly clear the screen once the round is lost.
        let verdict = if miss == MISSES.len() || !self.is_understood() {
            Verdict::Look
        } else {
            Verdict::NotMet
        };
        let reason = format!("miss {miss} added no line or fill to the picture.");
        Some(Finding::new(verdict, self.driver, 1, reason))
    }

    fn not_judged(&self) -> Finding {
        let reason = "this couldn't be judged, since a plain round didn't go as expected.";
        Finding::new(Verdict::Look, self.driver, 1, reason)
    }

    /// A finding about a round that was played with our word.
    fn finding(&self, verdict: Verdict, played: &Played, rule: &str) -> Finding {
        self.with_transcript(verdict, played, &format!("{rule}. The word was {WORD:?}."))
    }

    /// A finding with a transcript, at the line where the game crashed or got stuck if it did.
    fn with_transcript(&self, verdict: Verdict, played: &Played, reason: &str) -> Finding {
        let reason = format!("{reason}\n{}", played.transcript());
        let place = played.last_place().filter(|_| !played.ran_out_of_answers());
        let Some((file, line)) = place else {
            return Finding::new(verdict, self.driver, 1, reason);
        };
        let folder = &self.driver[..self.driver.rfind('/').map_or(0, |slash| slash + 1)];
        Finding::new(verdict, &format!("{folder}{file}"), line, reason)
    }
}
