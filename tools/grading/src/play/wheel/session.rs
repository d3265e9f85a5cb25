//! Plays games of Wheel of Fortune with a fixed spin.

use crate::running::{Plan, Record, Runner};

/// Its multiples are unlike the counts, the prices and the turns that a game also shows.
pub(super) const SPIN: u32 = 37;
/// It has no vowel, so that a wrong price can't be taken for a wrong prize.
pub(super) const PHRASE: &str = "brr pst rss t";
/// The k is a miss.
pub(super) const GUESSES: &str = "rktbsp";

pub(in crate::play) struct Session<'a> {
    runner: &'a Runner<'a>,
    main: &'a str,
    /// The game of `PHRASE` and `GUESSES`.
    pub plain: Record,
}

impl<'a> Session<'a> {
    pub fn start(runner: &'a Runner<'a>, main: &'a str) -> Self {
        let plain = runner.run(&plan(main, PHRASE, GUESSES));
        Self {
            runner,
            main,
            plain,
        }
    }

    /// Whether the game took the phrase, and then read each of our letters at one and the same line.
    pub fn is_understood(&self) -> bool {
        let game = &self.plain;
        let last = GUESSES.len();
        // A game may read its first letter before its loop.
        game.reads.len() > last && (2..last).all(|answer| game.reads[answer] == game.reads[last])
    }

    /// Types a phrase, and then each letter of `guesses`.
    pub fn play(&self, phrase: &str, guesses: &str) -> Record {
        self.runner.run(&plan(self.main, phrase, guesses))
    }

    /// The plain game, with each random number this share of the way up its range.
    pub fn play_with_luck(&self, share: f64) -> Record {
        let mut plan = plan(self.main, PHRASE, GUESSES);
        plan.share = Some(share);
        plan.spin = None;
        self.runner.run(&plan)
    }
}

fn plan(main: &str, phrase: &str, guesses: &str) -> Plan {
    let mut plan = Plan::typing(main, &[phrase]);
    plan.typed.extend(guesses.chars().map(String::from));
    // This is the share that gives the same spin in a game that scales `random.random()`.
    plan.share = Some((f64::from(SPIN) - 0.5) / 100.0);
    plan.spin = Some(SPIN);
    plan
}
