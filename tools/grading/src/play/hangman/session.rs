//! The games of Hangman that one submission is judged by. Each is played when it is first needed.

use std::cell::OnceCell;

use super::behaviour::{NAME, crashed_with, ran_out_of_answers, saved, went_as_typed};
use crate::running::{Ending, Plan, Record, Runner};

pub(super) const WORD_LIST: &str = "wordlist.txt";
pub(super) const SCORES: &str = "scores.txt";
/// It has a letter twice, and neither a y nor an n.
pub(super) const WORD: &str = "robot";
pub(super) const HITS: [&str; 4] = ["r", "o", "b", "t"];
pub(super) const MISSES: [&str; 5] = ["a", "d", "f", "g", "h"];
const CAPITALS: [&str; 4] = ["R", "O", "B", "T"];
/// Enough to lose, even if only every other one is taken for a guess.
const LONG_GUESSES: [&str; 10] = ["ad", "df", "fg", "gh", "ha", "da", "fd", "gf", "hg", "ah"];
/// Two wins with six misses between them, so a game that goes on counting loses the second.
pub(super) const TWO_ROUNDS: [&str; 15] = [
    "a", "d", "r", "o", "b", "t", "Y", "a", "d", "f", "g", "r", "o", "b", "t",
];
/// Which of those answers is the Y.
pub(super) const YES: usize = 6;
/// A game may refuse to repeat a word, so two rounds have several with the same letters.
const SAME_LETTERS: &str = "robot\nborot\ntorob\n";
pub(super) const LOW_SCORES: &str = "Old 0\nOlder 0\n";
/// One point is between these two, so a game that sorts the file is found out.
pub(super) const HIGH_SCORES: &str = "Best 5\nWorst 0\n";
/// How many words the list has, and how many for a game that counts on a whole dictionary.
const LIST_LENGTHS: [usize; 2] = [500, 500_000];
const WORDS_OF_EVERY_LENGTH: &str =
    "sun\nmoon\norbit\nplanet\ngravity\nasteroid\ntelescope\natmosphere\nconstellation\n";

pub(in crate::play) struct Session<'a> {
    pub runner: &'a Runner<'a>,
    main: &'a str,
    list_length: usize,
    /// The answer that ends this game. The handout's is N, and some games know only n.
    pub no: &'static str,
    pub refuses_our_word: bool,
    /// A plain win, against low scores.
    pub win: Record,
    loss: OnceCell<Record>,
    variations: OnceCell<[Record; 2]>,
    without_words: OnceCell<Record>,
    two_rounds: OnceCell<Record>,
}

impl<'a> Session<'a> {
    /// Wins a round, and so finds the word list and the answers that suit this game.
    pub fn start(runner: &'a Runner<'a>, main: &'a str) -> Self {
        let mut session = Self {
            runner,
            main,
            list_length: LIST_LENGTHS[0],
            no: "N",
            refuses_our_word: false,
            win: Record::default(),
            loss: OnceCell::new(),
            variations: OnceCell::new(),
            without_words: OnceCell::new(),
            two_rounds: OnceCell::new(),
        };
        session.win = session.plain_win();
        session.find_a_list();
        session.find_a_way_out();
        session
    }

    /// Whether a plain win went as it should, so that other games show what they are meant to.
    pub fn is_understood(&self) -> bool {
        went_as_typed(&self.win, 1)
    }

    /// These guesses and then the ending, against scores that are too high to beat.
    pub fn plan(&self, guesses: &[&str]) -> Plan {
        let mut plan = Plan::typing(self.main, &[guesses, &[self.no, NAME]].concat());
        plan.reads_back = Some(SCORES);
        let plan = plan.with_file(SCORES, Some(HIGH_SCORES));
        self.with_words(plan, &format!("{WORD}\n"))
    }

    /// A plan whose list has these lines again and again.
    pub fn with_words(&self, plan: Plan, lines: &str) -> Plan {
        let list = lines.repeat(self.list_length.div_ceil(lines.lines().count()));
        plan.with_file(WORD_LIST, Some(&list))
    }

    pub fn loss(&self) -> &Record {
        self.loss.get_or_init(|| {
            // A game that broke before its first question would do just the same again.
            if self.win.reads.is_empty() && self.win.ending != Ending::Finished {
                return self.win.clone();
            }
            let mut plan = self.plan(&MISSES);
            plan.pictures = MISSES.len() + 1;
            self.play(&plan)
        })
    }

    /// A win with capital letters, and a win with long guesses. One game does for both if it goes well.
    pub fn variations(&self) -> &[Record; 2] {
        let play = |guesses: &[&str]| self.play(&self.plan(guesses));
        // With hits before the long guesses, a game that is lost and starts again can't then be won.
        let with_long = |hits: &[&'static str]| [&hits[..2], &LONG_GUESSES, &hits[2..]].concat();
        self.variations.get_or_init(|| {
            let both = play(&with_long(&CAPITALS));
            match went_as_typed(&both, 1) {
                true => [both.clone(), both],
                false => [play(&CAPITALS), play(&with_long(&HITS))],
            }
        })
    }

    pub fn without_words(&self) -> &Record {
        let play = || {
            self.runner
                .run(&self.plan(&HITS).with_file(WORD_LIST, None))
        };
        self.without_words.get_or_init(play)
    }

    /// Two wins with no scores file. If that goes well, it shows both things at once.
    pub fn two_rounds_and_no_scores(&self) -> &Record {
        self.two_rounds.get_or_init(|| self.two_rounds(None))
    }

    pub fn two_rounds(&self, scores: Option<&str>) -> Record {
        let mut plan = self.with_words(self.plan(&TWO_ROUNDS), SAME_LETTERS);
        plan.pictures = YES + 2;
        self.play(&plan.with_file(SCORES, scores))
    }

    /// Plays a game. A crash that also follows a plain win is not the cause of this game's faults.
    fn play(&self, plan: &Plan) -> Record {
        let mut game = self.runner.run(plan);
        let breaks_alike =
            matches!(game.ending, Ending::Broke(..)) && game.ending == self.win.ending;
        if breaks_alike && self.is_understood() {
            game.ending = Ending::Finished;
        }
        game
    }

    fn plain_win(&self) -> Record {
        let mut plan = self.plan(&HITS).with_file(SCORES, Some(LOW_SCORES));
        plan.pictures = HITS.len();
        self.runner.run(&plan)
    }

    /// Tries other lists on a game that asked nothing.
    fn find_a_list(&mut self) {
        if self.win.reads.is_empty() && crashed_with(&self.win, "IndexError") {
            self.list_length = LIST_LENGTHS[1];
            self.win = self.plain_win();
        }
        if self.win.reads.is_empty() && saved(&self.win).is_none() {
            let mut plan = self.with_words(self.plan(&HITS), WORDS_OF_EVERY_LENGTH);
            // It has only to start, so half of the time is enough.
            plan.seconds /= 2.0;
            self.refuses_our_word = !self.runner.run(&plan).reads.is_empty();
        }
    }

    /// Tries a small n on a game that didn't end.
    fn find_a_way_out(&mut self) {
        if ran_out_of_answers(&self.win) {
            self.no = "n";
            match self.plain_win() {
                win if went_as_typed(&win, 1) => self.win = win,
                _ => self.no = "N",
            }
        }
    }
}
