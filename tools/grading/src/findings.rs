//! What grading finds: checks, their verdicts, and the evidence for each.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

/// How a check came out, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Nothing was found.
    Met,
    /// A person must decide.
    Look,
    /// A fault was found.
    NotMet,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Met => "met",
            Self::Look => "look",
            Self::NotMet => "not-met",
        })
    }
}

/// Names a check. The docs page for graders says what each looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "`question` says what each is")]
pub enum CheckId {
    Readable,
    FunctionLength,
    Separation,
    Comments,
    Tested,
    FilesClosed,
    FileErrors,
    ThreeFiles,
    SuiteComment,
    Wins,
    Loses,
    UpperCase,
    LongGuess,
    ScoreOrder,
    MissingWordlist,
    ShipGrows,
}

/// Each check, its id as people write it, and what it asks.
#[rustfmt::skip]
const CHECKS: [(CheckId, &str, &str); 16] = [
    (CheckId::Readable, "readable", "Can it be opened and parsed?"),
    (CheckId::FunctionLength, "function-length", "Is every function short enough?"),
    (CheckId::Separation, "separation", "Does no function both draw and play?"),
    (CheckId::Comments, "comments", "Has every function a comment?"),
    (CheckId::Tested, "tested", "Do the tests reach all that doesn't draw?"),
    (CheckId::FilesClosed, "files-closed", "Is every file closed?"),
    (CheckId::FileErrors, "file-errors", "Is every file opened inside a try?"),
    (CheckId::ThreeFiles, "three-files", "Are the handout's three files there?"),
    (CheckId::SuiteComment, "suite-comment", "Does a comment open the test suite?"),
    (CheckId::Wins, "wins", "Do all of the letters win a point?"),
    (CheckId::Loses, "loses", "Does the fifth miss lose?"),
    (CheckId::UpperCase, "upper-case", "Does a capital letter count?"),
    (CheckId::LongGuess, "long-guess", "Is a long guess asked for again?"),
    (CheckId::ScoreOrder, "score-order", "Is a new best first, and any other last?"),
    (CheckId::MissingWordlist, "missing-wordlist", "Is a missing word list handled?"),
    (CheckId::ShipGrows, "ship-grows", "Does each miss add to the picture?"),
];

impl CheckId {
    /// Every check, in order.
    pub(crate) fn all() -> [Self; CHECKS.len()] {
        CHECKS.map(|(id, ..)| id)
    }

    /// What the check asks, in a few words.
    pub fn question(self) -> &'static str {
        CHECKS[self as usize].2
    }

    /// Whether the check runs the game.
    pub fn plays(self) -> bool {
        self >= Self::Wins
    }
}

impl fmt::Display for CheckId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(CHECKS[*self as usize].1)
    }
}

impl FromStr for CheckId {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = CHECKS.iter().find(|(_, name, _)| *name == text.trim());
        found.map(|&(id, ..)| id).ok_or_else(|| {
            let names = CHECKS.map(|(_, name, _)| name);
            format!("there is no such check. Choose from: {}", names.join(", "))
        })
    }
}

/// One fault, or one thing for a person to look at.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Finding {
    /// [`Verdict::NotMet`] or [`Verdict::Look`].
    pub verdict: Verdict,
    /// The file, from the top of the submission, with forward slashes.
    pub file: String,
    /// The line, from 1. It is 0 for a finding about a whole file, or a missing one.
    pub line: usize,
    /// The function, or `""` if the finding is in none.
    pub function: String,
    /// What was found, in words that a student can act on. Lines after the first are evidence.
    pub reason: String,
}

impl Finding {
    /// A finding that is in no function.
    pub(crate) fn new(
        verdict: Verdict,
        file: &str,
        line: usize,
        reason: impl Into<String>,
    ) -> Self {
        Self {
            verdict,
            file: file.to_owned(),
            line,
            function: String::new(),
            reason: reason.into(),
        }
    }
}

/// One check of one submission.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Check {
    /// Which check it is.
    pub id: CheckId,
    /// What it found, which is nothing if it is met.
    pub findings: Vec<Finding>,
}

impl Check {
    pub(crate) fn new(id: CheckId, findings: impl IntoIterator<Item = Finding>) -> Self {
        let findings = findings.into_iter().collect();
        Self { id, findings }
    }

    /// The worst verdict of any finding.
    pub fn verdict(&self) -> Verdict {
        let verdicts = self.findings.iter().map(|finding| finding.verdict);
        verdicts.max().unwrap_or(Verdict::Met)
    }
}

/// All that was found in one submission.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Graded {
    /// The last part of its path.
    pub name: String,
    /// The checks that apply to it, in the order of their ids.
    pub checks: Vec<Check>,
    /// The text of each source file, by its path. It is kept only for a report page.
    pub(crate) sources: BTreeMap<String, String>,
    /// A PNG of the picture after the fifth miss, if the game was played for a report page.
    pub(crate) ship: Option<Vec<u8>>,
}

impl Graded {
    /// A result with these checks, and as yet no name.
    pub(crate) fn with(checks: Vec<Check>) -> Self {
        Self {
            checks,
            ..Self::default()
        }
    }

    /// One of its checks, if that applies to it.
    pub fn check(&self, id: CheckId) -> Option<&Check> {
        self.checks.iter().find(|check| check.id == id)
    }

    /// How many of its checks have this verdict.
    pub fn count(&self, verdict: Verdict) -> usize {
        let has_it = |check: &&Check| check.verdict() == verdict;
        self.checks.iter().filter(has_it).count()
    }
}

/// The checks that apply to anyone in a class, in order.
pub(crate) fn checks_made(class: &[Graded]) -> Vec<CheckId> {
    let is_made = |&id: &CheckId| class.iter().any(|graded| graded.check(id).is_some());
    CheckId::all().into_iter().filter(is_made).collect()
}
