//! Plays games of Wheel of Fortune with a fixed spin.

use std::cell::OnceCell;

use crate::running::{Place, Plan, Record, Runner};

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
    /// The line that only waits for Enter in each turn, if the game has one.
    pause: Option<Place>,
    /// The game of `PHRASE` and `GUESSES`.
    pub plain: Record,
    extremes: OnceCell<[Record; 2]>,
}

impl<'a> Session<'a> {
    pub fn start(runner: &'a Runner<'a>, main: &'a str) -> Self {
        let with_pause = |pause| {
            let mut session = Self {
                runner,
                main,
                pause,
                plain: Record::default(),
                extremes: OnceCell::new(),
            };
            session.plain = session.play(PHRASE, GUESSES);
            session
        };
        let first = with_pause(None);
        // A game with a pause in each turn would have used up our letters.
        if first.is_understood() || first.plain.reads.len() <= GUESSES.len() {
            return first;
        }
        // "Press Enter" may come before each letter, or after it.
        let pauses = first.plain.reads.iter().skip(1).take(2);
        let mut others = pauses.map(|place| with_pause(Some(place.clone())));
        let fitting = others.find(|other| other.is_understood() && !other.asks_for_more_letters());
        fitting.unwrap_or(first)
    }

    /// Whether the game took the phrase, and then read each of our letters at one and the same line.
    pub fn is_understood(&self) -> bool {
        let game = &self.plain;
        let last = GUESSES.len();
        // A game may read its first letter before its loop.
        game.reads.len() > last && (2..last).all(|answer| game.reads[answer] == game.reads[last])
    }

    /// Whether it goes on once the puzzle is full. It may ask something else, such as to play again.
    pub fn asks_for_more_letters(&self) -> bool {
        self.plain.reads.get(GUESSES.len() + 1) == self.plain.reads.get(GUESSES.len())
    }

    /// Types a phrase, and then each letter of `guesses`.
    pub fn play(&self, phrase: &str, guesses: &str) -> Record {
        self.runner.run(&self.plan(phrase, guesses, SHARE))
    }

    /// Plays a game again, followed line by line.
    pub fn follow(&self, game: &Record) -> Record {
        let plan = self.plan(&game.typed[0], &game.typed[1..].concat(), SHARE);
        self.runner.run(&plan.followed())
    }

    /// The plain game with the lowest spins, and with the highest.
    pub fn extremes(&self) -> &[Record; 2] {
        let play = |share| self.runner.run(&self.plan(PHRASE, GUESSES, share));
        self.extremes.get_or_init(|| [0.0, 1.0 - 1e-9].map(play))
    }

    fn plan(&self, phrase: &str, guesses: &str, share: f64) -> Plan {
        let mut plan = Plan::typing(self.main, &[phrase]);
        plan.typed.extend(guesses.chars().map(String::from));
        plan.share = Some(share);
        plan.pause.clone_from(&self.pause);
        plan
    }
}
