//! What grading finds: checks, their verdicts, and the evidence for each.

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

/// Names a built-in rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the docs page for graders says what each is")]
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
    SecondRound,
    FirstScore,
    ShowsLetters,
    TellsWord,
    RandomWord,
    SuiteRuns,
    Ship,
    TwoFunctions,
    Puzzle,
    SpinRange,
    ConsonantPays,
    VowelCosts,
    NoRepeat,
    GameEnds,
}

/// Each rule, and its id as people write it.
const RULES: [(CheckId, &str); 30] = [
    (CheckId::Readable, "readable"),
    (CheckId::FunctionLength, "function-length"),
    (CheckId::Separation, "separation"),
    (CheckId::Comments, "comments"),
    (CheckId::Tested, "tested"),
    (CheckId::FilesClosed, "files-closed"),
    (CheckId::FileErrors, "file-errors"),
    (CheckId::ThreeFiles, "three-files"),
    (CheckId::SuiteComment, "suite-comment"),
    (CheckId::Wins, "wins"),
    (CheckId::Loses, "loses"),
    (CheckId::UpperCase, "upper-case"),
    (CheckId::LongGuess, "long-guess"),
    (CheckId::ScoreOrder, "score-order"),
    (CheckId::MissingWordlist, "missing-wordlist"),
    (CheckId::ShipGrows, "ship-grows"),
    (CheckId::SecondRound, "second-round"),
    (CheckId::FirstScore, "first-score"),
    (CheckId::ShowsLetters, "shows-letters"),
    (CheckId::TellsWord, "tells-word"),
    (CheckId::RandomWord, "random-word"),
    (CheckId::SuiteRuns, "suite-runs"),
    (CheckId::Ship, "ship"),
    (CheckId::TwoFunctions, "two-functions"),
    (CheckId::Puzzle, "puzzle"),
    (CheckId::SpinRange, "spin-range"),
    (CheckId::ConsonantPays, "consonant-pays"),
    (CheckId::VowelCosts, "vowel-costs"),
    (CheckId::NoRepeat, "no-repeat"),
    (CheckId::GameEnds, "game-ends"),
];

impl CheckId {
    /// Whether the rule runs the student's code.
    pub fn plays(self) -> bool {
        self >= Self::Wins
    }

    /// Whether the rule plays Wheel of Fortune.
    pub(crate) fn plays_wheel(self) -> bool {
        self >= Self::TwoFunctions
    }
}

impl fmt::Display for CheckId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(RULES[*self as usize].1)
    }
}

impl FromStr for CheckId {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = RULES.iter().find(|(_, name)| *name == text.trim());
        found.map(|&(id, _)| id).ok_or_else(|| {
            let names = RULES.map(|(_, name)| name).join(", ");
            format!("there is no rule {text:?}. Choose from: {names}.")
        })
    }
}

/// One fault, or one thing for a person to look at.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Finding {
    /// [`Verdict::NotMet`] or [`Verdict::Look`].
    pub verdict: Verdict,
    /// The file, from the top of the submission, with forward slashes. It may be `""`.
    pub file: String,
    /// The line, from 1. It is 0 for a finding that is about no one line.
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

    /// Leaves a check to the grader, for a reason that is in no file and accuses nobody.
    pub(crate) fn undecided(reason: impl Into<String>) -> Self {
        Self::new(Verdict::Look, "", 0, reason)
    }
}

/// What one rule found in one submission.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Check {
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
}
