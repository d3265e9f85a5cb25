//! The check that no function both draws and plays.

use super::facts::{Evidence, Function, Role};
use super::reach::Follow;
use crate::findings::{Finding, Verdict};

/// At most one finding for each function.
pub(super) fn findings(functions: &[Function]) -> Vec<Finding> {
    // Calls that are only guessed can make every function seem to do both, so try without them too.
    let views = [Follow::Possible, Follow::Certain].map(|follow| Sides::of(functions, follow));
    let through_calls = |function| views.iter().find_map(|sides| sides.crossing(function));
    let judge = |function| mixed(function).or_else(|| through_calls(function));
    functions.iter().filter_map(judge).collect()
}

/// Judges a function that itself does both.
fn mixed(function: &Function) -> Option<Finding> {
    let drawing = more_than_slight(&function.draws)?;
    let playing = function.plays.as_ref()?;
    let both = format!("{} and {}", describe(drawing), describe(playing));
    if drawing.is_certain && playing.is_certain && !function.is_test() {
        let reason = format!("it draws and plays: it {both}. Move one into a function of its own.");
        Some(function.finding(Verdict::NotMet, reason))
    } else {
        let reason = format!("it may both draw and play: it {both}.");
        Some(function.finding(Verdict::Look, reason))
    }
}

/// For each function, whether it draws and whether it plays, itself or through those it uses.
struct Sides<'a> {
    functions: &'a [Function],
    follow: Follow,
    draws: Vec<bool>,
    plays: Vec<bool>,
}

impl<'a> Sides<'a> {
    /// Follows the uses of every function.
    fn of(functions: &'a [Function], follow: Follow) -> Self {
        Self {
            functions,
            follow,
            draws: follow.doing(functions, |f| more_than_slight(&f.draws).is_some()),
            plays: follow.doing(functions, |f| more_than_slight(&f.plays).is_some()),
        }
    }

    /// Points out a function that does one side's work itself, and calls the other side.
    fn crossing(&self, function: &Function) -> Option<Finding> {
        let (own, called, verb) = if let Some(drawing) = more_than_slight(&function.draws) {
            let plays_only = |index: usize| self.plays[index] && !self.draws[index];
            (drawing, self.callee(function, plays_only)?, "plays")
        } else {
            let playing = function.plays.as_ref()?;
            let draws_only = |index: usize| self.draws[index] && !self.plays[index];
            let called = self.callee(function, draws_only)?;
            (!self.is_driver(function)).then_some((playing, called, "draws"))?
        };
        let (own, name) = (describe(own), &called.name);
        let reason =
            format!("it may both draw and play: it {own}, and calls {name}, which {verb}.");
        (!function.is_test()).then(|| function.finding(Verdict::Look, reason))
    }

    /// Whether a function starts the program, or calls the gameplay and has a loop for the turns.
    fn is_driver(&self, function: &Function) -> bool {
        let plays = |index: usize| self.plays[index] || self.functions[index].plays.is_some();
        function.role == Role::Main || (function.has_loop && self.callee(function, plays).is_some())
    }

    /// The first function of some kind that a function uses.
    fn callee(&self, function: &Function, is_wanted: impl Fn(usize) -> bool) -> Option<&Function> {
        let mut used = self.follow.indexes(&function.uses);
        Some(&self.functions[used.find(|&index| is_wanted(index))?])
    }
}

/// A sign, unless it is slight.
fn more_than_slight(sign: &Option<Evidence>) -> Option<&Evidence> {
    sign.as_ref().filter(|sign| !sign.is_slight)
}

/// A sign, in words that follow "it".
fn describe(evidence: &Evidence) -> String {
    format!("{} (line {})", evidence.what, evidence.line)
}
