//! One student's marks: what each check found, what the grader decided, and the points.

use std::collections::BTreeMap;

use crate::findings::{CheckId, Finding, Verdict};
use crate::points::Points;

/// Who handed a submission in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Student {
    /// The course site's id, or else the folder's name. No two in a class have the same.
    pub id: String,
    /// The name, as far as the download gives it.
    pub name: String,
    /// Whether the course site marks the submission as late. That takes no points off.
    pub is_late: bool,
}

/// What the grader says about one check of one student.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// The points that it gets, whatever was found. With none, the findings stand.
    pub points: Option<Points>,
    /// Words for the student.
    pub comment: String,
}

/// One check of one submission.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mark {
    /// The check's id in the assignment.
    pub id: String,
    /// What the check asks for.
    pub title: String,
    /// The built-in rule that it uses, if any.
    pub rule: Option<CheckId>,
    /// What it is worth.
    pub out_of: Points,
    /// What was found, which is nothing if it is met.
    pub findings: Vec<Finding>,
    /// What the grader has said.
    pub decision: Decision,
    /// How like the model its drawing is, from 0 to 100, if one was compared.
    pub likeness: Option<u8>,
    /// A PNG of the ship. It is made only for a report page.
    pub(crate) picture: Option<Vec<u8>>,
    /// PNGs of that drawing alone and beside the model, also only for a report page.
    pub(crate) drawings: Vec<Vec<u8>>,
}

impl Mark {
    /// The worst verdict of any finding, whatever the grader has decided.
    pub fn found(&self) -> Verdict {
        let verdicts = self.findings.iter().map(|finding| finding.verdict);
        verdicts.max().unwrap_or(Verdict::Met)
    }

    /// The verdict that counts. A decision is met only if it gives all of the points.
    pub fn verdict(&self) -> Verdict {
        match self.decision.points {
            Some(points) if points == self.out_of => Verdict::Met,
            Some(_) => Verdict::NotMet,
            None => self.found(),
        }
    }

    /// The points that it earns, or `None` while it is undecided.
    pub fn points(&self) -> Option<Points> {
        self.decision.points.or(match self.found() {
            Verdict::Met => Some(self.out_of),
            Verdict::NotMet => Some(Points::NONE),
            Verdict::Look => None,
        })
    }
}

/// All of one submission's marks.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Graded {
    /// The last part of its path, or the student's name if it came in a site's download.
    pub name: String,
    /// Whose it is.
    pub student: Student,
    /// In the assignment's order.
    pub checks: Vec<Mark>,
    /// The text of each source file, by its path. It is kept only for a report page.
    pub(crate) sources: BTreeMap<String, String>,
}

impl Graded {
    /// The first of its checks that uses a rule.
    pub fn check(&self, rule: CheckId) -> Option<&Mark> {
        self.checks.iter().find(|check| check.rule == Some(rule))
    }

    /// How many of its checks have this verdict.
    pub fn count(&self, verdict: Verdict) -> usize {
        let has_it = |check: &&Mark| check.verdict() == verdict;
        self.checks.iter().filter(has_it).count()
    }

    /// The points earned so far.
    pub fn points(&self) -> Points {
        self.checks.iter().filter_map(Mark::points).sum()
    }

    /// The points that there are to earn.
    pub fn out_of(&self) -> Points {
        self.checks.iter().map(|check| check.out_of).sum()
    }

    /// The points that wait for the grader.
    pub fn undecided(&self) -> Points {
        let open = self.checks.iter().filter(|check| check.points().is_none());
        open.map(|check| check.out_of).sum()
    }

    /// The student's name, with their id if that says more.
    pub fn who(&self) -> String {
        match self.student.name == self.student.id {
            true => self.name.clone(),
            false => format!("{} ({})", self.name, self.student.id),
        }
    }
}

/// The id of every check that anyone in a class has, in order.
pub(crate) fn check_ids(class: &[Graded]) -> Vec<&str> {
    // All have the same checks, but that one who can't be read may also have `readable`.
    let fullest = class.iter().max_by_key(|graded| graded.checks.len());
    fullest
        .iter()
        .flat_map(|graded| &graded.checks)
        .map(|mark| mark.id.as_str())
        .collect()
}
