//! The checks that read code and run none of it.
//!
//! Each language has a reader, which parses the files and reports facts about their functions.
//! `judge` turns those facts into verdicts, in one way for both languages.

mod judge;
pub(crate) mod python;
pub(crate) mod rust;

use crate::findings::{Check, Finding};
pub(crate) use judge::judge;

/// How deeply brackets or blocks may be nested. Deeper source is refused before it is parsed.
pub(crate) const DEEPEST_NESTING: usize = 100;

/// One file of code, as it is on the disk. Each language has its own rules for decoding it.
pub(crate) struct RawFile {
    /// From the top of the submission, with forward slashes.
    pub path: String,
    pub bytes: Vec<u8>,
}

/// One file of code.
#[derive(Clone, Debug)]
pub(crate) struct SourceFile {
    /// From the top of the submission, with forward slashes.
    pub path: String,
    /// With no byte order mark, and `\n` for every line end.
    pub text: String,
}

/// What a reader found in one submission's files.
#[derive(Debug, Default)]
pub(crate) struct Code {
    pub functions: Vec<Function>,
    /// Whether there is a test suite at all.
    pub has_suite: bool,
    /// The functions that the suite uses outside any function of its own, by their indexes.
    pub suite_uses: Vec<usize>,
    /// Each file that couldn't be parsed, with its line.
    pub unreadable: Vec<Finding>,
    /// The checks that only this language has, already judged.
    pub own_checks: Vec<Check>,
}

/// A function or method that has a name and a body.
#[derive(Debug)]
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
    pub role: Role,
    /// The best sign that it itself calls a turtle or a screen.
    pub draws: Option<Evidence>,
    /// The best sign that it itself reads input, touches the game's files, chooses the word, or
    /// judges or records a guess.
    pub plays: Option<Evidence>,
    /// The functions that it may call or pass on, by their indexes. If in doubt, one is included.
    pub uses: Vec<usize>,
}

/// What a function is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
#[derive(Clone, Debug)]
pub(crate) struct Evidence {
    pub line: usize,
    /// What it does there, to follow "it": "calls ship.goto", or "reads input".
    pub what: String,
    /// False if it only looks that way, so that a person must decide.
    pub is_certain: bool,
}

impl Code {
    /// Adds what was found in another language's files.
    pub fn add(&mut self, mut other: Self) {
        let shift = self.functions.len();
        let uses = other
            .functions
            .iter_mut()
            .flat_map(|function| &mut function.uses);
        for index in uses.chain(&mut other.suite_uses) {
            *index += shift;
        }
        self.functions.extend(other.functions);
        self.has_suite |= other.has_suite;
        self.suite_uses.extend(other.suite_uses);
        self.unreadable.extend(other.unreadable);
        self.own_checks.extend(other.own_checks);
    }
}
