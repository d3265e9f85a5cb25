//! The checks that run a student's Python, and judge it by what it does.

mod exercise;
mod hangman;
mod picture;
mod printing;
mod wheel;

use std::cell::OnceCell;

use drawing::Scene;

use crate::assignment::{Item, Test};
use crate::code::SourceFile;
use crate::findings::{CheckId, Finding};
use crate::running::{Runner, find_suite};
pub(crate) use exercise::draw_model;
pub(crate) use picture::Drawing;

/// Plays one submission. Checks share their games, and a game is played only when one needs it.
pub(crate) struct Player<'a> {
    runner: &'a Runner<'a>,
    files: &'a [SourceFile],
    main: &'a str,
    hangman: OnceCell<hangman::Session<'a>>,
    wheel: OnceCell<wheel::Session<'a>>,
}

impl<'a> Player<'a> {
    pub fn new(runner: &'a Runner<'a>, files: &'a [SourceFile], main: &'a str) -> Self {
        Self {
            runner,
            files,
            main,
            hangman: OnceCell::new(),
            wheel: OnceCell::new(),
        }
    }

    /// What is wrong, or in doubt, by one check that runs the program, and any drawing it compared.
    pub fn judge(&self, item: &Item) -> (Option<Finding>, Option<Drawing>) {
        match &item.test {
            Test::Exercise(exercise) => exercise::judge(exercise, self.runner, self.main),
            Test::Rule { rule, .. } => (self.judge_by(*rule), None),
            Test::ByGrader => (None, None),
        }
    }

    fn judge_by(&self, rule: CheckId) -> Option<Finding> {
        match rule {
            CheckId::SuiteRuns => hangman::judge_suite(self.runner, find_suite(self.files)),
            CheckId::TwoFunctions => wheel::judge_functions(self.runner, self.main),
            _ if rule.plays_wheel() => {
                let start = || wheel::Session::start(self.runner, self.main);
                wheel::judge(self.wheel.get_or_init(start), rule)
            }
            _ => hangman::judge(self.hangman(), rule),
        }
    }

    /// The picture when the ship is most complete, if a round got that far.
    pub fn ship(&self) -> Option<&Scene> {
        hangman::finished_ship(self.hangman().loss())
    }

    fn hangman(&self) -> &hangman::Session<'a> {
        self.hangman
            .get_or_init(|| hangman::Session::start(self.runner, self.main))
    }
}
