//! What a reader reports about a submission's functions, in the same form for both languages.

use serde::Deserialize;

use crate::findings::{Check, Finding, Verdict};

/// What a reader found in one submission's files.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Code {
    pub functions: Vec<Function>,
    /// Whether there is a test suite at all.
    pub has_suite: bool,
    /// The functions that the suite uses outside any function of its own.
    pub suite_uses: Vec<Use>,
    /// Each file that couldn't be parsed, with its line.
    pub unreadable: Vec<Finding>,
    /// The checks that only this language has, already judged.
    pub own_checks: Vec<Check>,
}

/// A function or method that has a name and a body.
#[derive(Debug, Deserialize)]
pub(crate) struct Function {
    pub file: String,
    /// The line of its `def` or `fn`.
    pub line: usize,
    /// With its class or type, as in `Game.guess` or `Game::guess`.
    pub name: String,
    /// Physical lines, from `line` to its last.
    pub length: usize,
    /// Whether it has a docstring, or a comment inside it or just above it.
    pub has_comment: bool,
    /// Whether it has a `while` or a `loop`, as a function that runs the turns of a game must.
    pub has_loop: bool,
    pub role: Role,
    /// The best sign that it itself calls a turtle or a screen.
    pub draws: Option<Evidence>,
    /// The best sign that it itself reads input, touches the game's files, chooses the word, or
    /// judges or records a guess.
    pub plays: Option<Evidence>,
    /// The functions that it may call or pass on.
    pub uses: Vec<Use>,
}

/// A call of a function, or a place where it is passed on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub(crate) struct Use {
    /// Its index in [`Code::functions`].
    pub function: usize,
    /// False if only the name matches, as for a method of a value whose type isn't known.
    pub is_certain: bool,
}

/// What a function is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Role {
    Ordinary,
    /// Where the program starts.
    Main,
    /// One test, which a test runner calls.
    TestCase,
    /// Any other function of the test suite.
    TestHelper,
}

/// One place where a function draws or plays.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Evidence {
    pub line: usize,
    /// What it does there, to follow "it": "calls ship.goto", or "reads input".
    pub what: String,
    /// False if it only looks that way, so that a person must decide.
    pub is_certain: bool,
    /// True if it only sets up a turtle or a window, or only works out an answer and returns it.
    /// Either side may call such a function.
    pub is_slight: bool,
}

impl Function {
    /// Whether it is part of the test suite.
    pub fn is_test(&self) -> bool {
        matches!(self.role, Role::TestCase | Role::TestHelper)
    }

    /// A finding about it, at its first line.
    pub fn finding(&self, verdict: Verdict, reason: impl Into<String>) -> Finding {
        let mut finding = Finding::new(verdict, &self.file, self.line, reason);
        finding.function.clone_from(&self.name);
        finding
    }
}

impl Code {
    /// Adds what was found in another language's files.
    pub fn add(&mut self, mut other: Self) {
        let shift = self.functions.len();
        let uses = other
            .functions
            .iter_mut()
            .flat_map(|function| &mut function.uses);
        for used in uses.chain(&mut other.suite_uses) {
            used.function += shift;
        }
        self.functions.extend(other.functions);
        self.has_suite |= other.has_suite;
        self.suite_uses.extend(other.suite_uses);
        self.unreadable.extend(other.unreadable);
        self.own_checks.extend(other.own_checks);
    }
}
