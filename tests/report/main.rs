//! The grader's report: `cargo test --test report`.
//!
//! It runs the tests and the grader's checks, and prints each requirement of the
//! two handouts with its verdict and its evidence. It fails if any of them does.

mod evidence;
#[path = "../rubric/graded.rs"]
mod graded;
mod requirements;

use std::path::Path;
use std::process::ExitCode;

use evidence::Facts;
use grading::Verdict;
use requirements::{Requirement, SECTIONS};

fn main() -> ExitCode {
    eprintln!("Running the tests that the report cites...");
    match Facts::gather(Path::new(env!("CARGO_MANIFEST_DIR"))) {
        Ok(facts) => report_all(&facts),
        Err(why) => {
            eprintln!("error: {why}");
            ExitCode::FAILURE
        }
    }
}

fn report_all(facts: &Facts) -> ExitCode {
    let mut verdicts = Vec::new();
    for (title, requirements) in SECTIONS {
        println!("\n{title}\n{}", "=".repeat(title.len()));
        verdicts.extend(requirements.iter().map(|item| report(item, facts)));
    }
    let count = |wanted| verdicts.iter().filter(|&&given| given == wanted).count();
    let [passed, failed, left] = [Verdict::Met, Verdict::NotMet, Verdict::Look].map(count);
    println!("\n{passed} met, {failed} not met, {left} for you to judge");
    ExitCode::from(u8::from(failed > 0))
}

fn report((wording, evidence): &Requirement, facts: &Facts) -> Verdict {
    let findings: Vec<_> = evidence.iter().map(|item| facts.judge(item)).collect();
    let verdicts = findings.iter().map(|finding| finding.0);
    let verdict = verdicts.max().unwrap_or(Verdict::NotMet);
    let label = match verdict {
        Verdict::Met => "PASS",
        Verdict::Look => "LOOK",
        Verdict::NotMet => "FAIL",
    };
    println!("{label}  {wording}");
    for line in findings.iter().flat_map(|finding| finding.1.lines()) {
        println!("        {line}");
    }
    verdict
}
