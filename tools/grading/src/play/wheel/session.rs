//! Plays games of Wheel of Fortune with a fixed spin.

use std::cell::OnceCell;

use crate::running::{Plan, Record, Runner};

/// How far up its range each spin is. From 1 to 100 that gives 37, whose multiples are unlike
/// the counts, the prices and the turns that a game also shows.
pub(super) const SHARE: f64 = 0.365;
/// It has no vowel, so that a wrong price can't be taken for a wrong prize.
pub(super) const PHRASE: &str = "brr pst rss t";
/// The k is a miss.
pub(super) const GUESSES: &str = "brktsp";

pub(in crate::play) struct Session<'a> {
    runner: &'a Runner<'a>,
    main: &'a str,
    /// The game of `PHRASE` and `GUESSES`.
    pub plain: Record,
    extremes: OnceCell<[Record; 2]>,
}

impl<'a> Session<'a> {
    pub fn start(runner: &'a Runner<'a>, main: &'a str) -> Self {
        Self {
            runner,
            main,
            plain: runner.run(&plan(main, PHRASE, GUESSES, SHARE)),
            extremes: OnceCell::new(),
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
        self.runner.run(&plan(self.main, phrase, guesses, SHARE))
    }

    /// The plain game with the lowest spins, and with the highest.
    pub fn extremes(&self) -> &[Record; 2] {
        let play = |share| self.runner.run(&plan(self.main, PHRASE, GUESSES, share));
        self.extremes.get_or_init(|| [0.0, 1.0 - 1e-9].map(play))
    }
}

fn plan(main: &str, phrase: &str, guesses: &str, share: f64) -> Plan {
    let mut plan = Plan::typing(main, &[phrase]);
    plan.typed.extend(guesses.chars().map(String::from));
    plan.share = Some(share);
    plan
}
